import type { TemplateResult } from "lit";
import type { CodenamesBoard } from "../element/board.ts";
import { html } from "../lit.ts";
import type { BoardState } from "../state/board-state.ts";
import type { Screen } from "../state/screen.ts";
import { offer } from "../table/offer.ts";
import { guideLink } from "../ui/guide.ts";
import { Part, part } from "../ui/part.ts";
import { remark } from "../ui/widgets.ts";
import { copyButton } from "./form.ts";

function snippet(screen: Screen, label: string, code: string): TemplateResult {
  return html`<div class="stack">
    <b>${label}</b>
    <div class="row copyable">
      <textarea class="snippet" rows="3" readonly aria-label=${label} .value=${code}></textarea>
      ${copyButton(screen, code, label)}
    </div>
  </div>`;
}

/** The two ways to put a room or a puzzle on a site. */
export function snippets(
  screen: Screen,
  attribute: "room" | "puzzle" | "club",
  id: string,
  withAdvice = true,
): TemplateResult[] {
  const { t, options } = screen;
  const script = `<script type="module" src="${options.server}/embed.js"></script>`;
  const frame = `<iframe src="${options.server}/embed/${id}" width="100%" height="620" title="Codenames" frameborder="0">`;
  const advice = t(
    'To match your site, add theme="light" or theme="dark", or set CSS properties such as --codenames-accent.',
  );
  return [
    snippet(screen, t("For any page"), `${script}\n<codenames-board ${attribute}="${id}"></codenames-board>`),
    ...(withAdvice ? [remark(advice)] : []),
    snippet(screen, t("For sites that allow no script"), `${frame}</iframe>`),
  ];
}

function whoCanPlay(board: BoardState): TemplateResult {
  const { t, view } = board;
  if (view.settings.standing && view.settings.access === "open") {
    return html`<p>${t("This is a standing table: any visitor to your page can sit down and play while you are away.")}</p>`;
  }
  const patch = { standing: true, access: "open" } as const;
  return html`<p>${t("Visitors to your page can watch this room. At a standing table they can also play, while you are away.")}</p>
    ${offer(board, t("Make it a standing table, open to all"), { type: "settings", patch }, (api) => api.configure(patch), { look: "primary" })}`;
}

/** The snippets for a site, and a preview. That shows this board's own view, so it is not counted as a spectator. */
class Embed extends Part<BoardState> {
  #preview: CodenamesBoard | undefined;

  protected override render(): TemplateResult {
    const board = this.input;
    const { t, session } = board;
    const { server, room } = session.api;
    const { localName, theme } = (this.getRootNode() as ShadowRoot).host as CodenamesBoard;
    this.#preview ??= document.createElement(localName) as CodenamesBoard;
    const look = { className: "preview", inert: true, spectate: true, picks: "hide", theme, lang: t.language };
    Object.assign(this.#preview, look, { server, room, previewOf: board });
    return html`
      ${whoCanPlay(board)}
      ${snippets(board.screen, "room", room)}
      <p>${guideLink(t, server, "your-site")}</p>
      <div class="stack"><b>${t("Preview")}</b>${this.#preview}</div>`;
  }
}

export const embed = part("embed rows", Embed);
