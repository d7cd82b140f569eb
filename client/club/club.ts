import type { TemplateResult } from "lit";
import type { Role } from "../../shared/protocol/terms.ts";
import { yourGames } from "../games/your-games.ts";
import { noticeText } from "../language/labels.ts";
import { html, nothing, state } from "../lit.ts";
import { playNowButtons } from "../panels/alone.ts";
import { dialog } from "../panels/dialog.ts";
import { preferenceRows } from "../panels/menu.ts";
import { planQuestions } from "../panels/pace.ts";
import { rules } from "../panels/rules.ts";
import { diaryOf } from "../puzzle/puzzle.ts";
import { oneAtATime } from "../state/one-at-a-time.ts";
import { ownerMark } from "../state/pass.ts";
import type { Screen } from "../state/screen.ts";
import { type Plan, startRoom } from "../state/start.ts";
import { homeLink, pill } from "../table/top-bar.ts";
import { portrait } from "../ui/art.ts";
import { Part, part } from "../ui/part.ts";
import { askToFill, button, field, type Markup, remark, stageMessage, warning } from "../ui/widgets.ts";
import { words } from "../words/words.ts";
import { ClubState } from "./club-state.ts";
import { membersOnly } from "./door.ts";
import { type ClubContext, puzzleList, standings, tableList } from "./lists.ts";
import { moderation } from "./moderation.ts";
import { owner, setupOf } from "./owner.ts";

export type ClubPanel = "moderation";

/** A club's own screen: its day's board, its tables, its puzzles and its standings. */
class Club extends Part<Screen> {
  @state() private typedName: string | undefined;
  /** The owner has put their page aside, to play. */
  @state() private isVisiting = false;
  /** Those under "Your games", which the tables do not repeat. */
  @state() private ownRooms: string[] = [];
  @state() private plan: Plan = {};
  readonly #club = new ClubState(this, () => this.input);
  readonly #once = oneAtATime();

  protected override render(): TemplateResult {
    const screen = this.input;
    const { t } = screen;
    const club = this.#club;
    const { view, refusal } = club;
    if (!view) {
      const retry =
        refusal?.code === "not_found" ? nothing : button(t("Try again"), () => club.refresh(), { look: "primary" });
      return refusal ? stageMessage(noticeText(t, refusal), retry) : stageMessage(t("Loading…"));
    }
    const mayPlay = view.you ? !view.you.banned : view.access === "anyone" && !screen.options.member;
    const context = { screen, club, view, mayPlay };
    const sheet = this.#sheet(context);
    return html`<div class="stage waiting club" tabindex="-1" ?inert=${!!sheet}>
        ${this.#topBar(context)}
        <div class="scroller" tabindex="0" role="group" aria-label=${view.title}>
          ${club.isOwner && !this.isVisiting ? owner(context) : this.#home(context)}
        </div>
      </div>
      ${sheet ? dialog({ screen, ...sheet }) : nothing}`;
  }

