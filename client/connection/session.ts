import type {
  Asked,
  ChatLine,
  CommandResult,
  Crowd,
  ServerMessage,
  TableEvent,
} from "../../shared/protocol/messages.ts";
import type { Body, Command } from "../../shared/protocol/requests.ts";
import { FINAL_CLOSE } from "../../shared/protocol/terms.ts";
import type { View } from "../../shared/protocol/view.ts";
import { ApiError, newCommandId, type RoomApi } from "./api.ts";
import { RoomSocket } from "./socket.ts";

/** `full` is for a spectator whom the room had no space for. `connect()` tries again. */
export type Status = "connecting" | "live" | "reconnecting" | "gone" | "full";

/** What has just changed in a session. */
export type News =
  | { type: "view"; view: View; events: TableEvent[] }
  | { type: "chat"; line: ChatLine; isBacklog: boolean }
  | { type: "removed" | "gone" | "other" };

interface Pending {
  command: Command | Body<"crowdVote">;
  settle(error?: ApiError): void;
}

const CHAT_KEPT = 200;
/** A command unanswered for this long casts doubt on the socket. */
const SLOW_MS = 2000;
/** After this long with no view, someone may have gone without the room noticing (P6). */
const QUIET_MS = 120_000;
const NUDGE_MS = 15_000;
/** Longer than a good line needs to any place on earth. */
const WEAK_MS = 500;

function disconnected(): ApiError {
  return new ApiError({ code: "offline", message: "Disconnected." });
}

/** A live connection to one room: as a player if `api` has a token, and otherwise as a spectator. */
export class Session {
  readonly api: RoomApi;
  status: Status = "connecting";
  view: View | undefined;
  you: string | null = null;
  chat: ChatLine[] = [];
  crowd: Crowd | undefined;
  /** For a spymaster: the question of this turn (C9). */
  asked: Asked | undefined;
  roundTrip: number | undefined;
  /** The last two round trips were both slow. */
  isWeak = false;

  readonly #tell: (news: News) => void;
  readonly #pending = new Map<string, Pending>();
  /** A mark is accepted a moment before the view that shows it is sent. */
  #acceptedMarks: Pending["command"][] = [];
  #pick: object | undefined;
  #socket: RoomSocket | undefined;
  #mayNudgeAt = Number.POSITIVE_INFINITY;
  #skew = 0;
  #welcomedAt = 0;
  #isHidden = false;

  constructor(api: RoomApi, listener: (news: News) => void) {
    this.api = api;
    this.#tell = listener;
    this.connect();
  }

  get isClosed(): boolean {
    return !this.#socket;
  }

