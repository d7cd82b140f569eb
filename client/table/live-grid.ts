import type { TemplateResult } from "lit";
import type { GameView } from "../../shared/protocol/view.ts";
import { sum } from "../../shared/sum.ts";
import type { CrowdParts } from "../crowd/ballot.ts";
import { summaryText } from "../language/sentences.ts";
import type { BoardState } from "../state/board-state.ts";
import { isChoosable, picksCards, tapCard } from "../state/choosing.ts";
import { type Face, facesOf } from "./card.ts";
import { grid } from "./grid.ts";

/** The grid of a live game, with its marks, and the spectators' picks or votes. */
export function liveGrid(board: BoardState, game: GameView, crowd?: CrowdParts): TemplateResult {
  const { t, screen, session, view, rules } = board;
  const picks = picksCards(board, game) && session.crowd?.step === game.step ? session.crowd.picks : [];
  const voters = sum(picks);
  const { fresh, recap } = screen.state;
  const cards = game.cards.map((card, index) =>
    recap?.unplayed.includes(index) ? { word: card.word, revealed: null } : card,
  );
  const faces = facesOf({ ...game, cards }, fresh).map((face, index): Face => {
    const isUsable = isChoosable(board, game, index);
    return {
      ...face,
      markedBy: view.players.filter(({ id }) => game.marks[index]?.includes(id)),
      picked: voters && Math.round(((picks[index] ?? 0) / voters) * 100),
      isUsable,
      isTurning: !!board.sending && "card" in board.sending && board.sending.card === index,
      isSelected: isUsable && screen.state.selected === index,
    };
  });
  const shortcuts = { s: () => screen.show(summaryText(t, game, rules.turns)), w: () => screen.open("list") };
  const tapped = crowd?.tapped ?? ((card: number): void => tapCard(board, game, card));
  return grid({ t, room: view.room, game, faces: crowd ? faces.map(crowd.face) : faces, shortcuts, tapped });
}
