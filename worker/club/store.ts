import * as v from "valibot";
import type { Club } from "../../shared/club/club.ts";
import type { ClubTable, ClubView } from "../../shared/protocol/clubs.ts";
import { Settings } from "../../shared/protocol/settings.ts";
import { StateStore } from "../objects/state-store.ts";

/** How a club is laid out in SQLite, and the SQL of its tables and its puzzles. `roll.ts` has that of its members. */

const TABLES = `
  CREATE TABLE words (id INTEGER PRIMARY KEY, list TEXT NOT NULL);
  CREATE TABLE members (key TEXT PRIMARY KEY, sub TEXT NOT NULL, name TEXT NOT NULL,
    days INTEGER NOT NULL DEFAULT 0, lastDay INTEGER NOT NULL DEFAULT 0) WITHOUT ROWID;
  CREATE TABLE standings (key TEXT NOT NULL, period TEXT NOT NULL, games INTEGER NOT NULL, wins INTEGER NOT NULL,
    puzzles INTEGER NOT NULL, PRIMARY KEY (key, period)) WITHOUT ROWID;
  CREATE INDEX best ON standings (period, wins, puzzles);
  CREATE TABLE bans (key TEXT PRIMARY KEY, sub TEXT NOT NULL, name TEXT NOT NULL) WITHOUT ROWID;
  CREATE TABLE counted (id TEXT PRIMARY KEY, at INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE rooms (room TEXT PRIMARY KEY, listedUntil INTEGER NOT NULL, listing TEXT, wanted INTEGER, wantedUntil INTEGER) WITHOUT ROWID;
  CREATE INDEX listed ON rooms (listedUntil);
  CREATE TABLE puzzles (id INTEGER PRIMARY KEY, puzzle TEXT NOT NULL UNIQUE, author TEXT NOT NULL, key TEXT, at INTEGER NOT NULL);
  CREATE TABLE days (date TEXT PRIMARY KEY, puzzle TEXT NOT NULL UNIQUE) WITHOUT ROWID;
`;
const Stored = v.object({ id: v.string(), usedAt: v.number(), members: v.number(), settings: Settings });
const LISTED = { rooms: 50, puzzles: 30 };

export class ClubStore extends StateStore<Club> {
  constructor(storage: DurableObjectStorage) {
    super(storage, { kind: "club", tables: TABLES, migrations: [], shape: Stored });
  }

  words(): string[] {
    return JSON.parse(this.#column("SELECT list FROM words")[0] ?? "[]");
  }

  writeWords(words: readonly string[]): void {
    this.sql.exec("INSERT OR REPLACE INTO words VALUES (1, ?)", JSON.stringify(words));
  }

  /** Every room, with the one that was used longest ago first. */
  rooms(): { room: string; listedUntil: number }[] {
    return this.sql
      .exec<{ room: string; listedUntil: number }>("SELECT room, listedUntil FROM rooms ORDER BY listedUntil")
      .toArray();
  }

  hasRoom(room: string): boolean {
    return this.#column("SELECT room FROM rooms WHERE room = ?", room).length > 0;
  }

  addRoom(room: string, now: number): void {
    this.sql.exec("INSERT OR IGNORE INTO rooms (room, listedUntil) VALUES (?, ?)", room, now);
  }

  listRoom(listing: ClubTable, until: number): void {
    this.sql.exec(
      "UPDATE rooms SET listing = ?, listedUntil = ? WHERE room = ?",
      JSON.stringify(listing),
      until,
      listing.room,
    );
  }

  wantPlayers(room: string, count: number, until: number): void {
    this.sql.exec("UPDATE rooms SET wanted = ?, wantedUntil = ? WHERE room = ?", count, until, room);
  }

  dropRoom(room: string): void {
    this.sql.exec("DELETE FROM rooms WHERE room = ?", room);
  }

  /** The rooms in use (M4). Live tables come first, since someone is waiting there now. */
  tables(now: number): ClubTable[] {
    const query = `SELECT listing, iif(wantedUntil > ?1, wanted, NULL) AS wanted FROM rooms
      WHERE listedUntil > ?1 AND listing IS NOT NULL ORDER BY listing ->> '$.pace', listedUntil DESC LIMIT ?2`;
    const rows = this.sql.exec<{ listing: string; wanted: number | null }>(query, now, LISTED.rooms).toArray();
    return rows.map(({ listing, wanted }) => {
      const table: ClubTable = JSON.parse(listing);
      return wanted && !table.playing ? { ...table, wanted } : table;
    });
  }

  newestPuzzles(): ClubView["puzzles"] {
    const query = "SELECT puzzle, author, at FROM puzzles ORDER BY id DESC LIMIT ?";
    return this.sql.exec<ClubView["puzzles"][number]>(query, LISTED.puzzles).toArray();
  }

  hasPuzzle(puzzle: string): boolean {
    return this.#column("SELECT puzzle FROM puzzles WHERE puzzle = ?", puzzle).length > 0;
  }

  addPuzzle(puzzle: string, author: string, key: string | null, at: number): void {
    this.sql.exec(
      "INSERT OR IGNORE INTO puzzles (puzzle, author, key, at) VALUES (?, ?, ?, ?)",
      puzzle,
      author,
      key,
      at,
    );
  }

  /** If it was a day's board, that day is dealt another. */
  dropPuzzle(puzzle: string): void {
    for (const table of ["puzzles", "days"]) this.sql.exec(`DELETE FROM ${table} WHERE puzzle = ?`, puzzle);
  }

  puzzlesBy(key: string): string[] {
    return this.#column("SELECT puzzle FROM puzzles WHERE key = ?", key);
  }

  /** Its members' and its days'. */
  allPuzzles(): string[] {
    return this.#column("SELECT puzzle FROM puzzles UNION SELECT puzzle FROM days");
  }

  /** The board of that date, which is `puzzle` unless the date has one already. */
  claimDay(date: string, puzzle: string): string | undefined {
    this.sql.exec("INSERT OR IGNORE INTO days VALUES (?, ?)", date, puzzle);
    return this.#column("SELECT puzzle FROM days WHERE date = ?", date)[0];
  }

  dateOf(puzzle: string): string | undefined {
    return this.#column("SELECT date FROM days WHERE puzzle = ?", puzzle)[0];
  }

  /** Its lists, for the owner to take away. */
  export(): Record<string, object[]> {
    const tables = ["members", "standings", "bans", "rooms", "puzzles", "days"];
    return Object.fromEntries(tables.map((table) => [table, this.sql.exec(`SELECT * FROM ${table}`).toArray()]));
  }

  /** Everything but the club's own row and its outbox. */
  empty(): void {
    for (const table of ["words", "members", "standings", "bans", "counted", "rooms", "puzzles", "days"])
      this.sql.exec(`DELETE FROM ${table}`);
  }

  #column(query: string, ...values: string[]): string[] {
    return [...this.sql.exec(query, ...values).raw<[string]>()].map(([value]) => value);
  }
}