  /** The commands whose effect `view` does not have yet, the oldest first. */
  get underWay(): Pending["command"][] {
    return [...this.#acceptedMarks, ...[...this.#pending.values()].map(({ command }) => command)];
  }

  /** Shows a view that came with a page or an answer, until the socket has one. */
  adopt(view: View, you: string | null): void {
    if (this.status !== "connecting") return;
    Object.assign(this, { view, you });
    this.#tell({ type: "view", view, events: [] });
  }

  /** The server's time, whatever this device's clock says. */
  now(): number {
    return Date.now() + this.#skew;
  }

  /** Call it again after `api` has joined, to come back as that player. */
  connect(): void {
    this.#socket?.close();
    this.status = "connecting";
    this.#socket = new RoomSocket(this.api.url, this.api.token, {
      message: (message) => this.#receive(message),
      lost: (final) => this.#lose(final),
      measured: (roundTrip) => {
        const wasSlow = (this.roundTrip ?? 0) > WEAK_MS;
        this.isWeak = wasSlow && roundTrip > WEAK_MS;
        this.roundTrip = roundTrip;
        // One slow answer may be chance. The socket is still busy with this one.
        if (!wasSlow && roundTrip > WEAK_MS) queueMicrotask(() => this.ping());
        this.#tell({ type: "other" });
      },
    });
  }

  /** Sent again after a reconnection. Its `id` keeps it from counting twice, and its `step` from landing late. */
  send(command: Pending["command"]): Promise<void> {
    if (!this.#socket) return Promise.reject(disconnected());
    const stamped = { id: newCommandId(), step: this.view?.game?.step ?? 0, ...command };
    return new Promise((resolve, reject) => {
      this.#pending.set(stamped.id, { command: stamped, settle: (error) => (error ? reject(error) : resolve()) });
      if (this.status === "live") this.#socket?.send(stamped);
      setTimeout(() => this.#pending.has(stamped.id) && this.wake(), SLOW_MS);
      this.#tell({ type: "other" });
    });
  }

  pick(card: number): void {
    const pick = { type: "pick", card };
    if (this.status === "connecting") this.#pick = pick;
    else this.#socket?.send(pick);
  }

  /** A player whose tab is hidden is told of their move by push, if they have asked to be (L3). */
  setHidden(on: boolean): void {
    if (this.you && on !== this.#isHidden) this.#socket?.send({ type: "hidden", on });
    this.#isHidden = on;
  }

  ping(): void {
    this.#socket?.ping();
  }

  wake(): void {
    this.#socket?.wake();
  }

  /** An idle room sleeps, and does not notice a device that goes silent. Call this when the user stirs, to wake it. */
  nudge(): void {
    if (!this.you || Date.now() < this.#mayNudgeAt) return;
    this.#mayNudgeAt = Date.now() + NUDGE_MS;
    this.api.view().catch(() => undefined);
  }

  close(): void {
    this.#socket?.close();
    this.#socket = undefined;
    for (const { settle } of this.#pending.values()) settle(disconnected());
    this.#pending.clear();
  }

  #resume({ players }: View): void {
    for (const { command } of this.#pending.values()) this.#socket?.send(command);
    if (this.#pick && !this.you) this.#socket?.send(this.#pick);
    this.#pick = undefined;
    // Someone may have been removed meanwhile. The lines of those who only left come again with the backlog.
    this.chat = this.chat.filter(({ from }) => players.some(({ id }) => id === from));
  }

  #settle({ id, error }: CommandResult): void {
    const { command, settle } = this.#pending.get(id ?? "") ?? {};
    this.#pending.delete(id ?? "");
    if (command?.type === "mark" && !error) this.#acceptedMarks.push(command);
    settle?.(error && new ApiError(error));
    this.#tell({ type: "other" });
  }

  #receive(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
        this.you = message.you;
        this.#skew = message.now - Date.now();
        this.#welcomedAt = message.now;
        if (this.you && this.#isHidden) this.#socket?.send({ type: "hidden", on: true });
        break;
      case "view":
        if (this.status !== "live") this.#resume(message.view);
        if (message.view.game?.step !== this.view?.game?.step) this.asked = undefined;
        this.status = "live";
        this.view = message.view;
        this.#acceptedMarks = [];
        this.#mayNudgeAt = Date.now() + QUIET_MS;
        this.#tell(message);
        break;
      case "result":
        this.#settle(message);
        break;
      case "chat":
        if (this.chat.some(({ id }) => id === message.id)) break;
        this.chat = [...this.chat, message].sort((a, b) => a.id - b.id).slice(-CHAT_KEPT);
        this.#tell({ type: "chat", line: message, isBacklog: message.at < this.#welcomedAt });
        break;
      case "unsay":
        this.chat = this.chat.filter(({ from }) => from !== message.from);
        this.#tell({ type: "other" });
        break;
      case "asked":
        this.asked = message;
        this.#tell({ type: "other" });
        break;
      case "crowd":
        this.crowd = message;
        this.#tell({ type: "other" });
        break;
    }
  }

  #lose(final: number | null): void {
    if (final === null) {
      this.status = "reconnecting";
      this.#tell({ type: "other" });
      return;
    }
    this.close();
    if (final === FINAL_CLOSE.gone) {
      this.status = "gone";
      this.#tell({ type: "gone" });
      return;
    }
    if (final === FINAL_CLOSE.full) {
      this.status = "full";
      this.#tell({ type: "other" });
      return;
    }
    // The token is dead, but anyone may watch.
    this.api.token = undefined;
    this.you = null;
    this.chat = [];
    this.connect();
    this.#tell({ type: "removed" });
  }
}
