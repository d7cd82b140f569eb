import type { TemplateResult } from "lit";
import type { Glance } from "../../shared/protocol/answers.ts";
import { refusalIn } from "../connection/api.ts";
import { noticeText } from "../language/labels.ts";
import type { Localizer } from "../language/localizer.ts";
import { html, nothing, state } from "../lit.ts";
import { qrCode } from "../panels/qr.ts";
import { noteWaiting } from "../push/badge.ts";
import { Part, part } from "../ui/part.ts";
import { onReturn } from "../ui/return.ts";
import { button, field, type Markup, remark, warning } from "../ui/widgets.ts";
import { puzzleLine, roomLine } from "./entries.ts";
import { loadRooms, packGames, type Scope, seatsOf, unfinishedPuzzles, unpackGames } from "./game-list.ts";

interface Input extends Scope {
  t: Localizer;
  /** A code from another device, which the visitor has brought. */
  brought?: string;
  /** Told why that code was refused, so that it is said where it was typed. */
  refused?(problem: string): unknown;
  /** Told which rooms are listed. */
  listed?(rooms: string[]): unknown;
  openRoom(room: string): unknown;
  openPuzzle(id: string): unknown;
}

const FIRST_LINES = 6;
/** A tab that is come back to looks again, but not at every glance. */
const FRESH_MS = 30_000;

/** This browser's rooms and puzzles, and the way to take them to another device. */
class YourGames extends Part<Input> {
  @state() private rooms: Glance[] | undefined;
  @state() private showsAll = false;
  @state() private isMoving = false;
  @state() private hasBrought = false;
  @state() private code = "";
  @state() private typed = "";
  @state() private problem = "";
  #loaded = { mark: "", brought: "", at: 0 };

  constructor() {
    super();
    onReturn(this, this.#lookAgain);
  }

  protected override willUpdate(): void {
    const { mark, brought = "" } = this.input;
    const before = this.#loaded;
    this.#loaded = { mark, brought, at: before.at };
    if (brought && brought !== before.brought) void this.#bring(brought);
    else if (!this.hasUpdated || mark !== before.mark) void this.#load();
  }

  protected override render(): Markup {
    const { t, club, mark } = this.input;
    const lines = this.#lines();
    // The home page has a field for codes of its own, and a member's pass brings their seats along.
    if (lines.length === 0 && (!club || mark) && !this.problem) return nothing;
    const link = (label: string, click: () => unknown, isOpen?: boolean): TemplateResult =>
      html`<button type="button" class="link" aria-expanded=${isOpen ?? nothing} @click=${click}>${label}</button>`;
    const hasMore = !this.showsAll && lines.length > FIRST_LINES;
    return html`<section class=${club ? "box" : ""} part="panel" ?data-empty=${lines.length === 0}>
      <header><h2>${t("Your games")}</h2>${link(t("On another device"), () => Object.assign(this, { isMoving: !this.isMoving, code: "" }), this.isMoving)}</header>
      ${this.isMoving ? this.#moving(lines.length > 0) : nothing}
      <div role="status">${this.problem ? warning(this.problem) : this.hasBrought ? remark(t("Your games from the other device are here.")) : nothing}</div>
      ${lines.length > 0 ? html`<ul>${hasMore ? lines.slice(0, FIRST_LINES) : lines}</ul>` : nothing}
      ${hasMore ? link(t("Show all {count}", { count: lines.length }), () => (this.showsAll = true)) : nothing}
    </section>`;
  }

  #lines(): TemplateResult[] {
    const { t, club, diary, openRoom, openPuzzle } = this.input;
    const rooms = (...states: Glance["state"][]): TemplateResult[] =>
      (this.rooms ?? [])
        .filter(({ state }) => states.includes(state))
        .map((each) => roomLine(t, each, () => openRoom(each.room)));
    const puzzles = (entries: typeof diary.entries): TemplateResult[] =>
      entries.map(([id, entry]) => puzzleLine(t, id, entry, () => openPuzzle(id)));
    return [
      // Until the answer comes their places are kept, so that the page does not shift.
      ...(this.rooms || this.problem || club ? [] : seatsOf(this.input).map(() => html`<li aria-hidden="true"></li>`)),
      ...rooms("yours"),
      ...puzzles(unfinishedPuzzles(this.input)),
      ...rooms("theirs", "seating"),
      ...puzzles(diary.published),
      ...rooms("over"),
    ];
  }

  #moving(hasGames: boolean): TemplateResult {
    const { t, server, club } = this.input;
    const pack = (): unknown =>
      this.#attempt(async () => {
        this.code = await packGames(this.input);
        // Its button has gone.
        await this.updateComplete;
        this.querySelector("output")?.focus();
      });
    const enter = (): unknown => this.typed.trim() && this.#bring(this.typed);
    const code = html`<output tabindex="-1" translate="no">${this.code}</output>${club ? nothing : qrCode(t, `${server}/#games=${this.code}`)}
      ${remark(club ? t("On the other device, enter it here too.") : t("On the other device, enter it under “Have a code?”."))}
      ${remark(t("It works once, for ten minutes, and opens all your seats: keep it to yourself."))}`;
    return html`<div class="moving">
      ${this.code ? code : hasGames ? button(t("Get a code for all these games"), pack) : nothing}
      <div class="row">
        ${field({ label: t("A code from another device"), value: this.typed, input: (text) => (this.typed = text), enter })}${button(t("Use it"), enter)}
      </div>
    </div>`;
  }

  readonly #lookAgain = (): void => {
    if (this.problem || Date.now() - this.#loaded.at > FRESH_MS) void this.#load();
  };

  async #load(): Promise<void> {
    this.#loaded.at = Date.now();
    await this.#attempt(async () => {
      this.rooms = await loadRooms(this.input);
      this.input.listed?.(this.rooms.map(({ room }) => room));
      const waiting = this.rooms.filter(({ state }) => state === "yours").map(({ room }) => room);
      if (!this.input.club) await noteWaiting(() => waiting);
    });
  }

  async #bring(code: string): Promise<void> {
    await this.#attempt(() => unpackGames(this.input, code));
    const { problem } = this;
    if (!problem) Object.assign(this, { typed: "", isMoving: false, hasBrought: true });
    await this.#load();
    if (problem && code === this.input.brought) return void this.input.refused?.(problem);
    this.problem ||= problem;
    await this.updateComplete;
    // The code may have been typed further down the page.
    if (this.input.brought) this.querySelector("[role=status]")?.scrollIntoView({ block: "nearest" });
  }

  async #attempt(work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
      this.problem = "";
    } catch (error) {
      this.problem = noticeText(this.input.t, refusalIn(error));
    }
  }
}

export const yourGames = part("your-games", YourGames);
