import type { TemplateResult } from "lit";
import type { AttemptView } from "../../shared/protocol/puzzles.ts";
import type { Body } from "../../shared/protocol/requests.ts";
import type { GameView } from "../../shared/protocol/view.ts";
import { dayOfId } from "../../shared/puzzle/days.ts";
import { sum } from "../../shared/sum.ts";
import { emit } from "../element/events.ts";
import { play } from "../element/sounds.ts";
import { clueText, noticeText } from "../language/labels.ts";
import { guessesText, outcomeOf, revealText } from "../language/sentences.ts";
import { html, keyed, nothing, state } from "../lit.ts";
import { PRESENTATION } from "../modes/index.ts";
import { cast } from "../panels/start.ts";
import { dateText, localDate } from "../state/diary.ts";
import { headline } from "../table/banner.ts";
import { facesOf, lettering } from "../table/card.ts";
import { effects } from "../table/effects.ts";
import { grid } from "../table/grid.ts";
import { log } from "../table/log.ts";
import { tile } from "../table/score.ts";
import { notes } from "../table/sides.ts";
import { share } from "../ui/clipboard.ts";
import { loadFonts } from "../ui/fonts.ts";
import { Part, part } from "../ui/part.ts";
import { onReturn } from "../ui/return.ts";
import { button, type Markup, remark } from "../ui/widgets.ts";
import { frame, noBoard, type PuzzleContext } from "./frame.ts";
import { inView } from "./in-view.ts";
import { dayFigures, scoreChart, standingText } from "./results.ts";
import { puzzleLink, resultText } from "./sharing.ts";
import { Solving } from "./solving.ts";

interface Input extends PuzzleContext {
  id: string;
  /** On someone else's page it waits for a tap, since most who pass by have not come to play. */
  waits: boolean;
}

/** On a small screen the results cover the board, so the last card and the key are given a moment first. */
const RESULTS_AFTER_MS = 2600;

function hasFoundAll({ history, clue }: GameView): boolean {
  return history.at(-1)?.guesses.length === clue?.count;
}

/** The earlier clues whose turns ended with cards still to find. None, once extra guesses have made up for them. */
function cluesOwing({ history, cards }: GameView): string[] {
  const short = history.map(
    ({ clue, guesses }) => Number(clue?.count) - guesses.filter((card) => cards[card]?.revealed === "agent").length,
  );
  if (sum(short) <= 0) return [];
  return history.flatMap(({ clue }, turn) => ((short[turn] ?? 0) > 0 && clue?.word) || []);
}

/** One puzzle, from its first clue to its results. */
class Solver extends Part<Input> {
  @state() private selected: number | undefined;
  /** The card that has just been revealed. */
  @state() private fresh: number | undefined;
  @state() private sending: Body<"solve"> | undefined;
  #solving: Solving | undefined;

