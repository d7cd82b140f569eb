import { refuse } from "../protocol/errors.ts";
import { LANGUAGES, type Language } from "../protocol/terms.ts";
import { DAY_MS } from "../time.ts";

/** Dates, and the ids of their boards. A date is `YYYY-MM-DD`, in whichever time zone its solver is (Z4). */

/** How far back a day's board can be played. */
export const CALENDAR_DAYS = 365;

/** A date's board is that of a deck, or of a club. */
export type DayOwner = { deck: Language; club?: undefined } | { club: string; deck?: undefined };
export type Day = DayOwner & { date: string };

/** Days since 1970. */
export function dayNumberOf(date: string): number {
  return Date.parse(date) / DAY_MS;
}

export function dateOf(dayNumber: number): string {
  return new Date(dayNumber * DAY_MS).toISOString().slice(0, 10);
}

/** `Date` would take 30 February for a day in March. */
export function isDate(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(dayNumberOf(text)) && dateOf(dayNumberOf(text)) === text;
}

/** The id says nothing of the board, and lets a browser ask for it with no request beforehand. */
export function idOfDay({ date, deck, club }: Day): string {
  return `${date}-${deck ?? club}`;
}

/** Undefined for a puzzle that somebody made. */
export function dayOfId(id: string): Day | undefined {
  const [, date = "", owner = ""] = id.match(/^(.{10})-([a-z]{2}|[a-z0-9]{14})$/) ?? [];
  const deck = LANGUAGES.find((each) => each === owner);
  if (!isDate(date)) return undefined;
  return deck ? { date, deck } : owner.length > 2 ? { date, club: owner } : undefined;
}

/** A solver's date can be a day ahead of UTC's, or a day behind it (Z4). */
export function checkDay({ date }: Day, now: number): void {
  const ago = Math.floor(now / DAY_MS) - dayNumberOf(date);
  if (ago < -1) refuse("day_not_yet");
  if (ago > CALENDAR_DAYS + 1) refuse("day_too_old", { days: CALENDAR_DAYS });
}
