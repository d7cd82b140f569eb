import type { ReactiveController } from "lit";
import { RoomApi } from "../connection/api.ts";
import { browserStorage, tabStorage } from "../connection/storage.ts";
import { ownerMark } from "../state/pass.ts";
import type { Arrival } from "../state/start.ts";
import type { CodenamesBoard } from "./board.ts";

/**
 * Which room a board shows. Its page names one, or none, and the visitor may go on from there: by starting a room, by
 * playing alone, or by an invitation in the page's address. A reload brings them back to where they were.
 */
export class Whereabouts implements ReactiveController {
  readonly #board: CodenamesBoard;
  readonly #server: () => string;
  /** The room that the page asked for, and the one on show. */
  #given: string | undefined;
  #shown: string | undefined | null = null;

  constructor(board: CodenamesBoard, server: () => string) {
    this.#board = board;
    this.#server = server;
  }

  /** The page's own room, while the visitor is in another. */
  get cameFrom(): string | undefined {
    return this.isElsewhere ? this.#given : undefined;
  }

  get isElsewhere(): boolean {
    return this.#shown !== this.#given;
  }

  /** Call it before each update, to notice that the page has named another room. */
  follow(): void {
    if (this.#board.club) return;
    const room = this.#board.room || undefined;
    if (room === this.#shown) return;
    this.#given = this.#shown = room;
    const remembered = this.#memory?.get(this.#place);
    if (remembered && !this.#board.spectate) this.#board.room = this.#shown = remembered;
    this.#readAddress();
  }

  /** The same for a puzzle that the visitor has gone on to. `isAnew` when the page has just named what to show. */
  followPuzzle(isAnew: boolean): void {
    const { screen, puzzle, room } = this.#board;
    const place = `puzzle ${this.#place} ${puzzle ?? room}` as const;
    const memory = this.#memory && tabStorage;
    if (isAnew) screen.state = { ...screen.state, puzzle: memory?.get(place) ?? null };
    else if ((memory?.get(place) ?? null) !== screen.state.puzzle) memory?.set(place, screen.state.puzzle ?? undefined);
  }

  /** With no arrival, back to the page's own room. */
  goTo(arrival: Arrival | undefined): void {
    const { url } = new RoomApi(this.#server(), arrival?.room ?? "");
    if (arrival?.token) browserStorage.set(`token ${url}${ownerMark(this.#board.member)}`, arrival.token);
    if (arrival?.invite) browserStorage.set(`invite ${url}`, arrival.invite);
    if (arrival?.code) this.#board.code = arrival.code;
    this.#board.room = this.#shown = arrival?.room ?? this.#given;
    this.#memory?.set(this.#place, this.isElsewhere ? this.#shown : undefined);
    this.#board.requestUpdate();
  }

  hostConnected(): void {
    window.addEventListener("hashchange", this.#readAddress);
  }

  hostDisconnected(): void {
    window.removeEventListener("hashchange", this.#readAddress);
  }

  /** A visit to another room ends with the tab. Our own pages, and a club, keep the room in their address instead. */
  get #memory(): typeof browserStorage | undefined {
    if (this.#board.hasAttribute("data-routed") || this.#board.club) return undefined;
    return this.#given ? tabStorage : browserStorage;
  }

  get #place(): `room ${string}` {
    return `room ${this.#server()} ${location.pathname}${location.search} ${this.#given ?? this.#board.id}`;
  }

  readonly #readAddress = (): void => {
    const [, room, invite] = location.hash.match(/room=(\w+)&invite=(\w+)/) ?? [];
    const isForMe = !!this.#board.inviteUrl || !this.#given || room === this.#given;
    if (room && isForMe && !this.#board.club) this.goTo({ room, invite });
  };
}
