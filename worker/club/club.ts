import { DurableObject } from "cloudflare:workers";
import { amend, type Club as ClubState, type Member, newClub } from "../../shared/club/club.ts";
import type { ReadWords } from "../../shared/protocol/answers.ts";
import type { Ban, ClubTable, ClubView, Standing } from "../../shared/protocol/clubs.ts";
import { refuse } from "../../shared/protocol/errors.ts";
import type { Body } from "../../shared/protocol/requests.ts";
import type { Settings } from "../../shared/protocol/settings.ts";
import { WAIT_MS } from "../../shared/room/pace.ts";
import { deckLanguageOf, summaryOf, type WordsCopy } from "../../shared/room/words.ts";
import { DAY_MS } from "../../shared/time.ts";
import { readList } from "../../shared/words/list/read.ts";
import { limits } from "../config.ts";
import { Alarm } from "../objects/alarm.ts";
import { rooms } from "../objects/kinds.ts";
import { type Reply, reply, replyLater, unwrap } from "../objects/rpc.ts";
import { type Caller, LiveClub } from "./live-club.ts";
import type { ClubNews } from "./news.ts";
import { keyOf } from "./passes.ts";

/** A table stays listed for this long after its last word: with people at it, and empty. */
const LISTED_MS = { slow: WAIT_MS.slow.deserted, inUse: DAY_MS, empty: 2 * 60_000 };

/** The Durable Object of one club: every way in. A credential is the hash of the owner's token, a pass, or empty. */
export class Club extends DurableObject {
  readonly #alarm = new Alarm(this.ctx, "club");
  readonly #live = new LiveClub(this.ctx.storage, this.#alarm);

  create(
    id: string,
    order: Body<"newClub">,
    given: Pick<ClubState, "origin" | "ownerTokenHash" | "secret">,
  ): Reply<void> {
    return reply(() => {
      const club = newClub(id, order, { ...given, usedAt: Date.now() });
      this.#live.change(this.#live.store.write(club));
    });
  }

  // For anyone.

  view(credential: string): Promise<Reply<ClubView>> {
    return this.#as("anyone", credential, (live, caller) => live.viewFor(caller));
  }

