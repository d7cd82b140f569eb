import type { Notice } from "../../shared/protocol/errors.ts";
import type { AttemptView } from "../../shared/protocol/puzzles.ts";
import type { Body } from "../../shared/protocol/requests.ts";
import { dayOfId } from "../../shared/puzzle/days.ts";
import { newCommandId, refusalIn } from "../connection/api.ts";
import { PuzzleApi } from "../connection/puzzles.ts";
import { type Diary, localDate } from "../state/diary.ts";
import type { Screen } from "../state/screen.ts";

/** The waits between tries of a move while the server cannot be reached. After the last, the solver is told. */
const WAITS_MS = [500, 1000, 2000, 4000, 4000, 8000, 8000, 15_000];

/** This browser's attempt at one puzzle. It has no DOM in it. */
export class Solving {
  view: AttemptView | undefined;
  /** Why there is no view, or why the last move was not made. */
  refusal: Notice | undefined;
  status: "idle" | "waiting" | "reconnecting" = "idle";
  readonly #screen: Screen;
  readonly #diary: Diary;
  readonly #id: string;
  #api: PuzzleApi;
  #endWait: (() => void) | undefined;

  constructor(screen: Screen, diary: Diary, id: string) {
    this.#screen = screen;
    this.#diary = diary;
    this.#id = id;
    this.#api = new PuzzleApi(screen.options.server, id);
  }

  /** Comes back to the attempt, or starts one if there is none, or none any more. */
  open(): Promise<void> {
    return this.#busyWith(async () => {
      const { server, member } = this.#screen.options;
      const entry = this.#diary.get(this.#id);
      const unlessGone = (error: unknown): undefined => {
        if (!["unauthorized", "not_found"].includes(refusalIn(error).code)) throw error;
      };
      if (entry) this.#api = new PuzzleApi(server, entry.puzzle ?? this.#id, entry.token);
      const resumed = entry && (await this.#api.attempt().catch(unlessGone));
      if (resumed) return resumed;

      const started = await new PuzzleApi(server, this.#id).start(member);
      const { token, summary } = started;
      const date = dayOfId(this.#id)?.date;
      this.#api = new PuzzleApi(server, summary.puzzle, token);
      this.#diary.set(this.#id, {
        token,
        puzzle: summary.puzzle,
        at: Date.now(),
        isOnTime: !!date && date >= localDate(),
      });
      return started;
    });
  }

  /** Its `step` keeps it from landing on another tab's game. */
  async move(move: Body<"solve">): Promise<void> {
    const command = { ...move, id: newCommandId(), step: this.view?.game.step };
    await this.#busyWith(() => this.#send(command));
    const { refusal } = this;
    if (refusal?.code !== "stale" && refusal?.code !== "unauthorized") return;
    await this.open();
    this.refusal ??= refusal;
  }

  /** For a device that is back: whatever the network held up is tried now. */
  wake(): void {
    this.#endWait?.();
    if (!this.view && this.refusal) void this.open();
  }

  async #send(command: Body<"solve">): Promise<AttemptView> {
    for (const wait of WAITS_MS) {
      try {
        return await this.#api.command(command);
      } catch (error) {
        if (!["offline", "unavailable"].includes(refusalIn(error).code)) throw error;
        this.status = "reconnecting";
        this.#changed();
        await new Promise<void>((resolve) => {
          this.#endWait = resolve;
          setTimeout(resolve, wait);
        });
      }
    }
    return this.#api.command(command);
  }

  /** The whole board is redrawn, so that focus which is lost with a button is put back. */
  #changed(): void {
    this.#screen.owner.requestUpdate();
  }

  async #busyWith(work: () => Promise<AttemptView>): Promise<void> {
    if (this.status !== "idle") return;
    this.status = "waiting";
    this.refusal = undefined;
    this.#changed();
    try {
      this.view = await work();
      const { result } = this.view.game;
      if (result) this.#diary.amend(this.#id, { score: result.score });
    } catch (error) {
      this.refusal = refusalIn(error);
    } finally {
      this.status = "idle";
      this.#changed();
    }
  }
}
