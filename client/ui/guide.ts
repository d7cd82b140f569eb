import type { TemplateResult } from "lit";
import type { Localizer } from "../language/localizer.ts";
import { html } from "../lit.ts";

/** It opens in a tab of its own, so that the game, or the site that it is on, stays. */
export function guideLink(t: Localizer, server: string, page: "playing" | "your-site" | "streaming"): TemplateResult {
  return html`<a class="link" href="${server}/guide/${page}?lang=${t.language}" target="_blank" rel="noopener">${t("Read the guide")}</a>`;
}