  #topBar({ screen, club, view }: ClubContext): TemplateResult {
    const { t } = screen;
    const manage = this.isVisiting
      ? pill(screen, "settings", t("Manage the club"), () => (this.isVisiting = false))
      : pill(screen, "eye", t("Visit the club"), () => (this.isVisiting = true));
    return html`<div class="top-bar">
      ${homeLink(screen)}<h2 dir="auto">${view.title}</h2>
      <span class="watching"><bdi>${screen.shape === "wide" ? view.you?.name : nothing}</bdi></span>
      ${club.isOwner ? manage : club.isStaff ? pill(screen, "settings", t("Bans and puzzles"), () => screen.open("moderation")) : nothing}
      ${pill(screen, "rules", t("Rules"), () => screen.open("rules"))}
      ${pill(screen, "menu", t("More"), () => screen.open("menu"))}
    </div>`;
  }

  #sheet(context: ClubContext): { title: string; content: unknown } | undefined {
    const { screen } = context;
    const { t } = screen;
    switch (screen.state.panel?.name) {
      case "rules":
        return { title: t("How to play"), content: rules(t, "classic", screen.options.server) };
      case "menu":
        return { title: t("More"), content: preferenceRows(screen, true) };
      case "moderation":
        return { title: t("Bans and puzzles"), content: moderation(context) };
      case "words":
        return { title: t("Your own words"), content: words(setupOf(context)) };
      case "alone":
        return { title: t("Play now"), content: playNowButtons(t, (role) => this.#start(role)) };
      default:
        return undefined;
    }
  }

  /** Why this visitor cannot play, if they cannot. */
  #notice({ screen, club, view, mayPlay }: ClubContext): Markup {
    const { t } = screen;
    if (club.refusal) return warning(noticeText(t, club.refusal));
    if (mayPlay) return nothing;
    return view.you?.banned ? warning(noticeText(t, { detail: { reason: "banned" } })) : membersOnly(screen, view);
  }

  #today({ screen, mayPlay }: ClubContext): TemplateResult {
    const { t, options } = screen;
    const diary = diaryOf(screen);
    const entry = diary.get(diary.today({ club: options.club ?? "" }));
    const score = entry?.score;
    const label = score !== undefined ? t("Results") : entry ? t("Continue") : t("Play");
    return html`<section class="box today" part="panel" data-identity="red">
      <div class="rays">${portrait("red", 1)}</div>
      <div><h2>${t("Today’s board")}</h2>
        <small>${score === undefined ? t("Three minutes, and the same for everyone.") : t("{score} of 9", { score })}</small></div>
      ${mayPlay ? button(label, () => screen.set({ puzzle: "daily" }), { look: "primary", name: `${label}: ${t("Today’s board")}` }) : nothing}
    </section>`;
  }

  #yourGames(): TemplateResult {
    const screen = this.input;
    const { server, club, member } = screen.options;
    return yourGames({
      t: screen.t,
      server,
      club,
      storage: screen.storage,
      diary: diaryOf(screen),
      mark: ownerMark(member),
      listed: (rooms) => (this.ownRooms = rooms),
      openRoom: (room) => screen.owner.goTo({ room }),
      openPuzzle: (puzzle) => screen.set({ puzzle }),
    });
  }

  #home(context: ClubContext): TemplateResult {
    const { screen, view, mayPlay } = context;
    const { t } = screen;
    const start = (): unknown => this.#start("friends");
    const name = {
      label: t("Your name"),
      value: this.#name,
      input: (typed: string) => (this.typedName = typed),
      enter: start,
      autocomplete: "nickname",
    } as const;
    const starting = html`${planQuestions(t, { pace: view.pace, ...this.plan }, (plan) => (this.plan = plan))}
      <div class="row wrap">
        ${view.you ? nothing : field(name)}
        ${button(t("Start a table"), start, { look: "primary" })}
        ${button(t("Play with the computer"), () => screen.open("alone"))}
      </div>
      ${view.rooms.length === 0 ? remark(t("At a table, one tap asks the club for players.")) : nothing}`;
    return html`${this.#notice(context)}<div class="columns">
      <div class="stack">
        ${this.#today(context)}${mayPlay ? this.#yourGames() : nothing}
        <section class="box" part="panel"><h2>${t("Tables")}</h2>${tableList(context, mayPlay ? this.ownRooms : [])}${mayPlay ? starting : nothing}</section>
      </div>
      <div class="stack">
        ${standings(context)}
        <section class="box" part="panel"><h2>${t("Members’ puzzles")}</h2>${puzzleList(context, false)}
          ${mayPlay ? button(t("Make a puzzle"), () => screen.set({ puzzle: "new" })) : nothing}</section>
      </div>
    </div>`;
  }

  get #name(): string {
    return this.typedName ?? this.input.name;
  }

  async #start(way: Role | "friends"): Promise<void> {
    const screen = this.input;
    const { t, options } = screen;
    const name = this.#name.trim();
    if (!name && !options.member && way === "friends") return askToFill(this);
    if (name && !options.member) screen.prefer({ name });
    const { club, member } = options;
    const wish = { way, name: name || t("Guest"), language: t.deck, ...this.plan, club, member };
    await this.#once(() =>
      screen.attempt(startRoom(options.server, wish).then((arrival) => screen.owner.goTo(arrival))),
    );
  }
}

export const club = part("club-screen whole", Club);
