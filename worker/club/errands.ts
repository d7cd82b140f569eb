import { type ClubEvent, postOf } from "../../shared/club/posts.ts";
import type { Alarm } from "../objects/alarm.ts";
import { puzzles, rooms } from "../objects/kinds.ts";
import { type Attempt, Outbox } from "../objects/outbox.ts";
import { postJson, retryIfBusy } from "../outbound.ts";
import type { ClubStore } from "./store.ts";

/** What a club sends out: posts to its webhook, and orders to its rooms and its puzzles. */

type Errand =
  | { type: "post"; event: ClubEvent }
  /** With no member, every guest. */
  | { type: "turnOut"; room: string; member: string | null }
  | { type: "eraseRoom"; room: string }
  | { type: "erasePuzzle"; puzzle: string };

export class Errands {
  readonly outbox: Outbox<Errand>;
  readonly #store: ClubStore;

  constructor(sql: SqlStorage, alarm: Alarm, store: ClubStore) {
    this.#store = store;
    this.outbox = new Outbox(sql, alarm, (errand, attempt) => this.#run(errand, attempt));
  }

  /** A dead webhook is left alone, until its owner sets or tests it again. */
  get #webhook(): string | undefined {
    const { webhook, webhookFailure } = this.#store.read() ?? {};
    return (!webhookFailure && webhook) || undefined;
  }

  get canPost(): boolean {
    return !!this.#webhook;
  }

  announce(event: ClubEvent): void {
    if (this.canPost) this.outbox.add({ type: "post", event });
  }

  turnOut(member: string | null): void {
    for (const { room } of this.#store.rooms()) this.outbox.add({ type: "turnOut", room, member });
  }

  eraseRoom(room: string): void {
    this.#store.dropRoom(room);
    this.outbox.add({ type: "eraseRoom", room });
  }

  erasePuzzle(puzzle: string): void {
    this.#store.dropPuzzle(puzzle);
    this.outbox.add({ type: "erasePuzzle", puzzle });
  }

  /** Posts at once, and notes what came of it. */
  async test(webhook: string): Promise<number> {
    const club = this.#store.read();
    const { status } = club ? await postJson(webhook, postOf(club, { type: "test" })) : { status: 0 };
    if (status !== 429) this.#note(webhook, status);
    return status;
  }

  #run(errand: Errand, attempt: Attempt): Promise<void> {
    switch (errand.type) {
      case "post":
        return this.#post(errand.event, attempt);
      case "turnOut":
        return rooms.deliver(errand.room, (room) => room.turnOut(errand.member));
      case "eraseRoom":
        return rooms.deliver(errand.room, (room) => room.deleteForOperator());
      case "erasePuzzle":
        return puzzles.deliver(errand.puzzle, (puzzle) => puzzle.delete(null));
    }
  }

  async #post(event: ClubEvent, { tries, neverTwice }: Attempt): Promise<void> {
    const [club, webhook] = [this.#store.read(), this.#webhook];
    if (!club || !webhook) return;
    if (event.type === "your_turn") neverTwice();
    const status = retryIfBusy(await postJson(webhook, postOf(club, event)), tries);
    // A service that is busy, or that dislikes this one message, is not dead.
    if (status === 0 || (status >= 300 && status !== 429 && status !== 400)) this.#note(webhook, status);
  }

  #note(webhook: string, status: number): void {
    const club = this.#store.read();
    const webhookFailure = status >= 200 && status < 300 ? undefined : { status, at: Date.now() };
    if (club?.webhook === webhook) this.#store.write({ ...club, webhookFailure });
  }
}
