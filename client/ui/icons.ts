import type { TemplateResult } from "lit";
import { html } from "../lit.ts";

const PATHS = {
  clues: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  chat: "M4 5h16v11h-9l-4.5 4v-4H4z",
  ask: "M3 4h18v13h-10l-4.5 4v-4H3zM10 9a2 2 0 1 1 2 2v.5M12 14v.1",
  rules: "M8.5 9a3.5 3.5 0 1 1 5.2 3q-1.7 1-1.7 2.8M12 19v.2",
  menu: "M5 12h.5M11.8 12h.5M18.5 12h.5",
  invite: "M10 11a3.5 3.5 0 1 0 0-7 3.5 3.5 0 0 0 0 7M3.5 20a6.5 6 0 0 1 13 0M19 8v6M16 11h6",
  settings: "M4 7h9M17 7h3M4 17h3M11 17h9M15 4v6M9 14v6",
  eye: "M2 12q4-7 10-7t10 7q-4 7-10 7T2 12M12 14.5a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5",
  back: "M14 5l-7 7 7 7",
  forward: "M10 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  edit: "M4 20l1-5L16 4l4 4L9 19z",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v4M16 3v4",
  weak: "M4 19v-3M9.5 19v-7M15 19v-.2M20 19v-.2",
  close: "M6 6l12 12M18 6 6 18",
};

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): TemplateResult {
  return html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true" ?data-points=${name === "back" || name === "forward"}><path d=${PATHS[name]} /></svg>`;
}