  standings(credential: string, period: "month" | "all"): Promise<Reply<Standing[]>> {
    return this.#as("anyone", credential, ({ roll }, { isStaff }) =>
      roll.standings(period, Date.now()).map(({ sub, ...row }) => (isStaff ? { ...row, sub } : row)),
    );
  }

  boardOf(date: string): Promise<Reply<string>> {
    return this.#as("anyone", "", (live) => live.boardOf(date));
  }

  /** The member whom a pass lets play, or null for a guest. */
  admit(pass: string): Promise<Reply<Member | null>> {
    return this.#as("anyone", pass, (live, caller) => live.admit(caller));
  }

  /** Voting puts nobody on the roll, since a vote must not cost a row. */
  async admitVoters(passes: string[]): Promise<Reply<Reply<string | null>[]>> {
    const admit = (pass: string): Promise<Reply<string | null>> =>
      this.#as("anyone", pass, (live, caller) => live.requireWelcome(caller)?.key ?? null);
    // A batch has the same pass many times over, and each is checked once.
    const asked = new Map<string, Promise<Reply<string | null>>>();
    const answers = passes.map((pass) => {
      const answer = asked.get(pass) ?? admit(pass);
      asked.set(pass, answer);
      return answer;
    });
    return { ok: true, value: await Promise.all(answers) };
  }

  openTable(
    pass: string,
    room: string,
  ): Promise<Reply<{ member: Member | null; settings: Settings; words: WordsCopy }>> {
    return this.#as("anyone", pass, (live, caller) => {
      const member = live.admit(caller);
      live.addRoom(room);
      return { member, settings: live.club.settings, words: live.words };
    });
  }

  // For the owner and the moderators (M5).

  requireStaff(credential: string): Promise<Reply<void>> {
    return this.#as("staff", credential, () => undefined);
  }

  bans(credential: string): Promise<Reply<Ban[]>> {
    return this.#as("staff", credential, ({ roll }) => roll.bans());
  }

  setBan(credential: string, sub: string, isBanned: boolean): Promise<Reply<void>> {
    return this.#as("staff", credential, (live) => {
      const key = keyOf(live.club, sub);
      if (isBanned) live.ban(key, sub);
      else live.roll.pardon(key);
    });
  }

  banPlayer(credential: string, { room, player }: Body<"ban">): Promise<Reply<void>> {
    return replyLater(async () => {
      unwrap(await this.#as("staff", credential, ({ store }) => store.hasRoom(room) || refuse("no_room")));
      const key = await rooms.call(room, (stub) => stub.memberKeyOf(player));
      unwrap(this.#atOnce((live) => live.ban(key, live.roll.member(key)?.sub ?? refuse("no_player"))));
    });
  }

  chooseDay(credential: string, date: string, puzzle: string): Promise<Reply<void>> {
    return this.#as("staff", credential, ({ store }) => {
      if (!store.hasPuzzle(puzzle)) refuse("no_puzzle");
      const chosen = store.claimDay(date, puzzle);
      if (chosen !== puzzle) refuse(chosen ? "day_taken" : "puzzle_had_its_day");
    });
  }

  // For the owner.

  amend(credential: string, patch: Body<"clubPatch">, origin: string): Promise<Reply<ClubView>> {
    return this.#as("owner", credential, (live, caller) => {
      if (patch.access === "members" && live.club.access !== "members") live.errands.turnOut(null);
      live.change({ ...amend(live.club, patch), origin });
      return live.viewFor(caller);
    });
  }

  upload(credential: string, bytes: Uint8Array, query: Body<"wordsQuery">): Promise<Reply<ReadWords>> {
    return this.#as("owner", credential, (live) => {
      const { club } = live;
      const { language = deckLanguageOf(club) } = query;
      const list = readList(bytes, { ...query, language }, limits);
      if (query.preview === "true") return list;
      live.store.writeWords(list.words);
      const wordList = summaryOf(list.words.length, query.mix === "true", language);
      live.change({ wordList, settings: { ...club.settings, deck: "custom" } });
      return list;
    });
  }

  replace(credential: string, secrets: Partial<Pick<ClubState, "secret" | "ownerTokenHash">>): Promise<Reply<void>> {
    return this.#as("owner", credential, (live) => live.change(secrets));
  }

  /** Gives the status that the webhook answered with. */
  testWebhook(credential: string): Promise<Reply<number>> {
    return replyLater(async () => {
      const webhook = unwrap(await this.#as("owner", credential, ({ club }) => club.webhook ?? refuse("no_webhook")));
      return this.#live.errands.test(webhook);
    });
  }

  export(credential: string): Promise<Reply<Response>> {
    return this.#as("owner", credential, ({ club, store }) => {
      // A webhook's address is a secret too: whoever has it can post.
      const { id, title, access, page, settings, wordList } = club;
      return Response.json({
        club: id,
        title,
        access,
        page,
        settings,
        wordList,
        words: store.words(),
        ...store.export(),
      });
    });
  }

  eraseMember(credential: string, sub: string): Promise<Reply<void>> {
    return this.#as("owner", credential, (live) => live.eraseMember(keyOf(live.club, sub)));
  }

  /** With no credential it is the operator. */
  async delete(credential: string | null): Promise<Reply<void>> {
    if (credential === null) return this.#atOnce((live) => live.close("operator"));
    return this.#as("owner", credential, (live) => live.close("owner"));
  }

  // For its rooms and its puzzles.

  /** With no listing, the room has been erased. */
  list(room: string, listing: ClubTable | null): Reply<void> {
    return this.#atOnce(({ store }) => {
      if (!listing) return store.dropRoom(room);
      const use = listing.pace && listing.playing ? "slow" : listing.players > 0 ? "inUse" : "empty";
      store.listRoom(listing, Date.now() + LISTED_MS[use]);
    });
  }

  tell(news: ClubNews): Reply<void> {
    return this.#atOnce((live) => {
      // A club whose tables are in use has not been abandoned, even if nobody opens its page.
      if (Date.now() - live.club.usedAt >= DAY_MS) live.change({ usedAt: Date.now() });
      if (news.type === "game") live.countGame(news.game);
      else if (news.type === "turn") live.announceTurn(news);
      else if (news.type === "attempt") live.countAttempt(news.puzzle, news.member, news.at);
      else live.store.addPuzzle(news.puzzle, news.author, news.member, news.at);
    });
  }

  askForPlayers(room: string, name: string, count: number): Reply<void> {
    return this.#atOnce((live) => live.askForPlayers(room, name, count));
  }

  dropPuzzle(puzzle: string): Reply<void> {
    return this.#atOnce(({ store }) => store.dropPuzzle(puzzle));
  }

  words(): Reply<WordsCopy> {
    return this.#atOnce((live) => live.words);
  }

  override alarm(info?: AlarmInvocationInfo): Promise<void> {
    return this.#alarm.ring(info, async () => {
      if (!this.#live.onAlarm()) await this.#live.store.erase();
    });
  }

  #atOnce<T>(work: (live: LiveClub) => T): Reply<T> {
    const live = this.#live;
    // Asking for the club refuses if it has gone.
    return reply(() => live.club && live.store.atomically(() => work(live)), { club: this.ctx.id.name ?? "" });
  }

  #as<T>(
    needs: "anyone" | "staff" | "owner",
    credential: string,
    work: (live: LiveClub, caller: Caller) => T,
  ): Promise<Reply<T>> {
    return replyLater(async () => {
      const caller = await this.#live.identify(credential);
      if (needs === "staff" && !caller.isStaff) refuse("staff_only");
      if (needs === "owner" && !caller.isOwner) refuse("owner_only");
      return unwrap(this.#atOnce((live) => work(live, caller)));
    });
  }
}
