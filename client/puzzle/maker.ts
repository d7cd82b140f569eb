import type { TemplateResult } from "lit";
import type { Notice } from "../../shared/protocol/errors.ts";
import { PUZZLE_CLUES } from "../../shared/protocol/limits.ts";
import type { PuzzleClue, PuzzleReport } from "../../shared/protocol/puzzles.ts";
import { fold, tidy } from "../../shared/text.ts";
import type { PuzzleApi } from "../connection/puzzles.ts";
import { noticeText } from "../language/labels.ts";
import { html, nothing, state } from "../lit.ts";
import { readClue } from "../state/clue.ts";
import { oneAtATime } from "../state/one-at-a-time.ts";
import { notes } from "../table/sides.ts";
import { confirmButton } from "../ui/confirm-button.ts";
import { icon } from "../ui/icons.ts";
import { Part, part } from "../ui/part.ts";
import { askToFill, button, field, remark } from "../ui/widgets.ts";
import { frame, type PuzzleContext } from "./frame.ts";
import { inView } from "./in-view.ts";
import { keyedBoard } from "./keyed-board.ts";

interface Input extends PuzzleContext {
  api: PuzzleApi;
  report: PuzzleReport;
  published(): unknown;
  dealAgain(): unknown;
}

/** Writing the clues of a draft. They are kept in this browser until they are published. */
class Maker extends Part<Input> {
  @state() private picked: number[] = [];
  @state() private typed = "";
  @state() private name: string | undefined;
  @state() private verdict: Notice | undefined;
  /** The place of the clue that is being changed. It stays in the draft until its replacement is accepted. */
  @state() private editing: number | undefined;
  /** The place of the clue that was last added, changed or moved. */
  #touched: number | undefined;
  readonly #once = oneAtATime();

