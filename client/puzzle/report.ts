import type { TemplateResult } from "lit";
import type { PuzzleReport } from "../../shared/protocol/puzzles.ts";
import type { PuzzleApi } from "../connection/puzzles.ts";
import { html, nothing, state } from "../lit.ts";
import { copyable } from "../panels/form.ts";
import { notes } from "../table/sides.ts";
import { share } from "../ui/clipboard.ts";
import { confirmButton } from "../ui/confirm-button.ts";
import { Part, part } from "../ui/part.ts";
import { button } from "../ui/widgets.ts";
import { frame, type PuzzleContext } from "./frame.ts";
import { keyedBoard } from "./keyed-board.ts";
import { scoreChart, solversText } from "./results.ts";
import { puzzleLink } from "./sharing.ts";

interface Input extends PuzzleContext {
  api: PuzzleApi;
  report: PuzzleReport;
}

/** A published puzzle, for its maker: its link, its scores, and where each clue led people (Z5). */
class Report extends Part<Input> {
  @state() private shown = 0;

  protected override render(): TemplateResult {
    const { screen, report, api } = this.input;
    const { t } = screen;
    const { word = "", cards = [], heard = 0, guessed = [] } = report.clues[this.shown] ?? {};
    const link = puzzleLink(screen, api.puzzle);
    const results = html`${scoreChart(t, report.summary.scores)}<p>${solversText(t, report.summary)}</p>${copyable(screen, { label: t("Link") }, link)}`;
    const passOn = (control: HTMLElement): Promise<void> =>
      share(screen, control, { text: "", url: link, copied: t("Link copied.") });
    const body = keyedBoard(screen, {
      report,
      headline: heard > 0 ? `${word} ${cards.length}` : t("Published"),
      prompt:
        heard > 0
          ? t("The tags say how many of its solvers chose each card for this clue.")
          : t("Send the link to your friends, and come back here to see how they fare."),
      facts: solversText(t, report.summary),
      face: (card) => {
        const share = Math.round((100 * (guessed[card] ?? 0)) / (heard || 1));
        return {
          isSelected: cards.includes(card),
          note: share > 0 ? { text: `${share}%`, name: t("chosen by {share}%", { share }) } : undefined,
        };
      },
      clues: html`<div class="row wrap tabs">${report.clues.map(
        (clue, index) => html`<button type="button" class="button" part="button" aria-pressed=${index === this.shown}
          @click=${() => (this.shown = index)}>${clue.word} ${clue.cards.length}</button>`,
      )}</div>`,
      controls: html`<div class="row">
        ${button(t("Share"), passOn, { look: "primary" })}
        ${screen.shape === "wide" ? nothing : button(t("Results"), () => screen.open("results"))}
        ${button(t("Embed"), () => screen.open("embed"))}
      </div>`,
      aside: notes(t("Results"), results, "results"),
    });
    const remove = {
      t,
      label: t("Delete this puzzle"),
      warning: t("Its link stops working."),
      action: () => this.#erase(),
    };
    const sheets = { results: { title: t("Results"), content: results } };
    return frame(this.input, {
      title: t("Your puzzle"),
      embeds: api.puzzle,
      body,
      sheets,
      actions: confirmButton(remove),
    });
  }

  async #erase(): Promise<void> {
    const { screen, api, diary, go } = this.input;
    if (!(await screen.attempt(api.erase()))) return;
    diary.set(api.puzzle, undefined);
    go("daily");
  }
}

export const report = part("report whole", Report);
