import type { PropertyValues, TemplateResult } from "lit";
import { isRunning } from "../../shared/game/state.ts";
import type { View } from "../../shared/protocol/view.ts";
import type { News } from "../connection/session.ts";
import { catalogFor } from "../language/catalogs.ts";
import { localizer } from "../language/localizer.ts";
import { html, LitElement, property, staticHtml } from "../lit.ts";
import { type BoardState, boardState } from "../state/board-state.ts";
import { keepJoinCode } from "../state/join-code.ts";
import { noteNews } from "../state/news.ts";
import { ownerMark } from "../state/pass.ts";
import { type Options, Screen } from "../state/screen.ts";
import type { Arrival } from "../state/start.ts";
import { announcements, noTable, shapeOf, tableLayout } from "../table/layout.ts";
import { singleTaps } from "../ui/double-tap.ts";
import { loadFonts } from "../ui/fonts.ts";
import { defineAnew } from "../ui/part.ts";
import { ClubAddress } from "./club-address.ts";
import { Connection } from "./connection.ts";
import { emit, emitNews, publicPartOf } from "./events.ts";
import { KeptFocus } from "./focus.ts";
import { successor } from "./lazy.ts";
import { Panels } from "./panels.ts";
import { styles } from "./styles.ts";
import { WakeLock } from "./wake-lock.ts";
import { Whereabouts } from "./whereabouts.ts";

const OWN_SERVER = new URL(import.meta.url).origin;

let successorTag: ReturnType<typeof defineAnew> | undefined;

/** Invitations lead only to web pages. */
function webAddress(text: string | undefined): string | undefined {
  const link = text && Object.assign(document.createElement("a"), { href: text });
  return link && /^https?:$/.test(link.protocol) ? link.href.split("#")[0] : undefined;
}

/**
 * A whole table of Codenames: seats, board, clues and chat. It fills the height that it is given.
 *
 * @tagname codenames-board
 *
 * @fires {CustomEvent} codenames-view - The room has changed. `detail` is the public view.
 * @fires {CustomEvent} codenames-game-over - A game has ended. `detail` is its result, with `room` and `number`.
 * @fires {CustomEvent} codenames-puzzle-over - The visitor has finished a puzzle. `detail` is its result, with `puzzle`.
 * @fires {CustomEvent} codenames-room - The visitor has started a room. `detail` has `room` and `url`.
 * @fires {CustomEvent} codenames-turn - It has become, or stopped being, the visitor's move. `detail` has `yours`.
 * @fires {CustomEvent} codenames-error - A request was refused, or the room is gone. `detail` has `code` and `message`.
 *
 * @slot logo - The site's own logo, in place of the name in the top bar.
 *
 * @csspart frame - The whole widget.
 * @csspart banner - The bar with the clue.
 * @csspart grid - The 25 cards together.
 * @csspart card - One card.
 * @csspart panel - A team, the clues, the chat or an open dialog.
 * @csspart button - Any button but a card.
 *
 * @cssprop --codenames-font - The font family.
 * @cssprop --codenames-background - Behind everything.
 * @cssprop --codenames-surface - Panels.
 * @cssprop --codenames-text - Text on those two.
 * @cssprop --codenames-accent - The main button. It takes dark text.
 * @cssprop --codenames-red - The red team. It takes white text.
 * @cssprop --codenames-blue - The blue team. It takes white text.
 * @cssprop --codenames-agent - Duet's agents. It takes white text.
 * @cssprop --codenames-card - A card that is not revealed.
 * @cssprop --codenames-card-text - Its word.
 * @cssprop --codenames-radius - The corners of cards and panels.
 */
export class CodenamesBoard extends LitElement {
  static override styles = styles;

  /** The room's id. With none, the element offers to start one. */
  @property({ reflect: true }) room?: string;
  /** A puzzle's id, in place of a room. `daily` is the day's board, and `new` lets the visitor make one. */
  @property() puzzle?: string;
  /** A club's id: its day's board, its tables and its standings. */
  @property() club?: string;
  /** The pass by which the club's site vouches for this visitor. Set it again when it is renewed. */
  @property() member?: string;
  /** The server's address. By default it is where the script came from. */
  @property() server?: string;
  /** Lets visitors join a room that needs an invite. */
  @property() invite?: string;
  /** Where invitations lead: the page that this element is on. It finds the room and the invite in the fragment. */
  @property({ attribute: "invite-url" }) inviteUrl?: string;
  /** Watch only. No token is read. */
  @property({ type: Boolean }) spectate = false;
  /** A suggested name, such as the visitor's on the host site. */
  @property({ attribute: "player-name" }) playerName?: string;
  /** `board` shows the grid and the clue alone. */
  @property() layout: "full" | "board" = "full";
  /** `auto` follows the visitor's device. */
  @property() theme: "auto" | "light" | "dark" = "auto";
  /** The interface's language. By default it is the page's, and then the browser's. */
  @property() override lang = "";
  /** Whether spectators see the crowd's picks. Hide them on a screen that players can see. */
  @property() picks: "show" | "hide" = "show";
  /** The number of a finished game, to replay it in place of the live one. */
  @property({ type: Number }) replay?: number;
  /** A code from another device, offered to the visitor. It is no attribute, so that it stays out of the markup. */
  @property({ attribute: false }) code?: string;
  /** @internal A room to go to. The home page sets it, and so does an older build that hands over. */
  @property({ attribute: false }) arrival?: Arrival;
  /** @internal Another board, whose public view this one shows with no connection of its own. */
  @property({ attribute: false }) previewOf?: BoardState;

