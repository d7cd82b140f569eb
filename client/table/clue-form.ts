import type { TemplateResult } from "lit";
import type { Notice } from "../../shared/protocol/errors.ts";
import type { Clue } from "../../shared/protocol/view.ts";
import { noticeText } from "../language/labels.ts";
import { html, nothing, state } from "../lit.ts";
import type { BoardState } from "../state/board-state.ts";
import { readClue } from "../state/clue.ts";
import { oneAtATime } from "../state/one-at-a-time.ts";
import { icon } from "../ui/icons.ts";
import { Part, part } from "../ui/part.ts";
import { button, field, onEnter, select } from "../ui/widgets.ts";

const COUNTS: readonly Clue["count"][] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, "unlimited"];
/** The second press of a key must not insist on a clue whose verdict has not been read. */
const READING_MS = 700;
const NOT_UNDERSTOOD: readonly unknown[] = ["clue_unknown", "clue_misspelt"];

/** The spymaster's word and count. What the referee or a computer partner says of it shows here, and nowhere else (C3). */
class ClueForm extends Part<BoardState> {
  @state() private typed = "";
  @state() private chosen: Clue["count"] | undefined;
  @state() private verdict: Notice | undefined;
  readonly #once = oneAtATime();
  #judgedAt = 0;

  /** Typing must go to the clue, and not to the board's shortcuts. Focus is never taken from a host page. */
  protected override firstUpdated(): void {
    const { activeElement, host } = this.getRootNode() as ShadowRoot;
    const isFree = host.hasAttribute("data-routed") && document.activeElement === document.body;
    if (!(isFree || activeElement?.matches(".card, .stage")) || !matchMedia("(pointer: fine)").matches) return;
    this.querySelector("input")?.focus({ preventScroll: true });
  }

  protected override render(): TemplateResult {
    const { t } = this.input;
    const { word } = readClue(this.typed, this.chosen);
    const { asked } = this.input.session;
    const isAsked = asked?.word === word;
    if (isAsked && asked.allowed && !this.#isNotUnderstood && this.verdict?.code === "clue_doubtful")
      this.verdict = undefined;
    const isDoubted = this.verdict?.code === "clue_doubtful";
    const question = { type: "ask", word } as const;
    const ask = (): unknown =>
      word ? this.input.screen.attempt(this.input.session.send(question)) : this.querySelector("input")?.focus();
    const mayAsk = this.input.may(question);
    const [advice, insist] = this.#isNotUnderstood
      ? [t("Choose another clue, or send it anyway."), t("Send anyway")]
      : [t("Change it, or insist."), t("Insist")];
    const label = this.input.may({ type: "clue", count: 1 }) ? t("Clue (or say it)") : t("Your clue");
    const counts = COUNTS.map((count) => [count, count === "unlimited" ? "∞" : `${count}`] as const);
    const verdict = this.verdict && `${noticeText(t, this.verdict)} ${isDoubted ? advice : ""}`;
    const give = (): Promise<void> => this.#give(false);
    const reading = this.verdict?.detail?.reading;
    const mend = reading
      ? html`<button type="button" class="link" @click=${() => this.#giveInstead(`${reading}`)}>${t("Give “{clue}”", { clue: reading })}</button>`
      : nothing;
    return html`
      ${verdict ? html`<p class="verdict">${verdict} ${mend}${mayAsk && isDoubted && !isAsked ? html`<button type="button" class="link" @click=${ask}>${t("Ask the other spymaster")}</button>` : nothing}</p>` : nothing}
      <div class="row">
        ${field({ label, value: this.typed, input: (typed) => Object.assign(this, { typed, verdict: undefined }), enter: give })}
        <span class="count" @keydown=${onEnter(give)}>
          ${select(readClue(this.typed, this.chosen).count, counts, (count) => (this.chosen = count), t("How many cards"))}
        </span>
        ${mayAsk && !isDoubted ? html`<button type="button" class="pill ask" title=${t("Ask the other spymaster")} aria-label=${t("Ask the other spymaster")} @click=${ask}>${icon("ask")}</button>` : nothing}
        ${button(isDoubted ? insist : t("Give clue"), () => this.#give(isDoubted), { look: "primary" })}
      </div>`;
  }

  /** The computer is asked after the referee, so this is the last doubt. */
  get #isNotUnderstood(): boolean {
    return NOT_UNDERSTOOD.includes(this.verdict?.detail?.reason);
  }

  #giveInstead(word: string): Promise<void> {
    Object.assign(this, { typed: word, chosen: readClue(this.typed, this.chosen).count });
    return this.#give(false);
  }

  async #give(insist: boolean): Promise<void> {
    const { session, screen, may } = this.input;
    const { word, count } = readClue(this.typed, this.chosen);
    const ifUnderstood = !(insist && this.#isNotUnderstood);
    const clue = { type: "clue", word: word || null, count, insist, ifUnderstood } as const;
    if (!may(clue)) return this.querySelector("input")?.focus();
    if (insist && Date.now() - this.#judgedAt < READING_MS) return;
    await this.#once(() => screen.attempt(session.send(clue), (notice) => this.#takeVerdict(notice)));
  }

  #takeVerdict(notice: Notice): boolean {
    if (!notice.code.startsWith("clue_")) return false;
    this.verdict = notice;
    this.#judgedAt = Date.now();
    this.input.screen.say(noticeText(this.input.t, notice));
    return true;
  }
}

export const clueForm = part("clue-form stack", ClueForm);
