import ReconnectingSocket from "partysocket/ws";
import type { ServerMessage } from "../../shared/protocol/messages.ts";
import { FINAL_CLOSE, SUBPROTOCOL } from "../../shared/protocol/terms.ts";

/** A player's pings keep them present (P6). A spectator's only keep proxies from closing the socket, after a minute. */
export const PING_MS = { player: 20_000, spectator: 55_000 };
/** The longest wait between two tries at a server that is down. */
const BACKOFF_MS = { player: 60_000, spectator: 300_000 };
const PONG_MS = 8000;
const FINAL_CODES: readonly number[] = Object.values(FINAL_CLOSE);

export interface SocketListener {
  message(message: ServerMessage): void;
  /** `final` is the close code when there will be no further try. */
  lost(final: number | null): void;
  measured(roundTrip: number): void;
}

/** A socket that stays up: partysocket, with the jitter and the heartbeat that it lacks. */
export class RoomSocket {
  readonly #roomUrl: string;
  readonly #token: string | undefined;
  readonly #listener: SocketListener;
  readonly #heartbeat: ReturnType<typeof setInterval>;
  #socket: ReconnectingSocket;
  #patience: ReturnType<typeof setTimeout> | undefined;
  #pingedAt: number | undefined;

  /** With a token it is a player's, and without one a spectator's. */
  constructor(roomUrl: string, token: string | undefined, listener: SocketListener) {
    if (typeof WebSocket === "undefined") throw new Error("On Node 20, sockets need --experimental-websocket");
    this.#roomUrl = roomUrl;
    this.#token = token;
    this.#listener = listener;
    this.#heartbeat = setInterval(() => this.ping(), PING_MS[token ? "player" : "spectator"]);
    this.#socket = this.#open();
  }

  send(message: object): void {
    this.#socket.send(JSON.stringify(message));
  }

  /** A socket that does not answer in time is replaced. */
  ping(patience = PONG_MS): void {
    if (!this.#socket.shouldReconnect || !this.#socket.send("ping")) return;
    this.#pingedAt ??= performance.now();
    clearTimeout(this.#patience);
    this.#patience = setTimeout(() => this.#socket.reconnect(), patience);
  }

  /** For a device that has slept or changed networks, whose socket may be dead without knowing it. */
  wake(): void {
    if (this.#socket.readyState === this.#socket.OPEN) this.ping(2000);
    else if (this.#socket.shouldReconnect && this.#socket.retryCount > 0) {
      // The library would sit out the wait that it is in, which can be a minute.
      this.#drop();
      this.#socket = this.#open();
    }
  }

  close(): void {
    clearInterval(this.#heartbeat);
    this.#drop();
  }

  #open(): ReconnectingSocket {
    const token = this.#token;
    // After a deploy the players come back first, and the crowd trickles in.
    const delay = token ? 300 + Math.random() * 1200 : 1000 + Math.random() * 14_000;
    // Other characters are in no token, and are not allowed here.
    const protocols = token ? [SUBPROTOCOL.name, SUBPROTOCOL.tokenPrefix + token.replace(/\W/g, "-")] : null;
    const socket = new ReconnectingSocket(
      `${this.#roomUrl.replace(/^http/, "ws")}/${token ? "socket" : "watch"}`,
      protocols,
      {
        minReconnectionDelay: delay,
        maxReconnectionDelay: BACKOFF_MS[token ? "player" : "spectator"] + delay,
        reconnectionDelayGrowFactor: 1.5,
        connectionTimeout: 15_000,
        maxEnqueuedMessages: 0,
        shouldReconnectOnClose: ({ code }) => !FINAL_CODES.includes(code),
      },
    );
    socket.onopen = () => this.ping();
    socket.onmessage = ({ data }) => this.#receive(String(data));
    socket.onclose = ({ code }) => {
      this.#stopWaiting();
      this.#listener.lost(FINAL_CODES.includes(code) ? code : null);
    };
    return socket;
  }

  #drop(): void {
    this.#stopWaiting();
    this.#socket.onclose = null;
    this.#socket.close();
  }

  #receive(data: string): void {
    if (data !== "pong") this.#listener.message(JSON.parse(data) as ServerMessage);
    else if (this.#pingedAt !== undefined) {
      this.#listener.measured(performance.now() - this.#pingedAt);
      this.#stopWaiting();
    }
  }

  #stopWaiting(): void {
    clearTimeout(this.#patience);
    this.#pingedAt = undefined;
  }
}
