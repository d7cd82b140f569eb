import type { GameView } from "../../shared/protocol/view.ts";
import { whyNoDeal } from "../../shared/room/permissions.ts";
import { crowdOf, isAround } from "../../shared/room/roles.ts";
import { membersOnly, shutDoor } from "../club/door.ts";
import { hostButtons } from "../crowd/audience.ts";
import { passButton } from "../crowd/ballot.ts";
import { outcomeOf } from "../language/sentences.ts";
import { nothing } from "../lit.ts";
import { join, onlyVotes } from "../lobby/join.ts";
import { offerToSlowDown } from "../panels/slow-down.ts";
import { type BoardState, hasSeatForMe } from "../state/board-state.ts";
import { pageLink } from "../state/links.ts";
import { share } from "../ui/clipboard.ts";
import { button, type Markup, remark } from "../ui/widgets.ts";
import { DEALING, offerAnySeat, offerCommand } from "./offer.ts";

/** The buttons under the board when it is not the player's move. */

function ruling(board: BoardState): Markup[] {
  const { t, me } = board;
  const [stands, invalid] =
    me?.role === "spymaster"
      ? [t("Withdraw the challenge"), t("Concede")]
      : [t("The clue stands"), t("The clue is invalid")];
  return [
    offerCommand(board, stands, { type: "settle", valid: true }),
    offerCommand(board, invalid, { type: "settle", valid: false }),
  ];
}

async function shareReplay({ t, screen, session }: BoardState, game: GameView, control: HTMLElement): Promise<void> {
  const { headline = "" } = game.result ? outcomeOf(t, game.mode, game.result) : {};
  const url = `${pageLink(session.api)}/games/${game.number}`;
  await share(screen, control, { text: `Codenames: ${headline}`, url, copied: t("Link to the replay copied.") });
}

function afterGame(board: BoardState, game: GameView): Markup[] {
  const { t, me, screen } = board;
  return [
    offerCommand(board, t("Play again"), { type: "start", rotate: true }, DEALING),
    offerAnySeat(board),
    button(t("See the replay"), () => screen.set({ replay: game.number })),
    button(t("Share"), (control) => shareReplay(board, game, control)),
    me ? button(t("Seats"), () => screen.set({ showsSeats: true })) : nothing,
    button(t("Make a puzzle"), () => screen.set({ puzzle: "new" })),
  ];
}

/** For a game that waits for someone who is not there (P4, P7). */
function unblocking(board: BoardState): Markup[] {
  const { t, screen, session, awaited, view } = board;
  const choice = { team: null };
  const isStuck = awaited.length > 0 && (view.blocked || !awaited.some((player) => isAround(view, player)));
  const mayFree = isStuck && awaited.every(({ id }) => board.may({ type: "seat", player: id, choice }));
  const free = (): Promise<unknown> => Promise.all(awaited.map(({ id }) => session.api.seat(id, choice)));
  const label = whyNoDeal(view, true) ? t("End this game") : t("Deal again");
  return [
    mayFree ? button(t("Free that seat"), () => screen.attempt(free())) : nothing,
    isStuck ? offerToSlowDown(board) : nothing,
    view.blocked ? offerCommand(board, label, { type: "start", abandon: true, rotate: true }) : nothing,
  ];
}

/** For whoever has no seat, or can do something about an empty one. */
function seatsButton(board: BoardState): Markup {
  const { t, me, screen, awaited, game } = board;
  const open = (): void => screen.open("teams");
  if (!hasSeatForMe(board)) return nothing;
  if (!me?.team) return button(t("Take a seat"), open, { look: "primary" });
  return awaited.length === 0 && game?.phase !== "challenge" ? button(t("Choose seats"), open) : nothing;
}

export function otherActions(board: BoardState, game: GameView): Markup[] {
  const { t, me, screen } = board;
  if (game.result) return afterGame(board, game);
  const door = crowdOf(board.view.players, null) && shutDoor(board);
  if (!me) return [door ? membersOnly(screen, door, board.view.room) : passButton(board, game)];
  const mayPlayAlone = board.view.settings.standing && !me.team;
  const actions: Markup[] = [
    passButton(board, game),
    ...hostButtons(board),
    ...ruling(board),
    ...unblocking(board),
    board.may({ type: "challenge" }) ? button(t("Challenge the clue"), () => screen.open("challenge")) : nothing,
    seatsButton(board),
    mayPlayAlone ? button(t("Play now"), () => screen.open("alone")) : nothing,
  ];
  const mayGo = board.view.settings.pace === "slow" && actions.every((each) => each === nothing);
  return mayGo ? [remark(t("This game goes on over days. You can close the page."))] : actions;
}

/** A visitor votes without joining. */
export function visitorActions(board: BoardState, game: GameView): Markup[] {
  return [passButton(board, game), onlyVotes(board) ? nothing : join(board)];
}
