import type { Body } from "../protocol/requests.ts";
import type { DeckLanguage, Settings } from "../protocol/settings.ts";
import type { WordListSummary } from "../protocol/view.ts";
import type { Change, Room } from "./state.ts";

/** The words that a room plays with: a deck, a list of its own, or a mix. */

/** A room, its view, or a club. */
interface Words {
  settings: Settings;
  wordList?: WordListSummary | null;
}

/** The language of the next deal. */
export function deckLanguageOf({ settings, wordList }: Words): DeckLanguage {
  return settings.deck === "custom" ? (wordList?.language ?? "other") : settings.deck;
}

/** Computer players read every built-in language. A running game keeps the words that it was dealt (S8). */
export function computersCanRead(words: Words, running?: { language: DeckLanguage } | null): boolean {
  return (running?.language ?? deckLanguageOf(words)) !== "other";
}

export function summaryOf(count: number, mixed: boolean, language: DeckLanguage): WordListSummary {
  return { count, language, mix: mixed ? (language === "other" ? "en" : language) : null };
}

/** A list with no language given keeps that of the words which it replaces. */
export function useWords(room: Room, words: string[], mixed: boolean, language = deckLanguageOf(room)): Change {
  const wordList = summaryOf(words.length, mixed, language);
  return {
    room: { ...room, wordList, settings: { ...room.settings, deck: "custom" } },
    events: [{ type: "settings" }],
    ownWords: words,
  };
}

/** Changes how the room's list is used, and leaves its words as they are. */
export function remix(room: Room, { mix, language }: Body<"wordsPatch">): Change {
  const { wordList: before } = room;
  const wordList = before && summaryOf(before.count, mix ?? !!before.mix, language ?? before.language);
  return { room: { ...room, wordList }, events: [{ type: "settings" }] };
}

/** What a room or a club hands to a room that is to play with its words (P10, M4). */
export interface WordsCopy {
  deck: Settings["deck"];
  wordList: WordListSummary | null;
  ownWords: string[];
}

/** `own` reads the list, which is long, and is wanted only if it is in use. */
export function copyOf({ settings: { deck }, wordList = null }: Words, own: () => string[]): WordsCopy {
  return deck === "custom" ? { deck, wordList, ownWords: own() } : { deck, wordList: null, ownWords: [] };
}

export function copyWords(room: Room, { deck, wordList, ownWords }: WordsCopy): Change {
  return { room: { ...room, wordList, settings: { ...room.settings, deck } }, events: [], ownWords };
}
