import type { TemplateResult } from "lit";
import type { PuzzleReport } from "../../shared/protocol/puzzles.ts";
import { html } from "../lit.ts";
import type { Screen } from "../state/screen.ts";
import { type Face, facesOf } from "../table/card.ts";
import { grid } from "../table/grid.ts";
import { notes } from "../table/sides.ts";
import { loadFonts } from "../ui/fonts.ts";

interface Parts {
  report: PuzzleReport;
  headline: string;
  prompt: string;
  facts: string;
  /** What differs from a plain card that shows its identity. */
  face(card: number): Partial<Face>;
  tapped?(card: number): void;
  clues: unknown;
  controls: unknown;
  /** For a wide screen's right side. */
  aside: TemplateResult;
}

/** A puzzle as its maker sees it, with its key: while it is written, and afterwards. */
export function keyedBoard(
  screen: Screen,
  { report, headline, prompt, facts, face, tapped, clues, controls, aside }: Parts,
): TemplateResult {
  const { t } = screen;
  const { words, key, summary } = report;
  const game = {
    cards: words.map((word) => ({ word, revealed: null })),
    key,
    language: summary.language,
    history: [],
    result: null,
  };
  const faces = facesOf(game, []).map((plain, card) => ({ ...plain, ...face(card) }));
  const list = notes(t("Clues"), clues, "clues");
  loadFonts(screen.options.server, words.join());
  return html`
    <div class="banner" part="banner">
      <p class="slip" data-team="agent" ?data-long=${headline.length > 13}><bdi>${headline}</bdi></p>
      <div class="say" role="status"><p class="prompt">${prompt}</p><p class="facts">${facts}</p></div>
    </div>
    ${grid({ t, room: summary.puzzle, game, faces, tapped })}
    ${screen.shape === "wide" ? html`<div class="side left">${list}</div><div class="side right">${aside}</div>` : list}
    <div class="controls">${controls}</div>`;
}
