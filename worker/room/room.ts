import { DurableObject } from "cloudflare:workers";
import type { GameSummary, Glance, NewCode, ReadWords } from "../../shared/protocol/answers.ts";
import { refuse } from "../../shared/protocol/errors.ts";
import type { Body } from "../../shared/protocol/requests.ts";
import { FINAL_CLOSE } from "../../shared/protocol/terms.ts";
import { applyAction, authorise } from "../../shared/room/actions.ts";
import { memberKeyOf, playersWanted, STAFF } from "../../shared/room/club.ts";
import { claim, create, emptyRoom, join } from "../../shared/room/entry.ts";
import type { Change, Context, Room as RoomState } from "../../shared/room/state.ts";
import { glanceOf } from "../../shared/room/views.ts";
import { copyOf, deckLanguageOf, type WordsCopy } from "../../shared/room/words.ts";
import { readList } from "../../shared/words/list/read.ts";
import { limits } from "../config.ts";
import type { CastVote, GalleryUpdate, Tally } from "../gallery/messages.ts";
import { log } from "../log.ts";
import { Alarm } from "../objects/alarm.ts";
import { type Reply, reply, replyLater } from "../objects/rpc.ts";
import { answerPings, CLOSE, close, turnAway } from "../objects/sockets.ts";
import type { Subscription } from "../push/web-push.ts";
import { random } from "../secrets.ts";
import { exportRoom, importRoom } from "./backup.ts";
import { type ActionCall, type Admission, type Newcomer, personOf } from "./calls.ts";
import { onFrame, onUpgrade } from "./frames.ts";
import { joinCodeOf } from "./join-code.ts";
import { LiveRoom } from "./live-room.ts";
import { PlayerSockets } from "./player-sockets.ts";
import { RoomStore } from "./store.ts";
import { fromChat, fromGallery } from "./voting.ts";

/** The Durable Object of one room: every way in, from top to bottom. Secrets arrive as hashes, and views leave as JSON. */
export class Room extends DurableObject {
  readonly #store = new RoomStore(this.ctx.storage);
  readonly #sockets = new PlayerSockets(this.ctx, (socket) => this.#onClose(socket, CLOSE.silent));
  readonly #alarm = new Alarm(this.ctx, "room");
  #live: LiveRoom | undefined;

  constructor(ctx: DurableObjectState, env: Cloudflare.Env) {
    super(ctx, env);
    answerPings(ctx);
  }

