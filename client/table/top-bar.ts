import type { TemplateResult } from "lit";
import { MODE } from "../../shared/game/modes/index.ts";
import type { GameView } from "../../shared/protocol/view.ts";
import { html, nothing } from "../lit.ts";
import { type BoardState, hasCompany } from "../state/board-state.ts";
import { hidesCode, joinCodeOf } from "../state/join-code.ts";
import type { PanelName, Screen } from "../state/screen.ts";
import { type IconName, icon } from "../ui/icons.ts";
import { brand, type Markup } from "../ui/widgets.ts";

/** Where space is short, it is its icon alone. */
export function pill(screen: Screen, name: IconName, label: string, action: () => void, badge = 0): TemplateResult {
  const isWide = screen.shape === "wide";
  return html`<button type="button" class="pill" part="button" title=${isWide ? nothing : label} @click=${action}>
    ${icon(name)}<span class=${isWide ? "" : "unseen"}>${label}</span>
    ${badge ? html`<b class="badge">${badge}</b>` : nothing}
  </button>`;
}

/** On our own pages the name leads home. */
export function homeLink({ options }: Screen): TemplateResult {
  return options.isOwnPage ? html`<a class="home" href="/" aria-label="Codenames">${brand()}</a>` : brand();
}

function codeChip(board: BoardState): Markup {
  const code = joinCodeOf(board);
  if (!code || hidesCode(board)) return nothing;
  return html`<button type="button" class="code" part="button" aria-label=${board.t("Join code: {code}", { code })}
    @click=${() => board.screen.open("invite")}>${code}</button>`;
}

export function topBar(board: BoardState, game: GameView | null): TemplateResult {
  const { t, screen, view, me } = board;
  const { hidesKey, state, options } = screen;
  const opens = (name: PanelName & IconName, label: string, badge?: number): TemplateResult =>
    pill(screen, name, label, () => screen.open(name), badge);
  const isWide = screen.shape === "wide";
  const hasSides = isWide && game;
  const isCrowded = !isWide && game;
  const holdsKey = me?.role === MODE[view.settings.mode].giver && !game?.result;
  const count = view.spectators;
  return html`<div class="top-bar">
    ${options.cameFrom ? pill(screen, "back", options.club ? t("Back to the club") : t("Back to the table"), () => screen.owner.goTo(undefined)) : nothing}
    ${homeLink(screen)}
    ${view.settings.title && isWide ? html`<h2 dir="auto">${view.settings.title}</h2>` : nothing}
    ${game && !options.cameFrom && (isWide || hasCompany(view)) ? codeChip(board) : nothing}
    <span class="watching">${isWide && count > 0 ? t("{count} watching", { count }) : nothing}</span>
    ${board.session.isWeak && me ? pill(screen, "weak", t("Weak connection"), () => screen.open("details")) : nothing}
    ${holdsKey && (isWide || hidesKey) ? pill(screen, "eye", hidesKey ? t("Show key") : t("Hide key"), () => screen.hideKey(!hidesKey)) : nothing}
    ${isCrowded ? opens("clues", t("Clues")) : nothing}
    ${me && view.settings.chat && !hasSides && hasCompany(view) ? opens("chat", t("Chat"), state.unread) : nothing}
    ${me && hasSides ? opens("invite", t("Invite")) : nothing}
    ${opens("rules", t("Rules"))}
    ${isCrowded ? nothing : opens("settings", t("Settings"))}
    ${opens("menu", t("More"))}
  </div>`;
}
