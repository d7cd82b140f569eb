import { MODE } from "../../shared/game/modes/index.ts";
import { readSeatCode, type SeatCode } from "../../shared/protocol/codes.ts";
import { noticeOf } from "../../shared/protocol/errors.ts";
import type { Body } from "../../shared/protocol/requests.ts";
import {
  isSeat,
  type Language,
  type Pace,
  type Region,
  type Role,
  type Seat,
  TEAMS,
} from "../../shared/protocol/terms.ts";
import type { View } from "../../shared/protocol/view.ts";
import { ApiError, createRoom, findRoom, RoomApi, refusalIn } from "../connection/api.ts";
import { browserStorage } from "../connection/storage.ts";
import { votesPerAddress } from "../crowd/network.ts";
import { noteSeatBrought } from "../crowd/private-screen.ts";
import type { Panel } from "./screen.ts";

/** The ways to get to a room. */

/** A role is a game alone, in that role. */
export type Way = "friends" | "duet" | "audience" | Role;

/** A game with an audience: one crowd with one spymaster or shared by two, or a crowd on each team (V1). */
export interface Show {
  crowds: "together" | "shared" | "rivals";
  hasComputers: boolean;
  sharesNetwork: boolean;
}

/** A room to show, and what is already known of it. One build of the widget also hands this to the next. */
export interface Arrival {
  room: string;
  token?: string;
  invite?: string;
  /** For a seat there, from another device. */
  code?: string;
  /** The first view and whose it is, so that the board need not wait for its socket. */
  first?: { view: View; you: string | null };
  panel?: Panel | null;
  /** The visitor has just started this room. */
  isNew?: boolean;
}

/** A game with friends. With no pace it has its club's, or is live. */
export interface Plan {
  pace?: Pace;
  isForTwo?: boolean;
}

export interface Wish extends Plan {
  way: Way;
  name: string;
  language: Language;
  region?: Region;
  show?: Show;
  /** The room whose words a game alone is to use (P10). */
  wordsFrom?: string;
  club?: string;
  member?: string;
}

type Order = Omit<Body<"newRoom">, "name">;

function showOrder({ crowds, hasComputers, sharesNetwork }: Show, deck: Language): Order {
  const mode = crowds === "together" ? "coop" : "classic";
  const spymasters = MODE[mode].neededSeats.filter(({ role }) => role === "spymaster");
  const teams = crowds === "rivals" ? TEAMS : ([crowds === "shared" ? "both" : "red"] as const);
  return {
    settings: { mode, deck, votesPerAddress: votesPerAddress(sharesNetwork) },
    crowds: teams.map((team) => ({ team })),
    ...(hasComputers ? { bots: spymasters } : { seat: spymasters[0] }),
    start: hasComputers || spymasters.length === 1,
  };
}

function orderFor({ way, language, pace, isForTwo, show, wordsFrom, club }: Wish): Order {
  if (way === "audience") return show ? showOrder(show, language) : {};
  // A club has words of its own (M4).
  const deck = wordsFrom || club ? {} : { deck: language };
  if (way === "duet" || (way === "friends" && pace === "slow" && isForTwo))
    return { settings: { ...deck, mode: "duet", pace }, seat: { team: "red" } };
  if (way === "friends")
    return { settings: { ...deck, pace }, seat: club || pace === "slow" ? { team: "auto" } : undefined };
  const mode = way === "partner" ? "duet" : "coop";
  const seat: Seat = { team: "red", role: way };
  const bots = MODE[mode].neededSeats.filter((other) => !isSeat(other, seat));
  return { settings: { mode, pace: "live", ...deck }, seat, bots, start: true, wordsFrom };
}

/** Each of them takes one request. */
export async function startRoom(server: string, wish: Wish): Promise<Arrival> {
  const { name, region, club, member } = wish;
  const { room, player, view } = await createRoom(server, { name, region, club, member, ...orderFor(wish) });
  return {
    room,
    token: player.token,
    first: { view, you: player.id },
    isNew: true,
    panel: wish.way === "audience" ? { name: "audience" } : null,
  };
}

/** The seat is taken before going there, so that a mistyped code is refused where it was typed. */
async function claimSeat(server: string, { room, code }: SeatCode): Promise<Arrival> {
  const api = new RoomApi(server, room);
  // A browser that plays there already is asked first.
  if (browserStorage.get(`token ${api.url}`)) return { room, code };
  const { token } = await api.claim({ code }, browserStorage.get(`former ${api.url}`)).catch((error: unknown) => {
    throw refusalIn(error).code === "not_found" ? new ApiError(noticeOf("wrong_code")) : error;
  });
  noteSeatBrought(room);
  return { room, token, first: api.entry };
}

/** From a join code, a seat's code, or a whole link. */
export function findTable(server: string, typed: string): Promise<Arrival> {
  const [, room] = typed.match(/(?:\/r\/|room=)(\w+)/) ?? [];
  const [, kind, secret] = typed.match(/(invite|code)=([\w-]+)/) ?? [];
  if (room) return Promise.resolve({ room, ...(kind && { [kind]: secret }) });
  const seat = readSeatCode(typed);
  return seat ? claimSeat(server, seat) : findRoom(server, typed.trim());
}
