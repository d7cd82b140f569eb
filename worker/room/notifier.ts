import { TIMER_SECONDS } from "../../shared/protocol/limits.ts";
import type { Room } from "../../shared/room/state.ts";
import {
  noticesDue,
  peopleToMove,
  pushText,
  reminderAt,
  type Told,
  type TurnNotice,
} from "../../shared/room/turn-notices.ts";
import { deckLanguageOf } from "../../shared/room/words.ts";
import type { ClubNews } from "../club/news.ts";
import type { Attempt } from "../objects/outbox.ts";
import { post, retryIfBusy } from "../outbound.ts";
import { pushRequest, type Subscription } from "../push/web-push.ts";
import type { RoomStore } from "./store.ts";

/** A notice on its way to one device. */
export interface Push extends TurnNotice {
  endpoint: string;
}

interface Surroundings {
  room(): Room;
  isLooking(player: string): boolean;
  queue(push: Push): void;
  tellClub(news: ClubNews): void;
}

const DEVICES = 8;
/** How long a push service keeps a notice for a device that is off. */
const TTL_SECONDS = { live: 600, slow: TIMER_SECONDS.slow };
const GONE = [404, 410];

/** Tells players that it is their move, by Web Push and through their club (L3). No move waits for it. */
export class Notifier {
  readonly #store: RoomStore;
  readonly #live: Surroundings;
  #subscriptions: Subscription[];
  #told: Told | undefined;

  constructor(store: RoomStore, live: Surroundings) {
    this.#store = store;
    this.#live = live;
    this.#subscriptions = store.record("subscriptions") ?? [];
    this.#told = store.record("told");
  }

  get wakeAt(): number | null {
    if (this.#subscriptions.length === 0) return null;
    const room = this.#live.room();
    const isWanted = peopleToMove(room).some(({ id }) => this.#devicesOf(id).length > 0);
    return isWanted ? reminderAt(room, this.#told) : null;
  }

  subscribe(subscription: Subscription, now: number): void {
    // They know of the move that they ask during.
    this.#tell(now);
    const { player, endpoint } = subscription;
    const kept = this.#devicesOf(player).filter((each) => each.endpoint !== endpoint);
    this.#keep([
      ...this.#subscriptions.filter((each) => each.player !== player),
      ...kept.slice(1 - DEVICES),
      subscription,
    ]);
  }

  /** With no endpoint, all of that player's. */
  unsubscribe(player: string, endpoint?: string): void {
    const isMeant = (each: Subscription): boolean =>
      each.player === player && each.endpoint === (endpoint ?? each.endpoint);
    if (this.#subscriptions.some(isMeant)) this.#keep(this.#subscriptions.filter((each) => !isMeant(each)));
  }

  /** Call it with each change, before anything is awaited, so that both are stored or neither. And from the alarm. */
  update(now: number): void {
    const { club, settings } = this.#live.room();
    if (this.#subscriptions.length > 0 || (club && settings.pace === "slow")) this.#tell(now);
  }

  async deliver(push: Push, { tries, neverTwice }: Attempt): Promise<void> {
    const room = this.#live.room();
    const subscription = this.#devicesOf(push.player).find(({ endpoint }) => endpoint === push.endpoint);
    const deck = deckLanguageOf(room);
    const text = pushText(room, push, subscription?.language ?? (deck === "other" ? "en" : deck));
    if (!subscription || !text || this.#live.isLooking(push.player)) return;
    const { headers, body } = await pushRequest(subscription, text, TTL_SECONDS[room.settings.pace]);
    neverTwice();
    const status = retryIfBusy(await post(push.endpoint, headers, body), tries);
    if (GONE.includes(status)) this.unsubscribe(push.player, push.endpoint);
  }

  #tell(now: number): void {
    const room = this.#live.room();
    const due = noticesDue(room, this.#told, now);
    if (!due) return;
    const { turn } = due.told;
    const isNewTurn = turn !== this.#told?.turn;
    this.#store.writeRecord("told", due.told);
    this.#told = due.told;
    for (const notice of due.notices.filter(({ player }) => !this.#live.isLooking(player)))
      for (const { endpoint } of this.#devicesOf(notice.player)) this.#live.queue({ ...notice, endpoint });
    if (isNewTurn && room.settings.pace === "slow")
      this.#live.tellClub({ type: "turn", room: room.id, turn, names: peopleToMove(room).map(({ name }) => name) });
  }

  #devicesOf(player: string): Subscription[] {
    return this.#subscriptions.filter((each) => each.player === player);
  }

  #keep(subscriptions: Subscription[]): void {
    this.#store.writeRecord("subscriptions", subscriptions);
    this.#subscriptions = subscriptions;
  }
}
