import { openTurn } from "../../shared/game/state.ts";
import { teamName } from "../language/labels.ts";
import type { BoardState } from "./board-state.ts";

/** A first game teaches itself. Each hint shows at its moment, until that move is made, and then never again. */

export interface Hint {
  id: string;
  text: string;
}

function hintForNow({ t, game, task, mode, key }: BoardState): Hint | undefined {
  if (!game || !task || (task !== "guess" && !key)) return undefined;
  const turn = openTurn(game);
  const found = turn?.guesses.length ?? 0;
  if (found > 0 && found === turn?.clue?.count && game.guessesLeft) {
    return {
      id: "extra",
      text: t(
        "That is all of them. You have one extra guess, for a word that you missed earlier. If in doubt, end the turn.",
      ),
    };
  }
  if (task === "guess" && !mode.hasRivals && game.history.some(({ covered }) => covered !== undefined))
    return {
      id: "imaginary",
      text: `${teamName(t, "blue")}: ${t("An imaginary team. It covers one word after each of your turns.")}`,
    };
  const text = mode.hint(t, task);
  // Modes that share their cards share their hints.
  return text ? { id: `${mode.identities[0]} ${task}`, text } : undefined;
}

export function hintOf(board: BoardState): Hint | undefined {
  const hint = hintForNow(board);
  return hint && !board.screen.preferences.hints?.includes(hint.id) ? hint : undefined;
}

export function dismissHint(board: BoardState): void {
  const { screen } = board;
  const hint = hintOf(board);
  if (hint) screen.prefer({ hints: [...(screen.preferences.hints ?? []), hint.id] });
}
