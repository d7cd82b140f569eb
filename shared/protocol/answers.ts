import * as v from "valibot";
import { GAME_MODES, MODES, PACES } from "./terms.ts";
import { GameView, PlayerView, Result, View } from "./view.ts";

/** The answers of HTTP routes, other than views. */

export const Notice = v.object({
  code: v.string(),
  message: v.string(),
  detail: v.optional(v.record(v.string(), v.union([v.string(), v.number()]))),
});

export const Credentials = v.object({ id: v.string(), token: v.string() });
export type Credentials = v.InferOutput<typeof Credentials>;

export const Joined = v.object({ player: Credentials, view: View });
export type Joined = v.InferOutput<typeof Joined>;

export const NewRoom = v.object({ room: v.string(), invite: v.string(), player: Credentials, view: View });
export type NewRoom = v.InferOutput<typeof NewRoom>;

export const Listing = v.object({
  room: v.string(),
  title: v.string(),
  mode: v.picklist(MODES),
  access: v.picklist(["invite", "open"]),
  /** Present only for a standing table. */
  standing: v.optional(v.literal(true)),
  /** Present only for a slow room. */
  pace: v.optional(v.literal("slow")),
  players: v.number(),
  spectators: v.number(),
  playing: v.boolean(),
});
export type Listing = v.InferOutput<typeof Listing>;

/** Who was seated at the end, and when that was. Games stored in format 1 have neither. */
const ending = {
  players: v.optional(v.array(v.pick(PlayerView, ["id", "name", "team", "role", "kind"]))),
  endedAt: v.optional(v.number()),
};

export const FinishedGame = v.object({ ...GameView.entries, ...ending });
export type FinishedGame = v.InferOutput<typeof FinishedGame>;

export const GameSummary = v.object({ number: v.number(), mode: v.picklist(GAME_MODES), result: Result, ...ending });
export type GameSummary = v.InferOutput<typeof GameSummary>;

export const ReadWords = v.object({
  words: v.array(v.string()),
  notes: v.array(Notice),
  /** What there is to choose from. */
  columns: v.optional(v.number()),
  /** The top cell of each of the first columns. */
  tops: v.optional(v.array(v.string())),
  packs: v.optional(v.array(v.string())),
});
export type ReadWords = v.InferOutput<typeof ReadWords>;

export const Invitation = v.object({ room: v.string(), invite: v.string() });
export type Invitation = v.InferOutput<typeof Invitation>;

export const NewCode = v.object({ code: v.string(), expires: v.nullable(v.number()) });
export type NewCode = v.InferOutput<typeof NewCode>;

const Someone = v.pick(PlayerView, ["id", "name", "kind"]);

/** A room as one of its players sees it in a list. `others` and `awaited` are the first few, without that player. */
export const Glance = v.object({
  room: v.string(),
  club: v.optional(v.string()),
  title: v.string(),
  mode: v.picklist(MODES),
  pace: v.picklist(PACES),
  state: v.picklist(["yours", "theirs", "seating", "over"]),
  others: v.array(Someone),
  awaited: v.array(Someone),
  deadline: v.nullable(v.number()),
  movedAt: v.number(),
  result: v.optional(Result),
});
export type Glance = v.InferOutput<typeof Glance>;

/** A room that could not be reached is in neither list. */
export const Glances = v.object({ rooms: v.array(Glance), gone: v.array(v.string()) });
export type Glances = v.InferOutput<typeof Glances>;
