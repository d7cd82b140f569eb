import { crowdOf } from "../../shared/room/roles.ts";
import { tidy } from "../../shared/text.ts";
import type { Session } from "../connection/session.ts";
import { onlySeat } from "../lobby/only-seat.ts";
import type { BoardState } from "../state/board-state.ts";
import { claimsOf } from "../state/pass.ts";

/** The pass that each session has last shown to its room. */
const shown = new WeakMap<Session, string>();

/** Joins as the member, or comes back to their seat (M2). */
export async function joinAsMember(board: BoardState, seat = onlySeat(board)): Promise<void> {
  const { screen, session } = board;
  if (await screen.attempt(session.api.join({ member: screen.options.member, seat }))) screen.owner.entered();
}

/** A room may cut a long name short, and number one that is taken. */
function startOf(name: string): string {
  return tidy(name)
    .replace(/ \(\d+\)$/, "")
    .slice(0, 20);
}

/** A crowd is larger than any room, so its members stay spectators. One who plays here is known by their name. */
function comesToVote({ view: { players } }: BoardState, name: string): boolean {
  return !!crowdOf(players, null) && !players.some((player) => player.member && startOf(player.name) === startOf(name));
}

/** A member who opens a table is in it at once. A moderator shows each new pass too, since their powers end with it (M5). */
export function showPass(board: BoardState): void {
  const { screen, session, view } = board;
  const { member, spectate } = screen.options;
  const before = shown.get(session);
  if (!member || !view.club || spectate || before === member) return;
  shown.set(session, member);
  const { name, moderator } = claimsOf(member);
  // A pass that cannot be read joins, so that the server says what is wrong with it.
  const isVoter = !moderator && !!name && comesToVote(board, `${name}`);
  if (session.api.token ? moderator : before === undefined && !isVoter) void joinAsMember(board);
}
