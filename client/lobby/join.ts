import type { TemplateResult } from "lit";
import { isRunning } from "../../shared/game/state.ts";
import type { Notice } from "../../shared/protocol/errors.ts";
import type { Body } from "../../shared/protocol/requests.ts";
import { NO_SEAT, type Seat } from "../../shared/protocol/terms.ts";
import type { PlayerView } from "../../shared/protocol/view.ts";
import { whyNot } from "../../shared/room/permissions.ts";
import { crowdOf } from "../../shared/room/roles.ts";
import { seatsByNeed } from "../../shared/room/seating.ts";
import { membersOnly, shutDoor } from "../club/door.ts";
import { joinAsMember } from "../club/pass.ts";
import { findRoom } from "../connection/api.ts";
import { noteSeatBrought } from "../crowd/private-screen.ts";
import { seatName } from "../language/labels.ts";
import { html, nothing, state } from "../lit.ts";
import type { BoardState } from "../state/board-state.ts";
import { isSecret, pageLink, readPasted } from "../state/links.ts";
import { oneAtATime } from "../state/one-at-a-time.ts";
import { Part, part } from "../ui/part.ts";
import { askToFill, type ButtonOptions, button, field, type Markup } from "../ui/widgets.ts";
import { onlySeat } from "./only-seat.ts";

function knownInvite({ screen, session }: BoardState): (string | undefined)[] {
  return [screen.storage.get(`invite ${session.api.url}`), screen.options.invite];
}

/** The address is spelled out, since a sandboxed frame may not follow a link by itself. */
export function storageWarning(board: BoardState): Markup {
  const { t, session, screen } = board;
  if (screen.options.spectate || screen.storage.isLasting()) return nothing;
  const [link, invite] = [pageLink(session.api), knownInvite(board).find(Boolean)];
  return html`<p class="warning">${t("This page cannot remember you, so a reload loses your seat.")}
    <a href=${invite ? `${link}#invite=${invite}` : link} target="_blank" rel="noopener">${t("Play on the full page")}: ${link}</a></p>`;
}

/** Where the crowd plays and every other seat is taken, a visitor has come to vote, and needs no name. */
export function onlyVotes(board: BoardState): boolean {
  const { view, screen, me } = board;
  const isFull = !!crowdOf(view.players, null) && seatsByNeed(view.players, view.settings.mode).length === 0;
  return isFull && !me && !screen.options.code && !shutDoor(board);
}

/** A visitor's way in: a name, after a code if the room needs one. */
class Join extends Part<BoardState> {
  /** Invites that the room has turned down. */
  @state() private spent: string[] = [];
  @state() private typedName: string | undefined;
  @state() private pasted = "";
  /** The seat that they have tapped. */
  @state() private wanted: Seat | undefined;
  readonly #once = oneAtATime();

  sitDown(seat: Seat): void {
    this.wanted = seat;
    void this.#join();
  }

  protected override render(): TemplateResult {
    const { t, view, screen, me } = this.input;
    const { code } = screen.options;
    const layout = (advice: string, ...row: Markup[]): TemplateResult =>
      html`<p class="advice">${advice}</p><div class="row">${row}</div>`;
    if (code) {
      return layout(
        me
          ? t("This link is for another seat. Use it in place of {name}?", { name: me.name })
          : t("Bring your seat to this device?"),
        button(t("Continue here"), () => this.#claim(code), { look: "primary" }),
        button(t("Cancel"), () => screen.owner.entered(false)),
      );
    }
    const door = shutDoor(this.input);
    if (door) return membersOnly(screen, door, view.room);
    if (view.club && screen.options.member) return layout("", joinButton(this.input));
    if (view.settings.access === "invite" && !this.#invite) {
      const enter = (): Promise<unknown> => this.#use(this.pasted);
      const howToGetIn =
        view.settings.pace === "slow"
          ? t("You are watching. To play, ask a player for the invite link.")
          : t("You are watching. To play, ask a player for the join code on their screen.");
      return layout(
        howToGetIn,
        field({ label: t("Code or invite link"), value: this.pasted, input: (text) => (this.pasted = text), enter }),
        button(t("Use it"), enter, { look: "primary" }),
      );
    }
    const enter = (): Promise<unknown> => this.#join();
    return layout(
      this.wanted
        ? t("Enter your name to sit down: {seat}.", { seat: seatName(t, this.wanted) })
        : t("Enter your name, then take a seat."),
      field({
        label: t("Your name"),
        value: this.#name,
        input: (name) => (this.typedName = name),
        enter,
        autocomplete: "nickname",
      }),
      button(t("Join"), enter, { look: "primary" }),
    );
  }

  get #name(): string {
    return this.typedName ?? this.input.screen.name;
  }

