import type { TemplateResult } from "lit";
import type { ClubView } from "../../shared/protocol/clubs.ts";
import { roomOn } from "../../shared/protocol/links.ts";
import { ClubApi } from "../connection/clubs.ts";
import type { Session } from "../connection/session.ts";
import { noticeText } from "../language/labels.ts";
import { html, nothing } from "../lit.ts";
import type { BoardState } from "../state/board-state.ts";
import type { Screen } from "../state/screen.ts";

/** A club for members is entered by way of its own site, which is where a visitor has a pass (M3). */

type Door = Pick<ClubView, "page">;

/** A room does not know whom its club admits, so the club is asked once. */
const doors = new WeakMap<Session, Door | undefined>();

/** Undefined where anyone may play, and until the club has answered. */
export function doorOf({ screen, session, view: { club } }: BoardState): Door | undefined {
  if (club && !doors.has(session)) {
    doors.set(session, undefined);
    const asking = new ClubApi(session.api.server, club).view().then(({ access, page }) => {
      if (access === "members") doors.set(session, { page });
      screen.set({});
    });
    void screen.attempt(asking, () => true);
  }
  return doors.get(session);
}

/** The door that this visitor is outside. */
export function shutDoor(board: BoardState): Door | undefined {
  return board.me || board.screen.options.member ? undefined : doorOf(board);
}

/** On the club's own site there is nowhere else to send them. */
export function membersOnly({ t, options }: Screen, { page }: Door, room?: string): TemplateResult {
  const link = page && options.server === location.origin && roomOn(page, room);
  return html`<p class="warning">${noticeText(t, { detail: { reason: "members_only" } })}
    ${link ? html`<a href=${link} target="_blank" rel="noopener">${page}</a>` : nothing}</p>`;
}
