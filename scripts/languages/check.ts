import { existsSync, readFileSync } from "node:fs";
import compile from "icu-minify/compile";
import { keyOf } from "../../shared/bots/dictionary.ts";
import { fold } from "../../shared/text.ts";
import { readGlossary, readLines } from "../computers/sources.ts";
import { guideFaults } from "../manual/pages.ts";
import { readFamilies } from "./families.ts";
import { englishMessages } from "./messages.ts";

/** What a language's folder lacks. */

const LEAST = { cards: 400, associations: 30, glossary: 5000 };
const FILES = ["language.json", "deck.json", "messages.json", "clues.jsonl"];

export type Faults = Record<string, string[]>;

function read<T>(tag: string, file: string, otherwise: T): T {
  const path = `languages/${tag}/${file}`;
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : otherwise;
}

function isSound(english: string, translation: string): boolean {
  const names = (message: string): string => `${[...new Set(message.match(/(?<=\{)[a-z]+(?=[,}])/gi))].sort()}`;
  try {
    compile(translation);
  } catch {
    return false;
  }
  return names(english)
    .split(",")
    .every((name) => names(translation).split(",").includes(name) || !name);
}

const english = englishMessages();

function messageFaults(tag: string): Faults {
  const catalog = read<Record<string, string>>(tag, "messages.json", {});
  const missing = [...english].filter(([message]) => tag !== "en" && !catalog[message]);
  return {
    "Messages that are missing": missing.map(([message, place]) => `${JSON.stringify(message)} (${place})`),
    "Messages that are no longer used": Object.keys(catalog).filter((message) => !english.has(message)),
    "Messages that are malformed, or lack a placeholder": Object.keys(catalog).filter(
      (message) => !isSound(message, catalog[message] ?? ""),
    ),
  };
}

function sentenceFaults(tag: string): string[] {
  type Facts = Record<string, Record<string, string>>;
  const [own, english] = [read<Facts>(tag, "language.json", {}), read<Facts>("en", "language.json", {})];
  return Object.entries(english).flatMap(([name, value]) => {
    if (!(name in own)) return name;
    const sentences = typeof value === "object" ? Object.entries(value ?? {}) : [];
    return sentences.flatMap(([key, sentence]) =>
      own[name]?.[key] && isSound(sentence, own[name][key]) ? [] : `${name}.${key}`,
    );
  });
}

export function faultsOf(tag: string): Faults {
  const deck = read<string[]>(tag, "deck.json", []);
  const associations = new Map<string, number>();
  for (const { head, words } of readLines(tag))
    associations.set(keyOf(head), (associations.get(keyOf(head)) ?? 0) + words.length);
  const heads = new Set(readFamilies(tag).map(({ head }) => head));
  const folded = deck.map((card) => fold(card, tag));
  const isEnglish = tag === "en";
  return {
    "Files that are missing": FILES.filter((file) => !existsSync(`languages/${tag}/${file}`)),
    "Missing from language.json": sentenceFaults(tag),
    ...messageFaults(tag),
    "Pages of the guide that differ from the English": guideFaults(tag),
    "The deck is short": deck.length < LEAST.cards ? [`${deck.length} of ${LEAST.cards}`] : [],
    "Cards that are there twice": deck.filter((card, index) => folded.indexOf(fold(card, tag)) !== index),
    "Cards with no family": isEnglish ? [] : deck.filter((card) => !heads.has(fold(card, tag).replaceAll(" ", "_"))),
    "Cards with few associations": deck.filter((card) => (associations.get(keyOf(card)) ?? 0) < LEAST.associations),
    "The glossary is short":
      !isEnglish && readGlossary(tag).size < LEAST.glossary ? [`${readGlossary(tag).size} of ${LEAST.glossary}`] : [],
  };
}

/** The words that the computer can only half understand, the most used first. The cards lead. */
export function unexplained(tag: string): string[] {
  const uses = new Map(read<string[]>(tag, "deck.json", []).map((card) => [card, Number.POSITIVE_INFINITY]));
  const lines = readLines(tag);
  for (const word of lines.flatMap(({ words }) => words)) uses.set(word, (uses.get(word) ?? 0) + 1);
  const explained = new Set(
    (tag === "en" ? lines.map(({ head }) => head) : [...readGlossary(tag).values()].flat()).map(keyOf),
  );
  return [...uses]
    .filter(([word]) => !explained.has(keyOf(word)))
    .sort((a, b) => b[1] - a[1])
    .map(([word]) => word);
}
