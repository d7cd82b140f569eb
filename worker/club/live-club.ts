import { type Club, clubView, type Member } from "../../shared/club/club.ts";
import type { GameResult } from "../../shared/club/results.ts";
import type { ClubView } from "../../shared/protocol/clubs.ts";
import { refuse } from "../../shared/protocol/errors.ts";
import { dateOf, dayNumberOf, idOfDay } from "../../shared/puzzle/days.ts";
import { copyOf, type WordsCopy } from "../../shared/room/words.ts";
import { DAY_MS, MINUTE_MS } from "../../shared/time.ts";
import { limits } from "../config.ts";
import { log } from "../log.ts";
import type { Alarm } from "../objects/alarm.ts";
import { isPass } from "../secrets.ts";
import { Errands } from "./errands.ts";
import { type Bearer, readPass } from "./passes.ts";
import { Roll } from "./roll.ts";
import { ClubStore } from "./store.ts";

/** Who is asking: the owner, the bearer of a pass, or with neither, anyone. */
export interface Caller {
  isOwner: boolean;
  isStaff: boolean;
  bearer?: Bearer;
}

/** A club may ask for players once in this long, and the table is shown as wanting them for that long. */
const ASKING_MS = { between: 5 * MINUTE_MS, shown: 30 * MINUTE_MS };
/** The day's board is announced at this hour, UTC, unless somebody has opened it before. */
const MORNING_MS = 8 * 60 * MINUTE_MS;
/** A club that nobody has opened for this long stops announcing it. */
const DORMANT_MS = 14 * DAY_MS;
const CLOSING_MS = 5000;

/** A club's rules, over its storage. */
export class LiveClub {
  readonly store: ClubStore;
  readonly roll: Roll;
  readonly errands: Errands;
  readonly #alarm: Alarm;

  constructor(storage: DurableObjectStorage, alarm: Alarm) {
    this.store = new ClubStore(storage);
    this.roll = new Roll(storage.sql);
    this.errands = new Errands(storage.sql, alarm, this.store);
    this.#alarm = alarm;
  }

  get club(): Club {
    const club = this.store.read();
    return club && !club.isClosing ? club : refuse("no_club");
  }

  change(patch: Partial<Club>): void {
    this.#schedule(this.store.write({ ...this.club, ...patch }));
  }

