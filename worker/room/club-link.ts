import type { Member } from "../../shared/club/club.ts";
import { resultOf } from "../../shared/club/results.ts";
import { idsOf, STAFF, turnOut } from "../../shared/room/club.ts";
import type { Change, Context, Room } from "../../shared/room/state.ts";
import type { ClubNews } from "../club/news.ts";
import { clubs } from "../objects/kinds.ts";
import type { Reply } from "../objects/rpc.ts";

interface Changeable {
  room: Room;
  catchUp(): Context;
  commit(change: Change, context: Context): void;
}

/** A room's dealings with its club. No move waits for any of them. */
export class ClubLink {
  readonly #club: string;
  readonly #tell: (news: ClubNews) => void;
  /** How many times the club has had people turned out of this room, while it has been in memory. */
  #orders = 0;

  constructor(club: string, tell: (news: ClubNews) => void) {
    this.#club = club;
    this.#tell = tell;
  }

  /** The club is asked again if a ban has come meanwhile, since it may have overtaken the answer. */
  async admit(pass: string): Promise<Member | null> {
    const before = this.#orders;
    const member = await clubs.call(this.#club, (club) => club.admit(pass));
    return this.#orders === before ? member : this.admit(pass);
  }

  /** For each pass, its member's key, or null for a guest, who has an empty one. */
  admitVoters(passes: string[]): Promise<Reply<string | null>[]> {
    return clubs.call(this.#club, (club) => club.admitVoters(passes));
  }

  /** The id that the owner's token or a moderator's pass acts under (M5). */
  async identifyStaff(credential: string): Promise<string> {
    await clubs.call(this.#club, (club) => club.requireStaff(credential));
    return STAFF.id;
  }

  askForPlayers(room: string, name: string, count: number): Promise<void> {
    return clubs.call(this.#club, (club) => club.askForPlayers(room, name, count));
  }

  /** Call it with each change, before anything is awaited, so that both are stored or neither. */
  note({ room, finished }: Change): void {
    const game = finished && resultOf(room, finished);
    if (game) this.#tell({ type: "game", game });
  }

  /** Removes a banned member, or with null, every guest. */
  turnOut(live: Changeable, memberKey: string | null): void {
    this.#orders++;
    for (const id of idsOf(live.room, memberKey)) {
      const context = live.catchUp();
      live.commit(turnOut(live.room, id, memberKey !== null, context), context);
    }
  }
}
