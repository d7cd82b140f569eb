import * as v from "valibot";
import { refuse } from "../../shared/protocol/errors.ts";
import { parse, parseJson } from "../../shared/protocol/fields.ts";
import { RECORD_IDS } from "./format.ts";
import type { RoomStore } from "./store.ts";

/** A room's rows as a file, to be moved to another server. Its format number travels in it, so old files migrate. */

const Id = v.pipe(v.number(), v.integer());
const Row = v.object({ id: Id, body: v.string() });

export const Backup = v.object({
  room: v.strictTuple([v.object({ id: Id, format: Id, state: v.string() })]),
  records: v.array(Row),
  chat: v.array(Row),
  games: v.array(v.object({ number: Id, summary: v.string(), body: v.string() })),
});

/** Galleries, the lobby and push subscriptions belong to one server, so what the room knows of them stays behind. */
export function exportRoom({ sql }: DurableObjectStorage): Record<keyof typeof Backup.entries, object[]> {
  return {
    room: sql.exec("SELECT * FROM room").toArray(),
    records: sql
      .exec("SELECT * FROM records WHERE id NOT IN (?, ?)", RECORD_IDS.listed, RECORD_IDS.subscriptions)
      .toArray(),
    chat: sql.exec("SELECT * FROM chat").toArray(),
    games: sql.exec("SELECT * FROM games").toArray(),
  };
}

/** Stores all of the file, or refuses it and stores nothing. */
export function importRoom(store: RoomStore, id: string, text: string): void {
  const tables = parse(Backup, parseJson(text));
  const write = (): string | undefined => {
    store.createTables();
    for (const [table, rows] of Object.entries(tables)) {
      for (const row of rows) {
        const columns = Object.keys(row);
        store.storage.sql.exec(
          `INSERT INTO ${table} (${columns}) VALUES (${columns.map(() => "?")})`,
          ...Object.values(row),
        );
      }
    }
    return store.read()?.id;
  };
  store.atomically(() => {
    let stored: string | undefined;
    try {
      stored = write();
    } catch {
      refuse("backup_unreadable");
    }
    if (stored !== id) refuse("backup_of_another", { room: stored ?? "" });
  });
}