  /** @internal Our own pages close its sheet with Back, and put a join code on the television. */
  readonly screen: Screen = new Screen({
    options: () => this.#options,
    localizer: () =>
      localizer(catalogFor(this, this.screen.preferences.language), this.#board?.view.settings.teamNames),
    requestUpdate: () => this.requestUpdate(),
    refused: ({ code, message }) => emit(this, "codenames-error", { code, message }),
    entered: (hasToken = true) => {
      this.code = undefined;
      if (hasToken) this.#connection.entered();
    },
    goTo: (arrival) => {
      this.arrival = arrival;
      if (!arrival) this.#whereabouts.goTo(undefined);
    },
  });
  readonly #connection = new Connection(this, (news, before) => this.#onNews(news, before));
  readonly #whereabouts = new Whereabouts(this, () => this.#server);
  readonly #clubAddress = new ClubAddress(this);
  readonly #panels = new Panels(this);
  readonly #wakeLock = new WakeLock();
  readonly #singleTaps = singleTaps();
  #size: ResizeObserver | undefined;
  #board: BoardState | undefined;
  #handover: Arrival | undefined;
  #isMyTurn = false;

  constructor() {
    super();
    for (const each of [this.#connection, this.#whereabouts, this.#clubAddress, this.#wakeLock, new KeptFocus(this)])
      this.addController(each);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#size ??= new ResizeObserver(() => {
      this.screen.shape = shapeOf(this.clientWidth, this.clientHeight);
      this.requestUpdate();
    });
    this.#size.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#size?.disconnect();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (successor) this.#handOver();
    else this.#prepare(changed);
  }

  #prepare(changed: PropertyValues): void {
    const { screen, previewOf } = this;
    this.#whereabouts.follow();
    const arrival = changed.has("arrival") ? this.arrival : undefined;
    if (arrival) this.#whereabouts.goTo(arrival);
    // A preview shares its page's address, and must not follow it.
    if (this.club && !this.inert) this.#clubAddress.follow();
    const room = this.isConnected && !this.replay && !previewOf && !this.puzzle && this.room?.toLowerCase();
    const address = room ? { server: this.#server, room, spectate: this.spectate, mark: ownerMark(this.member) } : null;
    if (this.#connection.follow(address) && this.hasUpdated) screen.reset();
    if (!this.club) this.#whereabouts.followPuzzle(changed.has("puzzle") || changed.has("room") || !this.hasUpdated);
    // Whoever may play will want them soon.
    if (address && !this.spectate) this.#panels.get();
    if (arrival?.panel) screen.set({ panel: arrival.panel });
    if (arrival?.isNew) emit(this, "codenames-room", { room: arrival.room, url: `${this.#server}/r/${arrival.room}` });

    const { session } = this.#connection;
    // A player waits for their own view, since the public one has neither their controls nor their key.
    if (arrival?.first && arrival.first.view.room === room && !!arrival.first.you === !!session?.api.token)
      session?.adopt(arrival.first.view, arrival.first.you);
    const view = session?.status === "gone" || session?.status === "full" ? undefined : session?.view;
    if (session && view) screen.guardKey(view, session.you);
    this.#board =
      session &&
      view &&
      boardState(session, (session.you && this.#panels.get()?.withMyMarks(session, view)) || view, screen);
    if (this.#board && !this.spectate) this.#panels.get()?.keepUp(this.#board);
    if (previewOf) this.#board = boardState(previewOf.session, publicPartOf(previewOf.view), screen, null);
  }

  protected override updated(): void {
    const board = this.#board;
    const yours = !!board?.task;
    if (yours !== this.#isMyTurn) emit(this, "codenames-turn", { yours });
    // After the sound of the move that brought the turn.
    if (yours && !this.#isMyTurn && this.#hasSound) this.#panels.get()?.play("turn", 0.5);
    this.#isMyTurn = yours;
    this.#wakeLock.keep(isRunning(board?.game) && (!!board?.me || this.layout === "board"));
    const words = board?.game?.cards.map(({ word }) => word);
    if (this.isConnected) loadFonts(this.#server, `a${this.screen.t("Red")}${words}`);
  }

  protected override render(): TemplateResult {
    if (successor) return this.#renderSuccessor(successor);
    const { screen } = this;
    const theme = this.#options.hasTheme ? this.theme : screen.preferences.theme;
    return html`<div class="frame" part="frame" lang=${screen.t.language} dir=${screen.t.direction} data-theme=${theme ?? "auto"}
      data-shape=${screen.shape} @click=${this.#singleTaps} @keydown=${this.#singleTaps} @pointermove=${this.#onStir}
      @pointerdown=${this.#onStir} @keyup=${this.#onStir}>
      <div class="scale">${this.#content()}${announcements(screen)}</div>
    </div>`;
  }

  #content(): unknown {
    const { screen, room } = this;
    const number = this.replay || screen.state.replay;
    const name = screen.state.puzzle ?? this.#options.puzzle;
    if (name) return this.#panels.get()?.puzzle({ screen, name }) ?? this.#panels.placeholder(screen.t);
    if (!room && this.club) return this.#panels.get()?.club(screen) ?? this.#panels.placeholder(screen.t);
    if (!room) return this.#panels.get()?.start(screen) ?? this.#panels.placeholder(screen.t);
    if (number) return this.#panels.get()?.replay({ screen, room, number }) ?? this.#panels.placeholder(screen.t);
    return this.#board
      ? tableLayout(this.#board, this.#panels)
      : noTable(screen, this.#connection.session, () => (this.room = undefined));
  }

  /** The newer element gets only what is public, and so stays the same from build to build, and an `Arrival`. */
  #renderSuccessor(element: CustomElementConstructor): TemplateResult {
    successorTag ??= defineAnew("board", element);
    return staticHtml`<${successorTag} exportparts="frame,banner,grid,card,panel,button" ?data-routed=${this.hasAttribute("data-routed")}
      .room=${this.room} .puzzle=${this.puzzle} .club=${this.club} .member=${this.member} .server=${this.#server} .invite=${this.invite} .inviteUrl=${this.inviteUrl} .spectate=${this.spectate}
      .playerName=${this.playerName} .layout=${this.layout} .theme=${this.theme} .lang=${this.lang || (this.closest("[lang]:not(codenames-board)")?.getAttribute("lang") ?? "")}
      .picks=${this.picks} .replay=${this.replay} .code=${this.code} .arrival=${this.#handover}
      >${this.querySelector("[slot=logo]") && html`<slot name="logo" slot="logo"></slot>`}</${successorTag}>`;
  }

  #handOver(): void {
    const { api } = this.#connection.session ?? {};
    if (api) this.#handover = { room: api.room, token: api.token, panel: this.screen.state.panel };
    this.#connection.follow(null);
    this.#board = undefined;
  }

  get #server(): string {
    return (this.server || OWN_SERVER).replace(/\/+$/, "");
  }

  get #options(): Options {
    return {
      server: this.#server,
      room: this.room?.toLowerCase(),
      puzzle: this.puzzle?.toLowerCase() || undefined,
      club: this.club?.toLowerCase() || undefined,
      member: this.member || undefined,
      isOwnPage: this.hasAttribute("data-routed"),
      spectate: this.spectate,
      boardOnly: this.layout === "board",
      showsPicks: this.picks !== "hide",
      hasTheme: this.theme === "light" || this.theme === "dark",
      invite: this.invite || undefined,
      inviteUrl: webAddress(this.inviteUrl ?? (this.club && location.href)),
      code: this.code,
      playerName: this.playerName,
      cameFrom: this.club || this.#whereabouts.cameFrom,
    };
  }

  /** On for players, and off for onlookers, until they choose. A browser plays nothing before the first tap. */
  get #hasSound(): boolean {
    return (
      !this.previewOf &&
      (this.screen.preferences.sound ?? (!!this.#board?.me && !!navigator.userActivation?.hasBeenActive))
    );
  }

  readonly #onStir = (): void => {
    this.#connection.session?.nudge();
    if (this.#board) keepJoinCode(this.#board);
  };

  #onNews(news: News, before: View | undefined): void {
    const { screen } = this;
    const { session } = this.#connection;
    const isMove = news.type === "view" && before && news.view.game?.step !== before.game?.step;
    if (isMove && this.#board?.task) this.#panels.get()?.dismissHint(this.#board);
    if (session && news.type === "view") this.#board = boardState(session, news.view, screen);
    noteNews(screen, news, before, session?.you ?? null);
    emitNews(this, news, before);
    if (news.type === "view" && this.#board) {
      keepJoinCode(this.#board);
      if (this.#hasSound) this.#panels.get()?.playNews(news.events, this.#board);
    }
    const isOver = news.type === "gone" || news.type === "removed";
    if (isOver && (this.club || (this.#whereabouts.isElsewhere && !this.hasAttribute("data-routed"))))
      this.#whereabouts.goTo(undefined);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    "codenames-board": CodenamesBoard;
  }
}
