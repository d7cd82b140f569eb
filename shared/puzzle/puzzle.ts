import { AGENTS, PUZZLE_KEY } from "../game/modes/puzzle.ts";
import { refuse } from "../protocol/errors.ts";
import { PUZZLE_CLUES } from "../protocol/limits.ts";
import type { PuzzleClue, PuzzleReport, PuzzleSummary } from "../protocol/puzzles.ts";
import type { Identity, Language } from "../protocol/terms.ts";
import type { GameView } from "../protocol/view.ts";
import { type Random, shuffled } from "../random.ts";
import { DECKS } from "../words/decks.ts";
import { draw } from "../words/draw.ts";
import { judge } from "../words/referee/referee.ts";
import { dayOfId } from "./days.ts";

/** A puzzle: making one, and what may be told of it. */

export interface PuzzleBoard {
  language: Language;
  words: string[];
  key: Identity[];
  /** Empty in a draft. */
  clues: PuzzleClue[];
  fromDeck?: true;
}

/** The sums of the finished attempts. They are kept as attempts end, so that reading them costs the same for any number. */
interface Tally {
  scores: number[];
  /** For each clue. */
  turns: { heard: number; guessed: number[] }[];
}

export interface Puzzle extends PuzzleBoard {
  id: string;
  /** A day's board has none. */
  maker: { name: string; tokenHash: string; member?: string } | null;
  /** `salt` makes each member's token, so that they have one attempt on any device (Z6). */
  club?: { id: string; salt: string };
  tally: Tally;
  /** When it was last opened, to within a day. */
  openedAt: number;
}

export function newPuzzle(id: string, board: PuzzleBoard, maker: Puzzle["maker"], now: number): Puzzle {
  return { id, ...board, maker, tally: { scores: Array(AGENTS + 1).fill(0), turns: [] }, openedAt: now };
}

/** `own` words come before the deck's. */
export function dealDraft(language: Language, random: Random, own: readonly string[] = []): PuzzleBoard {
  return {
    language,
    words: draw([own, DECKS[language]], [], random).words,
    key: shuffled(PUZZLE_KEY, random),
    clues: [],
  };
}

export function isDraft({ clues }: PuzzleBoard): boolean {
  return clues.length === 0;
}

/** Nobody knows which cards a solver will have covered, so a clue is judged against them all (Z5, C3). */
export function judgeClue({ words, language }: PuzzleBoard, word: string, insist: boolean, parts = {}): void {
  const finding = judge(word, { cards: words, phrases: false, language });
  if (finding && !(insist && finding.verdict === "doubtful")) refuse(finding.reason, { ...finding.parts, ...parts });
}

/** Each agent is meant by exactly one clue, and no other card by any (Z1). */
function checkMeant({ words, key }: PuzzleBoard, clues: readonly PuzzleClue[]): void {
  if (clues.length < PUZZLE_CLUES.least || clues.length > PUZZLE_CLUES.most) refuse("puzzle_clue_count", PUZZLE_CLUES);
  const idle = clues.find(({ cards }) => cards.length === 0);
  if (idle) refuse("puzzle_clue_idle", { clue: idle.word });
  const meant = clues.flatMap(({ cards }) => cards);
  for (const [index, card] of words.entries()) {
    const times = meant.filter((each) => each === index).length;
    if (key[index] !== "agent" && times > 0) refuse("puzzle_not_agent", { card });
    if (key[index] === "agent" && times !== 1) refuse(times === 0 ? "puzzle_unmeant" : "puzzle_meant_twice", { card });
  }
}

export function publish(draft: Puzzle, clues: PuzzleClue[], insist: boolean): Puzzle {
  if (!isDraft(draft)) refuse("puzzle_published");
  checkMeant(draft, clues);
  for (const [index, { word }] of clues.entries()) judgeClue(draft, word, insist, { number: index + 1 });
  return { ...draft, clues };
}

/** The puzzle with one more finished attempt counted. */
export function withResult(puzzle: Puzzle, { history, result }: Pick<GameView, "history" | "result">): Puzzle {
  const scores = puzzle.tally.scores.map((count, score) => count + +(score === result?.score));
  const turns = puzzle.clues.map((_, index) => {
    const { heard = 0, guessed = [] } = puzzle.tally.turns[index] ?? {};
    const guesses = history[index]?.guesses ?? [];
    return {
      heard: heard + +(guesses.length > 0),
      guessed: puzzle.words.map((_word, card) => (guessed[card] ?? 0) + +guesses.includes(card)),
    };
  });
  return { ...puzzle, tally: { scores, turns } };
}

/** What anyone may know. It is built field by field, as a room's view is. */
export function summaryOf({ id, maker, club, fromDeck, language, clues, tally }: Puzzle): PuzzleSummary {
  return {
    puzzle: id,
    date: dayOfId(id)?.date,
    author: maker?.name,
    club: club?.id,
    fromDeck,
    language,
    clues: clues.length,
    scores: tally.scores,
  };
}

export function reportOf(puzzle: Puzzle): PuzzleReport {
  const { words, key, tally } = puzzle;
  const unheard = { heard: 0, guessed: words.map(() => 0) };
  const clues = puzzle.clues.map((clue, index) => ({ ...clue, ...(tally.turns[index] ?? unheard) }));
  return { summary: summaryOf(puzzle), words, key, clues };
}