  create(id: string, invite: string, host: Newcomer, order: Body<"newRoom">, words?: WordsCopy): Admission {
    return this.#admit(host, () => {
      const now = Date.now();
      const empty = { ...emptyRoom(id, invite, order.region ?? null, now), club: order.club };
      this.#store.commit(create(empty, personOf(host), order, words, { now, random, limits }));
      log("room_created", { room: id });
    });
  }

  async join(
    person: Newcomer,
    invite: Body<"join">["invite"],
    { pass = "", ...more }: { seat?: Body<"seat">; formerTokenHash?: string; pass?: string } = {},
  ): Promise<Admission> {
    const member = await this.#withWaiting(async (live) => live.club?.admit(pass));
    if (!member.ok) return member;
    return this.#admit(person, () =>
      this.#change((room, context) =>
        join(room, personOf({ ...person, member: member.value }), { invite, ...more }, context),
      ),
    );
  }

  claim(person: Newcomer, codeHash: string, formerTokenHash?: string): Admission {
    return this.#admit(person, () =>
      this.#change((room, context) => claim(room, personOf(person), codeHash, context, formerTokenHash)),
    );
  }

  async view(tokenHash: string | null): Promise<Reply<string>> {
    const show = (live: LiveRoom, id?: string): string => {
      live.catchUp(id);
      // A player asks when things have gone quiet: a socket that falls silent tells a sleeping room nothing.
      if (id !== undefined) live.refresh();
      return JSON.stringify(live.viewFor(id));
    };
    return tokenHash === null ? this.#with(show) : this.#as(tokenHash, show);
  }

  /** A look at a list does not make anyone present. */
  glance(tokenHash: string): Reply<Glance> {
    return this.#with((live) => {
      const id = live.identify(tokenHash);
      live.catchUp();
      return glanceOf(live.room, id);
    });
  }

  /** Keeps a subscription to Web Push, or with no keys, drops it. */
  push(tokenHash: string, device: Subscription | { player: string; endpoint?: string }): Promise<Reply<void>> {
    return this.#as(tokenHash, (live, id) => {
      if (id !== device.player || id === STAFF.id) refuse("own_only");
      const { now } = live.catchUp(id);
      live.admitWrite(id, now);
      if ("keys" in device) live.notifier.subscribe(device, now);
      else live.notifier.unsubscribe(id, device.endpoint);
      live.schedule();
    });
  }

  /** Gives the caller's view afterwards. */
  act(tokenHash: string, action: ActionCall): Promise<Reply<string>> {
    return this.#as(tokenHash, async (live, id) => {
      await live.act(id, action.type === "command" ? action.command : action);
      return JSON.stringify(live.viewFor(id));
    });
  }

  invite(tokenHash: string): Promise<Reply<string>> {
    return this.#as(tokenHash, (live, id) => {
      live.catchUp(id);
      return live.room.invite;
    });
  }

  joinCode(tokenHash: string): Promise<Reply<NewCode>> {
    return this.#as(tokenHash, async (live) => {
      const value = await joinCodeOf(live);
      // They may have been removed meanwhile, and this code be for an invite that was made to keep them out.
      await live.identifyAny(tokenHash);
      return value;
    });
  }

  /** The invite that a join code stands for. */
  redeem(code: string): Reply<string> {
    return this.#with(({ room: { joinCode, invite } }) =>
      joinCode?.code === code && joinCode.expires > Date.now() ? invite : refuse("no_join_code"),
    );
  }

  upload(tokenHash: string, bytes: Uint8Array, query: Body<"wordsQuery">): Promise<Reply<ReadWords>> {
    return this.#as(tokenHash, (live, id) => {
      const context = live.catchUp(id);
      live.admitWrite(id, context.now);
      authorise(live.room, id, { type: "words" }, context);
      const list = readList(bytes, { ...query, language: query.language ?? deckLanguageOf(live.room) }, limits);
      const action = { type: "words", words: list.words, mix: query.mix === "true", language: query.language } as const;
      if (query.preview !== "true") live.commit(applyAction(live.room, id, action, context), context);
      return list;
    });
  }

  ownWords(tokenHash: string): Promise<Reply<string[]>> {
    return this.#as(tokenHash, (live, id) => {
      authorise(live.room, id, { type: "words" }, live.catchUp(id));
      return this.#store.record("ownWords") ?? [];
    });
  }

  words(): Reply<WordsCopy> {
    return this.#with(({ room }) =>
      room.settings.access === "open"
        ? copyOf(room, () => this.#store.record("ownWords") ?? [])
        : refuse("words_private"),
    );
  }

  games(before: number | undefined): Reply<GameSummary[]> {
    return this.#with(() => this.#store.games(before));
  }

  game(number: number): Reply<string> {
    return this.#with(() => this.#store.game(number) ?? refuse("no_game"));
  }

  async delete(tokenHash: string): Promise<Reply<void>> {
    const allowed = await this.#as(tokenHash, (live, id) => {
      const context = live.catchUp(id);
      authorise(live.room, id, { type: "erase" }, context);
    });
    if (allowed.ok) await this.#erase("host");
    return allowed;
  }

  /** The operator can remove, and export, even a room that cannot be read. */
  async deleteForOperator(): Promise<Reply<void>> {
    const found = reply(() => void (this.#store.exists() || refuse("no_room")));
    if (found.ok) await this.#erase("operator");
    return found;
  }

  exportForOperator(): Reply<Response> {
    return reply(() => (this.#store.exists() ? Response.json(exportRoom(this.ctx.storage)) : refuse("no_room")));
  }

  async importForOperator(id: string, file: ReadableStream | null): Promise<Reply<void>> {
    const text = await new Response(file).text();
    return reply(() => {
      if (this.#store.exists()) refuse("room_exists");
      importRoom(this.#store, id, text);
      // This server's directory does not know the join code. The change also keeps an old backup from expiring.
      this.#change((room) => ({ room: { ...room, joinCode: null }, events: [] }));
      log("room_imported", { room: id });
    });
  }

  askForPlayers(tokenHash: string): Promise<Reply<void>> {
    return this.#as(tokenHash, (live, id) => {
      const { view, me } = authorise(live.room, id, { type: "wanted" }, live.catchUp(id));
      return live.club?.askForPlayers(view.room, me.name, playersWanted(view));
    });
  }

  /** For its club, which has banned that member, or with null, has closed its doors to guests. */
  turnOut(memberKey: string | null): Reply<void> {
    return this.#with((live) => live.club?.turnOut(live, memberKey));
  }

  memberKeyOf(player: string): Reply<string> {
    return this.#with(({ room }) => memberKeyOf(room, player));
  }

  report(gallery: string, tally: Tally, votes: CastVote[] = []): Promise<Reply<GalleryUpdate>> {
    return this.#withWaiting(async (live) => {
      const refusals = votes.length > 0 ? await fromGallery(live, votes) : [];
      return { ...live.onReport(gallery, tally), refusals };
    });
  }

  relayChat(tokenHash: string, lines: Body<"chatVotes">["votes"]): Promise<Reply<number>> {
    return this.#as(tokenHash, (live, id) => fromChat(live, id, lines));
  }

  override fetch(request: Request): Response {
    const opened = this.#with((live) => onUpgrade(live, this.#sockets, request));
    return opened.ok
      ? opened.value
      : turnAway(request, opened.error.code === "not_found" ? FINAL_CLOSE.gone : CLOSE.later);
  }

  override async webSocketMessage(socket: WebSocket, data: string | ArrayBuffer): Promise<void> {
    const heard = await this.#withWaiting((live) => onFrame(live, this.#sockets, socket, data));
    if (!heard.ok) close(socket, CLOSE.later);
  }

  override webSocketClose(socket: WebSocket): void {
    this.#onClose(socket, 1000);
  }

  override webSocketError(socket: WebSocket): void {
    this.#onClose(socket, 1000);
  }

  override alarm(info?: AlarmInvocationInfo): Promise<void> {
    const work = async (): Promise<void> => {
      if (this.#store.exists() && !(await this.#open().onAlarm())) await this.#erase("expiry");
    };
    return this.#alarm.ring(info, work, () => this.#live?.activeAt ?? 0);
  }

  #onClose(socket: WebSocket, code: number): void {
    if (!this.#with((live) => live.onClose(socket, code)).ok) close(socket, code);
  }

  #open(): LiveRoom {
    if (this.#live) return this.#live;
    if (!this.#store.exists()) refuse("no_room");
    try {
      this.#live = new LiveRoom(this.#store.read() ?? refuse("no_room"), this.#store, this.#sockets, this.#alarm);
      return this.#live;
    } catch (error) {
      // A later release may be able to read it, and must then be woken to let it expire.
      if (!this.#alarm.isSet) this.#alarm.tryAgainLater(0);
      throw error;
    }
  }

  #with<T>(work: (live: LiveRoom) => T): Reply<T> {
    return reply(() => work(this.#open()), { room: this.#name });
  }

  #withWaiting<T>(work: (live: LiveRoom) => Promise<T>): Promise<Reply<T>> {
    return replyLater(() => work(this.#open()), { room: this.#name });
  }

  /** For whoever has that token. A club may have to be asked, and the room may be gone by the time that it answers. */
  #as<T>(tokenHash: string, work: (live: LiveRoom, id: string) => T | Promise<T>): Promise<Reply<T>> {
    return this.#withWaiting(async (live) => {
      const id = await live.identifyAny(tokenHash);
      return work(this.#open(), id);
    });
  }

  get #name(): string {
    return this.#live?.room.id ?? this.ctx.id.name ?? "";
  }

  #change(rule: (room: RoomState, context: Context) => Change): void {
    const live = this.#open();
    const context = live.catchUp();
    live.commit(rule(live.room, context), context);
  }

  #admit(person: Newcomer, enter: () => void): Admission {
    const entered = reply(() => {
      enter();
      const live = this.#open();
      const id = live.identify(person.token);
      live.catchUp(id);
      return { value: id, view: JSON.stringify(live.viewFor(id)) };
    });
    return entered.ok ? { ok: true, ...entered.value } : entered;
  }

  async #erase(by: "host" | "operator" | "expiry"): Promise<void> {
    const live = this.#with((opened) => opened);
    await this.#store.erase();
    this.#live = undefined;
    this.#alarm.forget();
    log("room_erased", { room: live.ok ? live.value.room.id : "", by });
    if (live.ok) await live.value.close();
  }
}
