import type { Glance } from "../../shared/protocol/answers.ts";
import { YOUR_GAMES } from "../../shared/protocol/limits.ts";
import type { Body } from "../../shared/protocol/requests.ts";
import { DAY_MS } from "../../shared/time.ts";
import type { PuzzleEntry, Store } from "../connection/storage.ts";
import { claimBundle, glanceAt, sendBundle } from "../connection/your-games.ts";
import type { Diary } from "../state/diary.ts";

/** This browser's games at one server, or in one club. It has no DOM in it. */

export interface Scope {
  server: string;
  storage: Store;
  diary: Diary;
  club?: string;
  /** Whose they are, in a browser that members share. */
  mark: string;
}

const ORDER: Glance["state"][] = ["yours", "theirs", "seating", "over"];
/** An attempt or a draft is kept this long by default. */
const UNFINISHED_MS = 7 * DAY_MS;

function urlOf({ server }: Scope, room: string): string {
  return `${server}/api/v1/rooms/${room}`;
}

/** The rooms that it has a token for, those last looked at first. */
export function seatsOf(scope: Scope): Body<"glances">["rooms"] {
  const { storage, mark } = scope;
  const prefix = `token ${urlOf(scope, "")}`;
  const seats = storage.names().flatMap((name) => {
    const room = (name.startsWith(prefix) && name.slice(prefix.length).match(/^\w+/)?.[0]) || "";
    const token = name === prefix + room + mark && storage.get(`token ${urlOf(scope, room)}${mark}`);
    return token ? { room, token, at: storage.get(`seen ${urlOf(scope, room)}`)?.at ?? 0 } : [];
  });
  return seats
    .sort((a, b) => b.at - a.at)
    .slice(0, YOUR_GAMES.rooms)
    .map(({ room, token }) => ({ room, token }));
}

/** Those that wait for the player come first. It is one request, or with no rooms, none. */
export async function loadRooms(scope: Scope): Promise<Glance[]> {
  const seats = seatsOf(scope);
  if (seats.length === 0) return [];
  const { rooms, gone } = await glanceAt(scope.server, seats);
  for (const { room, token } of seats.filter(({ room }) => gone.includes(room))) {
    const url = urlOf(scope, room);
    // Someone who was removed is still known to have seen the key (P3).
    scope.storage.set(`former ${url}`, token);
    for (const name of [`token ${url}${scope.mark}`, `seen ${url}`, `read ${url}`, `twitch ${url}`] as const)
      scope.storage.set(name, undefined);
  }
  const rank = ({ state }: Glance): number => ORDER.indexOf(state);
  return rooms
    .filter(({ club }) => !scope.club || club === scope.club)
    .sort((a, b) => rank(a) - rank(b) || b.movedAt - a.movedAt);
}

/** Attempts and drafts that can be gone on with, the newest first. */
export function unfinishedPuzzles({ diary }: Scope): [string, PuzzleEntry][] {
  return diary.entries
    .filter(([, { score, title, at }]) => score === undefined && !title && Date.now() - at < UNFINISHED_MS)
    .reverse();
}

/** Gives the code that stands for all of them. */
export async function packGames(scope: Scope): Promise<string> {
  const puzzles = scope.diary.entries.slice(-YOUR_GAMES.puzzles);
  return (await sendBundle(scope.server, { rooms: seatsOf(scope), puzzles })).code;
}

/** Adds another device's games. Where both have a seat in a room, or an attempt, this one's stays. */
export async function unpackGames(scope: Scope, code: string): Promise<void> {
  const { storage, diary, mark } = scope;
  const { rooms, puzzles } = await claimBundle(scope.server, code);
  for (const { room, token } of rooms) {
    const name = `token ${urlOf(scope, room)}${mark}` as const;
    storage.set(name, storage.get(name) ?? token);
  }
  diary.merge(puzzles);
}
