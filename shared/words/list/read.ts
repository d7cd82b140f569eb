import { decodeHTMLStrict } from "entities";
import type { ReadWords } from "../../protocol/answers.ts";
import { refuse } from "../../protocol/errors.ts";
import type { Limits } from "../../protocol/limits.ts";
import type { Body } from "../../protocol/requests.ts";
import { BOARD_SIZE } from "../../protocol/terms.ts";
import { fold, isVisible, lengthOf, tidy } from "../../text.ts";
import { type Choices, pickCells, type Sheet } from "./columns.ts";
import { decode } from "./decode.ts";
import { readJson } from "./json.ts";
import { readLines } from "./lines.ts";
import { withoutWrappers } from "./markers.ts";
import { Notes } from "./notes.ts";

/** How the files begin that people take for word lists. */
const DOCUMENTS = {
  "Excel, Word or ZIP": /^PK(?!\s)\p{Cc}\p{Cc}/u,
  "Excel or Word": /^\xd0\xcf.\xe0/s,
  PDF: /^%PDF/,
  "rich text": /^\{\\rtf/,
  "HTML or XML": /^(?:\xef\xbb\xbf)?\s*<(?:!doctype|html|\?xml)/i,
};
const COLOURS = /(?![\t\n\r])\p{Cc}\[[\d;]{0,12}m/gu;
const CONTROLS = /[^\P{Cc}\t\n\v\f\r\x80-\x9f]/gu;
/** A lost character, or UTF-8 that some program has read as Latin-1. */
const GARBLED = /\ufffd|[ÃÂÐÑ][\u00a0-\u00bf]|â€|^\?{2,}$/;
/** Few cards have these, and headings, settings and sentences do. */
const ODD = /[=`{}<>[\]|]|: |^https?:|[\p{Ll}]{3}[.;]$/u;

function cardsOf(cells: readonly string[], language: string | undefined, limits: Limits, notes: Notes): string[] {
  const cards = new Map<string, string>();
  for (const cell of cells.filter((each) => each.trim())) {
    const card = tidy(cell);
    if (!isVisible(card)) notes.add("invisible");
    else if (lengthOf(card) > limits.cardLength) notes.about("too_long", card, { limit: limits.cardLength });
    else if (cards.has(fold(card, language))) notes.about("repeated", card);
    else cards.set(fold(card, language), card);
    if (cards.size > limits.listWords) refuse("list_too_long", { limit: limits.listWords });
  }
  const words = [...cards.values()];
  for (const word of words)
    if (GARBLED.test(word) || ODD.test(word)) notes.about(GARBLED.test(word) ? "garbled" : "odd", word);
  return words;
}

function textOf(bytes: Uint8Array, label: string | undefined, notes: Notes): string {
  const start = String.fromCharCode(...bytes.subarray(0, 32));
  for (const [kind, signature] of Object.entries(DOCUMENTS))
    if (signature.test(start)) refuse("list_is_document", { kind });
  const [decoded, encoding] = decode(bytes, label);
  const text = decoded.replace(COLOURS, "");
  const controls = text.match(CONTROLS)?.length ?? 0;
  if (controls > 1 + text.length / 50) refuse("list_not_text");
  if (controls > 0 || text !== decoded) notes.add("control_codes");
  // A byte order mark leaves no doubt, and nor does plain ASCII.
  if (!label && !/^utf-(8|16)$/.test(encoding) && (/\P{ASCII}/u.test(text) || encoding.startsWith("utf")))
    notes.add("encoding", { encoding });
  return text;
}

function sheetOf(text: string, choices: Choices, notes: Notes): Sheet {
  // Before the lines are split, or the semicolon of each code would look like a delimiter.
  const json = readJson(text.trim(), choices, notes);
  if (json) return { ...json, rows: json.rows.map((row) => row.map((cell) => decodeHTMLStrict(cell))) };
  const plain = decodeHTMLStrict(text);
  if (plain !== text) notes.add("entities");
  return readLines(plain, choices, notes);
}

/** Reads a word list as people save or paste it, in time linear in its size. */
export function readList(bytes: Uint8Array, query: Body<"wordsQuery">, limits: Limits): ReadWords {
  const options = { ...query, header: query.header && query.header === "true" };
  const notes = new Notes();
  const sheet = sheetOf(textOf(bytes, options.encoding, notes), options, notes);
  const packs = [...new Set(sheet.packs)].slice(0, 50);
  if (options.pack !== undefined && !packs.includes(options.pack)) refuse("list_no_pack", { pack: options.pack });
  if (options.pack === undefined && packs.length > 1) notes.about("all_packs", packs.join(", "));
  const { cells, columns, tops } = pickCells(sheet, options, notes);
  const words = cardsOf(sheet.isExact ? cells : withoutWrappers(cells, notes), options.language, limits, notes);
  if (words.length === 0) refuse("list_empty");
  // A mixed list may be shorter than a board, and a preview shows one that is still to be mixed.
  const mayBeShort = query.mix === "true" || query.preview === "true";
  if (words.length < BOARD_SIZE && !mayBeShort) refuse("list_too_short", { count: words.length });
  return { words, notes: notes.list(), columns, tops, packs };
}
