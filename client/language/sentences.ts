import { openTurn } from "../../shared/game/state.ts";
import type { TableEvent } from "../../shared/protocol/messages.ts";
import type { Identity, ModeName, Objection, Seat } from "../../shared/protocol/terms.ts";
import type { GameView, Result, View } from "../../shared/protocol/view.ts";
import { PRESENTATION } from "../modes/index.ts";
import { clueText, identityName, noticeText, objectionName, seatName, teamName } from "./labels.ts";
import type { Localizer } from "./localizer.ts";

/** What has happened, and how things stand, in words that are the same for everyone. */

/** Who won, and why. */
export function outcomeOf(t: Localizer, mode: ModeName, result: Result): { headline: string; cause: string } {
  if (result.reason !== "abandoned") return PRESENTATION[mode].outcome(t, result);
  return { headline: t("Game abandoned"), cause: t("It was ended before anyone won.") };
}

export function turnHeadline(t: Localizer, game: Pick<GameView, "mode" | "phase" | "team" | "result">): string {
  const { mode, phase, team, result } = game;
  if (result) return outcomeOf(t, mode, result).headline;
  if (phase === "sudden_death") return t("Sudden death");
  if (!team) return t("Either side starts");
  if (t.teamNames?.[team]) return t("{team} to play", { team: teamName(t, team) });
  return team === "red" ? t("Red’s turn") : t("Blue’s turn");
}

export function challengeText(t: Localizer, reason: Objection | null | undefined): string {
  return reason ? t("Clue challenged: {reason}.", { reason: objectionName(t, reason) }) : t("The clue is challenged.");
}

export function revealText(t: Localizer, word: string, identity: Identity): string {
  return t("{word}: {identity}.", { word, identity: identityName(t, identity) });
}

/** How to read a Duet board that shows both keys. */
export function keysLegend(t: Localizer): string {
  const sides = t("Tags show the keys: ◆ {red}, ● {blue}.", { red: teamName(t, "red"), blue: teamName(t, "blue") });
  return `${sides} ▲ ${t("Agent")}, ✕ ${t("Assassin")}.`;
}

/** Empty when no seat is missing. */
export function neededText(t: Localizer, missing: readonly Seat[]): string {
  const seats = t.list(missing.map((seat) => seatName(t, seat)));
  return seats && t("Still needed: {seats}.", { seats });
}

export function guessesText(t: Localizer, { guessesLeft: count }: GameView): string {
  return count === null ? t("No limit") : t("{count} guesses left", { count });
}

/** For the key that repeats the clue and the score. */
export function summaryText(t: Localizer, game: GameView, turns: number): string {
  const clue = openTurn(game)?.clue;
  const scores = PRESENTATION[game.mode].scores(t, game, turns).map(({ title, count }) => `${title}: ${count}`);
  return `${[turnHeadline(t, game), ...(clue ? [clueText(t, clue), guessesText(t, game)] : []), ...scores].join(". ")}.`;
}

export function voteText(t: Localizer, vote: { name: string; votes: number; needed: number }): string {
  return t("Votes to remove {name}: {votes} of {needed}.", vote);
}

export function eventText(t: Localizer, event: TableEvent, view: View): string | undefined {
  const word = (card: number): string => view.game?.cards[card]?.word ?? "";
  const { mode } = view.game ?? view.settings;
  switch (event.type) {
    case "deal":
      return t("A new game is dealt.");
    case "turn":
      return `${turnHeadline(t, { ...event, mode, result: null })}.`;
    case "clue":
      return t("{team} gives the clue {clue}.", { team: teamName(t, event.team), clue: clueText(t, event.clue) });
    case "guess":
    case "cover":
      return revealText(t, word(event.card), event.identity);
    case "pass":
      return t("{team} passes.", { team: teamName(t, event.team) });
    case "challenge":
      return challengeText(t, event.reason);
    case "ruling": {
      const finding = event.finding ? `${noticeText(t, { detail: event.finding })} ` : "";
      return event.valid ? t("The clue stands.") : finding + t("The clue is invalid, and the turn ends.");
    }
    case "timeout":
      return t("Time is up.");
    case "over": {
      const { headline, cause } = outcomeOf(t, mode, event.result);
      return `${headline}. ${cause}`;
    }
    case "mark": {
      const name = view.players.find(({ id }) => id === event.player)?.name;
      return event.on && name ? t("{name} points at {word}.", { name, word: word(event.card) }) : undefined;
    }
    case "pause":
      return t("The clock is paused.");
    case "resume":
      return t("The clock is running.");
    case "shuffle":
      return t("The teams are shuffled.");
    case "join":
      return t("{name} has joined.", event);
    case "leave":
      return t("{name} has left.", event);
    case "host":
      return t("{name} is now the host.", event);
    case "vote":
      return voteText(t, event);
    case "seat": {
      const { name, team, role } = event;
      if (!team || !role) return t("{name} stands up.", { name });
      return t("{name} sits down: {seat}.", { name, seat: seatName(t, { team, role }) });
    }
    default:
      return undefined;
  }
}

/** Empty when a computer can read all of the room's words. */
export function unknownWordsText(t: Localizer, { settings, wordList }: View): string {
  const { count = 0, examples = [] } = (settings.deck === "custom" && wordList?.unknown) || {};
  if (count === 0) return "";
  return t("Words that the computer does not know: {count}, such as {words}.", { count, words: t.list(examples) });
}
