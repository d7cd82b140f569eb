import type { TemplateResult } from "lit";
import { roomOn } from "../../shared/protocol/links.ts";
import { PASS, rival } from "../../shared/protocol/terms.ts";
import type { GameView } from "../../shared/protocol/view.ts";
import { crowdOf } from "../../shared/room/roles.ts";
import { hasTwoCrowds, whyNotChoose } from "../../shared/room/votes.ts";
import { sum } from "../../shared/sum.ts";
import { doorOf, shutDoor } from "../club/door.ts";
import { noticeText, teamName } from "../language/labels.ts";
import { html, nothing } from "../lit.ts";
import { qrCode } from "../panels/qr.ts";
import type { BoardState } from "../state/board-state.ts";
import { pageLink } from "../state/links.ts";
import type { Face } from "../table/card.ts";
import { clock } from "../table/clock.ts";
import { shareText } from "../table/log.ts";
import { button, type Markup } from "../ui/widgets.ts";
import { countedChoice, isDisplay, myChoice, recordOf, vote, votesOf, whyNoVote } from "./voter.ts";

/** What a table shows where the crowd plays (V5). */

/** What the crowd changes in the banner and the grid. */
export interface CrowdParts {
  prompt?: string;
  advice?: string;
  countdown: Markup;
  face(face: Face, card: number): Face;
  tapped?(card: number): unknown;
}

const LEADERS = 3;

/** Members vote on their club's own site (V7). */
export function votingLink(board: BoardState): string {
  const page = doorOf(board)?.page;
  return page ? roomOn(page, board.view.room) : pageLink(board.session.api, "vote");
}

function isOnTurn({ view }: BoardState, game: GameView): boolean {
  return game.phase === "guess" && !!crowdOf(view.players, game.team);
}

/** A phone that has come for the spymaster's seat is none. */
export function isVoter(board: BoardState): boolean {
  return !board.me?.team && !isDisplay(board) && !board.screen.options.code && !shutDoor(board);
}

/** The room's count comes a second later, so a voter's own choice has at least their vote, and the one before has lost it. */
function countsOf(board: BoardState, game: GameView): number[] {
  const { votes = game.cards.map(() => 0), passes = 0 } = game.ballot ?? {};
  if (!isVoter(board) || !isOnTurn(board, game)) return [...votes, passes];
  const [mine, counted] = [myChoice(board, game), countedChoice(board, game)];
  return [...votes, passes].map((count, choice) =>
    choice === mine ? Math.max(1, count) : Math.max(0, count - +(choice === counted)),
  );
}

function nameOf({ t }: BoardState, game: GameView, choice: number): string {
  return game.cards[choice]?.word ?? t("End turn");
}

function shortCount({ t }: BoardState, count: number): string {
  return count.toLocaleString(t.language, { notation: count < 10_000 ? "standard" : "compact" });
}

function countdown(board: BoardState, game: GameView): Markup {
  return game.ballot ? clock({ ...board, game: { ...game, deadline: game.ballot.closes } }) : nothing;
}

function promptOf(board: BoardState, game: GameView): string | undefined {
  const { t } = board;
  if (!isOnTurn(board, game)) return undefined;
  if (!isVoter(board)) return t("The crowd is voting.");
  const [reason, mine] = [whyNoVote(board, game), myChoice(board, game)];
  const { team } = votesOf(board, game);
  if (reason === "voter_locked" && team)
    return t("You are with {team}. The other crowd is voting.", { team: teamName(t, team) });
  if (reason) return noticeText(t, { detail: { reason } });
  if (mine === undefined && !team && game.team && hasTwoCrowds(board.view))
    return t("Vote to join {team} for this game, or wait to join {other}.", {
      team: teamName(t, game.team),
      other: teamName(t, rival(game.team)),
    });
  return mine === undefined
    ? t("Tap a card to vote.")
    : t("Your vote: {choice}. You can change it.", { choice: nameOf(board, game, mine) });
}

