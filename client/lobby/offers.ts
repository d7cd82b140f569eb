import type { TemplateResult } from "lit";
import { isRunning } from "../../shared/game/state.ts";
import type { Settings } from "../../shared/protocol/settings.ts";
import type { PlayerView } from "../../shared/protocol/view.ts";
import { crowdOf, isAround, missingSeats } from "../../shared/room/roles.ts";
import { waitingForSeat, withSeatsFor } from "../../shared/room/seating.ts";
import { html, nothing } from "../lit.ts";
import { type BoardState, hasSeatForMe } from "../state/board-state.ts";
import { button, type Markup } from "../ui/widgets.ts";

/** Ways to play that suit the number of people at the table. */

function offerBox(lead: string, buttons: readonly Markup[]): Markup {
  if (buttons.every((each) => each === nothing)) return nothing;
  return html`<div class="offers">${lead ? html`<p>${lead}</p>` : nothing}<div class="row wrap">${buttons}</div></div>`;
}

/** The owner of a standing table who only has a tab open has not come to play. */
function isOnlooker({ view, me }: BoardState, player: PlayerView): boolean {
  return !player.team && (!isAround(view, player) || (view.settings.standing && player.host && player.id !== me?.id));
}

/** Seats that people have chosen are kept, unless the game needs others. */
async function setUp(board: BoardState, mode: Settings["mode"]): Promise<void> {
  const { api } = board.session;
  // At a standing table it takes a seat to choose (P8).
  if (board.me && !board.me.team) await api.seat(board.me.id, { team: "auto" });
  const view = await api.configure({ mode });
  // A slow room deals by itself (L2).
  if (isRunning(view.game)) return;
  const waiting = waitingForSeat(view);
  const maySeat = waiting.every(({ id }) => board.may({ type: "seat", player: id, choice: { team: "auto" } }));
  if (maySeat && missingSeats(withSeatsFor(view.players, waiting, mode), view.settings).length === 0) {
    for (const { id } of waiting) await api.seat(id, { team: "auto" });
    return;
  }
  const except = view.players
    .filter((player) => isAround(view, player) && isOnlooker(board, player))
    .map(({ id }) => id);
  await api.shuffle({ shared: true, except });
}

function offer(board: BoardState, label: string, mode: Settings["mode"]): TemplateResult {
  return button(label, () => board.screen.attempt(setUp(board, mode)));
}

function offersForFew(board: BoardState, here: readonly PlayerView[]): Markup {
  const { t, view } = board;
  const { players, settings } = view;
  if (missingSeats(players, settings).length === 0 && settings.mode === "classic") return nothing;
  const forFew =
    settings.mode === "classic" ? t("Too few for two teams? Play as one team, or give each other clues in Duet.") : "";
  const forThree =
    here.length === 3
      ? t("Three can also be two rival spymasters and one operative, with the seats drawn by lot.")
      : "";
  return offerBox(`${forFew} ${forThree}`.trim(), [
    settings.mode === "coop" ? nothing : offer(board, t("Play together"), "coop"),
    settings.mode === "duet" ? nothing : offer(board, t("Play Duet"), "duet"),
    here.length === 3 ? offer(board, t("Share one operative"), "classic") : nothing,
  ]);
}

function isAloneAtStandingTable({ view, me }: BoardState): boolean {
  return view.settings.standing && !view.players.some((each) => each !== me && each.kind === "person" && each.team);
}

export function offerToPlayAlone(board: BoardState): Markup {
  const { t, screen } = board;
  if (screen.options.spectate || !isAloneAtStandingTable(board)) return nothing;
  return offerBox(t("On your own? Play now, with a computer partner."), [
    button(t("Play now"), () => screen.open("alone")),
  ]);
}

export function offersOfModes(board: BoardState): Markup {
  const { t, view, screen } = board;
  const { mode, standing } = view.settings;
  const here = view.players.filter((player) => !isOnlooker(board, player));
  const mayChoose = board.may({ type: "settings", patch: { mode } }) || (standing && hasSeatForMe(board));
  if (crowdOf(view.players, null)) return nothing;
  if (screen.options.spectate || isAloneAtStandingTable(board) || !mayChoose || here.length < 2) return nothing;
  if (here.length < 4) return offersForFew(board, here);
  return mode === "classic" ? nothing : offerBox("", [offer(board, t("Play in two teams"), "classic")]);
}
