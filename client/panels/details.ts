import type { TemplateResult } from "lit";
import { seatCodeOf } from "../../shared/protocol/codes.ts";
import { regionName } from "../language/names.ts";
import { html, nothing, state } from "../lit.ts";
import type { BoardState } from "../state/board-state.ts";
import { pageLink, readPasted } from "../state/links.ts";
import { offer } from "../table/offer.ts";
import { confirmButton } from "../ui/confirm-button.ts";
import { Part, part } from "../ui/part.ts";
import { button, field, type Markup, remark, warning } from "../ui/widgets.ts";
import { copyable, row } from "./form.ts";
import { qrCode } from "./qr.ts";

const MEASURE_MS = 2000;

/** The connection, and the codes that carry a seat to another device. */
class Details extends Part<BoardState> {
  @state() private shown: { kind: "transfer" | "recovery"; code: string } | undefined;
  @state() private pasted = "";
  #measuring: ReturnType<typeof setInterval> | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.#measuring = setInterval(() => this.input.session.ping(), MEASURE_MS);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearInterval(this.#measuring);
  }

  protected override render(): TemplateResult {
    const { t, view, me, session, screen, may } = this.input;
    const milliseconds = Math.ceil(session.roundTrip ?? 0);
    const fact = (label: string, value: string, help?: string): TemplateResult =>
      row({ label, help }, html`<output aria-live="off">${value}</output>`);
    const issue = (label: string, kind: "transfer" | "recovery"): Markup =>
      offer(this.input, label, { type: kind }, async (api) => (this.shown = { kind, ...(await api.newCode(kind)) }));
    const erase = {
      t,
      label: t("Delete the room"),
      warning: t("Its games and its chat are erased for everyone."),
      action: () => screen.attempt(session.api.erase()),
    };
    return html`
      ${fact(t("Round trip"), milliseconds ? t("{milliseconds} ms", { milliseconds }) : "…", t("From this device to the room and back."))}
      ${session.isWeak ? warning(t("Your connection is weak. Your moves still count, a moment later.")) : nothing}
      ${fact(t("Room"), view.room)}
      ${fact(t("Region"), regionName(t, view.region))}
      ${me ? (screen.hidesKey ? warning : remark)(t("A code opens your seat on a second device. Keep it off camera.")) : nothing}
      ${issue(t("Continue on another device"), "transfer")}${issue(t("Make a recovery code"), "recovery")}
      ${this.#code()}${screen.options.spectate ? nothing : this.#claim()}
      ${may({ type: "erase" }) ? confirmButton(erase) : nothing}`;
  }

  #code(): Markup {
    if (!this.shown) return nothing;
    const { t, screen, session } = this.input;
    const link = `${pageLink(session.api)}#code=${this.shown.code}`;
    if (this.shown.kind === "recovery") {
      const help = t("Keep it safe. It makes any browser the host, and replaces the last one.");
      return copyable(screen, { label: t("Recovery link"), help }, link);
    }
    const help = t("Open this on the other device. It works once, for ten minutes.");
    const { server, room } = session.api;
    const where = t("Or go to {address} there, and type this code.", { address: new URL(server).host });
    return html`${copyable(screen, { label: t("Link"), help }, link)}${qrCode(t, link)}
      ${remark(where)}<output class="code" translate="no">${seatCodeOf(room, this.shown.code)}</output>`;
  }

  #claim(): TemplateResult {
    const { t, screen, session } = this.input;
    const enter = async (): Promise<void> => {
      const code = readPasted(this.pasted).code ?? this.pasted;
      if (!(await screen.attempt(session.api.claim({ code, name: screen.name || t("Host") })))) return;
      screen.close();
      screen.owner.entered();
    };
    const label = t("A code from another device");
    return html`<div class="row">${field({ label, value: this.pasted, input: (text) => (this.pasted = text), enter })}${button(t("Use it"), enter)}</div>`;
  }
}

export const details = part("details rows", Details);
