import fc from "fast-check";
import { expect, test } from "vitest";
import { DEFAULT_LIMITS } from "../../shared/protocol/limits.ts";
import { LANGUAGES, PASS } from "../../shared/protocol/terms.ts";
import { lineReader } from "../../shared/room/votes.ts";
import { fold, isVisible, tidy } from "../../shared/text.ts";
import { DECKS } from "../../shared/words/decks.ts";
import { readList } from "../../shared/words/list/read.ts";
import { effort, text } from "../support/fuzz.ts";
import { verdict } from "../support/table.ts";

const bytesOf = (file) => (typeof file === "string" ? new TextEncoder().encode(file) : file);
const read = (file, query) => readList(bytesOf(file), { preview: "true", ...query }, DEFAULT_LIMITS);

const cardsOf = (language) => fc.shuffledSubarray([...DECKS[language]], { minLength: 25, maxLength: 25 });
const board = fc.constantFrom(...LANGUAGES).chain((language) => fc.tuple(fc.constant(language), cardsOf(language)));

test("any file, read in any way, gives clean words or a refusal", () => {
  const pieces = [
    ..."aé,;\t\n\r\"'[]{}:|*/=\u200b\ufeff 🐙字",
    "Word",
    "12",
    "1. ",
    "# ",
    "- ",
    "&amp;",
    "&#0;",
    "<li>",
  ];
  const files = fc.oneof(
    fc.uint8Array({ size: "medium" }),
    fc.string({ unit: fc.constantFrom(...pieces), size: "medium" }),
    fc.json(),
  );
  const query = fc.record(
    {
      column: fc.integer({ min: 1, max: 3 }),
      header: fc.constantFrom("true", "false"),
      encoding: fc.oneof(fc.constantFrom("utf-16le", "shift_jis", "windows-1251", "replacement"), text),
      pack: text,
    },
    { requiredKeys: [] },
  );
  const check = (file, choices) => {
    if (verdict(() => read(file, choices)) !== "accepted") return;
    const { words } = read(file, choices);
    expect(words.filter((word) => word !== tidy(word) || !isVisible(word) || [...word].length > 60)).toEqual([]);
    expect(new Set(words.map((word) => fold(word))).size).toBe(words.length);
  };
  fc.assert(fc.property(files, fc.oneof(fc.constant({}), query), check), effort(3000));
});

test("a deck's words come back whole, however they are divided or marked", () => {
  const layouts = [
    ...["\n", "\r\n", "\n\n", ", ", ";", "\t"].map((separator) => (words) => words.join(separator)),
    (words) => words.map((word, index) => `${index + 1}. ${word}`).join("\n"),
    (words) => words.map((word) => `- ${word}`).join("\n"),
    (words) => words.map((word, index) => `${index},"${word}"`).join("\n"),
    (words) => JSON.stringify(words),
  ];
  const check = ([language, words], layout) =>
    void expect(read(layout(words), { language, header: "false" }).words).toEqual(words);
  fc.assert(fc.property(board, fc.constantFrom(...layouts), check), effort(500));
});

test("a line of chat is a vote for the hidden card that it names, and for nothing else", () => {
  const check = ([language, words], card, noise, prefix) => {
    const cards = words.map((word, index) => ({ word, revealed: index % 5 === 0 ? "red" : null }));
    const choiceOf = lineReader({ cards, language });
    // German has a card that says "Pass", and once it is covered that word ends the turn again.
    const ifCovered = words[card] === "Pass" ? PASS : undefined;
    for (const said of [words[card], words[card].toLocaleUpperCase(language), words[card].toLocaleLowerCase(language)])
      expect(choiceOf(`${prefix}${said} `)).toBe(cards[card].revealed ? ifCovered : card);
    expect(choiceOf(`${words[card]} is it`)).toBeUndefined();
    const choice = choiceOf(noise);
    if (choice !== undefined && choice !== PASS)
      expect(fold(tidy(noise), language)).toContain(fold(words[choice], language));
  };
  fc.assert(fc.property(board, fc.nat(24), text, fc.constantFrom("", "!", "! ", " "), check), effort(500));
});
