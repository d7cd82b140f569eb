import { DurableObject, env } from "cloudflare:workers";
import type { Listing } from "../../shared/protocol/answers.ts";
import { refuse } from "../../shared/protocol/errors.ts";
import { HOUR_MS } from "../../shared/time.ts";
import { type Reply, reply } from "../objects/rpc.ts";
import { TokenBucket } from "../objects/token-bucket.ts";

const LOBBY_SIZE = 100;
/** A class can mistype a code many times over, and guessing one of the 85 million is still hopeless. */
const WRONG_CODES = { perSecond: 0.2, burst: 30 };
const MOST_BUNDLES = 5000;
const MOST_CALLERS = 10_000;

export function directory(): DurableObjectStub<Directory> {
  return env.DIRECTORY.getByName("lobby");
}

/** The listed rooms, the room of each join code, and games on their way to another device. It is only a cache: no game depends on it. */
export class Directory extends DurableObject {
  readonly #sql = this.ctx.storage.sql;
  readonly #wrongCodes = new Map<string, TokenBucket>();

  constructor(ctx: DurableObjectState, env: Cloudflare.Env) {
    super(ctx, env);
    this.#sql.exec(`
      CREATE TABLE IF NOT EXISTS rooms
        (room TEXT PRIMARY KEY, people INTEGER NOT NULL, until INTEGER NOT NULL, listing TEXT NOT NULL) WITHOUT ROWID;
      CREATE INDEX IF NOT EXISTS busiest ON rooms (people, until);
      CREATE TABLE IF NOT EXISTS codes (code TEXT PRIMARY KEY, room TEXT NOT NULL, until INTEGER NOT NULL) WITHOUT ROWID;
      CREATE INDEX IF NOT EXISTS oldest ON codes (until);
      CREATE TABLE IF NOT EXISTS bundles (id TEXT PRIMARY KEY, until INTEGER NOT NULL, sealed TEXT NOT NULL)`);
  }

  post(room: string, listing: Listing | null): void {
    if (!listing) {
      this.#sql.exec("DELETE FROM rooms WHERE room = ?", room);
      return;
    }
    const people = listing.players + listing.spectators;
    // A standing table is meant to be found empty. Any other is soon of no use to a visitor.
    const until = Date.now() + (listing.standing ? 365 * 24 : people > 0 ? 24 : 1) * HOUR_MS;
    this.#sql.exec("INSERT OR REPLACE INTO rooms VALUES (?, ?, ?, ?)", room, people, until, JSON.stringify(listing));
  }

  /** The busiest rooms, as JSON. It reads one page of the index, and clears away only the stale rooms that it meets. */
  list(): string {
    const query = "SELECT room, until, listing FROM rooms ORDER BY people DESC, until DESC LIMIT ?";
    for (;;) {
      const rows = this.#sql.exec<{ room: string; until: number; listing: string }>(query, LOBBY_SIZE).toArray();
      const stale = rows.filter(({ until }) => until < Date.now());
      if (stale.length === 0) return `[${rows.map((row) => row.listing).join(",")}]`;
      for (const { room } of stale) this.post(room, null);
    }
  }

  /** False when another room has that code. */
  reserve(code: string, room: string, until: number): boolean {
    this.#sql.exec("DELETE FROM codes WHERE until < ?", Date.now());
    if ((this.#roomOf(code) ?? room) !== room) return false;
    this.#sql.exec("INSERT OR REPLACE INTO codes VALUES (?, ?, ?)", code, room, until);
    return true;
  }

  /** A `caller` who has been wrong too often is refused even a right code, or the limit would stop no guessing. */
  lookUp(code: string, caller: string | null): Reply<string> {
    return reply(() => {
      if (caller !== null && this.#wrongCodes.get(caller)?.isEmpty(Date.now())) refuse("rate_limited", { seconds: 5 });
      const room = this.#roomOf(code);
      if (room === undefined && caller !== null) this.#countWrong(caller);
      return room ?? refuse("no_join_code");
    });
  }

  keepBundle(id: string, sealed: string, until: number): Reply<void> {
    return reply(() => {
      this.alarm();
      if (this.#sql.exec<{ count: number }>("SELECT count(*) AS count FROM bundles").one().count >= MOST_BUNDLES)
        refuse("rate_limited", { seconds: 60 });
      this.#sql.exec("INSERT OR REPLACE INTO bundles VALUES (?, ?, ?)", id, until, sealed);
      void this.ctx.storage.setAlarm(until);
    });
  }

  /** It is given once. */
  takeBundle(id: string): string | undefined {
    const query = "DELETE FROM bundles WHERE id = ? AND until > ? RETURNING sealed";
    return this.#sql.exec<{ sealed: string }>(query, id, Date.now()).toArray()[0]?.sealed;
  }

  override alarm(): void {
    this.#sql.exec("DELETE FROM bundles WHERE until <= ?", Date.now());
  }

  #roomOf(code: string): string | undefined {
    const query = "SELECT room FROM codes WHERE code = ? AND until >= ?";
    return this.#sql.exec<{ room: string }>(query, code, Date.now()).toArray()[0]?.room;
  }

  #countWrong(caller: string): void {
    if (this.#wrongCodes.size >= MOST_CALLERS) this.#wrongCodes.clear();
    const bucket = this.#wrongCodes.get(caller) ?? new TokenBucket(WRONG_CODES.perSecond, WRONG_CODES.burst);
    this.#wrongCodes.set(caller, bucket);
    bucket.take(Date.now());
  }
}
