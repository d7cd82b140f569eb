import type { Listing } from "../../shared/protocol/answers.ts";
import type { ClubTable } from "../../shared/protocol/clubs.ts";
import type { Room } from "../../shared/room/state.ts";
import { hasLobby } from "../config.ts";
import { directory } from "../directory/directory.ts";
import { logFailure } from "../log.ts";
import type { Alarm } from "../objects/alarm.ts";
import { clubs } from "../objects/kinds.ts";
import { backoff } from "../objects/rpc.ts";
import type { RoomStore } from "./store.ts";

/** With the three seconds of the Worker's cache, this keeps the lobby within the ten that it promises. */
const COUNTS_MS = 6000;
/** The directory is a cache, so a room in use repeats itself now and then. */
const REPEAT_MS = 10 * 60_000;

function headline(listing: Listing | null): string {
  return JSON.stringify(listing && { ...listing, players: 0, spectators: 0, people: undefined });
}

/** Keeps the room's line in the lobby, or in its club, up to date. No move waits for it. */
export class LobbyListing {
  readonly #room: string;
  readonly #club: string | undefined;
  readonly #store: RoomStore;
  readonly #alarm: Alarm;
  #told: { listing: Listing | null; at: number };
  #wanted: Listing | null;
  #busy = false;
  #ended = false;
  #failures = 0;
  #retryAt = 0;
  /** When it needs the alarm. */
  wakeAt: number | null = null;

  constructor({ id, club }: Pick<Room, "id" | "club">, store: RoomStore, alarm: Alarm) {
    this.#room = id;
    this.#club = club;
    this.#store = store;
    this.#alarm = alarm;
    this.#told = store.record("listed") ?? { listing: null, at: 0 };
    this.#wanted = this.#told.listing;
  }

  update(listing: Listing | null): void {
    this.#wanted = hasLobby || this.#club ? listing : null;
    this.wakeAt = null;
    if (this.#busy || (!this.#wanted && !this.#told.listing)) return;
    const due = this.#dueAt();
    if (due === null) return;
    if (due <= Date.now()) return void this.#tell();
    this.wakeAt = due;
    this.#alarm.noLaterThan(due);
  }

  async withdraw(): Promise<void> {
    this.#ended = true;
    if (this.#told.listing || this.#busy) await this.#post(null).catch(() => undefined);
  }

  async #post(listing: Listing | null): Promise<void> {
    if (!this.#club) return directory().post(this.#room, listing);
    return clubs.deliver(this.#club, (club) => club.list(this.#room, listing as ClubTable | null));
  }

  #dueAt(): number | null {
    const { listing, at } = this.#told;
    if (headline(listing) !== headline(this.#wanted) || Date.now() - at > REPEAT_MS) return this.#retryAt;
    return JSON.stringify(listing) === JSON.stringify(this.#wanted) ? null : Math.max(this.#retryAt, at + COUNTS_MS);
  }

  async #tell(): Promise<void> {
    const told = { listing: this.#wanted, at: Date.now() };
    this.#busy = true;
    try {
      await this.#post(told.listing);
      if (!this.#ended) this.#store.writeRecord("listed", told);
      this.#told = told;
      this.#failures = 0;
    } catch (error) {
      logFailure("listing_failed", error, { room: this.#room });
      this.#retryAt = Date.now() + backoff(++this.#failures);
    }
    this.#busy = false;
    if (!this.#ended) this.update(this.#wanted);
  }
}
