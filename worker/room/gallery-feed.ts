import { env } from "cloudflare:workers";
import type { TableEvent } from "../../shared/protocol/messages.ts";
import { BOARD_SIZE } from "../../shared/protocol/terms.ts";
import type { View } from "../../shared/protocol/view.ts";
import { limits } from "../config.ts";
import { type GalleryUpdate, mergeEvents, type Tally } from "../gallery/messages.ts";
import { logFailure } from "../log.ts";
import type { Alarm } from "../objects/alarm.ts";
import { Debouncer } from "../objects/debouncer.ts";
import { backoff, withRetries } from "../objects/rpc.ts";
import type { RoomStore, StoredGallery } from "./store.ts";

/** A gallery whose spectators are picking reports more often than this, and gets the others' picks in the answer. */
const PICKS_MS = 2500;
/** The same for a ballot's counts. */
const VOTES_MS = 1100;

/** A public view, encoded once for everyone. */
export interface EncodedView {
  seq: number;
  step: number;
  view: string;
  closes?: number;
}

export function encode(view: View): EncodedView {
  return { seq: view.seq, step: view.game?.step ?? 0, view: JSON.stringify(view), closes: view.game?.ballot?.closes };
}

interface Feed extends StoredGallery {
  /** Whether it lacks the newest view. */
  behind: boolean;
  /** What has happened since its last push. Views may be merged, but their events are all told. */
  events: readonly TableEvent[];
  /** The picks that it was last told, and when. */
  told: { picks: string; at: number };
  /** Whether votes have been counted since. */
  lacksVotes: boolean;
  busy: boolean;
  failures: number;
  retryAt: number;
}

const IDLE = {
  behind: false,
  events: [],
  told: { picks: "null", at: 0 },
  lacksVotes: false,
  busy: false,
  failures: 0,
  retryAt: 0,
};

/**
 * The room's side of its galleries. Each has one push in flight at most, of the newest view, and nobody waits for it.
 * Calls between objects may nest only so deep, so a gallery's report never leads to a push: that is left to the alarm.
 */
export class GalleryFeed {
  readonly #store: RoomStore;
  readonly #alarm: Alarm;
  readonly #feeds: Map<string, Feed>;
  readonly #pushing = new Debouncer(() => this.#pushAll());
  #latest: EncodedView | undefined;
  #sentAt = 0;

  constructor(store: RoomStore, alarm: Alarm) {
    this.#store = store;
    this.#alarm = alarm;
    this.#feeds = new Map(store.galleries().map((gallery) => [gallery.name, { ...gallery, ...IDLE }]));
  }

  get spectators(): number {
    let count = 0;
    for (const { tally } of this.#feeds.values()) count += tally.count;
    return count;
  }

  publish(view: EncodedView, events: readonly TableEvent[], withinMs: number): void {
    this.#latest = view;
    for (const feed of this.#feeds.values())
      Object.assign(feed, { behind: true, events: mergeEvents(feed.events, events) });
    // Never in this turn of the event loop: the players' sockets are written first.
    if (this.#feeds.size > 0) this.#pushing.within(withinMs);
  }

  /** Only a ballot's counts have changed. A gallery that is voting gets them in its next answer, and needs no push. */
  recount(view: EncodedView): void {
    this.#latest = view;
    for (const feed of this.#feeds.values()) feed.lacksVotes = true;
  }

  /** Takes a gallery's count and picks, which is also how it joins the list and leaves it. */
  onReport(name: string, tally: Tally): void {
    const known = this.#feeds.get(name);
    if (JSON.stringify(known?.tally) !== JSON.stringify(tally)) {
      const id = known?.id ?? Math.max(0, ...[...this.#feeds.values()].map((feed) => feed.id)) + 1;
      this.#store.saveGallery({ id, name, tally });
      if (tally.count === 0) this.#feeds.delete(name);
      else if (!known) this.#feeds.set(name, { id, name, tally, ...IDLE });
    }
    if (known) known.tally = tally;
  }

  updateFor(name: string, view: EncodedView, events: readonly TableEvent[] = []): GalleryUpdate {
    const feed = this.#feeds.get(name);
    const picks = this.#picksIn(view.step);
    if (feed) Object.assign(feed, { told: { picks: `${picks}`, at: Date.now() }, lacksVotes: false });
    this.#sentAt = Math.max(this.#sentAt + 1, Date.now());
    const places = limits.spectators - (this.spectators - (feed?.tally.count ?? 0));
    return { ...view, sentAt: this.#sentAt, events: JSON.stringify(events), picks, places };
  }

  /** When the alarm is needed: to try a failed push again, or to bring picks or votes to a gallery that has gone quiet. */
  deadlines(step: number): number[] {
    return [...this.#feeds.values()].flatMap((feed) => this.#dueAt(feed, step) ?? []);
  }

  onAlarm(step: number): void {
    for (const feed of this.#feeds.values()) {
      if ((this.#dueAt(feed, step) ?? Number.POSITIVE_INFINITY) <= Date.now()) feed.behind = true;
    }
    this.#pushing.now();
  }

  async dismiss(): Promise<void> {
    this.#pushing.cancel();
    const names = [...this.#feeds.keys()];
    this.#feeds.clear();
    await Promise.allSettled(names.map((name) => withRetries(() => env.GALLERIES.getByName(name).dismiss())));
  }

  #dueAt(feed: Feed, step: number): number | null {
    if (feed.busy) return null;
    if (feed.failures > 0) return feed.retryAt;
    if (feed.lacksVotes && !feed.behind) return feed.told.at + VOTES_MS;
    const picks = this.#feeds.size > 1 && !feed.behind ? this.#picksIn(step) : null;
    return picks && feed.told.picks !== `${picks}` ? feed.told.at + PICKS_MS : null;
  }

  #picksIn(step: number): number[] | null {
    const tallies = [...this.#feeds.values()].map((feed) => feed.tally).filter((tally) => tally.step === step);
    const sum = (card: number): number => tallies.reduce((total, { picks }) => total + (picks[card] ?? 0), 0);
    const counts = tallies.length > 0 ? Array.from({ length: BOARD_SIZE }, (_, card) => sum(card)) : [];
    return counts.some((count) => count > 0) ? counts : null;
  }

  #pushAll(): void {
    for (const feed of this.#feeds.values()) void this.#push(feed);
  }

  async #push(feed: Feed): Promise<void> {
    if (feed.busy || feed.retryAt > Date.now()) return;
    feed.busy = true;
    try {
      while (feed.behind && this.#latest && this.#feeds.get(feed.name) === feed) {
        const { name, tally, events } = feed;
        Object.assign(feed, { behind: false, events: [] });
        const isEmpty = !(await env.GALLERIES.getByName(name).show(this.updateFor(name, this.#latest, events)));
        feed.failures = 0;
        // Unless it has spoken meanwhile, which would be a new spectator.
        if (isEmpty && feed.tally === tally && this.#feeds.has(name)) this.onReport(name, { ...tally, count: 0 });
      }
    } catch (error) {
      logFailure("push_failed", error, { gallery: feed.name });
      feed.behind = true;
      feed.retryAt = Date.now() + backoff(++feed.failures);
    }
    feed.busy = false;
    const due = this.#feeds.has(feed.name) ? this.#dueAt(feed, this.#latest?.step ?? 0) : null;
    if (due !== null) this.#alarm.noLaterThan(due);
  }
}
