import type { TemplateResult } from "lit";
import type { GameView } from "../../shared/protocol/view.ts";
import { crowdOf } from "../../shared/room/roles.ts";
import type { Session } from "../connection/session.ts";
import type { Panels } from "../element/panels.ts";
import { html, keyed, nothing } from "../lit.ts";
import type { BoardState } from "../state/board-state.ts";
import { joinCodeOf } from "../state/join-code.ts";
import type { Screen, Shape } from "../state/screen.ts";
import { brand, button, type Markup, stageMessage } from "../ui/widgets.ts";
import { banner } from "./banner.ts";
import { controls } from "./controls.ts";
import { liveGrid } from "./live-grid.ts";
import { scoreTiles } from "./score.ts";
import { topBar } from "./top-bar.ts";

/** Where the parts of a table go. */

export function shapeOf(width: number, height: number): Shape {
  if (width >= 880 && height >= 480) return "wide";
  return height < 440 && width > height * 1.4 ? "short" : "tall";
}

/** The score comes with the board. Who plays, the clues and the chat follow a moment later. */
function surroundings(board: BoardState, game: GameView, panels: Panels): unknown {
  const { shape, options } = board.screen;
  if (options.boardOnly) return scoreTiles(board, game);
  return [shape === "wide" ? nothing : scoreTiles(board, game), panels.get()?.sides(board, game)];
}

/** A television shows the code only when a player's link gave it one. */
function howToJoin(board: BoardState): Markup {
  const code = joinCodeOf(board);
  if (!code || board.me) return nothing;
  const address = `${board.screen.options.server.replace(/^\w+:\/\//, "")}/join`;
  return html`<p class="how-to-join">${brand()}${board.t("To play, go to {address}", { address })}<b>${code}</b></p>`;
}

export function tableLayout(board: BoardState, panels: Panels): TemplateResult {
  const { t, screen, session } = board;
  const { boardOnly, spectate } = screen.options;
  const { showsSeats, panel } = screen.state;
  const game = showsSeats && !spectate ? null : board.game;
  const withCrowd = crowdOf(board.view.players, null) && panels.get();
  const crowd = game ? withCrowd?.crowdParts(board, game) : undefined;
  const body = game
    ? [
        banner(board, game, crowd),
        liveGrid(board, game, crowd),
        controls(board, game, panels),
        surroundings(board, game, panels),
        game.result && screen.state.fresh.length > 0 ? panels.get()?.finale(board, game) : nothing,
      ]
    : (panels.get()?.lobby(board) ?? panels.placeholder(t));
  const sheet = panel ? panels.get()?.sheet(board) : undefined;
  const outage =
    session.status === "reconnecting" ? html`<p class="toast" data-error>${t("Reconnecting…")}</p>` : nothing;
  return html`
    <div class="stage ${game ? "playing" : "waiting"}" tabindex="-1" ?inert=${!!sheet} ?data-bare=${boardOnly}>
      ${boardOnly ? nothing : topBar(board, game)}${body}${withCrowd?.ballotBoard(board, game)}${boardOnly ? howToJoin(board) : nothing}
    </div>
    ${sheet ?? (panel && html`<div class="pending box">${panels.placeholder(t)}${button(t("Close"), () => screen.close())}</div>`)}
    <div role="status">${outage}</div>`;
}

/** In place of a table: why there is none, and what can be done about it. */
export function noTable({ t, options }: Screen, session: Session | undefined, startAnew: () => void): TemplateResult {
  switch (session?.status) {
    case "gone": {
      const restart = options.spectate
        ? nothing
        : button(options.club ? t("Back to the club") : t("Start a room"), startAnew, { look: "primary" });
      return stageMessage(t("There is no such room. It may have been deleted, or have expired."), restart);
    }
    case "full":
      return stageMessage(
        t("This room has as many spectators as it can take."),
        button(t("Try again"), () => session.connect(), { look: "primary" }),
      );
    default:
      return stageMessage(session?.status === "reconnecting" ? t("Reconnecting…") : t("Connecting…"));
  }
}

/** A toast's text is in the log too, so it is announced once. */
export function announcements({ state: { toast, spoken } }: Screen): TemplateResult {
  return html`
    ${toast ? html`<p class="toast" ?data-error=${toast.isError} aria-hidden="true">${toast.text}</p>` : nothing}
    <div class="unseen" role="log" aria-live="polite">${spoken.map(({ id, text }) => keyed(id, html`<p>${text}</p>`))}</div>`;
}
