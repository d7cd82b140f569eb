import type { TemplateResult } from "lit";
import { html } from "../lit.ts";
import type { Screen } from "../state/screen.ts";
import { icon } from "../ui/icons.ts";
import { Part, part } from "../ui/part.ts";

interface Input {
  screen: Screen;
  title: string;
  content: unknown;
}

/** A sheet over the table. It is no modal `<dialog>`, which would cover the whole of the host's page. */
class Dialog extends Part<Input> {
  #shown: string | undefined;
  #held: Element | undefined;

  /** A control that goes takes the focus with it, and the sheet would then no longer hear Escape. */
  protected override firstUpdated(): void {
    this.addEventListener("focusin", ({ target }) => (this.#held = target as Element));
    new MutationObserver(() => {
      if (this.#held?.isConnected === false && document.activeElement === document.body) this.#focus();
    }).observe(this, { childList: true, subtree: true });
  }

  #focus(): void {
    this.querySelector<HTMLElement>(".sheet")?.focus({ preventScroll: true });
  }

  protected override updated(): void {
    const name = this.input.screen.state.panel?.name;
    if (name !== this.#shown) this.#focus();
    this.#shown = name;
  }

  protected override render(): TemplateResult {
    const { screen, title, content } = this.input;
    const { t } = screen;
    const close = (): void => screen.close();
    return html`<div class="backdrop" @click=${close}></div>
      <div class="sheet" part="panel" role="dialog" aria-labelledby="sheet-title" tabindex="-1"
        data-panel=${screen.state.panel?.name} @keydown=${(event: KeyboardEvent) => event.key === "Escape" && close()}>
        <header>
          <h2 id="sheet-title">${title}</h2>
          <button type="button" class="pill" part="button" aria-label=${t("Close")} @click=${close}>${icon("close")}</button>
        </header>
        <div class="content" tabindex="0" role="group" aria-labelledby="sheet-title">${content}</div>
      </div>`;
  }
}

export const dialog = part("overlay", Dialog);
