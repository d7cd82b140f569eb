import type { TemplateResult } from "lit";
import { isRunning } from "../../shared/game/state.ts";
import type { Notice } from "../../shared/protocol/errors.ts";
import type { Body } from "../../shared/protocol/requests.ts";
import type { DeckLanguage } from "../../shared/protocol/settings.ts";
import { BOARD_SIZE } from "../../shared/protocol/terms.ts";
import { deckLanguageOf } from "../../shared/room/words.ts";
import { ENCODINGS } from "../../shared/words/list/encodings.ts";
import { NOTES, type NoteCode } from "../../shared/words/list/notes.ts";
import type { SavedList } from "../connection/storage.ts";
import { noticeText } from "../language/labels.ts";
import { LANGUAGE_OPTIONS } from "../language/names.ts";
import { html, live, nothing, state } from "../lit.ts";
import { type Caption, choice, toggle } from "../panels/form.ts";
import type { TableSetup } from "../panels/settings.ts";
import { Part, part } from "../ui/part.ts";
import { button, type Choices, field, type Markup, remark, typed, warning } from "../ui/widgets.ts";
import { draftCards } from "./cards.ts";
import { Draft } from "./draft.ts";
import { downloadList, keepList, shelf } from "./shelf.ts";

const MOST_COLUMNS = 20;

/** A word list in two steps: it is given, and then the host sees its cards before they are used. */
class Words extends Part<TableSetup> {
  @state() private refusal: Notice | undefined;
  @state() private used = 0;
  #readings = 0;

  protected override render(): TemplateResult {
    const { t, screen } = this.input;
    const draft = screen.state.draftCards;
    const status = this.refusal
      ? warning(noticeText(t, this.refusal))
      : this.used
        ? html`<b>${t("{count} words are ready for the next game.", { count: this.used })}</b>`
        : nothing;
    return html`<div class="stack" role="status" tabindex="-1">${status}</div>${draft ? this.#preview(draft) : this.used ? this.#afterwards() : this.#sources()}`;
  }

