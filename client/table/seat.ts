import type { TemplateResult } from "lit";
import { isRunning } from "../../shared/game/state.ts";
import { isSeat, type Seat } from "../../shared/protocol/terms.ts";
import type { PlayerView } from "../../shared/protocol/view.ts";
import { crowdedOutBy, isAround } from "../../shared/room/roles.ts";
import { playerName, seatName } from "../language/labels.ts";
import { html, nothing } from "../lit.ts";
import { joinAndSit } from "../lobby/join.ts";
import { onlySeat } from "../lobby/only-seat.ts";
import type { BoardState } from "../state/board-state.ts";
import { avatar } from "../ui/art.ts";
import { confirmButton } from "../ui/confirm-button.ts";
import { type ButtonOptions, button, type Markup, remark } from "../ui/widgets.ts";
import { offer } from "./offer.ts";

/** One seat: who is in it, and the ways to fill it. */

function notesOn({ t, me, view }: BoardState, player: PlayerView): string {
  const notes = [
    player === me && t("you"),
    player.host && t("host"),
    player.moderator && t("moderator"),
    !!view.club &&
      player.kind === "person" &&
      !player.member &&
      view.players.some(({ member }) => member) &&
      t("guest"),
    player.deputy && t("acting host"),
    player.kind === "computer" && t("computer"),
    player.away ? t("away") : !isAround(view, player) && t("offline"),
  ];
  return notes.filter(Boolean).join(" · ");
}

function person(board: BoardState, player: PlayerView): TemplateResult {
  const face = avatar(board.view.room, player, player.team);
  const label = html`${face}<span><bdi>${playerName(board.t, player.name)}</bdi> <small>${notesOn(board, player)}</small></span>`;
  if (!board.me) return html`<span class="person">${label}</span>`;
  return html`<button type="button" class="person" @click=${() => board.screen.open("player", player.id)}>${label}</button>`;
}

export function people(board: BoardState, players: readonly PlayerView[]): Markup {
  if (players.length === 0) return nothing;
  const items = players.map(
    (player) => html`<li ?data-offline=${!isAround(board.view, player)}>${person(board, player)}</li>`,
  );
  return html`<ul class="people">${items}</ul>`;
}

/** Moves a player, and closes the sheet that it was done in. Nothing, if the rules would refuse. */
export function moveButton(
  board: BoardState,
  player: PlayerView,
  seat: Seat,
  label: string,
  options?: ButtonOptions,
): Markup {
  const { t, screen, session, game } = board;
  if (isSeat(player, seat) || !board.may({ type: "seat", player: player.id, choice: seat })) return nothing;
  const action = async (): Promise<unknown> =>
    (await screen.attempt(session.api.seat(player.id, seat))) && screen.close();
  if (seat.role !== "spymaster" || !isRunning(game) || player.role !== "operative")
    return button(label, action, options);
  // There is no way back from here (P3), and a game alone would lose its only guesser.
  const warning = t(
    "A spymaster is shown the key, and cannot guess again in this game. A computer in that seat leaves.",
  );
  return confirmButton({ t, label, warning, action, options: options ?? {} });
}

export function seatBlock(board: BoardState, seat: Seat, isRoomy: boolean): TemplateResult {
  const { t, me, view } = board;
  const sitters = view.players.filter((player) => isSeat(player, seat));
  const isEmpty = sitters.length === 0;
  // A crowd for both teams has a box of its own, and leaves no seat for anyone else (V1).
  if (isEmpty && crowdedOutBy(view.players, "person", seat)) return html``;
  const named = (label: string): ButtonOptions => ({ name: `${label}: ${seatName(t, seat)}` });
  const [sit, add] = [t("Sit here"), t("Add computer")];
  // Beside a running game, a seated player is spared the offer of another seat. It is under their name.
  const isOffered = me && (isRoomy || isEmpty || !me.team);
  const isNeededElsewhere = !isEmpty && onlySeat(board);
  const buttons = [
    isNeededElsewhere
      ? nothing
      : isOffered
        ? moveButton(board, me, seat, sit, named(sit))
        : joinAndSit(board, seat, sit, named(sit)),
    isEmpty
      ? offer(board, add, { type: "computer", choice: seat }, (api) => api.addComputer(seat), {
          ...named(add),
          look: "quiet",
        })
      : nothing,
  ];
  const help = {
    spymaster: t("Sees the key, and gives clues"),
    operative: t("Guess the words"),
    partner: t("Give clues, and guess"),
  }[seat.role];
  const role = seat.role === "spymaster" ? t("Spymaster") : t("Operatives");
  return html`<div class="seat">
    <h3>${seat.team === "both" || seat.role === "partner" ? seatName(t, seat) : role}</h3>
    ${isRoomy && isEmpty ? html`<small>${help}</small>` : nothing}
    ${people(board, sitters)}
    ${isEmpty && buttons.every((each) => each === nothing) ? remark(t("Empty seat")) : nothing}
    <div class="row wrap">${buttons}</div>
  </div>`;
}
