import type { TemplateResult } from "lit";
import type { ClubTable, ClubView, Standing } from "../../shared/protocol/clubs.ts";
import { DAY_MS } from "../../shared/time.ts";
import { PuzzleApi } from "../connection/puzzles.ts";
import { html, nothing } from "../lit.ts";
import { PRESENTATION } from "../modes/index.ts";
import { dateText, localDate } from "../state/diary.ts";
import type { Screen } from "../state/screen.ts";
import { avatar } from "../ui/art.ts";
import { confirmButton } from "../ui/confirm-button.ts";
import { button, type Markup, remark, select } from "../ui/widgets.ts";
import type { ClubState } from "./club-state.ts";

/** A club's tables, puzzles and standings. */

export interface ClubContext {
  screen: Screen;
  club: ClubState;
  view: ClubView;
  /** A member, or a guest where guests are welcome. */
  mayPlay: boolean;
}

const MOST_FACES = 4;

function tableEntry({ screen, view, mayPlay }: ClubContext, table: ClubTable): TemplateResult {
  const { t } = screen;
  const { room, title, mode, people, playing, wanted, pace } = table;
  const name = title || t.list(people.map((person) => person.name)) || t("Untitled table");
  const facts = [
    PRESENTATION[mode].name(t),
    pace && t("Over days"),
    title && t.list(people.map((person) => person.name)),
    playing ? !pace && t("playing now") : t("Waiting for players"),
  ];
  const isMine = people.some((person) => person.member && person.name === view.you?.name);
  const label = isMine ? t("Open") : mayPlay ? t("Join") : t("Watch");
  return html`<li>
    <span class="faces">${people.slice(0, MOST_FACES).map(({ id }) => avatar(room, { id, kind: "person" }, null))}</span>
    <p><b><bdi>${name}</bdi></b><small>${facts.filter(Boolean).join(" · ")}</small>
      ${wanted ? html`<b class="wanted">${t("Players wanted: {count}", { count: wanted })}</b>` : nothing}</p>
    ${button(label, () => screen.owner.goTo({ room }), { look: wanted && mayPlay ? "primary" : undefined, name: `${label}: ${name}` })}
  </li>`;
}

export function tableList(context: ClubContext, except: readonly string[]): Markup {
  const { screen, view } = context;
  if (view.rooms.length === 0) return remark(screen.t("No table is open just now."));
  // Whoever has asked for players sees that call as the club does.
  const tables = view.rooms.filter(({ room, wanted }) => wanted || !except.includes(room));
  return tables.length > 0
    ? html`<ul class="entries">${tables.map((table) => tableEntry(context, table))}</ul>`
    : nothing;
}

function puzzleControls({ screen, club }: ClubContext, puzzle: string): TemplateResult {
  const { t } = screen;
  const tomorrow = localDate(Date.now() + DAY_MS);
  const choose = async (): Promise<void> => {
    if (await club.change((api) => api.chooseDay(tomorrow, puzzle))) screen.show(t("It will be tomorrow’s board."));
  };
  const remove = {
    t,
    label: t("Delete this puzzle"),
    warning: t("Its link stops working."),
    action: () => club.change((api) => new PuzzleApi(api.server, puzzle, api.token).erase()),
  };
  return html`<div class="row wrap">${button(t("Make it tomorrow’s board"), choose)}${confirmButton(remove)}</div>`;
}

/** With `isManaged`, each has the controls of the owner and the moderators. */
export function puzzleList(context: ClubContext, isManaged: boolean): TemplateResult {
  const { screen, view, mayPlay } = context;
  const { t } = screen;
  if (view.puzzles.length === 0) return remark(t("Nobody has made one yet."));
  const entries = view.puzzles.map(({ puzzle, author, at }) => {
    const name = t("A puzzle by {name}", { name: author });
    const play = button(t("Play"), () => screen.set({ puzzle, panel: null }), { name: `${t("Play")}: ${name}` });
    return html`<li>
      <p><b><bdi>${name}</bdi></b><small>${dateText(t.language, localDate(at), { dateStyle: "medium" })}</small></p>
      ${isManaged ? puzzleControls(context, puzzle) : mayPlay ? play : nothing}
    </li>`;
  });
  return html`<ul class="entries">${entries}</ul>`;
}

/** A club whose site signs no passes has only guests, and so no standings. */
export function standings({ screen, club, view }: ClubContext): Markup {
  const { t } = screen;
  if (club.standings.length === 0 && club.period === "month" && !view.you && view.access === "anyone") return nothing;
  const periods = [
    ["month", t("This month")],
    ["all", t("All time")],
  ] as const;
  const row = ({ name, wins, games, puzzles, streak }: Standing, place: number): TemplateResult =>
    html`<tr ?data-mine=${name === view.you?.name}><td>${place + 1}</td><th scope="row"><bdi>${name}</bdi></th>
      <td>${wins}</td><td>${games}</td><td>${puzzles}</td><td>${streak}</td></tr>`;
  const table = html`<table>
    <thead><tr><td></td>${[t("Name"), t("Wins"), t("Games"), t("Boards"), t("Streak")].map((title) => html`<th scope="col">${title}</th>`)}</tr></thead>
    <tbody>${club.standings.map(row)}</tbody>
  </table>`;
  return html`<section class="box standings" part="panel">
    <header><h2>${t("Standings")}</h2>${select(club.period, periods, (period) => club.showStandings(period), t("Standings"))}</header>
    ${club.standings.length > 0 ? table : remark(t("Finish a game with another person, or the day’s board, to be the first."))}
  </section>`;
}