function adviceOf(board: BoardState, game: GameView, counts: readonly number[]): string | undefined {
  const { t } = board;
  if (isOnTurn(board, game))
    return game.ballot ? t("{count} votes", { count: sum(counts) }) : t("The first vote starts the clock.");
  if (!isVoter(board)) return undefined;
  if (!game.result) return whyNoVote(board, game) ? "" : t("Stay here: you vote after the clue.");
  const record = recordOf(board, game);
  return record.votes > 0
    ? t("You were right {right} of {cards} times, and with the majority {agreed} of {votes}.", record)
    : undefined;
}

export function crowdParts(board: BoardState, game: GameView): CrowdParts {
  const { t, view } = board;
  const counts = countsOf(board, game);
  const most = Math.max(...counts);
  const mayVote = isVoter(board) && isOnTurn(board, game) && !whyNoVote(board, game);
  const mine = mayVote ? myChoice(board, game) : undefined;
  const counted = (face: Face, count: number): Face => ({
    ...face,
    note: { text: shortCount(board, count), name: t("{count} votes", { count }) },
    gauge: html`<progress class="votes" aria-hidden="true" ?data-leads=${count === most} max=${sum(counts)} value=${count}></progress>`,
  });
  return {
    prompt: promptOf(board, game),
    advice: adviceOf(board, game, counts),
    countdown:
      isDisplay(board) && board.screen.shape !== "tall"
        ? nothing
        : html`<span class="countdown">${countdown(board, game)}</span>`,
    face: (face, card) => ({
      ...(counts[card] ? counted(face, counts[card]) : face),
      ...(mayVote && { isUsable: !whyNotChoose(view, card), isSelected: card === mine }),
    }),
    tapped: mayVote ? (card) => vote(board, game, card) : undefined,
  };
}

/** It stays in place between ballots, so that the board does not jump. */
export function passButton(board: BoardState, game: GameView): Markup {
  const { t, screen, view } = board;
  if (game.result || !crowdOf(view.players, null) || !isVoter(board)) return nothing;
  const reason = whyNotChoose(view, PASS) ?? whyNoVote(board, game);
  const passes = countsOf(board, game)[PASS];
  const label = `${t("Vote to end the turn")}${passes ? ` · ${shortCount(board, passes)}` : ""}`;
  return button(label, () => vote(board, game, PASS), {
    look: !reason && myChoice(board, game) === PASS ? "primary" : undefined,
    disabled: !!reason,
    explain: () => screen.show(noticeText(t, { detail: { reason: reason ?? "" } }), true),
  });
}

function leaders(board: BoardState, game: GameView): TemplateResult {
  const counts = countsOf(board, game);
  const ranked = counts.map((count, choice) => ({ count, choice })).filter(({ count }) => count > 0);
  const items = ranked
    .sort((a, b) => b.count - a.count)
    .slice(0, LEADERS)
    .map(
      ({ count, choice }) => html`<li><bdi>${nameOf(board, game, choice)}</bdi><b>${shortCount(board, count)}</b>
      <progress aria-hidden="true" max=${sum(counts)} value=${count}></progress></li>`,
    );
  return html`${countdown(board, game)}<ol>${items}</ol>`;
}

function lastWinner(board: BoardState, game: GameView): Markup {
  const ballot = game.history.at(-1)?.ballots?.at(-1);
  if (!ballot) return nothing;
  return html`<p class="winner"><bdi>${nameOf(board, game, ballot.card ?? PASS)}</bdi><b>${shareText(board.t, ballot)}</b></p>`;
}

/** Beside a television's board or an overlay's: the clock, who leads, and the way to vote. */
export function ballotBoard(board: BoardState, game: GameView | null): Markup {
  const { t } = board;
  if (!isDisplay(board)) return nothing;
  const link = votingLink(board);
  return html`<aside class="box ballot-board" part="panel">
    <div class="leaders">${game?.ballot ? leaders(board, game) : game && lastWinner(board, game)}</div>
    <h2>${t("Scan to vote")}</h2>${qrCode(t, link)}
    <p translate="no">${link
      .replace(/^\w+:\/\//, "")
      .split(/(?=\/)/)
      .map((piece) => html`<span>${piece}</span>`)}</p>
  </aside>`;
}
