/** The shapes of the codes that people read off one screen and type into another. */

/** No two of these look alike, in either case. */
export const JOIN_ALPHABET = "ACDEFHJKMNPRTWXY34679";
export const JOIN_LENGTH = 6;
export const JOIN_LIFETIME_MS = 2 * 60 * 60_000;

/** A join code in any letter case, with or without a space. Undefined for anything else. */
export function readJoinCode(typed: string): string | undefined {
  const code = typed.normalize("NFKC").replace(/[\s-]/g, "").toUpperCase();
  return /^[A-Z0-9]{6}$/.test(code) ? code : undefined;
}

export function spacedJoinCode(code: string): string {
  return `${code.slice(0, 3)} ${code.slice(3)}`;
}

/** A code as it was made, however it was typed. It has no letter that could be taken for a digit. */
export function asMade(typed: string): string {
  return typed.toLowerCase().replace(/[\s-]/g, "").replace(/o/g, "0").replace(/[il]/g, "1");
}

/** A code for a seat does not name its room, so a screen shows the two as one. */
export function seatCodeOf(room: string, code: string): string {
  return `${room.slice(0, 5)}-${room.slice(5)}-${code}`.toUpperCase();
}

export interface SeatCode {
  room: string;
  code: string;
}

export function readSeatCode(typed: string): SeatCode | undefined {
  const [, room, code] = asMade(typed).match(/^(\w{10})(\w{10})$/) ?? [];
  return room && code ? { room, code } : undefined;
}
