import { LANGUAGES } from "../../languages/tags.ts";

/** The game's vocabulary. It has no schemas, so that the browser can import it cheaply. */

export const TEAMS = ["red", "blue"] as const;
export const SEAT_TEAMS = ["red", "blue", "both"] as const;
export const ROLES = ["spymaster", "operative", "partner"] as const;
export const KINDS = ["person", "computer", "crowd"] as const;
/** Those that a room can play. */
export const MODES = ["classic", "coop", "duet"] as const;
export const GAME_MODES = [...MODES, "puzzle"] as const;
export const IDENTITIES = ["red", "blue", "bystander", "assassin", "agent"] as const;
export const PHASES = ["clue", "guess", "challenge", "cover", "sudden_death", "over"] as const;
export const ENDINGS = [
  "all_found",
  "last_word_gifted",
  "assassin",
  "sudden_death",
  "abandoned",
  "out_of_clues",
] as const;
export const PACES = ["live", "slow"] as const;
export const OBJECTIONS = ["board_word", "letters", "sound", "position", "language", "hint"] as const;
export const REGIONS = ["wnam", "enam", "sam", "weur", "eeur", "apac", "oc", "afr", "me"] as const;
export { LANGUAGES };

export type Team = (typeof TEAMS)[number];
export type SeatTeam = (typeof SEAT_TEAMS)[number];
export type Role = (typeof ROLES)[number];
export type Kind = (typeof KINDS)[number];
export type ModeName = (typeof GAME_MODES)[number];
export type Identity = (typeof IDENTITIES)[number];
export type Phase = (typeof PHASES)[number];
export type Pace = (typeof PACES)[number];
export type Objection = (typeof OBJECTIONS)[number];
export type Region = (typeof REGIONS)[number];
export type Language = (typeof LANGUAGES)[number];

export interface Seat {
  team: SeatTeam;
  role: Role;
}

/** A player's seat, or the lack of one. */
export interface Place {
  team: SeatTeam | null;
  role: Role | null;
}

export const NO_SEAT: Place = { team: null, role: null };

export const BOARD_SIZE = 25;

/** What a voter chooses is a card's number, or this. @alias */
export const PASS = BOARD_SIZE;

/** A screen shows this name in its own language. */
export const CROWD_NAME = "The crowd";

/** A browser can set no header on a socket but its subprotocols. With these two, a player needs no `hello`. */
export const SUBPROTOCOL = { name: "codenames", tokenPrefix: "token." } as const;

/** After these a client must not reconnect. */
export const FINAL_CLOSE = { unauthorized: 4401, removed: 4403, gone: 4404, full: 4409 } as const;

export function rival(team: Team): Team {
  return team === "red" ? "blue" : "red";
}

/** Whether someone in a seat of `seatTeam` acts for `team`. With no team on turn, either may (D2, D6). */
export function playsFor(seatTeam: SeatTeam | null, team: Team | null): boolean {
  return seatTeam !== null && (team === null || seatTeam === "both" || seatTeam === team);
}

export function isSeat(player: Place, seat: Place): boolean {
  return player.team === seat.team && player.role === seat.role;
}

/** The first of these language tags that the interface has. */
export function chooseLanguage(tags: readonly (string | null | undefined)[]): Language {
  const bases = tags.map((tag) => tag?.toLowerCase().split(/[-_]/)[0]);
  return bases.flatMap((base) => LANGUAGES.filter((language) => language === base))[0] ?? "en";
}