  get #clues(): PuzzleClue[] {
    return this.input.diary.get(this.input.api.puzzle)?.clues ?? [];
  }

  /** The clues besides the one that is being written. */
  get #others(): PuzzleClue[] {
    return this.#clues.filter((_, place) => place !== this.editing);
  }

  get #unmeant(): number[] {
    const meant = this.#others.flatMap(({ cards }) => cards);
    return this.input.report.key.flatMap((identity, card) =>
      identity === "agent" && !meant.includes(card) ? card : [],
    );
  }

  protected override render(): TemplateResult {
    const { screen, report, dealAgain } = this.input;
    const { t } = screen;
    const [clues, unmeant] = [this.#clues, this.#unmeant];
    const isDone = unmeant.length === 0;
    const numberOf = (card: number): number =>
      unmeant.includes(card) ? 0 : 1 + clues.findIndex(({ cards }) => cards.includes(card));
    const list = html`<div class="scroller">${clues.length > 0 ? html`<ol class="written">${clues.map((_, index) => this.#entry(clues, index))}</ol>` : remark(t("No clues yet."))}</div>`;
    const another = {
      t,
      label: t("Deal another board"),
      warning: t("The clues that you have written are lost."),
      action: dealAgain,
    };
    const actions = clues.length > 0 ? confirmButton(another) : button(another.label, dealAgain);
    const help = [
      remark(t("Solvers get your clues in this order, one at a time, and never see the colours.")),
      remark(t("Check your clue against the assassin before you give it.")),
      actions,
    ];
    const body = keyedBoard(screen, {
      report,
      headline: isDone ? t("Ready") : t("Clue {number}", { number: (this.editing ?? clues.length) + 1 }),
      prompt: isDone
        ? t("Every agent has a clue. Once published, a puzzle cannot change.")
        : t("Tap some green cards, and write one word that links them."),
      facts: isDone ? "" : t("Agents with no clue yet: {count}", { count: unmeant.length }),
      face: (card) => ({
        isUsable: unmeant.includes(card),
        isSelected: this.picked.includes(card),
        note:
          numberOf(card) > 0
            ? { text: `✓ ${numberOf(card)}`, name: t("Clue {number}", { number: numberOf(card) }) }
            : undefined,
      }),
      tapped: (card) => {
        this.picked = this.picked.includes(card) ? this.picked.filter((each) => each !== card) : [...this.picked, card];
      },
      clues: inView({ list, place: this.editing ?? this.#touched ?? clues.length - 1 }),
      controls: isDone ? this.#publishing() : this.#clueForm(),
      aside: notes(t("Make a puzzle"), help),
    });
    return frame(this.input, { title: t("Make a puzzle"), body, actions });
  }

  #entry(clues: readonly PuzzleClue[], index: number): TemplateResult {
    const { screen, report } = this.input;
    const { t } = screen;
    const { word, cards } = clues[index] ?? { word: "", cards: [] };
    const others = clues.filter((_, place) => place !== index);
    const isEdited = index === this.editing;
    const edit = (): unknown =>
      isEdited
        ? this.#clearForm()
        : Object.assign(this, { editing: index, picked: cards, typed: word, verdict: undefined });
    const earlier = html`<button type="button" class="pill" aria-label="${t("Move up")}: ${word}"
      @click=${() => this.#keep(others.toSpliced(index - 1, 0, { word, cards }), index - 1)}>${icon("up")}</button>`;
    return html`<li>
      <p><b class="clue"><bdi>${word}</bdi> ${cards.length}</b><small>${cards.map((card) => report.words[card]).join(", ")}</small></p>
      ${index > 0 && this.editing === undefined ? earlier : nothing}
      <button type="button" class="pill" aria-label="${t("Change")}: ${word}" aria-pressed=${isEdited} @click=${edit}>${icon("edit")}</button>
    </li>`;
  }

  #clueForm(): TemplateResult {
    const { t } = this.input.screen;
    const isDoubted = this.verdict?.code === "clue_doubtful";
    const verdict = this.verdict && `${noticeText(t, this.verdict)} ${isDoubted ? t("Change it, or insist.") : ""}`;
    const input = (typed: string): unknown => Object.assign(this, { typed, verdict: undefined });
    const isEditing = this.editing !== undefined;
    const label = isEditing ? t("Done") : t("Add clue");
    const remove = (): void => {
      this.#keep(this.#others);
      this.#clearForm();
    };
    return html`<div class="stack">
      ${verdict ? html`<p class="verdict">${verdict}</p>` : nothing}
      <div class="row">
        ${field({ label: t("Your clue"), value: this.typed, input, enter: () => this.#add(false) })}
        ${button(isDoubted ? t("Insist") : label, () => this.#add(isDoubted), { look: "primary" })}
      </div>
      ${isEditing ? html`<div class="row">${button(t("Cancel"), () => this.#clearForm())}${button(t("Remove"), remove)}</div>` : nothing}
    </div>`;
  }

  #publishing(): TemplateResult {
    const { t, name } = this.input.screen;
    const publish = (): Promise<void> => this.#publish((this.name ?? name).trim());
    if (this.input.screen.options.member)
      return html`<div class="row">${button(t("Publish"), () => this.#publish(), { look: "primary" })}</div>`;
    return html`<div class="stack"><div class="row">
      ${field({ label: t("Your name"), value: this.name ?? name, input: (typed) => (this.name = typed), enter: publish, autocomplete: "nickname" })}
      ${button(t("Publish"), publish, { look: "primary" })}
    </div></div>`;
  }

  /** Why these cards cannot be this clue's, if they cannot (Z1). */
  #whyNot(): string | undefined {
    const { t } = this.input.screen;
    const [count, isLast] = [this.#others.length + 1, this.picked.length === this.#unmeant.length];
    if (this.picked.length === 0) return t("First tap the green cards that your clue means.");
    if (isLast ? count >= PUZZLE_CLUES.least : count < PUZZLE_CLUES.most) return undefined;
    const rule = noticeText(t, { detail: { reason: "puzzle_clue_count", ...PUZZLE_CLUES } });
    return isLast ? rule : `${rule} ${t("This one must mean every agent that is left.")}`;
  }

  async #add(insist: boolean): Promise<void> {
    const { screen, api } = this.input;
    const cards = this.picked.toSorted((a, b) => a - b);
    const { word } = readClue(this.typed, cards.length);
    const problem = this.#whyNot();
    if (problem) return screen.show(problem, true);
    if (!word) return askToFill(this);
    const isSame = (clue: PuzzleClue): boolean => fold(tidy(clue.word)) === fold(tidy(word));
    if (this.#others.some(isSame))
      return screen.show(screen.t("This puzzle has that clue already. Choose another word."), true);
    const { editing } = this;
    // A doubt about a word that stays has been insisted on already.
    const isKept = editing !== undefined && this.#clues[editing]?.word === word;
    const takesVerdict = (notice: Notice): boolean => {
      if (!notice.code.startsWith("clue_")) return false;
      this.verdict = notice;
      screen.say(noticeText(screen.t, notice));
      return true;
    };
    if (!(await this.#send(() => api.judge({ word, insist: insist || isKept }), takesVerdict))) return;
    // The maker may have cancelled, or turned to another clue, while the word was judged.
    if (editing !== this.editing) return;
    const place = editing ?? this.#clues.length;
    this.#keep(this.#clues.toSpliced(place, 1, { word, cards }), place);
    this.#clearForm();
  }

  #clearForm(): void {
    Object.assign(this, { editing: undefined, picked: [], typed: "", verdict: undefined });
    // The whole board is redrawn, so that focus which is lost with a button is put back.
    this.input.screen.owner.requestUpdate();
  }

  async #publish(name?: string): Promise<void> {
    const { screen, api, published } = this.input;
    if (name === "") return askToFill(this);
    if (name) screen.prefer({ name });
    // An earlier try may have gone through, and only its answer been lost.
    const isPublished = (notice: Notice): boolean => notice.code === "wrong_phase" && !!published();
    // Each doubt has been insisted on already, as its clue was added.
    if (await this.#send(() => api.publish({ clues: this.#clues, insist: true, name }), isPublished)) published();
  }

  #send(request: () => Promise<unknown>, takes: (notice: Notice) => boolean): Promise<boolean | undefined> {
    return this.#once(() => this.input.screen.attempt(request(), takes));
  }

  #keep(clues: PuzzleClue[], touched?: number): void {
    const { screen, diary, api } = this.input;
    this.#touched = touched;
    diary.amend(api.puzzle, { clues });
    screen.owner.requestUpdate();
  }
}

export const maker = part("maker whole", Maker);
