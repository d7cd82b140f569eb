import type { Notice } from "../../shared/protocol/errors.ts";
import type { Body } from "../../shared/protocol/requests.ts";
import type { View } from "../../shared/protocol/view.ts";
import { crowdOf } from "../../shared/room/roles.ts";
import type { ClubPanel } from "../club/club.ts";
import { refusalIn } from "../connection/api.ts";
import { browserStorage, type Preferences, tabStorage } from "../connection/storage.ts";
import { noticeText } from "../language/labels.ts";
import type { Localizer } from "../language/localizer.ts";
import type { RoomPanel } from "../panels/sheet.ts";
import type { PuzzlePanel } from "../puzzle/frame.ts";
import type { Draft } from "../words/draft.ts";
import type { Arrival } from "./start.ts";

/** `wide` has side columns, `tall` is an upright phone, and `short` one on its side. */
export type Shape = "wide" | "tall" | "short";

/** What the element's attributes, and its page's address, ask for. */
export interface Options {
  server: string;
  room?: string;
  puzzle?: string;
  club?: string;
  /** The visitor's pass. */
  member?: string;
  /** One of the site's own pages, which has an address bar to itself. */
  isOwnPage: boolean;
  spectate: boolean;
  boardOnly: boolean;
  showsPicks: boolean;
  /** The site has chosen the theme, so the player has no choice of their own. */
  hasTheme: boolean;
  invite?: string;
  inviteUrl?: string;
  /** A code for a seat, from another device. */
  code?: string;
  playerName?: string;
  /** The club that this table is in, or the shared table that this player left to play alone (P10). */
  cameFrom?: string;
}

/** What a screen needs of the element that shows it. */
export interface ScreenOwner {
  options(): Options;
  localizer(): Localizer;
  requestUpdate(): void;
  refused(notice: Notice): void;
  /** The session has a new token, or with `false`, the code that was offered has been turned down. */
  entered(hasToken?: boolean): void;
  goTo(arrival: Arrival | undefined): void;
}

export type PanelName = RoomPanel | PuzzlePanel | ClubPanel;

export interface Panel {
  name: PanelName;
  player?: string;
}

/** What is on this one screen, in one room. */
export interface ScreenState {
  panel: Panel | null;
  selected: number | null;
  /** The cards that have just been revealed, and so turn over. */
  fresh: number[];
  /** What happened while the player was away: from which turn, and the cards that have yet to be played back. */
  recap: { turn: number; unplayed: number[] } | null;
  /** After a game: the seats in place of the board. Undefined until the first view. */
  showsSeats: boolean | undefined;
  /** The number of a finished game that is being replayed in place of the table. */
  replay: number | null;
  /** A puzzle that the visitor has gone on to, in place of whatever the page asked for. */
  puzzle: string | null;
  unread: number;
  toast: { text: string; isError: boolean } | null;
  spoken: { id: number; text: string }[];
  joinCode: { code: string; expires: number | null } | null;
  /** Words that were pasted, and cards that were corrected, and not yet used. They outlive their panel. */
  draftWords: string;
  draftCards: Draft | null;
  /** How they are to be used. Until the host chooses, the room's own list speaks for itself. */
  draftUse: Body<"wordsPatch">;
}

const TOAST_MS = 5000;
const SPOKEN_KEPT = 12;
const BLANK: ScreenState = {
  panel: null,
  selected: null,
  fresh: [],
  recap: null,
  showsSeats: undefined,
  replay: null,
  puzzle: null,
  unread: 0,
  toast: null,
  spoken: [],
  joinCode: null,
  draftWords: "",
  draftCards: null,
  draftUse: {},
};

/** What one visitor sees and nobody else does. It has no DOM in it. */
export class Screen {
  state = BLANK;
  shape: Shape = "wide";
  preferences: Preferences = browserStorage.get("preferences") ?? {};
  /** Each window decides for itself, and only its own "Show key" ever shows it: it may be the one on camera. */
  hidesKey = false;
  readonly owner: ScreenOwner;
  /** The panels are built apart, and must use the same stand-in where the browser has no storage. */
  readonly storage = browserStorage;
  #said = 0;
  #guardedDeal = "";
  #toastTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(owner: ScreenOwner) {
    this.owner = owner;
    if (this.preferences.hideKey || tabStorage.get("hideKey")) this.#hideHere(true);
  }

  get options(): Options {
    return this.owner.options();
  }

  get t(): Localizer {
    return this.owner.localizer();
  }

  /** The name to offer in a name field. */
  get name(): string {
    return this.options.playerName || this.preferences.name || "";
  }

  set(change: Partial<ScreenState>): void {
    this.state = { ...this.state, ...change };
    this.owner.requestUpdate();
  }

  /** For another room. */
  reset(): void {
    // What was last said may be why the room was left, and a club's address may name a puzzle.
    const { toast, puzzle } = this.state;
    this.state = { ...BLANK, toast, puzzle };
    this.#said = 0;
  }

  open(name: PanelName, player?: string): void {
    this.set({ panel: { name, player } });
  }

  close(): void {
    this.set({ panel: null });
  }

  prefer(change: Preferences): void {
    this.preferences = { ...browserStorage.get("preferences"), ...change };
    browserStorage.set("preferences", this.preferences);
    this.owner.requestUpdate();
  }

  /** Hiding also holds for every window that is opened later. Showing holds for this one, until it is reloaded. */
  hideKey(hidden: boolean, isEverywhere = hidden): void {
    this.#hideHere(hidden);
    this.prefer(isEverywhere ? { hideKey: true } : {});
  }

  /** Where the crowd plays, a spymaster's screen may be on a stream, so each deal starts with its key hidden. */
  guardKey({ room, game, players }: View, you: string | null): void {
    const deal = `${room} ${game?.number}`;
    const isSpymaster = players.some(({ id, role }) => id === you && role === "spymaster");
    if (deal === this.#guardedDeal || !isSpymaster || !crowdOf(players, null)) return;
    this.#guardedDeal = deal;
    this.hidesKey ||= !tabStorage.get(`private ${room}`);
  }

  /** For screen readers. */
  say(text: string): void {
    // Each line takes the place of the oldest, so that the others stay untouched and are not read out again.
    const spoken = [...this.state.spoken];
    spoken[this.#said % SPOKEN_KEPT] = { id: ++this.#said, text };
    this.set({ spoken });
  }

  /** For the eye alone. */
  flash(text: string, isError = false): void {
    this.set({ toast: { text, isError } });
    clearTimeout(this.#toastTimer);
    this.#toastTimer = setTimeout(() => this.set({ toast: null }), TOAST_MS);
  }

  /** For everyone. */
  show(text: string, isError = false): void {
    this.flash(text, isError);
    this.say(text);
  }

  /** Waits for a request. True when it went through. A refusal is shown, unless `takes` it says that it has been. */
  async attempt(request: Promise<unknown>, takes?: (notice: Notice) => boolean): Promise<boolean> {
    try {
      await request;
      return true;
    } catch (error) {
      const notice = refusalIn(error);
      if (takes?.(notice)) return false;
      this.show(noticeText(this.t, notice), true);
      this.owner.refused(notice);
      return false;
    }
  }

  #hideHere(hidden: boolean): void {
    this.hidesKey = hidden;
    tabStorage.set("hideKey", hidden || undefined);
  }
}
