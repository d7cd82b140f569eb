import type { PuzzleClue } from "../../shared/protocol/puzzles.ts";
import type { DeckLanguage } from "../../shared/protocol/settings.ts";
import type { Language, Team } from "../../shared/protocol/terms.ts";

export interface Preferences {
  name?: string;
  /** Each new window starts with the key hidden. */
  hideKey?: boolean;
  hideCode?: boolean;
  sound?: boolean;
  language?: Language;
  theme?: "light" | "dark";
  /** The hints that have been shown. */
  hints?: string[];
}

/** A puzzle that this browser has begun to solve, or has made. */
export interface PuzzleEntry {
  /** The solver's or the maker's. */
  token: string;
  at: number;
  score?: number;
  /** The member's puzzle that a club chose for that day. */
  puzzle?: string;
  /** A day's board that was begun no later than its day, and so counts for the streak. */
  isOnTime?: boolean;
  /** Of a draft. */
  clues?: PuzzleClue[];
  /** Of a puzzle that it has published. */
  title?: string;
}

/** How far a room had got when this browser last showed it. */
export interface Seen {
  at: number;
  game: number;
  /** How many clues and cards that game had had. */
  moves: number;
  /** Who had marked what, as `marksOf` writes it. */
  marks?: string[];
}

export interface SavedList {
  name: string;
  words: string[];
  language?: DeckLanguage;
}

/** How this browser has voted in a room's game. */
export interface Votes {
  game: number;
  /** Where each team has a crowd (V6). */
  team?: Team;
  /** By the number of the turn and of its ballot. */
  choices: Record<string, number>;
}

/** What a browser remembers. Tokens and invites are kept by the room's full address, so by server and room. */
export interface Items {
  preferences: Preferences;
  /** The list that was last used. */
  wordList: string[];
  wordLists: SavedList[];
  hideKey: boolean;
  /** This tab is known to be off camera in that room. */
  [room: `private ${string}`]: boolean;
  /** The secret that it votes under. */
  voter: string;
  [votes: `votes ${string}`]: Votes;
  /** The number of the game whose key it has been sent (V7). */
  [key: `key ${string}`]: number;
  /** The channel whose chat it relays. */
  [twitch: `twitch ${string}`]: string;
  [token: `token ${string}`]: string;
  /** The token of a player who has left, by which the room knows them again (P3). */
  [former: `former ${string}`]: string;
  [invite: `invite ${string}`]: string;
  [seen: `seen ${string}`]: Seen;
  /** The id of the last chat line that was read. */
  [read: `read ${string}`]: number;
  /** What the room was last given for push, or `false` once the player has said no. */
  [push: `push ${string}`]: string | false;
  /** The room that a widget has gone on to, by the widget's place. */
  [room: `room ${string}`]: string;
  /** The same for a puzzle. */
  [puzzle: `puzzle ${string}`]: string;
  /** The owner's token, by server and club. */
  [owner: `owner ${string}`]: string;
  /** A club's secret, kept by the tab that founded it, since the server never sends it again. */
  [secret: `secret ${string}`]: string;
  [byServer: `puzzles ${string}`]: [id: string, entry: PuzzleEntry][];
}

function tried<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

export class Store {
  /** Stands in where storage throws, as it does in a sandboxed frame. */
  readonly #memory = new Map<string, string | null>();
  readonly #area: () => Storage;

  constructor(area: () => Storage) {
    this.#area = area;
  }

  get<Name extends keyof Items>(name: Name): Items[Name] | undefined {
    const key = `codenames ${name}`;
    return tried(() => JSON.parse((this.#memory.has(key) ? this.#memory.get(key) : this.#area().getItem(key)) ?? ""));
  }

  set<Name extends keyof Items>(name: Name, value: Items[Name] | undefined): void {
    const key = `codenames ${name}`;
    const text = value === undefined ? null : JSON.stringify(value);
    const isStored = tried(() => {
      if (text === null) this.#area().removeItem(key);
      else this.#area().setItem(key, text);
      return true;
    });
    if (isStored) this.#memory.delete(key);
    else this.#memory.set(key, text);
  }

  names(): string[] {
    const keys = [...this.#memory.keys(), ...(tried(() => Object.keys(this.#area())) ?? [])];
    return [...new Set(keys)].flatMap((key) => key.match(/^codenames (.*)/)?.[1] ?? []);
  }

  /** Whether what is kept here outlives a reload. */
  isLasting(): boolean {
    return tried(() => this.#area().length) !== undefined;
  }
}

export const browserStorage = new Store(() => localStorage);
export const tabStorage = new Store(() => sessionStorage);
