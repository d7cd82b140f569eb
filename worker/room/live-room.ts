import { refuse } from "../../shared/protocol/errors.ts";
import type { TableEvent } from "../../shared/protocol/messages.ts";
import { FINAL_CLOSE, type Language } from "../../shared/protocol/terms.ts";
import type { View } from "../../shared/protocol/view.ts";
import { type Action, applyAction } from "../../shared/room/actions.ts";
import { STAFF } from "../../shared/room/club.ts";
import { computersAct, computersDue, languageToCheck, requireUnderstood } from "../../shared/room/computers.ts";
import { catchUp, deadlinesOf, expiryOf } from "../../shared/room/deadlines.ts";
import type { Change, Context, Room } from "../../shared/room/state.ts";
import { listingOf, publicView, viewFor } from "../../shared/room/views.ts";
import { knowsKin } from "../../shared/words/referee/families.ts";
import type { ClubNews } from "../club/news.ts";
import { type ForClub, tellClub } from "../club/news.ts";
import { limits, limitsRates } from "../config.ts";
import { type GalleryUpdate, mergeEvents, type Tally } from "../gallery/messages.ts";
import type { Alarm } from "../objects/alarm.ts";
import { Debouncer } from "../objects/debouncer.ts";
import { loadKin } from "../objects/kin.ts";
import { Outbox } from "../objects/outbox.ts";
import { TokenBucket } from "../objects/token-bucket.ts";
import { loadWordModel } from "../objects/word-model.ts";
import { random } from "../secrets.ts";
import { BallotBox } from "./ballot-box.ts";
import { ClubLink } from "./club-link.ts";
import { encode, GalleryFeed } from "./gallery-feed.ts";
import { LobbyListing } from "./lobby-listing.ts";
import { Notifier, type Push } from "./notifier.ts";
import type { PlayerSockets } from "./player-sockets.ts";
import { PresenceLog } from "./presence.ts";
import type { RoomStore } from "./store.ts";

/** How long a change that is not a move may wait for others to share its view. */
const MERGE_MS = { players: 40, spectators: 200, headcount: 1500, votes: 500 };

/** Lets a move reach the players before the galleries take up the thread, where they share one. */
const HEAD_START_MS = 5;

function earliest(times: readonly (number | null)[]): number {
  return Math.min(...times.filter((time) => time !== null));
}

type Errand = ForClub | Push;

/** A room while it is in memory. Every change goes one way through `commit`: stored, then shown. */
export class LiveRoom {
  readonly #store: RoomStore;
  readonly #sockets: PlayerSockets;
  readonly #alarm: Alarm;
  readonly #presence: PresenceLog;
  readonly #galleries: GalleryFeed;
  readonly #listing: LobbyListing;
  readonly #outbox: Outbox<Errand>;
  readonly notifier: Notifier;
  readonly ballotBox: BallotBox;
  readonly club: ClubLink | undefined;
  readonly #buckets = new Map<string, TokenBucket>();
  readonly #broadcasting = new Debouncer(() => this.#broadcast(MERGE_MS.spectators));
  #room: Room;
  #events: readonly TableEvent[] = [];
  #lastSent = "";
  /** The same without a ballot's counts. */
  #lastPublished = "";
  #headcountAt: number | null = null;
  /** The room has been erased. Whatever was waiting must not touch it again. */
  isClosed = false;

