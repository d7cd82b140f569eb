import { NAMES } from "../../../languages/tags.ts";
import { refuse } from "../../protocol/errors.ts";
import { sum } from "../../sum.ts";
import { fold, tidy } from "../../text.ts";
import type { Notes } from "./notes.ts";

/** Decides which cells of a table are the words. */

export type Rows = string[][];

export interface Sheet {
  rows: Rows;
  /** The names of the lists that the file holds. */
  packs: string[];
  /** Its words are in the first column, and their meanings in the second. */
  isGlossary?: boolean;
  /** Its cells were quoted, so there are no marks to take off them. */
  isExact?: boolean;
}

/** What the host has said of a file. `column` counts from 1. */
export interface Choices {
  column?: number;
  header?: boolean;
  pack?: string;
}

const WORD_NAMES =
  "words? word.?list codenames? palabras? mots? wort wörter begriffe? palavras? parol[ae] woord(en)? słow[oa] слов[оа] 词语? 单词 単語 단어 kelime(ler)? sözcük كلم[ةه] الكلم[ةه] كلمات מיל(ה|ים)";
const WORD_HEADING = new RegExp(`^(?:${WORD_NAMES.replaceAll(" ", "|")})(?: ?\\d+)?:?$`);
/** These head a column only beside another heading: alone, each could be a card. */
const LESSER_WORD_HEADING = /^(?:terms?|cards?|names?|titles?|text|entry|english)$/;
const OTHER_HEADING =
  /^(?:#|no\.?|id|index|number|meanings?|definitions?|descriptions?|translations?|category|hints?|notes?|difficulty|count|frequency)$/;
const TOTAL = /^(?:grand )?totals?(?: words| count)?:?$/;
const IN_ENGLISH = new Intl.DisplayNames("en", { type: "language" });
const LANGUAGE_NAMES = new Set(
  Object.entries(NAMES).flatMap(([tag, name]) => [fold(name), fold(`${IN_ENGLISH.of(tag)}`)]),
);
/** A header comes within this many rows of the top, after a title or two. */
const HEADER_ROWS = 4;
const WIDEST_CHOICE = 20;

/** Cut short first, since folding a long pile of marks takes quadratic time. */
const isHeading = (pattern: RegExp) => (cell: string) => pattern.test(fold(cell.slice(0, 40)).trim());
export const isWordHeading: (cell: string) => boolean = isHeading(WORD_HEADING);
const hasOtherHeading = (row: readonly string[]): boolean => row.slice(0, WIDEST_CHOICE).some(isHeading(OTHER_HEADING));
const filled = (row: readonly string[]): string[] => row.filter((cell) => cell.trim());
const columnOf = (rows: Rows, column: number): string[] => filled(rows.map((row) => row[column] ?? ""));

/** "English, Spanish" heads words and their translations. */
const namesLanguages = (row: readonly string[] = []): boolean =>
  row.length > 1 && row.every((cell) => LANGUAGE_NAMES.has(fold(cell.slice(0, 40)).trim()));

export function wordColumnsIn(row: readonly string[]): number[] {
  if (namesLanguages(row)) return [0];
  const isLesser = hasOtherHeading(row) ? isHeading(LESSER_WORD_HEADING) : isWordHeading;
  return row.slice(0, WIDEST_CHOICE).flatMap((cell, column) => (isWordHeading(cell) || isLesser(cell) ? column : []));
}

/** What a column holds, if not words. Categories are a few values over and over, such as "easy" and "hard". */
function kindOf(cells: readonly string[]): "number" | "category" | "sentence" | undefined {
  if (cells.length > 4 && cells.every((cell) => /^[\d.,%:/ -]+$/.test(cell))) return "number";
  if (cells.length > 11 && new Set(cells.map((cell) => cell.trim())).size <= cells.length / 4) return "category";
  return cells.filter((cell) => cell.trim().split(" ").length > 2).length > cells.length * 0.6 ? "sentence" : undefined;
}

/** Where the header is, or -1. "Word" is also a word, so it has to stand where a header would. */
function headerOf(rows: Rows): number {
  const isSheet = rows.some((row) => row.length > 1);
  return rows.slice(0, Math.min(rows.length - 1, isSheet ? HEADER_ROWS : 2)).findIndex((row, index) => {
    const count = wordColumnsIn(row).length;
    const isTitle = (title: string[]): boolean => filled(title).length === 1 && (isSheet || /\S \S/.test(`${title}`));
    if (namesLanguages(row)) return index === 0 && !namesLanguages(rows[1]);
    if (count > 1 || hasOtherHeading(row)) return count > 0;
    return count > 0 && filled(row).length < 5 && rows.slice(0, index).every(isTitle);
  });
}

/** A cell alone above a table of full rows, or above one long row, is its title. */
function hasTitle(rows: Rows): boolean {
  const [first, ...rest] = rows.slice(0, 5).map((row) => filled(row).length);
  const isTable = rest.length > 2 || (rest.length === 1 && (rest[0] ?? 0) > WIDEST_CHOICE);
  return first === 1 && isTable && rest.every((width) => width > 1 && width === rest[0]);
}

/** For each column of numbers or categories, whether its top cell is neither. That gives a header away in any language. */
function standsOut([first = [], ...rest]: Rows): boolean[] {
  return first.slice(0, first.length > 1 ? WIDEST_CHOICE : 0).flatMap((cell, column) => {
    const below = columnOf(rest, column);
    const isRepeated = (each: string): boolean => below.indexOf(each) !== below.lastIndexOf(each);
    const kind = cell.trim() ? kindOf(below) : undefined;
    if (!kind || kind === "sentence") return [];
    return /\p{L}/u.test(cell) && (kind === "number" || (!below.includes(cell) && below.slice(0, 9).every(isRepeated)));
  });
}

/** How many rows at the top are no words. Under a header there may be a second: its translation, or its units. */
function topOf(rows: Rows, header: number, isStated: boolean): number {
  const first = header + 1 || +(isStated || hasTitle(rows) || [rows, rows.slice(1)].flatMap(standsOut).includes(true));
  const isTranslated = header >= 0 && (rows[first]?.length ?? 0) > 1 && wordColumnsIn(rows[first] ?? []).length > 0;
  // One odd cell, such as "n/a", does not make a header of the first word's row.
  const second = standsOut(rows.slice(first));
  return first + +(first > 0 && (isTranslated || (second.length > 0 && !second.includes(false))));
}

/** Under a column of counts, a last row is a total if it says so, or in any language if it adds them up. */
function endsInTotal(rows: Rows): boolean {
  const [above, last = []] = [rows.slice(0, -1), rows.at(-1)];
  const [first = []] = above;
  if (first.length < 2) return false;
  const saysTotal = isHeading(TOTAL)(filled(last)[0] ?? "");
  const digitsOf = (cell = ""): number => Number(cell.replace(/[.,\s]/g, ""));
  return first.slice(0, WIDEST_CHOICE).some((_, column) => {
    const counts = columnOf(above, column).map(digitsOf);
    if (counts.filter((count) => count > 0).length < 5) return false;
    return saysTotal || sum(counts) === digitsOf(last[column]);
  });
}

/** With no header to go by: every column, unless it holds numbers or categories, or explains another. */
function likelyColumns(rows: Rows, all: number[], notes: Notes): number[] {
  if (all.length > WIDEST_CHOICE) return all;
  const columns = all.map((column) => ({ column, kind: kindOf(columnOf(rows, column)) }));
  const worded = columns.filter(({ kind }) => !kind || kind === "sentence");
  if (worded.length === 0) return all;
  for (const { column, kind } of columns)
    if (kind && kind !== "sentence") notes.add(`${kind}_column`, { column: column + 1 });
  const short = worded.find(({ kind }) => !kind);
  return short && rows.length > 4 && worded.some(({ kind }) => kind)
    ? [short.column]
    : worded.map((each) => each.column);
}

export function pickCells(
  table: Sheet,
  choices: Choices,
  notes: Notes,
): { cells: string[]; columns: number; tops: string[] } {
  const wanted = choices.column ?? (table.isGlossary ? 1 : undefined);
  const sheet = table.rows.filter((row) => filled(row).length > 0);
  const header = choices.header === false ? -1 : headerOf(sheet);
  const start = choices.header === false ? 0 : topOf(sheet, header, !!choices.header);
  // Each group of a file may have the header again.
  const isTop = (row: string[], index: number): boolean =>
    index < start || (row.length > 1 && `${row}` === `${sheet[header]}`);
  for (const row of sheet.filter(isTop)) notes.about("heading", filled(row).join(", "));
  const rows = sheet.filter((row, index) => !isTop(row, index));
  if (endsInTotal(rows)) notes.about("heading", filled(rows.pop() ?? []).join(", "));

  const used = new Set(rows.flatMap((row) => row.flatMap((cell, column) => (cell.trim() ? [column] : []))));
  const all = [...used].sort((a, b) => a - b);
  const columns = (all.at(-1) ?? 0) + 1;
  if (wanted !== undefined && wanted > columns) refuse("list_no_column", { column: wanted, columns });

  const headed = header < 0 ? undefined : wordColumnsIn(sheet[header] ?? []);
  const namesEveryColumn = filled(sheet[header] ?? []).length >= all.length;
  const chosen = wanted ? [wanted - 1] : headed && namesEveryColumn ? headed : likelyColumns(rows, all, notes);
  if (all.length > 1 && rows.length > 1) {
    if (chosen.length === 1) notes.add("one_column", { column: (chosen[0] ?? 0) + 1, columns });
    else notes.add("all_columns", { columns });
  }
  const taken = new Set(chosen);
  return {
    cells: rows.flatMap((row) => row.filter((_, column) => taken.has(column))),
    columns: rows.length > 1 ? columns : 1,
    tops: (sheet[Math.max(0, header)] ?? []).slice(0, WIDEST_CHOICE).map((cell) => tidy(cell.slice(0, 30))),
  };
}
