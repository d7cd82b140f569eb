import type { TemplateResult } from "lit";
import { HOUR_MS } from "../../shared/time.ts";
import type { Localizer } from "../language/localizer.ts";
import { html } from "../lit.ts";
import type { BoardState } from "../state/board-state.ts";
import { Part, part } from "../ui/part.ts";

const LAST_SECONDS = 10;

/** A long wait in days and hours, and its end by the reader's own clock. */
export function longWaitText(t: Localizer, left: number, isRunning: boolean): string {
  const hours = Math.round(left / HOUR_MS);
  const amount = (count: number, unit: string): string =>
    count ? count.toLocaleString(t.language, { style: "unit", unit, unitDisplay: "long" }).replace(" ", "\u00a0") : "";
  const wait = `${amount(Math.floor(hours / 24), "day")} ${amount(hours % 24, "hour")}`.trim();
  const end = new Date(Date.now() + left).toLocaleString(t.language, {
    weekday: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  return isRunning ? t("{wait} left, until {end}", { wait, end }) : wait;
}

/** Counts down to the server's deadline, by the server's time. */
class Clock extends Part<BoardState> {
  #tick: ReturnType<typeof setTimeout> | undefined;
  #warnedOf: number | null = null;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.#tick);
  }

  protected override render(): TemplateResult {
    const { t, game, session, screen } = this.input;
    const deadline = game?.deadline ?? null;
    const left = Math.max(0, deadline === null ? (game?.timeLeft ?? 0) : deadline - session.now());
    const seconds = Math.ceil(left / 1000);
    const isUrgent = deadline !== null && seconds <= LAST_SECONDS;
    const isLong = left > HOUR_MS;
    const tick = isLong ? 60_000 : 1000;

    clearTimeout(this.#tick);
    if (deadline !== null && left > 0 && this.isConnected)
      this.#tick = setTimeout(() => this.requestUpdate(), left % tick || tick);
    if (isUrgent && left > 0 && this.#warnedOf !== deadline) {
      this.#warnedOf = deadline;
      screen.say(t("Only seconds are left."));
    }
    const time = isLong
      ? longWaitText(t, left, deadline !== null)
      : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    const text = deadline === null ? `${t("Paused")} ${time}` : time;
    return html`<span class="clock" role="timer" ?data-urgent=${isUrgent}>${text}</span>`;
  }
}

export const clock = part("timer", Clock);
