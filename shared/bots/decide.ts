import { MODE } from "../game/modes/index.ts";
import { openTurn } from "../game/state.ts";
import type { Command } from "../protocol/requests.ts";
import { playsFor, type Team } from "../protocol/terms.ts";
import type { GameView, View } from "../protocol/view.ts";
import type { Random } from "../random.ts";
import { actingTeam, awaited, rulesInForce } from "../room/roles.ts";
import { chooseGuesses } from "./operative.ts";
import { chooseClue, chooseCover } from "./spymaster.ts";
import type { WordModel } from "./word-model.ts";

/** A computer player is a player: it gets its seat's view, and answers with ordinary commands. */

export interface Decision {
  commands: Command[];
  /** The cards that a clue among them means. */
  meant?: number[];
}

const MOST_MARKS = 3;
/** In sudden death it lets a person go first, unless it is this sure. */
const SURE = 0.75;

/** The id of a computer's last piece of advice in a step, by which the room sees that it has been given. */
export function adviceId(step: number): string {
  return `advice ${step}`;
}

/** Marks those cards and no others. */
function advise({ cards, marks, step }: GameView, id: string, pointed: readonly number[]): Command[] {
  const [first] = pointed;
  const changes = cards.flatMap((_, card): Command[] => {
    const on = pointed.includes(card);
    return card === first || on === !!marks[card]?.includes(id) ? [] : [{ type: "mark", step, card, on }];
  });
  return [...changes, { type: "mark", id: adviceId(step), step, card: first ?? 0, on: first !== undefined }];
}

function guess(model: WordModel, view: View, game: GameView, id: string, team: Team, random: Random): Command[] {
  const { step } = game;
  const word = openTurn(game)?.clue?.word;
  const isLost = !!word && model.read(word).length === 0;
  // The id makes it say so once a turn.
  const apology: Command[] =
    isLost && view.settings.chat
      ? [{ type: "chat", id: `lost ${game.number} ${game.history.length}`, text: `I don't know the word “${word}”.` }]
      : [];

  const guesses = chooseGuesses(model, game, team, view.settings.daring, random);
  const [best] = guesses;
  // In a slow game even someone who is away will be back, and the guess is theirs (L1).
  const people = awaited(view.players, game, rulesInForce(view)).filter(
    ({ kind, online }) => kind === "person" && (online || view.settings.pace === "slow"),
  );
  // While a person of its team could reveal the card, a computer only points.
  if (people.some((person) => playsFor(person.team, team)))
    return [...apology, ...advise(game, id, isLost ? [] : guesses.slice(0, MOST_MARKS).map(({ card }) => card))];
  if (people.length > 0 && (best?.chance ?? 0) < SURE) return advise(game, id, []);
  return [...apology, best ? { type: "guess", step, card: best.card } : { type: "pass", step }];
}

export function decide(model: WordModel, view: View, id: string, random: Random): Decision {
  const { game } = view;
  const me = view.players.find((player) => player.id === id);
  if (!game || !me) return { commands: [] };
  const { step } = game;
  const team = actingTeam(me, game);
  switch (game.phase) {
    case "clue": {
      const { word, targets } = chooseClue(model, game, team, view.settings.daring);
      return { commands: [{ type: "clue", step, word, count: Math.max(1, targets.length) }], meant: targets };
    }
    case "cover": {
      const card = chooseCover(model, game, team, MODE[game.mode].covering?.words(team) ?? team);
      return { commands: [card === undefined ? { type: "pass", step } : { type: "cover", step, card }] };
    }
    default:
      return { commands: guess(model, view, game, id, team, random) };
  }
}
