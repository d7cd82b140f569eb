import type { Move } from "../game/moves.ts";
import type { Game } from "../game/state.ts";
import { PASS } from "../protocol/terms.ts";
import type { GameView, Turn } from "../protocol/view.ts";
import { type Random, sample } from "../random.ts";
import { sum } from "../sum.ts";
import { crowdOf } from "./roles.ts";
import { type Ballot, type Change, type Context, type Deal, type Room, unchanged } from "./state.ts";

/** The life of a ballot: it opens with its first vote, stops for a challenge, and closes on a choice (V3, V4). */

/** A vote that is cast now must still count, whatever the host does to the length (V3). */
const LEAST_NOTICE_MS = 3000;

export function openBallot({ deal, players }: Room): Ballot | undefined {
  return deal?.ballot && deal.game.phase === "guess" && crowdOf(players, deal.game.team) ? deal.ballot : undefined;
}

export function ballotView(room: Room, context: Context): GameView["ballot"] {
  const ballot = openBallot(room);
  const counts = ballot ? context.votesIn(ballot) : [];
  return ballot && { votes: counts.slice(0, PASS), passes: counts[PASS] ?? 0, closes: ballot.closes };
}

/** For a vote that has been accepted. A room's `seq` never repeats, so it makes an id. */
export function withBallotOpen(room: Room, now: number): Change {
  if (!room.deal || room.deal.ballot) return unchanged(room);
  const ballot = { id: room.seq, closes: now + room.settings.crowdSeconds * 1000 };
  return { room: { ...room, deal: { ...room.deal, ballot } }, events: [] };
}

export function withoutBallot(room: Room): Change {
  return { room: room.deal?.ballot ? { ...room, deal: { ...room.deal, ballot: undefined } } : room, events: [] };
}

/** Any move ends a ballot, but for a challenge and a ruling that lets the clue stand. */
export function ballotAfter(
  { id, closes, stoppedAt }: Ballot,
  move: Move,
  game: Game,
  now: number,
): Ballot | undefined {
  if (move.type === "challenge") return { id, closes, stoppedAt: now };
  return stoppedAt !== undefined && game.phase === "guess" ? { id, closes: closes + now - stoppedAt } : undefined;
}

/** A new `crowdSeconds` holds for the ballot that is open too. */
export function retimed(deal: Deal | null, longerSeconds: number, now: number): Deal | null {
  if (!deal?.ballot || longerSeconds === 0) return deal;
  const { closes, stoppedAt = now } = deal.ballot;
  const earliest = Math.min(closes, stoppedAt + LEAST_NOTICE_MS);
  return { ...deal, ballot: { ...deal.ballot, closes: Math.max(earliest, closes + longerSeconds * 1000) } };
}

/** The choice with most votes, a tie drawn by lot. Undefined if there are none. */
export function winnerOf(counts: readonly number[], random: Random): NonNullable<Turn["ballots"]>[number] | undefined {
  const most = Math.max(1, ...counts);
  const leaders = counts.flatMap((count, each) => (count === most ? each : []));
  const [choice] = sample(leaders, 1, random);
  if (choice === undefined) return undefined;
  const voters = sum(counts);
  const share = Math.round((most / voters) * 100) / 100;
  return { card: choice === PASS ? null : choice, share, voters, ...(leaders.length > 1 && { tied: true }) };
}