  /** `credential` is the hash of a token, a pass, or empty. A call by a person also keeps the club from expiring. */
  async identify(credential: string): Promise<Caller> {
    if (Date.now() - this.club.usedAt >= DAY_MS || !this.#alarm.isSet) this.change({ usedAt: Date.now() });
    if (!credential) return { isOwner: false, isStaff: false };
    if (!isPass(credential))
      return credential === this.club.ownerTokenHash ? { isOwner: true, isStaff: true } : refuse("wrong_token");
    const bearer = await readPass(this.club, credential);
    return { isOwner: false, isStaff: bearer.moderatesUntil > 0 && !this.roll.isBanned(bearer.key), bearer };
  }

  /** The member who may play, or null for a guest who may (M3, M5). */
  requireWelcome({ bearer }: Caller): Bearer | null {
    if (!bearer) return this.club.access === "anyone" ? null : refuse("members_only");
    return this.roll.isBanned(bearer.key) ? refuse("banned") : bearer;
  }

  /** The same, and a member is put on the roll. */
  admit(caller: Caller): Member | null {
    const bearer = this.requireWelcome(caller);
    if (!bearer) return null;
    const { sub, ...member } = bearer;
    const known = this.roll.member(member.key);
    if (!known && this.club.members >= limits.clubMembers) refuse("club_full", { limit: limits.clubMembers });
    if (!known) this.change({ members: this.club.members + 1 });
    if (known?.name !== member.name) this.roll.enrol(member.key, sub, member.name);
    return member;
  }

  viewFor({ isOwner, isStaff, bearer }: Caller): ClubView {
    const you = bearer && { name: bearer.name, moderator: isStaff, banned: this.roll.isBanned(bearer.key) };
    return clubView(
      this.club,
      { rooms: this.store.tables(Date.now()), puzzles: this.store.newestPuzzles(), you },
      isOwner,
    );
  }

  get words(): WordsCopy {
    return copyOf(this.club, () => this.store.words());
  }

  /** A ban must reach every room, so their number is limited. The one longest unused makes way, after a day. */
  addRoom(room: string): void {
    const rooms = this.store.rooms();
    const [oldest] = rooms;
    if (rooms.length >= limits.clubRooms) {
      if (!oldest || oldest.listedUntil > Date.now() - DAY_MS) refuse("club_rooms_full", { limit: limits.clubRooms });
      this.errands.eraseRoom(oldest.room);
    }
    this.store.addRoom(room, Date.now());
  }

  ban(key: string, sub: string): void {
    if (!this.roll.isBanned(key) && this.roll.bans().length >= limits.clubBans)
      refuse("club_bans_full", { limit: limits.clubBans });
    this.roll.ban(key, sub);
    this.errands.turnOut(key);
  }

  eraseMember(key: string): void {
    if (this.roll.member(key)) this.change({ members: this.club.members - 1 });
    this.roll.forget(key);
    this.errands.turnOut(key);
    for (const puzzle of this.store.puzzlesBy(key)) this.errands.erasePuzzle(puzzle);
  }

  countGame(game: GameResult): void {
    if (!this.roll.isNews(`${game.room} ${game.number}`, Date.now())) return;
    for (const { member, hasWon } of game.players)
      if (member) this.roll.credit(member, game.endedAt, { games: 1, wins: +hasWon });
    this.errands.announce({ type: "game_over", ...game });
  }

  announceTurn({ room, turn, names }: { room: string; turn: string; names: string[] }): void {
    if (this.errands.canPost && this.roll.isNews(`${room} ${turn}`, Date.now()))
      this.errands.announce({ type: "your_turn", room, names });
  }

  /** Only a day's board counts, and for being finished, never for its score (M6). */
  countAttempt(puzzle: string, member: string, at: number): void {
    const date = this.store.dateOf(puzzle);
    if (!date || !this.roll.isNews(`${date} ${member}`, Date.now())) return;
    this.roll.credit(member, at, { puzzles: 1 });
    this.roll.extendStreak(member, dayNumberOf(date), at);
  }

  askForPlayers(room: string, name: string, count: number): void {
    const now = Date.now();
    const wait = this.club.askedAt + ASKING_MS.between - now;
    if (wait > 0) refuse("asked_lately", { seconds: Math.ceil(wait / 1000), minutes: Math.ceil(wait / MINUTE_MS) });
    this.change({ askedAt: now });
    this.store.wantPlayers(room, count, now + ASKING_MS.shown);
    this.errands.announce({ type: "players_wanted", room, name, count });
  }

  /** The id of a date's board: a member's puzzle if one was chosen in time, and else one that is dealt (Z4). */
  boardOf(date: string): string {
    const dealt = idOfDay({ date, club: this.club.id });
    if (date === dateOf(Date.now() / DAY_MS)) this.#announceDay(date);
    return this.store.claimDay(date, dealt) ?? dealt;
  }

  /** What it stores goes at once. Its object stays until its rooms and its puzzles have gone too. */
  close(by: "owner" | "operator" | "expiry"): void {
    const { club } = this;
    for (const { room } of this.store.rooms()) this.errands.eraseRoom(room);
    for (const puzzle of this.store.allPuzzles()) this.errands.erasePuzzle(puzzle);
    this.store.empty();
    this.store.write({ ...club, title: "", page: null, webhook: null, secret: "", isClosing: true });
    this.#alarm.noLaterThan(Date.now());
    log("club_erased", { club: club.id, by });
  }

  /** False once there is nothing left of it to keep. */
  onAlarm(): boolean {
    const [club, now] = [this.store.read(), Date.now()];
    if (!club || (club.isClosing && this.errands.outbox.isEmpty)) return false;
    if (club.isClosing) this.#alarm.noLaterThan(now + CLOSING_MS);
    else if (expiryOf(club) <= now) this.store.atomically(() => this.close("expiry"));
    else {
      if (now % DAY_MS >= MORNING_MS && now - club.usedAt < DORMANT_MS) this.#announceDay(dateOf(now / DAY_MS));
      this.#schedule(this.club);
    }
    this.errands.outbox.onAlarm();
    return true;
  }

  #announceDay(date: string): void {
    if (this.club.announced === date) return;
    this.change({ announced: date });
    this.roll.dropOldNews(Date.now());
    this.errands.announce({ type: "daily", date });
  }

  #schedule(club: Club): void {
    const now = Date.now();
    const morning = (Math.floor((now - MORNING_MS) / DAY_MS) + 1) * DAY_MS + MORNING_MS;
    this.#alarm.noLaterThan(this.errands.canPost && now - club.usedAt < DORMANT_MS ? morning : expiryOf(club));
  }
}

function expiryOf({ usedAt }: Club): number {
  // A day more, since a visit is noted only once a day.
  return usedAt + (limits.clubIdleDays + 1) * DAY_MS;
}
