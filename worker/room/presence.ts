import type { Pace } from "../../shared/protocol/terms.ts";
import { WAIT_MS } from "../../shared/room/pace.ts";
import type { Player, Presence } from "../../shared/room/state.ts";
import { logFailure } from "../log.ts";
import type { PlayerSockets } from "./player-sockets.ts";
import type { RoomStore, Visit } from "./store.ts";

/** A visit is stored only when the stored one is this far behind, so that a move seldom costs a second row. */
const SLACK_MS = 10_000;
/** A ping this recent vouches for its player after a sleep, with nothing stored. */
const FRESH_PING_MS = 45_000;
/** A room wakes to look for silent sockets only for this long after it was used, so that an idle one costs nothing. */
const WATCHFUL_MS = 10 * 60_000;

/** Who is present (P6). It is worked out from stored visits and the times of pings. */
export class PresenceLog {
  readonly #store: RoomStore;
  readonly #sockets: PlayerSockets;
  readonly #visits: Map<string, Visit>;
  readonly #pace: () => Pace;
  #storedAt = 0;

  constructor(store: RoomStore, sockets: PlayerSockets, pace: () => Pace, now: number) {
    this.#pace = pace;
    this.#store = store;
    this.#sockets = sockets;
    this.#visits = new Map(Object.entries(store.record("visits") ?? {}));
    // Only a restart takes sockets away unannounced. Their players get two minutes to come back.
    const cutOff = [...this.#visits].filter(([id, visit]) => visit.connected && sockets.of(id).length === 0);
    for (const [id, visit] of cutOff) this.#visits.set(id, { ...visit, seenAt: now, connected: false });
    if (cutOff.length > 0) this.#save(now);
  }

  at(now: number): Presence {
    const present = new Map<string, { online: boolean; since: number }>();
    for (const [id, visit] of this.#visits) {
      const online = visit.connected && this.#isPresent(id, visit, now, "live");
      if (this.#isPresent(id, visit, now)) present.set(id, { online, since: visit.since });
    }
    return present;
  }

  /** Notes a request, or a new socket. True when that changes what the others see. */
  note(id: string, now: number): boolean {
    const before = this.#visits.get(id);
    const continues = !!before && this.#isPresent(id, before, now);
    const connected = this.#sockets.of(id).length > 0;
    this.#visits.set(id, { since: continues ? before.since : now, seenAt: now, connected });
    const isNews = !continues || connected !== before.connected;
    if (isNews || (now - this.#storedAt > SLACK_MS && now - this.#sockets.lastPing(id) > FRESH_PING_MS))
      this.#save(now);
    return isNews;
  }

  /** Whether the player has the room before their eyes: in a tab that is showing, on a device that still pings. */
  isLooking(id: string, now: number): boolean {
    return this.#sockets.showing(id).some((socket) => now - this.#sockets.heardAt(socket) < FRESH_PING_MS);
  }

  /** Call this while the closing socket is still listed, since its last ping goes with it. */
  noteClosing(id: string, now: number): void {
    const visit = this.#visits.get(id);
    if (!visit) return;
    const seenAt = Math.max(visit.seenAt, this.#sockets.lastPing(id));
    this.#visits.set(id, { ...visit, seenAt, connected: this.#sockets.of(id).length > 1 });
    this.#save(now);
  }

  keepOnly(players: readonly Player[]): void {
    for (const id of this.#visits.keys()) if (!players.some((player) => player.id === id)) this.#visits.delete(id);
  }

  /** Reads every ping at once, so that one wake serves for all the players. */
  readPings(): void {
    for (const [id, visit] of this.#visits) visit.seenAt = Math.max(visit.seenAt, this.#sockets.lastPing(id));
  }

  get lastArrival(): number {
    return Math.max(0, ...[...this.#visits.values()].map(({ since }) => since));
  }

  /** When the next player stops being present, unless they are heard from. A slow room does not wake for that. */
  nextLapse(now: number, activeAt: number): number {
    if (this.#pace() === "slow") return Number.POSITIVE_INFINITY;
    const watchUntil = activeAt + WATCHFUL_MS;
    const lapses = [...this.#visits.values()].map(({ seenAt, connected }) => {
      const lapse = seenAt + WAIT_MS.live.present;
      return lapse > now && (!connected || lapse < watchUntil) ? lapse : Number.POSITIVE_INFINITY;
    });
    return Math.min(...lapses);
  }

  /** As of the last `at`, which reads the pings. */
  readonly seenAt = (id: string): number => this.#visits.get(id)?.seenAt ?? 0;

  #isPresent(id: string, visit: Visit, now: number, pace = this.#pace()): boolean {
    const { present } = WAIT_MS[pace];
    if (now - visit.seenAt >= present) visit.seenAt = Math.max(visit.seenAt, this.#sockets.lastPing(id));
    return now - visit.seenAt < present;
  }

  #save(now: number): void {
    try {
      this.#store.writeRecord("visits", Object.fromEntries(this.#visits));
      this.#storedAt = now;
    } catch (error) {
      // A room that cannot write can still be read.
      logFailure("visits_not_stored", error);
    }
  }
}
