import type { ReadWords } from "../../shared/protocol/answers.ts";
import { fold } from "../../shared/text.ts";
import type { WordsOptions } from "../connection/api.ts";

/** A list on its way to the table: what was given, how it is to be read, and what the host has made of that. */
export class Draft {
  readonly file: Blob;
  /** A pasted list is text already. */
  readonly isFile: boolean;
  name: string;
  choices: Pick<WordsOptions, "column" | "header" | "encoding" | "pack"> = {};
  cards: { word: string; isStruck: boolean }[] = [];
  notes: ReadWords["notes"] = [];
  /** What there is to choose from. A choice must not take its own alternatives away. */
  columns = 1;
  tops: string[] = [];
  packs: string[] = [];

  constructor(file: Blob, name = "") {
    this.file = file;
    this.isFile = file instanceof File;
    this.name = name;
  }

  /** Words that have been read before, and are to be taken as they are. */
  static of(words: readonly string[], name = ""): Draft {
    return Object.assign(new Draft(new Blob([JSON.stringify(words)]), name), { choices: { header: "false" } });
  }

  /** A correction may have made a card a repeat. */
  wordsIn(language: string): string[] {
    const kept = this.cards.flatMap(({ word, isStruck }) => (isStruck || !word.trim() ? [] : word.trim()));
    return [...new Map(kept.map((word) => [fold(word, language), word])).values()];
  }

  show({ words, notes, columns = 1, tops = [], packs = [] }: ReadWords): void {
    this.cards = words.map((word) => ({ word, isStruck: false }));
    this.notes = notes;
    this.columns = Math.max(this.columns, columns);
    this.tops = tops;
    this.packs = packs;
  }
}