  constructor() {
    super();
    onReturn(this, () => this.#solving?.wake());
  }

  protected override willUpdate(): void {
    const { id, waits, diary } = this.input;
    if (!this.#solving && (!waits || diary.get(id))) this.#open();
  }

  protected override render(): TemplateResult {
    const { input } = this;
    const { t, options } = input.screen;
    if (!this.#solving) return this.#cover();
    const { view, refusal, status } = this.#solving;
    if (!view) return noBoard(input, refusal, () => this.#open());
    const { game, summary } = view;
    loadFonts(options.server, game.cards.map(({ word }) => word).join());
    const sheets = {
      clues: { title: t("Clues"), content: log({ t, game }) },
      results: { title: game.result ? outcomeOf(t, "puzzle", game.result).headline : "", content: this.#results(view) },
    };
    const embeds = summary.date ? "daily" : input.id;
    return html`${frame(input, { title: this.#title(summary.author), embeds, body: this.#table(view), sheets })}
      <div role="status">${status === "reconnecting" ? html`<p class="toast" data-error>${t("Reconnecting…")}</p>` : nothing}</div>`;
  }

  #title(author?: string): string {
    const { t } = this.input.screen;
    const date = dayOfId(this.input.id)?.date;
    if (!date) return author ? t("A puzzle by {name}", { name: author }) : t("Puzzle");
    return date === localDate() ? t("Today’s board") : dateText(t.language, date, { dateStyle: "medium" });
  }

  #cover(): TemplateResult {
    const { t } = this.input.screen;
    const body = html`<div class="message">
      ${cast(["agent", "bystander", "assassin"])}<h2>${this.#title()}</h2>
      <p>${t("Nine agents are hidden among 25 words. Follow the clues, and keep clear of the assassin.")}</p>
      ${button(t("Play"), () => this.#open(), { look: "primary" })}
    </div>`;
    return frame(this.input, { title: "", body }, "waiting");
  }

  #table(view: AttemptView): TemplateResult {
    const { game, summary } = view;
    const { screen } = this.input;
    const { t } = screen;
    const faces = facesOf(game, this.fresh === undefined ? [] : [this.fresh]).map((face, card) => ({
      ...face,
      isUsable: !game.result && !face.card.revealed,
      isSelected: card === this.selected,
      isTurning: this.sending?.type === "guess" && this.sending.card === card && !face.card.revealed,
    }));
    const tapped = (card: number): unknown => (this.selected = card === this.selected ? undefined : card);
    const shortcuts = { s: () => screen.show(this.#situation(game)), w: () => screen.show(this.#wordsLeft(game)) };
    const [agents, clues] = PRESENTATION.puzzle
      .scores(t, game, summary.clues)
      .map((score, index) => html`<div class="score ${index === 0 ? "red" : "blue"}">${tile(score)}</div>`);
    const history = notes(t("Clues"), inView({ list: log({ t, game }), place: game.history.length - 1 }), "clues");
    const aside = game.result
      ? notes(t("Results"), this.#results(view), "results")
      : notes(t("How to play"), this.#help());
    return html`
      <div class="banner" part="banner">${headline(t, game)}
        <div class="say"><p class="prompt">${this.#prompt(game)}</p><p class="facts">${this.#facts(view)}</p></div>
      </div>
      ${grid({ t, room: this.input.id, game, faces, tapped, shortcuts })}
      <div class="controls"><div class="row">${game.result ? this.#afterwards(view) : this.#moves(game)}</div></div>
      ${
        screen.shape === "wide"
          ? html`<div class="side left">${agents}${history}</div><div class="side right">${game.result ? nothing : clues}${aside}</div>`
          : game.result
            ? history
            : [agents, clues]
      }
      ${this.fresh === undefined ? nothing : effects(game, true)}`;
  }

  #help(): TemplateResult[] {
    const { t } = this.input.screen;
    return [
      remark(t("Nine agents are hidden among 25 words. Follow the clues, and keep clear of the assassin.")),
      remark(t("The number says how many cards a clue means. A bystander ends the turn, and the next clue comes.")),
    ];
  }

  #prompt(game: GameView): string {
    const { t } = this.input.screen;
    const { result, history, cards } = game;
    if (result) return outcomeOf(t, "puzzle", result).cause;
    if (this.sending?.type === "pass") return t("Ending the turn…");
    if (hasFoundAll(game)) {
      const clues = t.list(cluesOwing(game));
      return clues
        ? t("One extra guess, for a card that you missed earlier: {clues}. If in doubt, end the turn.", { clues })
        : t("That is all of them. End the turn for the next clue.");
    }
    if (cards.every(({ revealed }) => !revealed))
      return t("The number says how many cards the clue means. Beware: the board has an assassin.");
    const last = history.at(-1)?.guesses.length === 0 ? cards[history.at(-2)?.guesses.at(-1) ?? -1] : undefined;
    const miss = last?.revealed === "bystander" ? `${revealText(t, last.word, last.revealed)} ` : "";
    return miss + t("Tap a card that the clue points at, then reveal it.");
  }

  #facts({ game, summary }: AttemptView): string {
    const { t } = this.input.screen;
    if (game.result) return this.input.screen.shape === "wide" ? "" : standingText(t, summary, game.result.score ?? 0);
    if (summary.fromDeck && game.cards.every(({ revealed }) => !revealed))
      return t("The club’s own words made no fair board today, so this one is from the deck.");
    return `${t("Clue {number} of {count}", { number: game.history.length, count: summary.clues })} · ${guessesText(t, game)}`;
  }

  #situation(game: GameView): string {
    const { t } = this.input.screen;
    if (game.clue) return `${clueText(t, game.clue)}. ${guessesText(t, game)}.`;
    return game.result ? Object.values(outcomeOf(t, "puzzle", game.result)).join(". ") : "";
  }

  #wordsLeft({ cards }: GameView): string {
    return cards.flatMap(({ word, revealed }) => (revealed ? [] : word)).join(", ");
  }

  #moves(game: GameView): Markup[] {
    const { screen } = this.input;
    const { t } = screen;
    if (this.#solving?.status === "reconnecting") return [button(t("Sending…"), () => undefined, { disabled: true })];
    const card = this.selected;
    const word = lettering(game).write(game.cards[card ?? -1]?.word ?? "");
    const confirm =
      card === undefined
        ? button(t("Choose a card"), () => undefined, { look: "primary", disabled: true })
        : button(t("Reveal {word}", { word }), () => this.#move({ type: "guess", card }), { look: "primary" });
    const explain = (): void => screen.show(noticeText(t, { detail: { reason: "must_guess" } }), true);
    const disabled = game.history.at(-1)?.guesses.length === 0;
    const endTurn = button(t("End turn"), () => this.#move({ type: "pass" }), {
      disabled,
      explain,
      look: card === undefined && hasFoundAll(game) ? "primary" : undefined,
    });
    // Another button for each card and each clue, so that focus goes back to the board once one has been used.
    return [html`${keyed(card, confirm)}`, html`${keyed(game.history.length, endTurn)}`];
  }

  #shareButton(view: AttemptView): TemplateResult {
    const { screen, id } = this.input;
    const { t } = screen;
    const result = {
      text: resultText(t, view),
      url: puzzleLink(screen, id),
      copied: t("Your result is copied. It spoils nothing."),
    };
    return button(t("Share"), (control) => share(screen, control, result), { look: "primary" });
  }

