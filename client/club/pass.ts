import { decodeJwt } from "jose/jwt/decode";
import { crowdOf } from "../../shared/room/roles.ts";
import { tidy } from "../../shared/text.ts";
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

/** A crowd is larger than any room, so its members stay spectators. One who plays here is known by their name. */
function comesToVote({ view: { players } }: BoardState, pass: string): boolean {
  if (!crowdOf(players, null)) return false;
  try {
    const name = tidy(`${decodeJwt(pass).name}`);
    return !players.some((player) => player.member && name.startsWith(player.name.replace(/ \(\d+\)$/, "")));
  } catch {
    // Joining has the server say what is wrong with the pass.
    return false;
  }
}

/** A member who opens a table is in it at once. A moderator shows each new pass too, since their powers end with it (M5). */
export function showPass(board: BoardState): void {
  const { screen, session, view } = board;
  const { member, spectate } = screen.options;
  const before = shown.get(session);
  if (!member || !view.club || spectate || before === member) return;
  shown.set(session, member);
  const { moderator } = claimsOf(member);
  if (session.api.token ? moderator : before === undefined && (moderator || !comesToVote(board, member)))
    void joinAsMember(board);
}
