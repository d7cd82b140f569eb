import type { TemplateResult } from "lit";
import type { Localizer } from "../language/localizer.ts";
import { html, nothing, state } from "../lit.ts";
import { askForPush, declinePush, type Obstacle, obstacleToPush, wantsPush } from "../push/subscription.ts";
import type { BoardState } from "../state/board-state.ts";
import { pageLink } from "../state/links.ts";
import { Part, part } from "../ui/part.ts";
import { button, type Markup, warning } from "../ui/widgets.ts";
import { toggle } from "./form.ts";

/** Where push cannot work, what to do instead. */
function adviceOn(t: Localizer, obstacle: Obstacle): string {
  return {
    embedded: t(
      "Notifications cannot work inside another site. Open this game on its own page, and ask for them there.",
    ),
    insecure: t(
      "Notifications need HTTPS, which this server lacks. “Your games” on its home page shows when it is your move.",
    ),
    uninstalled: t(
      "On an iPhone or an iPad, first tap Share and “Add to Home Screen”. Then bring your games into that app with a code from “Your games”, and ask again there.",
    ),
    unsupported: t("This browser has no notifications. “Your games” on the home page shows when it is your move."),
    blocked: t(
      "This browser blocks notifications from this site. Allow them in its settings, next to the address, and ask again.",
    ),
  }[obstacle];
}

class Notify extends Part<BoardState> {
  /** The game's own page, with a code that takes the seat along. */
  @state() private link = "";

  protected override firstUpdated(): void {
    const { screen, session } = this.input;
    if (obstacleToPush(this.input) !== "embedded") return;
    void screen.attempt(
      session.api.newCode("transfer").then(({ code }) => (this.link = `${pageLink(session.api)}#code=${code}`)),
    );
  }

  protected override render(): TemplateResult {
    const board = this.input;
    const { t } = board;
    const obstacle = obstacleToPush(board);
    if (!obstacle) {
      const caption = {
        label: t("Tell me when it is my move"),
        help: t("On this device, whenever this game is out of sight."),
      };
      return toggle(t, caption, !!wantsPush(board), (on) => (on ? askForPush(board) : declinePush(board)));
    }
    const way = this.link
      ? html`<a class="button primary" href=${this.link} target="_blank" rel="noopener">${t("Play on the full page")}</a>`
      : board.screen.options.isOwnPage
        ? html`<a class="button" href="/">${t("Your games")}</a>`
        : nothing;
    return html`${warning(adviceOn(t, obstacle))}${way}`;
  }
}

export const notify = part("notify rows", Notify);

/** A slow room offers it to whoever has a seat, until they say yes or no. */
export function offerOfPush(board: BoardState): Markup {
  const { t, me, view, game, task, screen } = board;
  if (view.settings.pace !== "slow" || !me?.team || task || game?.result || wantsPush(board) !== undefined)
    return nothing;
  // Inside another site it takes a trip to our own page, which can wait until there is a game.
  if (!game && obstacleToPush(board) === "embedded") return nothing;
  const ask = (): unknown => (obstacleToPush(board) ? screen.open("notify") : askForPush(board));
  return html`<div class="notice"><p>${t("Be told when it is your move?")}</p>
    ${button(t("Notify me"), ask)}${button(t("No thanks"), () => declinePush(board), { look: "quiet" })}</div>`;
}
