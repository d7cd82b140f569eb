import type { TemplateResult } from "lit";
import type { Localizer } from "../language/localizer.ts";
import { html, live, nothing, state } from "../lit.ts";
import { icon } from "../ui/icons.ts";
import { Part, part } from "../ui/part.ts";
import { button, typed } from "../ui/widgets.ts";
import type { Draft } from "./draft.ts";

/** The first are few, so that the choices below them are near. */
const SHOWN = { first: 24, more: 400 };

/** A draft's cards, each of which can be corrected or struck out. */
class DraftCards extends Part<{ t: Localizer; draft: Draft; changed(): void }> {
  @state() private shown = SHOWN.first;

  protected override render(): TemplateResult {
    const { t, draft, changed } = this.input;
    const items = draft.cards.slice(0, this.shown).map((card, index) => {
      const change = (patch: Partial<typeof card>): void => {
        Object.assign(card, patch);
        changed();
      };
      return html`<li ?data-struck=${card.isStruck}>
        <input dir="auto" aria-label=${t("Card {number}", { number: index + 1 })} .value=${live(card.word)} @input=${(event: Event) => change({ word: typed(event) })}>
        <button type="button" class="pill" data-repeats aria-pressed=${card.isStruck} aria-label=${t("Strike out {word}", { word: card.word })}
          @click=${() => change({ isStruck: !card.isStruck })}>${icon("close")}</button>
      </li>`;
    });
    const more = button(t("Show more"), () => (this.shown += SHOWN.more), { look: "quiet" });
    return html`<ul>${items}</ul>${draft.cards.length > this.shown ? more : nothing}`;
  }
}

export const draftCards = part("draft-cards", DraftCards);
