import type { Language } from "../../shared/protocol/terms.ts";
import { type DayOwner, dateOf, dayNumberOf, dayOfId, idOfDay } from "../../shared/puzzle/days.ts";
import { DAY_MS } from "../../shared/time.ts";
import type { PuzzleEntry, Store } from "../connection/storage.ts";

/** The puzzles that this browser has played or made at one server. There are no accounts, so the streak is kept here. */

/** More than a year of days. Past this, the oldest are forgotten. */
const MOST_ENTRIES = 1500;
/** A board that was begun before midnight is still the one to come back to, for this long. */
const LATE_MS = 3 * 60 * 60_000;

/** The solver's own date (Z4). */
export function localDate(time = Date.now()): string {
  return dateOf((time - new Date(time).getTimezoneOffset() * 60_000) / DAY_MS);
}

export function untilTomorrow(): number {
  return new Date().setHours(24, 0, 0, 0) - Date.now();
}

export function dateText(language: Language, date: string, options: Intl.DateTimeFormatOptions): string {
  return new Date(date).toLocaleDateString(language, { ...options, timeZone: "UTC" });
}

export class Diary {
  readonly #storage: Store;
  readonly #name: `puzzles ${string}`;

  constructor(storage: Store, server: string) {
    this.#storage = storage;
    this.#name = `puzzles ${server}`;
  }

  /** By id, the oldest first. */
  get entries(): [string, PuzzleEntry][] {
    return this.#storage.get(this.#name) ?? [];
  }

  /** Those that this browser made, the newest first. */
  get published(): [string, PuzzleEntry][] {
    return this.entries.filter(([, { title }]) => title).reverse();
  }

  get(id: string): PuzzleEntry | undefined {
    return this.entries.find(([each]) => each === id)?.[1];
  }

  /** With no entry, it is forgotten. */
  set(id: string, entry: PuzzleEntry | undefined): void {
    const others = this.entries.filter(([each]) => each !== id);
    this.#keep(entry ? [...others, [id, entry]] : others);
  }

  /** Takes in another device's entries. Of two for one puzzle, a finished one wins, and otherwise this device's. */
  merge(others: readonly [string, PuzzleEntry][]): void {
    const all = new Map(this.entries);
    for (const [id, entry] of others) {
      const own = all.get(id);
      if (!own || (own.score === undefined && entry.score !== undefined)) all.set(id, entry);
    }
    this.#keep([...all]);
  }

  amend(id: string, change: Partial<PuzzleEntry>): void {
    const entry = this.get(id);
    if (entry) this.set(id, { ...entry, ...change });
  }

  /** The id of the board that "today" means now. */
  today(whose: DayOwner): string {
    const late = idOfDay({ date: localDate(Date.now() - LATE_MS), ...whose });
    const entry = this.get(late);
    const isUnderWay = entry?.isOnTime && entry.score === undefined && Date.now() - entry.at < LATE_MS;
    return isUnderWay ? late : idOfDay({ date: localDate(), ...whose });
  }

  /** The days in a row, up to today or yesterday, with a finished board. One that was begun late adds nothing (Z4). */
  get streak(): number {
    const kept = this.entries.filter(([, { isOnTime, score }]) => isOnTime && score !== undefined);
    const days = new Set(kept.map(([id]) => dayNumberOf(dayOfId(id)?.date ?? "")));
    const today = dayNumberOf(localDate());
    const last = days.has(today) ? today : today - 1;
    let streak = 0;
    while (days.has(last - streak)) streak++;
    return streak;
  }

  #keep(entries: [string, PuzzleEntry][]): void {
    this.#storage.set(this.#name, entries.sort(([, a], [, b]) => a.at - b.at).slice(-MOST_ENTRIES));
  }
}
