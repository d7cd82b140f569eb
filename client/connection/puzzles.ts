import type { AttemptView, Draft, NewAttempt, PuzzleReport, PuzzleSummary } from "../../shared/protocol/puzzles.ts";
import type { Body } from "../../shared/protocol/requests.ts";
import { callerFor, request } from "./api.ts";

export function draftPuzzle(server: string, body: Body<"newPuzzle">): Promise<Draft> {
  return request(`${server}/api/v1/puzzles`, "POST", body);
}

/** One puzzle's routes, as one solver or as its maker. */
export class PuzzleApi {
  readonly server: string;
  readonly puzzle: string;
  readonly url: string;
  token: string | undefined;
  readonly #call = callerFor(this);

  constructor(server: string, puzzle: string, token?: string) {
    this.server = server;
    this.puzzle = puzzle;
    this.url = `${server}/api/v1/puzzles/${encodeURIComponent(puzzle)}`;
    this.token = token;
  }

  summary = (): Promise<PuzzleSummary> => request(this.url);
  attempt = (): Promise<AttemptView> => this.#call("GET", "/attempt");
  command = (command: Body<"solve">): Promise<AttemptView> => this.#call("POST", "/commands", command);
  judge = (clue: Body<"verdict">): Promise<unknown> => this.#call("POST", "/verdicts", clue);
  publish = (body: Body<"publish">): Promise<PuzzleSummary> => this.#call("PUT", "/clues", body);
  report = (): Promise<PuzzleReport> => this.#call("GET", "/report");
  erase = (): Promise<unknown> => this.#call("DELETE", "");

  /** Starts an attempt, and acts as its solver from then on. */
  async start(member?: string): Promise<NewAttempt> {
    const started = await request<NewAttempt>(`${this.url}/attempts`, "POST", { member });
    this.token = started.token;
    return started;
  }
}
