import { env } from "cloudflare:workers";
import { AttemptView, Draft, NewAttempt, PuzzleReport, PuzzleSummary } from "../../shared/protocol/puzzles.ts";
import { dateOf, idOfDay } from "../../shared/puzzle/days.ts";
import { DAY_MS } from "../../shared/time.ts";
import { schemas } from "../config.ts";
import { clubs, puzzles } from "../objects/kinds.ts";
import { hash, newSecret } from "../secrets.ts";
import { asPass, limitAddress, requireName } from "./caller.ts";
import { endpoint } from "./endpoint.ts";
import { isOperator } from "./operator.ts";
import { askClub, askPuzzle, findBoard, tellPuzzle } from "./reach.ts";

function summaryOf(id: string): Promise<PuzzleSummary> {
  return puzzles.call(id, (puzzle) => puzzle.summary(id));
}

const solving = [
  endpoint(
    { method: "GET", path: "/puzzles/daily", summary: "A day's board", query: schemas.dayQuery, answer: PuzzleSummary },
    async ({ c, query: { date = dateOf(Date.now() / DAY_MS), deck = "en", club } }) => {
      const id = await findBoard(c, idOfDay(club === undefined ? { date, deck } : { date, club: clubs.readId(club) }));
      return { ...(await summaryOf(id)), date };
    },
  ),

  endpoint(
    { method: "GET", path: "/puzzles/:puzzle", summary: "A puzzle, and its scores", answer: PuzzleSummary },
    async ({ c }) => summaryOf(await findBoard(c)),
  ),

  endpoint(
    {
      method: "POST",
      path: "/puzzles/:puzzle/attempts",
      summary: "Start an attempt",
      body: schemas.newAttempt,
      status: 201,
      answer: NewAttempt,
    },
    async ({ c, body }) => {
      await limitAddress(env.JOINS, c.req.raw, "attempts");
      const [id, token] = [await findBoard(c), newSecret("token")];
      return puzzles.call(id, (puzzle) => puzzle.start(id, token, asPass(body.member)));
    },
  ),

  endpoint(
    {
      method: "GET",
      path: "/puzzles/:puzzle/attempt",
      summary: "The caller's attempt",
      token: "needed",
      answer: AttemptView,
    },
    ({ c, tokenHash }) => askPuzzle(c, (puzzle) => puzzle.attempt(tokenHash)),
  ),

  endpoint(
    {
      method: "POST",
      path: "/puzzles/:puzzle/commands",
      summary: "Guess or pass",
      token: "needed",
      body: schemas.solve,
      answer: AttemptView,
    },
    ({ c, tokenHash, body }) =>
      (body.id === undefined ? tellPuzzle : askPuzzle)(c, (puzzle) => puzzle.command(tokenHash, body)),
  ),
];

const making = [
  endpoint(
    { method: "POST", path: "/puzzles", summary: "Deal a draft", body: schemas.newPuzzle, status: 201, answer: Draft },
    async ({ c, body }) => {
      const { member: pass, ...order } = body;
      requireName(order.club === undefined ? order : body);
      await limitAddress(env.NEW_ROOMS, c.req.raw, "puzzles");
      const member = order.club === undefined ? null : await askClub(c, (club) => club.admit(asPass(pass)), order.club);
      const [puzzle, token] = [newSecret("puzzle"), newSecret("token")];
      const { words, key } = await puzzles.callOnce(puzzle, (stub) => stub.draft(puzzle, hash(token), order, member));
      return { puzzle, token, words, key };
    },
  ),

  endpoint(
    {
      method: "POST",
      path: "/puzzles/:puzzle/verdicts",
      summary: "Have the referee judge one clue",
      token: "needed",
      body: schemas.verdict,
      status: 204,
    },
    async ({ c, tokenHash, body }) => void (await askPuzzle(c, (puzzle) => puzzle.judge(tokenHash, body))),
  ),

  endpoint(
    {
      method: "PUT",
      path: "/puzzles/:puzzle/clues",
      summary: "Publish a draft",
      token: "needed",
      body: schemas.publish,
      answer: PuzzleSummary,
    },
    ({ c, tokenHash, body }) => askPuzzle(c, (puzzle) => puzzle.publish(tokenHash, body)),
  ),

  endpoint(
    {
      method: "GET",
      path: "/puzzles/:puzzle/report",
      summary: "All of a puzzle, for its maker",
      token: "needed",
      answer: PuzzleReport,
    },
    ({ c, tokenHash }) => askPuzzle(c, (puzzle) => puzzle.report(tokenHash)),
  ),

  endpoint(
    { method: "DELETE", path: "/puzzles/:puzzle", summary: "Erase a puzzle", token: "needed", status: 204 },
    async ({ c, tokenHash }) =>
      void (await askPuzzle(c, (puzzle) => puzzle.delete(isOperator(tokenHash) ? null : tokenHash))),
  ),
];

export const puzzleRoutes = [...solving, ...making];