  /** The token that this browser had before it left, so that what it has seen still counts (P3). */
  get #former(): string | undefined {
    return this.input.screen.storage.get(`former ${this.input.session.api.url}`);
  }

  get #invite(): string | undefined {
    return knownInvite(this.input).find((each) => each && !this.spent.includes(each));
  }

  async #use(text: string): Promise<unknown> {
    const { screen, view } = this.input;
    const { invite, code, join } = readPasted(text);
    if (!text.trim()) return askToFill(this);
    if (code) return this.#claim(code);
    const found = join ? findRoom(screen.options.server, join) : Promise.resolve({ room: view.room, invite });
    if (await screen.attempt(found.then((arrival) => screen.owner.goTo(arrival)))) this.spent = [];
    return undefined;
  }

  async #claim(code: string): Promise<void> {
    const { t, screen, session, view } = this.input;
    noteSeatBrought(view.room);
    screen.owner.entered(
      await screen.attempt(session.api.claim({ code, name: screen.name || t("Host") }, this.#former)),
    );
  }

  async #join(): Promise<unknown> {
    const name = this.#name.trim();
    if (!name) return askToFill(this);
    // As a name it would be shown to everyone.
    if (isSecret(name)) return this.#use(name).then(() => (this.typedName = undefined));
    return this.#once(() => this.#joinAs(name));
  }

  async #joinAs(name: string): Promise<void> {
    const { screen, session } = this.input;
    const invite = this.#invite;
    const forget = ({ code }: Notice): boolean => {
      if (invite && code === "invite_needed") this.spent = [...this.spent, invite];
      return false;
    };
    const { wanted } = this;
    if (
      await screen.attempt(
        session.api.join({ name, invite, seat: wanted ?? onlySeat(this.input) }, this.#former),
        forget,
      )
    ) {
      screen.prefer({ name });
      screen.owner.entered();
      if (isRunning(this.input.game)) screen.open("teams");
      // They have tapped a seat while their name was on its way.
      if (this.wanted && this.wanted !== wanted) await screen.attempt(session.api.seat(session.you ?? "", this.wanted));
    }
    this.wanted = undefined;
  }
}

export const join = part("join stack", Join);

const NEWCOMER: PlayerView = { id: "new", name: "", ...NO_SEAT, host: false, online: true, kind: "person", bot: false };

function couldSit({ view }: BoardState, choice: Body<"seat">): boolean {
  const joined = { ...view, players: [...view.players, NEWCOMER] };
  return !whyNot(joined, NEWCOMER, { type: "seat", player: NEWCOMER.id, choice });
}

/** Where the crowd plays, a member votes without joining, and joins only for a seat. */
function joinButton(board: BoardState): Markup {
  const { t, view } = board;
  const isVoting = !!crowdOf(view.players, null);
  if (isVoting && couldSit(board, { team: "auto" }))
    return button(t("Take a seat"), () => joinAsMember(board, { team: "auto" }));
  return button(t("Join"), () => joinAsMember(board), { look: isVoting ? undefined : "primary" });
}

/** Between games a visitor joins and sits down with one tap, which is one request. */
export function joinAndSit(board: BoardState, seat: Seat, label: string, options: ButtonOptions): Markup {
  const { view, game, screen, isVisitor } = board;
  const isLetIn = view.settings.access === "open" || knownInvite(board).some(Boolean);
  if (
    !isVisitor ||
    !isLetIn ||
    shutDoor(board) ||
    view.full ||
    isRunning(game) ||
    screen.options.code ||
    screen.options.member
  )
    return nothing;
  if (!couldSit(board, seat)) return nothing;
  return button(label, (control) => control.closest(".stage")?.querySelector<Join>(".join")?.sitDown(seat), options);
}
