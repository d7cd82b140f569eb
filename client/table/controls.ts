import type { TemplateResult } from "lit";
import type { GameView } from "../../shared/protocol/view.ts";
import type { Panels } from "../element/panels.ts";
import { html, keyed, nothing } from "../lit.ts";
import { type BoardState, needsJoin } from "../state/board-state.ts";
import { button, type Markup } from "../ui/widgets.ts";
import { lettering } from "./card.ts";
import { clueForm } from "./clue-form.ts";
import { offerCommand } from "./offer.ts";

/** The buttons under the board. Each is there only if the rules allow it. */

function confirmButton(board: BoardState, game: GameView, type: "guess" | "cover"): TemplateResult {
  const { t, screen } = board;
  const card = screen.state.selected ?? -1;
  const word = game.cards[card] && lettering(game).write(game.cards[card].word);
  const denial = word ? board.whyNot({ type, card }) : null;
  const lacking = denial?.reason === "needs_majority" && Number(denial.needed) - Number(denial.marks);
  const ready = type === "guess" ? t("Reveal {word}", { word: word ?? "" }) : t("Cover {word}", { word: word ?? "" });
  const label = lacking ? t("Marks still needed: {count}", { count: lacking }) : ready;
  const confirm = word
    ? offerCommand(board, label, { type, card }, { look: "primary", waitsOn: () => true })
    : button(t("Choose a card"), () => undefined, { look: "primary", disabled: true });
  // Another button for each card, so that focus goes back to the board once this one has been used.
  return html`${keyed(card, confirm)}`;
}

function actions(board: BoardState, game: GameView, panels: Panels): unknown {
  const { t, task } = board;
  if (!task) return panels.get()?.otherActions(board, game);
  if (board.sending && board.session.status !== "live")
    return button(t("Sending…"), () => undefined, { disabled: true });
  const pass = task === "guess" ? t("End turn") : t("Skip");
  return [
    confirmButton(board, game, task === "guess" ? "guess" : "cover"),
    offerCommand(board, pass, { type: "pass" }, { waitsOn: (reason) => reason === "must_guess" }),
  ];
}

export function controls(board: BoardState, game: GameView, panels: Panels): Markup {
  const { boardOnly, spectate } = board.screen.options;
  if (boardOnly && spectate) return nothing;
  const buttons = (): TemplateResult => html`<div class="row">${actions(board, game, panels)}</div>`;
  const content = needsJoin(board)
    ? panels.get()?.visitorActions(board, game)
    : board.task === "clue"
      ? clueForm(board)
      : buttons();
  return html`<div class="controls" ?data-idle=${spectate} ?data-over=${!!game.result}>${content}</div>`;
}