  /** A board that nobody has played on yet can make way at once. */
  #afterwards(): TemplateResult {
    const { t, screen, session, game, may } = this.input;
    const start = { type: "start", abandon: true } as const;
    const dealNow = async (): Promise<unknown> =>
      session.send && (await screen.attempt(session.send(start))) && screen.close();
    const mayDeal =
      !!session.send && isRunning(game) && !game?.history.some(({ guesses }) => guesses.length > 0) && may(start);
    return html`<div class="row wrap">
      ${mayDeal ? button(t("Deal them now"), dealNow, { look: "primary" }) : nothing}
      ${button(t("Done"), () => screen.close(), { look: mayDeal ? undefined : "primary" })}
    </div>${this.#use()}`;
  }

  #sources(): TemplateResult {
    const { t, screen, view } = this.input;
    const { draftWords } = screen.state;
    return html`${view.settings.deck === "custom" ? this.#use() : nothing}
      <textarea rows="5" dir="auto" aria-label=${t("Paste your words")}
        placeholder=${t("Paste your words: one a line, with commas, or from a spreadsheet.")}
        .value=${live(draftWords)} @input=${(event: Event) => screen.set({ draftWords: typed(event) })}></textarea>
      <input type="file" hidden @change=${this.#choose}>
      <div class="row wrap">
        ${button(t("Show the cards"), () => this.#open(new Draft(new Blob([draftWords]))), { look: "primary" })}
        ${button(t("Choose a file"), () => this.querySelector<HTMLElement>("[type=file]")?.click())}
      </div>
      ${shelf(this.input, (list, isPack) => this.#take(list, isPack))}`;
  }

  #preview(draft: Draft): TemplateResult {
    const { t, screen } = this.input;
    const { notes } = draft;
    const words = (): string[] => draft.wordsIn(this.#language);
    const noteText = ({ code, message, detail }: Notice): string =>
      code in NOTES ? t(NOTES[code as NoteCode], detail) : message;
    const keep = (): void => {
      const name = draft.name.trim();
      if (name) keepList(screen, name, { name, words: words(), language: this.#language });
      screen.show(name ? t("Kept in this browser.") : t("Give the list a name first."), !name);
    };
    return html`
      <div class="row wrap">
        ${button(t("Use these cards ({count})", { count: words().length }), () => this.#upload(draft), { look: "primary" })}
        ${button(t("Back"), () => this.#show(null))}
      </div>
      ${notes.length > 0 ? html`<ul class="scroller reader-notes" tabindex="0">${notes.map((note) => html`<li>${noteText(note)}</li>`)}</ul>` : nothing}
      ${draftCards({ t, draft, changed: () => this.requestUpdate() })}
      ${remark(t("You can correct a card, or strike it out. Changing how the list is read undoes that."))}
      ${this.#use()}${this.#reading(draft)}
      <div class="row wrap">
        ${field({ label: t("Name of the list"), value: draft.name, input: (name) => (draft.name = name), enter: keep })}
        ${button(t("Save in this browser"), keep)}${button(t("Download"), () => downloadList(draft.name, words()))}
      </div>`;
  }

  #use(): TemplateResult[] {
    const { t } = this.input;
    const mix = {
      label: t("Mix with the deck"),
      help: t("Your words come first, until each has been played. The deck fills the board."),
    };
    const language = { label: t("Language of the list"), help: t("The referee judges clues by it.") };
    return [
      toggle(t, mix, this.#isMixed, (on) => this.#change({ mix: on })),
      choice<DeckLanguage>(language, this.#language, [...LANGUAGE_OPTIONS, ["other", t("Another language")]], (each) =>
        this.#change({ language: each }),
      ),
    ];
  }

  /** The ways to read the list that it leaves open. */
  #reading(draft: Draft): Markup[] {
    const { t } = this.input;
    const row = <Name extends keyof Draft["choices"]>(
      name: Name,
      caption: Caption,
      others: Choices<Draft["choices"][Name]>,
      usual = t("Automatic"),
    ): TemplateResult =>
      choice(caption, draft.choices[name], [[undefined, usual], ...others], (value) => {
        draft.choices[name] = value;
        return this.#read(draft);
      });
    const named = <T>(values: readonly T[]): Choices<T> => values.map((value) => [value, `${value}`]);
    const columns = Array.from(
      { length: Math.min(MOST_COLUMNS, draft.columns) },
      (_, index) => [index + 1, [index + 1, draft.tops[index]].filter(Boolean).join(": ")] as const,
    );
    return [
      draft.packs.length > 1 ? row("pack", { label: t("Part of the list") }, named(draft.packs), t("All")) : nothing,
      columns.length > 1
        ? row("column", { label: t("Column"), help: t("The one that holds the words.") }, columns)
        : nothing,
      row("header", { label: t("The list’s first row"), help: t("A heading is left out.") }, [
        ["true", t("Is a heading")],
        ["false", t("Has cards")],
      ]),
      draft.isFile
        ? row("encoding", { label: t("Encoding"), help: t("Try another if letters look wrong.") }, named(ENCODINGS))
        : nothing,
    ];
  }

  get #chosen(): Body<"wordsPatch"> {
    return this.input.screen.state.draftUse;
  }

  get #isMixed(): boolean {
    const { screen, view } = this.input;
    const count = screen.state.draftCards?.wordsIn(this.#language).length ?? BOARD_SIZE;
    return this.#chosen.mix ?? (count < BOARD_SIZE || !!view.wordList?.mix);
  }

  get #language(): DeckLanguage {
    return this.#chosen.language ?? deckLanguageOf(this.input.view);
  }

  #choose(event: Event): void {
    const picker = event.target as HTMLInputElement;
    const file = picker.files?.[0];
    if (file) void this.#open(new Draft(file, file.name.replace(/\.\w+$/, "")));
    // So that the same file can be chosen again once it is mended.
    picker.value = "";
  }

  #take({ name, words, language }: SavedList, isPack = false): Promise<void> {
    const chosen = this.#chosen;
    this.input.screen.set({ draftUse: { mix: isPack || chosen.mix, language: language ?? chosen.language } });
    return this.#open(Draft.of(words, name));
  }

  async #open(draft: Draft): Promise<void> {
    this.used = 0;
    // A file that is refused may still be read in another encoding.
    if ((await this.#read(draft)) || draft.isFile) await this.#show(draft, this.refusal);
  }

  /** The control that was used has gone, and what is new is at the top. */
  async #show(draft: Draft | null, refusal?: Notice): Promise<void> {
    this.input.screen.set({ draftCards: draft });
    this.refusal = refusal;
    this.requestUpdate();
    await this.updateComplete;
    this.querySelector<HTMLElement>("[role=status]")?.focus();
  }

  #attempt(request: Promise<unknown>): Promise<boolean> {
    this.refusal = undefined;
    return this.input.screen.attempt(request, (refusal) => !!Object.assign(this, { refusal }));
  }

  async #read(draft: Draft): Promise<boolean> {
    const reading = ++this.#readings;
    const request = this.input.session.api.uploadWords(draft.file, {
      ...draft.choices,
      language: this.#language,
      preview: true,
    });
    const isRead = await this.#attempt(request.then((read) => reading === this.#readings && draft.show(read)));
    this.requestUpdate();
    return isRead;
  }

  /** A change applies to the draft, or else to the list that the room has. */
  async #change(change: Body<"wordsPatch">): Promise<void> {
    const { screen } = this.input;
    const { draftUse: before, draftCards: draft } = screen.state;
    screen.set({ draftUse: { ...before, ...change } });
    // Which words are repeats depends on the language.
    if (change.language && draft?.notes.some(({ code }) => code === "repeated")) await this.#read(draft);
    if (draft) return;
    const request = this.input.session.api.mixWords?.(change);
    if (request && !(await this.#attempt(request))) screen.set({ draftUse: before });
  }

  async #upload(draft: Draft): Promise<void> {
    const { screen, session } = this.input;
    const { file, choices } = Draft.of(draft.wordsIn(this.#language));
    const request = session.api.uploadWords(file, { ...choices, mix: this.#isMixed, language: this.#language });
    const isUsed = await this.#attempt(
      request.then(({ words }) => {
        screen.storage.set("wordList", words);
        this.used = words.length;
      }),
    );
    await this.#show(isUsed ? null : draft, this.refusal);
  }
}

export const words = part("own-words rows", Words);
