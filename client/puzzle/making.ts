import type { TemplateResult } from "lit";
import type { Notice } from "../../shared/protocol/errors.ts";
import type { PuzzleReport } from "../../shared/protocol/puzzles.ts";
import { draftPuzzle, PuzzleApi } from "../connection/puzzles.ts";
import { html, keyed, state } from "../lit.ts";
import type { PanelName } from "../state/screen.ts";
import { Part, part } from "../ui/part.ts";
import { onReturn } from "../ui/return.ts";
import { noBoard, type PuzzleContext } from "./frame.ts";
import { maker } from "./maker.ts";
import { report } from "./report.ts";

interface Input extends PuzzleContext {
  /** Missing for the draft that this browser is writing, which is dealt if there is none. */
  id?: string;
}

/** Fetches a puzzle of this browser's own, and shows it as a draft or as published. */
class Making extends Part<Input> {
  @state() private own: { api: PuzzleApi; report: PuzzleReport } | undefined;
  @state() private refusal: Notice | undefined;

  #panel: PanelName | undefined;

  constructor() {
    super();
    onReturn(this, () => (this.refusal ? this.#load() : this.#refresh()));
  }

  protected override firstUpdated(): void {
    void this.#load();
  }

  protected override updated(): void {
    const panel = this.input.screen.state.panel?.name;
    // Choosing this same puzzle from "Your puzzles" only closes that list.
    if (panel !== this.#panel && (panel === "results" || this.#panel === "made")) void this.#refresh();
    this.#panel = panel;
  }

  /** People go on solving while the maker is away. If the server cannot be reached, the last figures stay. */
  readonly #refresh = async (): Promise<void> => {
    const { api, report } = this.own ?? {};
    if (!api || !report?.clues.length) return;
    const fetched = api.report().then((report) => (this.own = { api, report }));
    await this.input.screen.attempt(fetched, () => true);
  };

  protected override render(): TemplateResult {
    const { input, own } = this;
    if (!own) return noBoard(input, this.refusal, () => this.#load());
    if (own.report.clues.length > 0) return report({ ...input, ...own });
    const dealAgain = (): Promise<void> => {
      input.diary.set(own.api.puzzle, undefined);
      input.screen.close();
      return this.#load();
    };
    return html`${keyed(own.api.puzzle, maker({ ...input, ...own, dealAgain, published: () => this.#load() }))}`;
  }

  async #load(): Promise<void> {
    const { screen, diary } = this.input;
    const id = this.input.id ?? diary.entries.findLast(([, { clues }]) => clues)?.[0];
    this.refusal = undefined;
    await screen.attempt(id ? this.#fetch(id) : this.#deal(), (refusal) => {
      Object.assign(this, { refusal, own: undefined });
      if (!id || refusal.code !== "not_found") return true;
      diary.set(id, undefined);
      // A draft that has expired makes way for a new one.
      if (!this.input.id) void this.#load();
      return true;
    });
  }

  async #fetch(id: string): Promise<void> {
    const { screen, diary, go } = this.input;
    const api = new PuzzleApi(screen.options.server, id, diary.get(id)?.token);
    const own = { api, report: await api.report() };
    const title = own.report.clues.map(({ word }) => word).join(", ");
    if (title) diary.amend(id, { title, clues: undefined });
    if (title && !this.input.id) go(id);
    else this.own = own;
  }

  async #deal(): Promise<void> {
    const { screen, diary } = this.input;
    const { t, options } = screen;
    const { puzzle, token, words, key } = await draftPuzzle(options.server, {
      name: screen.name || t("Guest"),
      ...(options.club ? { club: options.club, member: options.member } : { deck: t.deck }),
    });
    diary.set(puzzle, { token, at: Date.now(), clues: [] });
    // A club's words may be in another language than the screen's, which only the report says.
    if (options.club) return this.#fetch(puzzle);
    const summary = { puzzle, language: t.deck, clues: 0, scores: [] };
    this.own = { api: new PuzzleApi(options.server, puzzle, token), report: { summary, words, key, clues: [] } };
  }
}

export const making = part("making whole", Making);
