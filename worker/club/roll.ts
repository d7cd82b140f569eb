import { daysOf, extended, monthOf, type Streak } from "../../shared/club/results.ts";
import type { Ban, Standing } from "../../shared/protocol/clubs.ts";
import { dateOf } from "../../shared/puzzle/days.ts";
import { DAY_MS } from "../../shared/time.ts";

const PLACES = 100;
/** Longer than any outbox goes on repeating a result. */
const REMEMBERED_MS = 7 * DAY_MS;

type MemberRow = Streak & { sub: string; name: string };

/** A club's members, their standings and their bans. No read grows with the number of members. */
export class Roll {
  readonly #sql: SqlStorage;

  constructor(sql: SqlStorage) {
    this.#sql = sql;
  }

  member(key: string): MemberRow | undefined {
    return this.#sql
      .exec<{ [Name in keyof MemberRow]: MemberRow[Name] }>("SELECT * FROM members WHERE key = ?", key)
      .toArray()[0];
  }

  enrol(key: string, sub: string, name: string): void {
    const query = "INSERT INTO members (key, sub, name) VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET name = ?3";
    this.#sql.exec(query, key, sub, name);
  }

  forget(key: string): void {
    for (const table of ["members", "standings"]) this.#sql.exec(`DELETE FROM ${table} WHERE key = ?`, key);
    this.#sql.exec("UPDATE bans SET name = '' WHERE key = ?", key);
  }

  isBanned(key: string): boolean {
    return this.#sql.exec("SELECT 1 FROM bans WHERE key = ?", key).toArray().length > 0;
  }

  bans(): Ban[] {
    return this.#sql.exec<Ban>("SELECT sub, name FROM bans ORDER BY name").toArray();
  }

  ban(key: string, sub: string): void {
    this.#sql.exec("INSERT OR REPLACE INTO bans VALUES (?, ?, ?)", key, sub, this.member(key)?.name ?? "");
  }

  pardon(key: string): void {
    this.#sql.exec("DELETE FROM bans WHERE key = ?", key);
  }

  /** True only the first time that a result is heard of. */
  isNews(id: string, now: number): boolean {
    return this.#sql.exec("INSERT OR IGNORE INTO counted VALUES (?, ?) RETURNING 1", id, now).toArray().length > 0;
  }

  dropOldNews(now: number): void {
    this.#sql.exec("DELETE FROM counted WHERE at < ?", now - REMEMBERED_MS);
  }

  /** For this month and for all time (M6). A member who has been erased stays so. */
  credit(key: string, time: number, { games = 0, wins = 0, puzzles = 0 }): void {
    if (!this.member(key)) return;
    const query = `INSERT INTO standings VALUES (?1, ?2, ?3, ?4, ?5)
      ON CONFLICT DO UPDATE SET games = games + ?3, wins = wins + ?4, puzzles = puzzles + ?5`;
    for (const period of ["all", monthOf(dateOf(time / DAY_MS))])
      this.#sql.exec(query, key, period, games, wins, puzzles);
  }

  extendStreak(key: string, day: number, time: number): void {
    const member = this.member(key);
    if (!member) return;
    const { days, lastDay } = extended(member, day, Math.floor(time / DAY_MS));
    this.#sql.exec("UPDATE members SET days = ?, lastDay = ? WHERE key = ?", days, lastDay, key);
  }

  /** The best, by wins and then by boards. A banned member's place is kept, and not shown. */
  standings(period: "month" | "all", now: number): Required<Standing>[] {
    const query = `SELECT name, games, wins, puzzles, sub, days, lastDay FROM standings JOIN members USING (key)
      WHERE period = ? AND key NOT IN (SELECT key FROM bans) ORDER BY wins DESC, puzzles DESC LIMIT ?`;
    type Row = Omit<Required<Standing>, "streak"> & { days: number; lastDay: number };
    const rows = this.#sql
      .exec<Row>(query, period === "all" ? period : monthOf(dateOf(now / DAY_MS)), PLACES)
      .toArray();
    return rows.map(({ days, lastDay, ...row }) => ({
      ...row,
      streak: daysOf({ days, lastDay }, Math.floor(now / DAY_MS)),
    }));
  }
}