  constructor(room: Room, store: RoomStore, sockets: PlayerSockets, alarm: Alarm) {
    this.#room = room;
    this.#store = store;
    this.#sockets = sockets;
    this.#alarm = alarm;
    this.#presence = new PresenceLog(store, sockets, () => this.#room.settings.pace, Date.now());
    this.#galleries = new GalleryFeed(store, alarm);
    this.#listing = new LobbyListing(room, store, alarm);
    this.#outbox = new Outbox<Errand>(
      store.storage.sql,
      alarm,
      (errand, attempt) => ("club" in errand ? tellClub(errand) : this.notifier.deliver(errand, attempt)),
      () => this.schedule(),
    );
    const { club } = room;
    const queueForClub = (news: ClubNews): void => void (club && this.#outbox.add({ club, news }));
    this.club = club ? new ClubLink(club, queueForClub) : undefined;
    this.notifier = new Notifier(store, {
      room: () => this.#room,
      isLooking: (id) => this.#presence.isLooking(id, Date.now()),
      queue: (push) => this.#outbox.add(push),
      tellClub: queueForClub,
    });
    this.ballotBox = new BallotBox(store.storage, {
      room: () => this.#room,
      view: () => this.viewFor(),
      commit: (change) => this.commit(change, this.#context()),
      recount: () => {
        this.#galleries.recount(encode(this.viewFor()));
        this.#broadcasting.within(MERGE_MS.votes);
      },
    });
  }

  get room(): Room {
    return this.#room;
  }

  /** When it last changed, or someone last came. */
  get activeAt(): number {
    return Math.max(this.#room.usedAt, this.#presence.lastArrival);
  }

  /** The id of the player who has this token. */
  identify(tokenHash: string): string {
    return this.#room.players.find(({ tokenHashes }) => tokenHashes.includes(tokenHash))?.id ?? refuse("wrong_token");
  }

  /** The same, but in a club it also knows the owner's token and a moderator's pass (M5). */
  identifyAny(credential: string): string | Promise<string> {
    const isPlayer = this.#room.players.some(({ tokenHashes }) => tokenHashes.includes(credential));
    return this.club && !isPlayer ? this.club.identifyStaff(credential) : this.identify(credential);
  }

  /** Brings the room up to the present, with that player, if any, now in it. */
  catchUp(id?: string): Context {
    const isNews = id !== undefined && id !== STAFF.id && this.#presence.note(id, Date.now());
    if (isNews) this.refresh();
    const context = this.#context();
    this.commit(catchUp(this.#room, context), context);
    // A room whose alarm was lost gets it back with its next request.
    if (isNews || !this.#alarm.isSet) this.schedule(context);
    return context;
  }

  /** Counts a write against the player's allowance. */
  admitWrite(id: string, now: number): void {
    if (!limitsRates) return;
    const bucket = this.#buckets.get(id) ?? new TokenBucket(limits.writesPerSecond, limits.writeBurst);
    this.#buckets.set(id, bucket);
    if (!bucket.take(now)) refuse("rate_limited", { seconds: 1 });
  }

  /** It waits only for a language's first clue, and for one that a computer must be asked about. */
  async act(id: string, action: Action): Promise<void> {
    const judged = action.type === "clue" && this.#room.deal?.game.language;
    if (judged && !knowsKin(judged)) await loadKin(judged);
    const language = languageToCheck(this.#room, action);
    const model = language && (await loadWordModel(language));
    if (this.isClosed) refuse("no_room");
    const context = this.catchUp(id);
    this.admitWrite(id, context.now);
    const change = applyAction(this.#room, id, action, context);
    if (model && change.room !== this.#room) requireUnderstood(change.room, model, context);
    this.commit(change, context);
  }

  commit(change: Change, context: Context): void {
    const before = this.#room;
    if (change.room === before) return;
    const room = { ...change.room, seq: before.seq + 1, usedAt: context.now };
    // Memory follows storage, so a failed write leaves both as they were.
    const said = this.#store.commit({ ...change, room });
    this.#room = room;
    this.club?.note({ ...change, room });
    this.notifier.update(context.now);

    for (const event of change.events) {
      if (event.type !== "leave") continue;
      this.notifier.unsubscribe(event.player);
      this.#sockets.dropRemoved(room);
      this.#presence.keepOnly(room.players);
    }
    this.#events = mergeEvents(this.#events, change.events);
    if (room.deal?.game.step === before.deal?.game.step) this.refresh();
    else this.#broadcast(HEAD_START_MS, context);
    if (room.deal?.question !== before.deal?.question) this.#sockets.sendQuestion(room);
    if (said) this.#sockets.sendChat(room, said);
    if (change.unsay) this.#sockets.sendUnsay(change.unsay);
    if (change.finished?.keys) this.#sockets.sendHeldChat(before, this.#store.chat());
    this.schedule(context);
  }

  viewFor(id?: string): View {
    return viewFor(this.#room, id, this.#context(), this.#galleries.spectators);
  }

  /** Sends everyone a view soon, if it has changed. */
  refresh(): void {
    this.#broadcasting.within(MERGE_MS.players);
  }

  onHello(socket: WebSocket, id: string): void {
    // First, since catching up may itself send a view.
    this.#sockets.send(socket, { type: "welcome", you: id, now: Date.now() });
    this.#sockets.assign(socket, id);
    this.catchUp(id);
    this.#sockets.send(socket, { type: "view", view: this.viewFor(id), events: [] });
    this.#sockets.sendBacklog(socket, this.#room, id, this.#store.chat());
    this.#sockets.sendQuestion(this.#room, socket);
  }

  onClose(socket: WebSocket, code: number): void {
    const id = this.#sockets.playerOn(socket);
    if (id !== undefined) this.#presence.noteClosing(id, Date.now());
    this.#sockets.drop(socket, code);
    if (id === undefined) return;
    this.refresh();
    this.schedule();
  }

  /** The answer brings that gallery up to date. Everyone else hears of a new head count from the alarm. */
  onReport(gallery: string, tally: Tally): GalleryUpdate {
    const before = this.#galleries.spectators;
    this.#galleries.onReport(gallery, tally);
    const update = this.#galleries.updateFor(gallery, encode(this.viewFor()));
    if (this.#galleries.spectators !== before) this.#headcountAt ??= Date.now() + MERGE_MS.headcount;
    this.schedule();
    return update;
  }

  /** False when the room has expired. */
  async onAlarm(): Promise<boolean> {
    this.#presence.readPings();
    this.#headcountAt = null;
    const context = this.#context();
    this.commit(catchUp(this.#room, context), context);
    if (expiryOf(this.#room, context) <= context.now) return false;
    this.notifier.update(context.now);
    this.#outbox.onAlarm();
    this.#broadcast(0);
    this.#galleries.onAlarm(this.#room.deal?.game.step ?? 0);
    await this.#letComputersAct(context);
    if (!this.isClosed) this.schedule();
    return true;
  }

  /** Closes every socket, and tells the other objects. */
  async close(): Promise<void> {
    this.isClosed = true;
    this.#broadcasting.cancel();
    this.#sockets.dropAll(FINAL_CLOSE.gone);
    await Promise.all([this.#galleries.dismiss(), this.#listing.withdraw()]);
  }

  #context(): Context {
    const now = Date.now();
    const words: Context["words"] = () => ({
      own: this.#room.settings.deck === "custom" ? (this.#store.record("ownWords") ?? []) : [],
      played: this.#store.record("played") ?? [],
    });
    return {
      now,
      random,
      limits,
      presence: this.#presence.at(now),
      seenAt: this.#presence.seenAt,
      words,
      votesIn: this.ballotBox.votesIn,
    };
  }

  async #letComputersAct(before: Context): Promise<void> {
    const languageDue = (context: Context): Language | undefined => {
      const due = computersDue(this.#room, context, this.#galleries.spectators);
      return due && due.at <= context.now ? due.language : undefined;
    };
    const language = languageDue(before);
    if (!language) return;
    const model = await loadWordModel(language);
    // Requests may have come in meanwhile, even one that erased the room.
    const context = this.#context();
    if (!this.isClosed && languageDue(context) === language)
      this.commit(computersAct(this.#room, model, context), context);
  }

  schedule(context = this.#context()): void {
    const room = this.#room;
    const times = [
      expiryOf(room, context),
      computersDue(room, context, this.#galleries.spectators)?.at ?? null,
      this.#presence.nextLapse(context.now, this.activeAt),
      this.#headcountAt,
      this.notifier.wakeAt,
      ...deadlinesOf(room, context),
      ...this.#galleries.deadlines(room.deal?.game.step ?? 0),
    ];
    // A slow room's deadlines are hours apart, and it must not wake for one that a move has done away with.
    if (room.settings.pace === "slow")
      this.#alarm.setTo(earliest([...times, this.#outbox.nextDue(), this.#listing.wakeAt]));
    else this.#alarm.noLaterThan(earliest(times));
  }

  #broadcast(spectatorsWithinMs: number, context = this.#context()): void {
    this.#broadcasting.cancel();
    const view = publicView(this.#room, context, this.#galleries.spectators);
    const encoded = encode(view);
    const events = this.#events;
    this.#events = [];
    if (encoded.view !== this.#lastSent) {
      this.#lastSent = encoded.view;
      this.#sockets.sendView(this.#room, view, encoded.view, events);
      const apart = view.game?.ballot
        ? JSON.stringify({ ...view, game: { ...view.game, ballot: encoded.closes } })
        : encoded.view;
      if (apart !== this.#lastPublished) this.#galleries.publish(encoded, events, spectatorsWithinMs);
      this.#lastPublished = apart;
    }
    this.#listing.update(listingOf(this.#room, context, view.spectators));
  }
}
