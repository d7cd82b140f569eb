import type { GameView, Turn } from "../../shared/protocol/view.ts";
import type { Seen } from "../connection/storage.ts";
import { summaryText } from "../language/sentences.ts";
import type { BoardState } from "./board-state.ts";
import type { Screen } from "./screen.ts";

/** Someone who comes back to a slow game is shown what they have missed, card by card. */

const MOST_TURNS = 4;
const PLAYBACK_MS = { card: 750, all: 4000 };

/** Each clue, and each card that followed it. The list only ever grows. */
function movesOf(history: readonly Turn[]): { turn: number; card?: number }[] {
  return history.flatMap(({ guesses, covered }, turn) => [
    { turn },
    ...[...guesses, ...(covered === undefined ? [] : [covered])].map((card) => ({ turn, card })),
  ]);
}

function marksOf(game: GameView | null): string[] {
  return Object.entries(game?.marks ?? {}).flatMap(([card, ids]) =>
    ids.map((id) => `${game?.history.length} ${card} ${id}`),
  );
}

export function seenOf(game: GameView | null): Seen {
  return { at: Date.now(), game: game?.number ?? 0, moves: movesOf(game?.history ?? []).length, marks: marksOf(game) };
}

/** Null when nothing has happened. */
function missedSince(seen: Seen, game: GameView): Screen["state"]["recap"] {
  const missed = movesOf(game.history)
    .slice(seen.game === game.number ? seen.moves : 0)
    .filter(({ turn }) => turn >= game.history.length - MOST_TURNS);
  const hasNewMarks = marksOf(game).some((mark) => !seen.marks?.includes(mark));
  const turn = missed[0]?.turn ?? game.history.length - 1;
  return missed[0] || hasNewMarks ? { turn, unplayed: missed.flatMap(({ card }) => card ?? []) } : null;
}

/** It stops if anything else changes the recap, as a new move does. */
function playBack(screen: Screen, pauseMs: number): void {
  const { recap } = screen.state;
  const [card, ...unplayed] = recap?.unplayed ?? [];
  if (!recap || card === undefined) return;
  setTimeout(() => {
    if (screen.state.recap !== recap) return;
    screen.set({ recap: { ...recap, unplayed }, fresh: [card] });
    playBack(screen, pauseMs);
  }, pauseMs);
}

export function showMissed({ t, screen, game, rules }: BoardState, seen: Seen | undefined, isStill: boolean): void {
  const recap = game && seen && missedSince(seen, game);
  if (!recap) return;
  screen.set({ recap: isStill ? { ...recap, unplayed: [] } : recap, showsSeats: false });
  screen.say(`${t("Since you last looked")}. ${summaryText(t, game, rules.turns)}`);
  playBack(screen, Math.min(PLAYBACK_MS.card, PLAYBACK_MS.all / recap.unplayed.length));
}