  #afterwards(view: AttemptView): Markup[] {
    const { screen, go } = this.input;
    const { t } = screen;
    return [
      this.#shareButton(view),
      screen.shape === "wide" ? this.#nextButton(view) : button(t("Results"), () => screen.open("results")),
      button(t("Make a puzzle"), () => go("new")),
    ];
  }

  #nextButton({ summary }: AttemptView): TemplateResult {
    const { screen, go } = this.input;
    return summary.date === localDate()
      ? button(screen.t("Earlier days"), () => screen.open("calendar"))
      : button(screen.t("Today’s board"), () => go("daily"));
  }

  #results(view: AttemptView): Markup {
    const { screen, diary } = this.input;
    const { t } = screen;
    const { game, summary } = view;
    const score = game.result?.score;
    if (score === undefined) return nothing;
    const buttons = html`<div class="row wrap">${this.#shareButton(view)}${this.#nextButton(view)}</div>`;
    return html`${scoreChart(t, summary.scores, score)}<p>${standingText(t, summary, score)}</p>
      ${dayFigures(t, diary, summary)}${screen.shape === "wide" ? nothing : buttons}`;
  }

  #open(): void {
    const { screen, diary, id } = this.input;
    this.#solving ??= new Solving(screen, diary, id);
    void this.#solving.open();
  }

  async #move(move: Body<"solve">): Promise<void> {
    const { screen } = this.input;
    const solving = this.#solving;
    if (solving?.status !== "idle") return;
    this.sending = move;
    await solving.move(move);
    this.sending = undefined;
    if (solving.refusal) screen.show(noticeText(screen.t, solving.refusal), true);
    else if (solving.view) this.#tell(solving.view.game, move.type === "guess" ? move.card : undefined);
  }

  /** What a move looks and sounds like. */
  #tell(game: GameView, card: number | undefined): void {
    const { screen, id } = this.input;
    const { word = "", revealed } = game.cards[card ?? -1] ?? {};
    Object.assign(this, { selected: undefined, fresh: revealed ? card : undefined });
    screen.say(`${revealed ? revealText(screen.t, word, revealed) : ""} ${this.#situation(game)}`);
    const sound = revealed === "agent" ? "found" : revealed === "assassin" ? "assassin" : revealed ? "missed" : "clue";
    if (screen.preferences.sound ?? true) play(game.result?.winner ? "win" : sound);
    if (!game.result) return;
    emit(this, "codenames-puzzle-over", { ...game.result, puzzle: id });
    setTimeout(
      () => this.isConnected && screen.shape !== "wide" && !screen.state.panel && screen.open("results"),
      RESULTS_AFTER_MS,
    );
  }
}

export const solver = part("solver whole", Solver);
