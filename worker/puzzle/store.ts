import * as v from "valibot";
import type { SolverMove } from "../../shared/puzzle/attempt.ts";
import type { Puzzle } from "../../shared/puzzle/puzzle.ts";
import { StateStore } from "../objects/state-store.ts";

/** How a puzzle and its attempts are laid out in SQLite. */

// An attempt's id is the start of its token's hash, since a text key or an index would make each write two rows.
const TABLES = `
  CREATE TABLE attempts (id INTEGER PRIMARY KEY, tokenHash TEXT NOT NULL, moves TEXT NOT NULL, expires INTEGER, member TEXT);
`;
const Stored = v.object({
  id: v.string(),
  openedAt: v.number(),
  key: v.array(v.string()),
  clues: v.array(v.unknown()),
});

export interface Attempt {
  tokenHash: string;
  moves: readonly SolverMove[];
  /** The key of the member whose it is. */
  member: string | null;
}

/** 52 bits, which a number holds exactly. */
function idOf(tokenHash: string): number {
  return Number.parseInt(tokenHash.slice(0, 13), 16);
}

export class PuzzleStore extends StateStore<Puzzle> {
  constructor(storage: DurableObjectStorage) {
    super(storage, { kind: "puzzle", tables: TABLES, migrations: [], shape: Stored });
  }

  attempt(tokenHash: string): Attempt | undefined {
    const query = "SELECT moves, member FROM attempts WHERE id = ? AND tokenHash = ?";
    const [row] = this.sql.exec<{ moves: string; member: string | null }>(query, idOf(tokenHash), tokenHash).toArray();
    return row && { tokenHash, moves: JSON.parse(row.moves), member: row.member };
  }

  /** A finished attempt, or a member's, has no expiry, and lasts as long as its puzzle. */
  writeAttempt({ tokenHash, moves, member }: Attempt, expires: number | null): void {
    const query = "INSERT OR REPLACE INTO attempts VALUES (?, ?, ?, ?, ?)";
    this.sql.exec(query, idOf(tokenHash), tokenHash, JSON.stringify(moves), expires, member);
  }

  /** Gives the time at which the next one expires. */
  dropExpiredAttempts(now: number): number | null {
    this.sql.exec("DELETE FROM attempts WHERE expires <= ?", now);
    return this.sql.exec<{ next: number | null }>("SELECT min(expires) AS next FROM attempts").one().next;
  }
}
