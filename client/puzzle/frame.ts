import type { TemplateResult } from "lit";
import type { Notice } from "../../shared/protocol/errors.ts";
import type { DayOwner } from "../../shared/puzzle/days.ts";
import { noticeText } from "../language/labels.ts";
import { html, nothing } from "../lit.ts";
import { dialog } from "../panels/dialog.ts";
import { preferenceRows } from "../panels/menu.ts";
import { rules } from "../panels/rules.ts";
import { type Diary, dateText, localDate } from "../state/diary.ts";
import type { Screen } from "../state/screen.ts";
import { homeLink, pill } from "../table/top-bar.ts";
import { button, type Markup } from "../ui/widgets.ts";
import { calendar } from "./calendar.ts";
import { embedding } from "./sharing.ts";

/** What surrounds every puzzle, whether it is being solved, made or looked back on: the top bar and the panels. */

export interface PuzzleContext {
  screen: Screen;
  diary: Diary;
  /** Whose days' boards it shows. */
  days: DayOwner;
  /** Shows another puzzle: an id, `daily` or `new`. */
  go(puzzle: string): void;
}

export type PuzzlePanel = "calendar" | "results" | "made";

interface Sheet {
  title: string;
  content: unknown;
}

export interface Layout {
  title: string;
  /** What a site would embed. Missing for a draft. */
  embeds?: string;
  body: unknown;
  /** This screen's own panels. */
  sheets?: Record<string, Sheet>;
  /** More for the menu. */
  actions?: Markup;
}

function made({ screen: { t }, diary, go }: PuzzleContext): TemplateResult[] {
  return diary.published.map(([id, { title = "", at }]) =>
    button(`${dateText(t.language, localDate(at), { month: "short", day: "numeric" })} · ${title}`, () => go(id)),
  );
}

function menu(context: PuzzleContext, { embeds, actions }: Layout): TemplateResult {
  const { screen, diary, go } = context;
  const { t, options } = screen;
  return html`<div class="row wrap">
      ${button(t("Today’s board"), () => go("daily"))}
      ${button(t("Earlier days"), () => screen.open("calendar"))}
      ${button(t("Make a puzzle"), () => go("new"))}
      ${diary.published.length > 0 ? button(t("Your puzzles"), () => screen.open("made")) : nothing}
      ${embeds && !options.club ? button(t("Embed"), () => screen.open("embed")) : nothing}
      ${options.club ? nothing : html`<a class="button" part="button" href="${options.server}/" target=${options.isOwnPage ? nothing : "_blank"} rel="noopener">${t("Play with friends")}</a>`}
    </div>
    ${actions}${preferenceRows(screen, true)}`;
}

function sheetOf(context: PuzzleContext, layout: Layout, name: string): Sheet | undefined {
  const { screen } = context;
  const { t } = screen;
  const common: Record<string, () => Sheet> = {
    calendar: () => ({ title: t("Earlier days"), content: calendar(context) }),
    embed: () => ({ title: t("Embed"), content: embedding(screen, layout.embeds ?? "daily") }),
    made: () => ({ title: t("Your puzzles"), content: made(context) }),
    menu: () => ({ title: t("More"), content: menu(context, layout) }),
    rules: () => ({ title: t("How to play"), content: rules(t, "puzzle", screen.options.server) }),
  };
  return layout.sheets?.[name] ?? common[name]?.();
}

function topBar({ screen }: PuzzleContext, { title, sheets }: Layout): TemplateResult {
  const { t, options, state } = screen;
  const back = (): void => screen.set({ puzzle: null, panel: null });
  const isAway =
    !!state.puzzle && (!!options.room || !!options.club || (!options.isOwnPage && state.puzzle !== options.puzzle));
  return html`<div class="top-bar">
    ${isAway ? pill(screen, "back", options.room ? t("Back to the table") : options.club ? t("Back to the club") : t("Back"), back) : nothing}
    ${homeLink(screen)}
    <h2 dir="auto">${title}</h2><span class="watching"></span>
    ${sheets?.clues && screen.shape !== "wide" ? pill(screen, "clues", t("Clues"), () => screen.open("clues")) : nothing}
    ${screen.shape === "wide" ? pill(screen, "calendar", t("Earlier days"), () => screen.open("calendar")) : nothing}
    ${pill(screen, "rules", t("Rules"), () => screen.open("rules"))}
    ${pill(screen, "menu", t("More"), () => screen.open("menu"))}
  </div>`;
}

/** The server names the page in English. A room's or a club's page keeps its own name, and so does a host's. */
function nameTab({ options }: Screen, title: string): void {
  if (!title || !options.isOwnPage || options.room || options.club) return;
  document.title = `Codenames: ${title}`;
  document.querySelector("h1")?.replaceChildren(document.title);
}

export function frame(context: PuzzleContext, layout: Layout, look: "playing" | "waiting" = "playing"): TemplateResult {
  const { screen } = context;
  nameTab(screen, layout.title);
  const name = screen.state.panel?.name;
  const sheet = name && sheetOf(context, layout, name);
  return html`<div class="stage puzzle ${look}" tabindex="-1" ?inert=${!!sheet}>${topBar(context, layout)}${layout.body}</div>
    ${sheet ? dialog({ screen, ...sheet }) : nothing}`;
}

/** In place of a board: that it is on its way, or why there is none and what can be done instead. */
export function noBoard(context: PuzzleContext, refusal: Notice | undefined, retry: () => unknown): TemplateResult {
  const { t } = context.screen;
  const next =
    refusal?.code === "not_found"
      ? button(t("Today’s board"), () => context.go("daily"), { look: "primary" })
      : button(t("Try again"), retry, { look: "primary" });
  const body = html`<div class="message"><p role="status">${refusal ? noticeText(t, refusal) : t("Loading…")}</p>${refusal ? next : nothing}</div>`;
  return frame(context, { title: "", body }, "waiting");
}
