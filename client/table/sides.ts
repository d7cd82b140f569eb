import type { TemplateResult } from "lit";
import { TEAMS } from "../../shared/protocol/terms.ts";
import type { GameView } from "../../shared/protocol/view.ts";
import { html, nothing } from "../lit.ts";
import { type BoardState, hasCompany } from "../state/board-state.ts";
import { chat } from "./chat.ts";
import { log } from "./log.ts";
import { notices } from "./notices.ts";
import { everyoneElse, teamBox } from "./teams.ts";

export function notes(title: string, content: unknown, classes = ""): TemplateResult {
  return html`<section class="box notes ${classes}" part="panel"><h2>${title}</h2>${content}</section>`;
}

/** What stands beside a wide board. A small one has room only for notices, and for the clues of a finished game. */
export function sides(board: BoardState, game: GameView): TemplateResult {
  const { t, me, view, screen } = board;
  const clues = notes(t("Clues"), log({ t, game }), "clues");
  if (screen.shape !== "wide") return html`${game.result ? clues : nothing}${notices(board)}`;
  const [red, blue] = TEAMS.map((team) => teamBox(board, team, game));
  return html`
    <div class="side left">${red}${clues}${notices(board)}</div>
    <div class="side right">
      ${blue}${everyoneElse(board)}${me && view.settings.chat && (hasCompany(view) || board.session.chat.length > 0) ? notes(t("Chat"), chat(board)) : nothing}
    </div>`;
}
