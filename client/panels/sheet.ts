import type { TemplateResult } from "lit";
import { audience } from "../crowd/audience.ts";
import type { Localizer } from "../language/localizer.ts";
import { storageWarning } from "../lobby/join.ts";
import type { BoardState } from "../state/board-state.ts";
import { chat } from "../table/chat.ts";
import { log } from "../table/log.ts";
import { teams } from "../table/teams.ts";
import { words } from "../words/words.ts";
import { alone } from "./alone.ts";
import { challenge } from "./challenge.ts";
import { details } from "./details.ts";
import { dialog } from "./dialog.ts";
import { embed } from "./embed.ts";
import { games } from "./games.ts";
import { invite } from "./invite.ts";
import { list } from "./list.ts";
import { menu } from "./menu.ts";
import { notify } from "./notify.ts";
import { player } from "./player.ts";
import { rules } from "./rules.ts";
import { screens } from "./screens.ts";
import { settings } from "./settings.ts";
import { shuffle } from "./shuffle.ts";

interface PanelContent {
  title(t: Localizer): string;
  render(board: BoardState): unknown;
}

export type RoomPanel =
  | "alone"
  | "audience"
  | "challenge"
  | "chat"
  | "clues"
  | "details"
  | "embed"
  | "games"
  | "invite"
  | "list"
  | "menu"
  | "notify"
  | "player"
  | "rules"
  | "screens"
  | "settings"
  | "shuffle"
  | "teams"
  | "words";

const PANELS: Record<RoomPanel, PanelContent> = {
  alone: { title: (t) => t("Play now"), render: alone },
  audience: { title: (t) => t("Audience"), render: audience },
  challenge: { title: (t) => t("Challenge the clue"), render: challenge },
  chat: { title: (t) => t("Chat"), render: chat },
  clues: { title: (t) => t("Clues"), render: ({ t, game }) => game && log({ t, game }) },
  teams: { title: (t) => t("Teams"), render: (board) => [teams(board), storageWarning(board)] },
  details: { title: (t) => t("You and this room"), render: details },
  embed: { title: (t) => t("Embed"), render: embed },
  games: { title: (t) => t("Past games"), render: games },
  invite: { title: (t) => t("Invite"), render: invite },
  list: { title: (t) => t("Words left"), render: list },
  menu: { title: (t) => t("More"), render: (board) => menu(board, (name) => PANELS[name].title(board.t)) },
  notify: { title: (t) => t("Notifications"), render: notify },
  player: { title: (t) => t("Player"), render: player },
  rules: {
    title: (t) => t("How to play"),
    render: ({ t, view, screen }) => rules(t, view.settings.mode, screen.options.server),
  },
  screens: { title: (t) => t("Links for watching"), render: screens },
  settings: { title: (t) => t("Settings"), render: settings },
  shuffle: { title: (t) => t("Shuffle teams"), render: shuffle },
  words: { title: (t) => t("Your own words"), render: words },
};

export function sheet(board: BoardState): TemplateResult {
  const { t, screen } = board;
  // An older build may hand over with a panel open that this one does not have.
  const panel = PANELS[screen.state.panel?.name as RoomPanel] ?? PANELS.menu;
  return dialog({ screen, title: panel.title(t), content: panel.render(board) });
}
