import type { Session } from "../connection/session.ts";
import { onlySeat } from "../lobby/only-seat.ts";
import type { BoardState } from "../state/board-state.ts";
import { claimsOf } from "../state/pass.ts";

/** The pass that each session has last shown to its room. */
const shown = new WeakMap<Session, string>();

/** Joins as the member, or comes back to their seat (M2). */
export async function joinAsMember(board: BoardState): Promise<void> {
  const { screen, session } = board;
  if (await screen.attempt(session.api.join({ member: screen.options.member, seat: onlySeat(board) })))
    screen.owner.entered();
}

/** A member who opens a table is in it at once. A moderator shows each new pass too, since their powers end with it (M5). */
export function showPass(board: BoardState): void {
  const { screen, session, view } = board;
  const { member, spectate } = screen.options;
  const before = shown.get(session);
  if (!member || !view.club || spectate || before === member) return;
  shown.set(session, member);
  if (session.api.token ? claimsOf(member).moderator : before === undefined) void joinAsMember(board);
}
