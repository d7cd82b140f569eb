import type { TemplateResult } from "lit";
import { MODE } from "../../shared/game/modes/index.ts";
import { crowdOf, missingSeats } from "../../shared/room/roles.ts";
import { shutDoor } from "../club/door.ts";
import { LANGUAGE_NAMES } from "../language/names.ts";
import { unknownWordsText } from "../language/sentences.ts";
import { html, nothing } from "../lit.ts";
import { PRESENTATION } from "../modes/index.ts";
import { type BoardState, hasCompany, needsJoin } from "../state/board-state.ts";
import { hidesCode, joinCodeOf } from "../state/join-code.ts";
import { inviteLink } from "../state/links.ts";
import { beforeDeal } from "../state/prompt.ts";
import { notices } from "../table/notices.ts";
import { DEALING, offer, offerAnySeat, offerCommand } from "../table/offer.ts";
import { teams } from "../table/teams.ts";
import { copy } from "../ui/clipboard.ts";
import { button, type Markup, remark, warning } from "../ui/widgets.ts";
import { join, onlyVotes, storageWarning } from "./join.ts";
import { offersOfModes, offerToPlayAlone } from "./offers.ts";

/** A room between games: the invitation, the seats, and Start. */

/** The link is not shown until it is asked for, since the screen may be on a stream. */
function invitation(board: BoardState): TemplateResult {
  const { t, screen, session, view } = board;
  const isHidden = hidesCode(board);
  const copyLink = async (control: HTMLElement): Promise<void> => {
    if (await copy(await inviteLink(session.api, screen.options.inviteUrl), control))
      screen.show(t("Invite link copied."));
    else screen.open("invite");
  };
  const code = html`<div>
      <h3>${t("Join code")}</h3>
      <b class="code" translate="no">${(!isHidden && joinCodeOf(board)) || "··· ···"}</b>
      <button type="button" class="link" @click=${() => screen.prefer({ hideCode: !isHidden })}>${isHidden ? t("Show") : t("Hide")}</button>
    </div>`;
  // A code lasts two hours, and a club's table is found in the club.
  const hasCode = view.settings.pace === "live" && !view.club;
  const isWaiting = view.players.length < MODE[view.settings.mode].neededSeats.length;
  return html`<section class="box invitation" part="panel">
    ${hasCode ? code : nothing}
    <div class="row wrap">
      ${button(t("Copy invite link"), (control) => screen.attempt(copyLink(control)), { look: isWaiting ? "primary" : undefined })}
      ${offer(board, t("Ask for players"), { type: "wanted" }, (api) => api.askForPlayers().then(() => screen.show(t("The club has been asked for players."))))}
      ${button(t("Link and QR code"), () => screen.open("invite"))}
      ${crowdOf(view.players, null) ? button(t("Audience"), () => screen.open("audience")) : nothing}
    </div>
  </section>`;
}

function computerWarning({ t, view }: BoardState): Markup {
  const text = view.players.some(({ kind }) => kind === "computer") && unknownWordsText(t, view);
  return text ? warning(text) : nothing;
}

/** What the next game will be: its mode, and its words. */
function heading({ t, view: { settings, wordList }, screen }: BoardState): TemplateResult {
  const mode = PRESENTATION[settings.mode];
  const words =
    settings.deck === "custom"
      ? t("Your own ({count})", { count: wordList?.count ?? 0 })
      : LANGUAGE_NAMES[settings.deck];
  const hasTitle = settings.title && (screen.shape !== "wide" || screen.options.boardOnly);
  return html`<div class="heading">
    <h2 dir="auto">${hasTitle ? `${settings.title} · ` : ""}${mode.name(t)}${settings.pace === "slow" ? ` · ${t("Over days")}` : ""}</h2>
    <small>${mode.help(t)} <b>${t("Words: {words}", { words })}</b></small>
  </div>`;
}

function starting(board: BoardState): TemplateResult {
  const { t, game, screen, view, me } = board;
  const dealsItself =
    !!me && !game && view.settings.pace === "slow" && missingSeats(view.players, view.settings).length > 0;
  const isEarlyVoter = !me && !!crowdOf(view.players, null) && !shutDoor(board);
  // Offers come and go, so they are on the side where they push no button aside.
  const isAtFoot = screen.shape === "tall";
  return html`<div class="starting">
    ${isAtFoot ? offerToPlayAlone(board) : nothing}
    <p class="prompt">${(isEarlyVoter ? t("Stay here: you vote once the game starts.") : beforeDeal(board, false)) || t("The teams are complete. Start when you are ready.")}</p>
    ${dealsItself ? remark(me.team ? t("Send the link, and close this page if you like. The game starts when every seat is taken.") : t("Take a seat before you go. The game starts when every seat is taken.")) : nothing}
    <div class="row wrap">
      ${dealsItself ? nothing : offerCommand(board, t("Start game"), { type: "start" }, DEALING)}
      ${hasCompany(view) && board.may({ type: "shuffle" }) ? button(t("Shuffle teams"), () => screen.open("shuffle")) : nothing}
      ${offerAnySeat(board)}
      ${game ? button(t("Last board"), () => screen.set({ showsSeats: false })) : nothing}
    </div>
    ${isAtFoot ? nothing : [offerToPlayAlone(board), offersOfModes(board)]}
  </div>`;
}

export function lobby(board: BoardState): TemplateResult {
  const { me, screen } = board;
  return html`<div class="lobby" tabindex=${screen.options.spectate ? 0 : nothing}>
    ${heading(board)}${notices(board)}
    ${needsJoin(board) && !onlyVotes(board) ? html`<section class="box" part="panel">${join(board)}</section>` : nothing}
    ${me ? [invitation(board), computerWarning(board)] : nothing}
    ${storageWarning(board)}${teams(board)}${screen.shape === "tall" ? offersOfModes(board) : nothing}
  </div>${starting(board)}`;
}
