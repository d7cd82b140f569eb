import { MODE } from "../../shared/game/modes/index.ts";
import { openTurn } from "../../shared/game/state.ts";
import { playsFor } from "../../shared/protocol/terms.ts";
import type { GameView, PlayerView } from "../../shared/protocol/view.ts";
import { nextPlayers, whyNoDeal } from "../../shared/room/permissions.ts";
import { isAround, missingSeats } from "../../shared/room/roles.ts";
import { waitingForSeat } from "../../shared/room/seating.ts";
import { noticeText, teamName } from "../language/labels.ts";
import { challengeText, keysLegend, neededText, outcomeOf, revealText } from "../language/sentences.ts";
import type { Task } from "../modes/presentation.ts";
import { type BoardState, hasSeatForMe } from "./board-state.ts";
import { picksCards } from "./choosing.ts";

/** The one line that says whose move it is, and what I can do now. */

function namesOf({ t }: BoardState, players: readonly PlayerView[]): { names: string } {
  return { names: t.list(players.slice(0, 3).map(({ name }) => name)) };
}

function myMove({ t, mode, me, rules }: BoardState, game: GameView, task: Task): string {
  const own = mode.prompt?.(t, task, game);
  if (own) return own;
  if (task === "clue") return t("Your turn. Give one word and a number.");
  if (me?.role === "spymaster") return t("Reveal the card that your team names.");
  return rules.reveal === "majority"
    ? t("Your turn. Mark a card. Most of your team must agree.")
    : t("Your turn. Tap a card to mark it, then reveal it.");
}

function challenged({ t, me }: BoardState, game: GameView): string {
  const isMine = me?.role === "spymaster" && me.team === game.team;
  const outlook = isMine ? t("Concede and lose the turn, or wait for it to stand.") : t("With no ruling, it stands.");
  return `${challengeText(t, game.challenge?.reason)} ${outlook}`;
}

function theirMove(board: BoardState, game: GameView): string {
  const { t, awaited, me, view, rules } = board;
  const names = namesOf(board, awaited);
  if (awaited.length === 0) {
    const missing = missingSeats(view.players, { ...rules, mode: game.mode });
    return `${t("Nobody is in the seat that moves next.")} ${neededText(t, missing)}`;
  }
  if (view.blocked) return t("The game has been waiting too long for {names}.", names);
  if (view.settings.pace === "live" && awaited.every(({ online }) => !online))
    return t("Waiting for {names} to come back online.", names);
  if (game.phase === "clue") return t("Waiting for a clue from {names}.", names);
  if (game.phase === "cover") return t("Waiting for {names} to cover a word.", names);
  if (game.phase === "sudden_death" && me?.team) return t("You have nothing left to find. Wait for {names}.", names);
  if (!game.team) return t("No more clues. Anything but an agent loses.");
  const turn = openTurn(game);
  const isGiver = me?.role === MODE[game.mode].giver;
  if (isGiver && playsFor(me.team, turn?.team ?? null)) return t("They are guessing. Keep a straight face.");
  if (isGiver && turn?.insisted) return t("The referee had doubts about this clue, and its giver insisted.");
  return t("{team} is guessing.", { team: teamName(t, game.team) });
}

/** Why the last turn ended, when it was by a wrong card. */
function lastMiss({ t }: BoardState, { phase, history, cards }: GameView): string {
  const turn = phase === "clue" || phase === "cover" ? history.at(-1) : undefined;
  const card = turn?.covered === undefined ? cards[turn?.guesses.at(-1) ?? -1] : undefined;
  const identity = card?.revealed ?? "bystander";
  // A long card would push the controls off a small screen.
  const word = card?.word.replace(/^(.{20}).{3,}/u, "$1…");
  return word && identity !== turn?.team && identity !== "agent" ? `${revealText(t, word, identity)} ` : "";
}

/** What the next deal waits for, or else who can make it. Empty when I can. */
export function beforeDeal(board: BoardState, playsAgain: boolean): string {
  const { t, view } = board;
  const needed = neededText(t, missingSeats(nextPlayers(view, playsAgain), view.settings));
  const denial = whyNoDeal(view, playsAgain);
  if (denial) return needed || noticeText(t, { detail: denial });
  if (board.may({ type: "start", rotate: playsAgain })) return "";
  const dealer = view.players.find(({ host, deputy, away }) => deputy || (host && !away));
  if (!dealer || view.settings.standing) return t("Waiting for the game to start.");
  return isAround(view, dealer)
    ? t("Waiting for {name} to deal.", { name: dealer.name })
    : t("The host is offline. Someone can take over within two minutes.");
}

/** What a dealer should know before pressing Play again. */
function aboutPlayingAgain(board: BoardState): string {
  const { t, view } = board;
  const offline = nextPlayers(view, true).filter((player) => player.team && !isAround(view, player));
  if (offline.length > 0) return t("Seated, but offline: {names}.", namesOf(board, offline));
  const waiting = waitingForSeat(view);
  if (waiting.length > 0) return t("Playing again gives a seat to {names}.", namesOf(board, waiting));
  const people = view.players.filter(({ kind }) => kind === "person");
  const hasHeir = ({ team }: PlayerView): boolean =>
    people.some((other) => other.role === "operative" && (other.team === team || other.team === "both"));
  const rotates = people.some((player) => player.role === "spymaster" && hasHeir(player));
  return rotates ? t("Playing again changes the spymasters.") : "";
}

export function promptOf(board: BoardState, game: GameView): string {
  if (game.result) return outcomeOf(board.t, game.mode, game.result).cause;
  if (game.phase === "challenge") return challenged(board, game);
  return lastMiss(board, game) + (board.task ? myMove(board, game, board.task) : theirMove(board, game));
}

/** A second, quieter line. */
export function adviceOf(board: BoardState, game: GameView): string {
  const { t, view, me, screen, isVisitor } = board;
  const legend = game.keys ? keysLegend(t) : "";
  if (game.result) return `${legend} ${me ? beforeDeal(board, true) || aboutPlayingAgain(board) : ""}`.trim();
  if (board.task && board.task !== "guess" && !board.key)
    return t("Your key is hidden. Show it with the button above, or read it on a second device.");
  if (me && !me.team && !view.blocked && !hasSeatForMe(board)) return t("You can sit down when this game ends.");
  const [done] = game.done ?? [];
  if (done) return t("Every agent on {team}’s key has been found.", { team: teamName(t, done) });
  // A visitor has come to play, and is shown the way in instead.
  return picksCards(board, game) && !isVisitor && !screen.options.boardOnly && game.phase === "guess"
    ? t("Tap the card that you would pick.")
    : "";
}
