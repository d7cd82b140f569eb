import type { Reason } from "../../shared/protocol/reasons.ts";
import { PASS } from "../../shared/protocol/terms.ts";
import type { GameView } from "../../shared/protocol/view.ts";
import { hasTwoCrowds, whyNoVoteFor } from "../../shared/room/votes.ts";
import type { Session } from "../connection/session.ts";
import type { Votes } from "../connection/storage.ts";
import type { BoardState } from "../state/board-state.ts";

/** This browser as one of the crowd. It has no DOM in it. */

/** The vote that is on its way, which the screen shows at once. */
const pending = new WeakMap<Session, { ballot: string; choice: number }>();

/** A challenge changes the step, and leaves this as it is (V4). */
function ballotOf({ history }: GameView): string {
  return `${history.length - 1} ${history.at(-1)?.ballots?.length ?? 0}`;
}

export function votesOf({ screen, session }: BoardState, { number }: GameView): Votes {
  const votes = screen.storage.get(`votes ${session.api.url}`);
  return votes?.game === number ? votes : { game: number, choices: {} };
}

function secretOf({ screen }: BoardState): string {
  const secret = screen.storage.get("voter") ?? crypto.getRandomValues(new Uint32Array(5)).join("-").padEnd(16, "-");
  screen.storage.set("voter", secret);
  return secret;
}

/** A television and an overlay only show the ballot. */
export function isDisplay({ screen: { options } }: BoardState): boolean {
  return options.spectate && options.boardOnly && !options.showsPicks;
}

/** The browser remembers that it has been sent the key, for its other windows too (V7). */
export function noteKey({ screen, session }: BoardState): void {
  const { key, number, result } = session.view?.game ?? {};
  const name = `key ${session.api.url}` as const;
  if (key && !result && screen.storage.get(name) !== number) screen.storage.set(name, number);
}

/** Why this browser has no vote in the present turn (V6, V7). */
export function whyNoVote(board: BoardState, game: GameView): Reason | null {
  const { screen, session, view, me } = board;
  if (screen.storage.get(`key ${session.api.url}`) === game.number) return "voter_saw_key";
  const { team = game.team } = votesOf(board, game);
  return (me && whyNoVoteFor(view, me)) || (hasTwoCrowds(view) && team !== game.team ? "voter_locked" : null);
}

export function countedChoice(board: BoardState, game: GameView): number | undefined {
  return votesOf(board, game).choices[ballotOf(game)];
}

export function myChoice(board: BoardState, game: GameView): number | undefined {
  const sent = pending.get(board.session);
  return sent?.ballot === ballotOf(game) ? sent.choice : countedChoice(board, game);
}

export async function vote(board: BoardState, game: GameView, choice: number): Promise<void> {
  const { screen, session, view } = board;
  const sent = { ballot: ballotOf(game), choice };
  pending.set(session, sent);
  screen.set({});
  const frame = {
    voter: secretOf(board),
    member: screen.options.member,
    ...(choice === PASS ? { pass: true } : { card: choice }),
  };
  if (await screen.attempt(session.send({ type: "vote", step: game.step, ...frame }))) {
    const { choices, team = (hasTwoCrowds(view) && game.team) || undefined } = votesOf(board, game);
    screen.storage.set(`votes ${session.api.url}`, {
      game: game.number,
      team,
      choices: { ...choices, [sent.ballot]: choice },
    });
  }
  if (pending.get(session) === sent) pending.delete(session);
  screen.set({});
}

/** Of this browser's votes in a finished game: for a card, those that were right, and in all, those that won. */
export function recordOf(board: BoardState, game: GameView): Record<"cards" | "right" | "votes" | "agreed", number> {
  const votes = Object.entries(votesOf(board, game).choices).map(([ballot, choice]) => {
    const [turn = 0, number = 0] = ballot.split(" ").map(Number);
    const { team, ballots } = game.history[turn] ?? {};
    return {
      choice,
      isRight: game.key?.[choice] === team,
      hasWon: ballots?.[number]?.card === (choice === PASS ? null : choice),
    };
  });
  return {
    cards: votes.filter(({ choice }) => choice !== PASS).length,
    right: votes.filter(({ isRight }) => isRight).length,
    votes: votes.length,
    agreed: votes.filter(({ hasWon }) => hasWon).length,
  };
}
