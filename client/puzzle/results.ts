import type { TemplateResult } from "lit";
import type { PuzzleSummary } from "../../shared/protocol/puzzles.ts";
import { sum } from "../../shared/sum.ts";
import { MINUTE_MS } from "../../shared/time.ts";
import type { Localizer } from "../language/localizer.ts";
import { html, nothing } from "../lit.ts";
import { type Diary, untilTomorrow } from "../state/diary.ts";
import { Part, part } from "../ui/part.ts";
import type { Markup } from "../ui/widgets.ts";

/** How everyone has fared. */

/** A bar for each score, with the solver's own picked out. */
export function scoreChart(t: Localizer, scores: readonly number[], mine?: number): TemplateResult {
  const most = Math.max(1, ...scores);
  // A policy that allows no inline style still allows an SVG's attributes.
  const bar = (count: number, score: number): TemplateResult => html`<li ?data-mine=${score === mine}>
    <span class="unseen">${t("{score} of 9", { score })}: ${count}</span>
    <small aria-hidden="true">${count ? new Intl.NumberFormat(t.language, { notation: "compact" }).format(count) : ""}</small>
    <svg viewBox="0 0 10 100" preserveAspectRatio="none" aria-hidden="true"><rect width="10" height="100" y=${98 - (98 * count) / most} /></svg>
    <b aria-hidden="true">${score}</b>
  </li>`;
  return html`<ol class="chart" aria-label=${t("Everyone’s scores")}>${scores.map(bar)}</ol>`;
}

export function standingText(t: Localizer, { scores }: PuzzleSummary, score: number): string {
  const others = sum(scores) - 1;
  if (others <= 0) return t("You are the first to finish this one.");
  const share = Math.round((100 * (sum(scores.slice(0, score + 1)) - 1)) / others);
  if (share <= 0) return t("Finished so far: {count}.", { count: others + 1 });
  return t("You did as well as {share}% of the others, or better. Finished so far: {count}.", {
    share,
    count: others + 1,
  });
}

export function solversText(t: Localizer, { scores }: PuzzleSummary): string {
  const count = sum(scores);
  if (count === 0) return t("Nobody has finished it yet.");
  return t("Finished: {count}. Found all nine: {solved}.", { count, solved: scores.at(-1) ?? 0 });
}

/** The time until the next day's board. It is told to the minute, and so needs to wake only that often. */
class Countdown extends Part<Localizer> {
  #timer: ReturnType<typeof setInterval> | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#timer = setInterval(() => this.requestUpdate(), MINUTE_MS / 2);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.#timer);
  }

  protected override render(): TemplateResult {
    const t = this.input;
    const minutes = Math.ceil(untilTomorrow() / MINUTE_MS);
    const time = t("{hours} h {minutes} min", { hours: Math.floor(minutes / 60), minutes: minutes % 60 });
    return html`<b>${time}</b><small>${t("until the next board")}</small>`;
  }
}

const countdown = part("countdown figure", Countdown);

export function dayFigures(t: Localizer, diary: Diary, { date }: PuzzleSummary): Markup {
  if (!date) return nothing;
  return html`<div class="figures">
    <p class="figure"><b>${diary.streak}</b><small>${t("Your streak, in days")}</small></p>${countdown(t)}
  </div>`;
}
