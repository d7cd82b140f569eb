import { HOUR_MS } from "../../shared/time.ts";
import { logFailure } from "../log.ts";
import type { Layout } from "./state-store.ts";

/** How long an object that fails may wait before it tries again. */
const RETRY_MS = { least: 5000, most: 6 * HOUR_MS };
/** The runtime gives an alarm up after six retries, so the object steps in before that. */
const MOST_RETRIES = 3;

/** An object's one alarm. Setting it costs a row, so it mostly moves only earlier: one that rings too soon is harmless. */
export class Alarm {
  readonly #ctx: DurableObjectState;
  readonly #kind: Layout["kind"];
  #at: number | null = null;

  constructor(ctx: DurableObjectState, kind: Layout["kind"]) {
    this.#kind = kind;
    this.#ctx = ctx;
    void ctx.blockConcurrencyWhile(async () => {
      this.#at = await ctx.storage.getAlarm();
    });
  }

  get isSet(): boolean {
    return this.#at !== null;
  }

  noLaterThan(time: number): void {
    if (this.#at === null || time < this.#at) this.setTo(time);
  }

  /** For a caller that knows everything that the object is waiting for. */
  setTo(time: number): void {
    if (time === this.#at) return;
    this.#at = time;
    this.#ctx.storage.setAlarm(time).catch((error: unknown) => {
      this.#at = null;
      logFailure("alarm_not_set", error);
    });
  }

  /** It has rung, or has been erased with its object. */
  forget(): void {
    this.#at = null;
  }

  /**
   * Does the work of a ring. Whatever goes wrong, the alarm is set again: it is all that ever erases the object.
   * A club or a puzzle knows only the day of its last use, so it gives no `usedAt`, and waits an hour.
   */
  async ring(
    info: AlarmInvocationInfo | undefined,
    work: () => Promise<void>,
    usedAt = (): number => Date.now() - HOUR_MS,
  ): Promise<void> {
    this.forget();
    try {
      if ((info?.retryCount ?? 0) >= MOST_RETRIES) throw new Error("The alarm keeps being cut short");
      await work();
    } catch (error) {
      logFailure("alarm_failed", error, { [this.#kind]: this.#ctx.id.name ?? "" });
      this.tryAgainLater(usedAt());
    }
  }

  /** Waiting as long as the object has been unused doubles the wait each time, with nothing stored. */
  tryAgainLater(usedAt: number): void {
    const now = Date.now();
    this.noLaterThan(now + Math.min(RETRY_MS.most, Math.max(RETRY_MS.least, now - usedAt)));
  }
}
