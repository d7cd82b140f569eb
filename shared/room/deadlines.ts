import { enforcedDeadlineOf } from "../game/clock.ts";
import { DAY_MS } from "../time.ts";
import { openBallot, withoutBallot } from "./ballot.ts";
import { closeBallot, freeAbsentSeats, makeMove } from "./games.ts";
import { withoutVotes } from "./members.ts";
import { WAIT_MS } from "./pace.ts";
import { crowdOf } from "./roles.ts";
import { andThen, type Change, type Context, type Room, runningDeal, unchanged } from "./state.ts";

/** What time does to a room. All of it follows from the state, so a late or repeated alarm does no harm. */

function desertionOf(room: Room, { presence, seenAt }: Context): number | null {
  const game = runningDeal(room)?.game;
  const { standing, pace } = room.settings;
  if (!game || (!standing && pace === "live")) return null;
  const seated = room.players.filter(({ team }) => team !== null).map(({ id }) => id);
  // A slow room does not wake when someone's presence lapses, so it must know this time beforehand.
  if (pace === "live" && seated.some((id) => presence.has(id))) return null;
  return Math.max(game.movedAt, ...seated.map(seenAt)) + WAIT_MS[pace].deserted;
}

function timeoutOf(room: Room): number | null {
  const game = runningDeal(room)?.game;
  return game ? enforcedDeadlineOf(game) : null;
}

/** A ballot goes with its crowd, and is not played if the turn's time runs out first (V4). */
function overdueBallot(room: Room, context: Context): Change {
  const { ballot, game } = room.deal ?? {};
  if (!ballot) return unchanged(room);
  if (!crowdOf(room.players, game?.team ?? null)) return withoutBallot(room);
  const isDue = openBallot(room) && ballot.closes <= Math.min(context.now, timeoutOf(room) ?? context.now);
  return isDue ? closeBallot(room, context) : unchanged(room);
}

/** Whether a ballot or a turn has run out, and the alarm has yet to see to it. */
export function isOverdue(room: Room, now: number): boolean {
  return [openBallot(room)?.closes, timeoutOf(room)].some((time) => time && time <= now);
}

function overdueMove(room: Room, context: Context): Change {
  const isPast = (time: number | null): boolean => time !== null && time <= context.now;
  if (isPast(desertionOf(room, context))) return makeMove(room, { type: "abandon" }, context);
  if (isPast(timeoutOf(room))) return makeMove(room, { type: "timeout" }, context);
  return unchanged(room);
}

/** Votes to remove a player lapse when the host comes back (P9). */
function lapseVotes(room: Room, { presence }: Context): Change {
  return { room: room.host !== null && presence.has(room.host) ? withoutVotes(room) : room, events: [] };
}

/** Brings the room up to the present. This comes before every request. */
export function catchUp(room: Room, context: Context): Change {
  return andThen(
    overdueBallot(room, context),
    (next) => overdueMove(next, context),
    (next) => freeAbsentSeats(next, context),
    (next) => lapseVotes(next, context),
  );
}

/** When the room is erased, unless it is used before. */
export function expiryOf(room: Room, { limits, seenAt }: Context): number {
  const days = room.settings.standing ? limits.standingIdleDays : limits.idleDays;
  return Math.max(room.usedAt, ...room.players.map(({ id }) => seenAt(id))) + days * DAY_MS;
}

/** The moments at which the room changes with nobody acting, or the view of a live one, which people are watching. */
export function deadlinesOf(room: Room, context: Context): number[] {
  const game = runningDeal(room)?.game;
  const blockedAt = game && room.settings.pace === "live" ? game.movedAt + WAIT_MS.live.patience : 0;
  const patience = blockedAt > context.now ? blockedAt : null;
  return [timeoutOf(room), openBallot(room)?.closes ?? null, desertionOf(room, context), patience].filter(
    (time) => time !== null,
  );
}
