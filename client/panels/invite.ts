import type { TemplateResult } from "lit";
import { crowdOf } from "../../shared/room/roles.ts";
import { html, nothing, state } from "../lit.ts";
import type { BoardState } from "../state/board-state.ts";
import { hidesCode, joinCodeOf } from "../state/join-code.ts";
import { inviteLink } from "../state/links.ts";
import { confirmButton } from "../ui/confirm-button.ts";
import { Part, part } from "../ui/part.ts";
import { button } from "../ui/widgets.ts";
import { copyable, copyButton, row, toggle } from "./form.ts";
import { qrCode } from "./qr.ts";

class Invite extends Part<BoardState> {
  @state() private link = "";

  protected override firstUpdated(): void {
    void this.input.screen.attempt(this.#fetch());
  }

  protected override render(): TemplateResult {
    const board = this.input;
    const { t, screen, session, view } = board;
    const isHidden = hidesCode(board);
    const address = screen.options.inviteUrl ?? `${screen.options.server}/join`;
    const help = t("Read it aloud. Friends type it in at {address}", { address: address.replace(/^\w+:\/\//, "") });
    const caption = { label: t("Invite link"), help: t("Whoever has it can join and play.") };
    const replace = {
      t,
      label: t("Replace the invite"),
      warning: t("The link and the join code stop working. Those who have joined stay."),
      action: () => screen.attempt(session.api.replaceInvite().then(() => this.#fetch())),
    };
    return html`
      ${isHidden ? row(caption, copyButton(screen, this.link, caption.label, "primary")) : copyable(screen, caption, this.link, "primary")}
      ${this.link && !isHidden ? qrCode(t, this.link) : nothing}
      ${isHidden || view.club ? nothing : row({ label: t("Join code"), help }, html`<output class="code" translate="no">${joinCodeOf(board)}</output>`)}
      ${toggle(t, { label: t("Hide the link and the join code"), help: t("For a screen that is on a stream.") }, isHidden, (hideCode) => screen.prefer({ hideCode }))}
      ${crowdOf(view.players, null) ? button(t("Link for voters"), () => screen.open("audience")) : nothing}
      ${button(t("Links for watching"), () => screen.open("screens"))}
      ${board.may({ type: "invite" }) && !view.club ? confirmButton(replace) : nothing}`;
  }

  async #fetch(): Promise<void> {
    this.link = await inviteLink(this.input.session.api, this.input.screen.options.inviteUrl);
  }
}

export const invite = part("invite rows", Invite);
