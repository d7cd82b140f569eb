import * as v from "valibot";
import { Settings } from "../../shared/protocol/settings.ts";
import { BOARD_SIZE } from "../../shared/protocol/terms.ts";
import type { Layout } from "../objects/state-store.ts";
import { toFormat2 } from "./migrations.ts";

/** How a room is laid out in SQLite. */

// Integer keys only: any other key, or an index, makes each insert count as two rows.
const TABLES = `
  CREATE TABLE records (id INTEGER PRIMARY KEY, body TEXT NOT NULL);
  CREATE TABLE chat (id INTEGER PRIMARY KEY, body TEXT NOT NULL);
  CREATE TABLE games (number INTEGER PRIMARY KEY, summary TEXT NOT NULL, body TEXT NOT NULL);
  CREATE TABLE galleries (id INTEGER PRIMARY KEY, body TEXT NOT NULL);
`;

export const RECORD_IDS = { ownWords: 1, played: 2, visits: 3, listed: 4, subscriptions: 5, told: 6 };

const Side = v.pipe(v.array(v.string()), v.length(BOARD_SIZE));

const Stored = v.object({
  id: v.string(),
  seq: v.number(),
  usedAt: v.number(),
  settings: Settings,
  players: v.array(v.object({ id: v.string(), tokenHashes: v.array(v.string()), commandIds: v.array(v.string()) })),
  deal: v.nullable(
    v.object({
      key: v.object({ red: Side, blue: Side }),
      game: v.object({ step: v.number(), cards: v.array(v.unknown()), history: v.array(v.unknown()) }),
    }),
  ),
});

export const ROOM_LAYOUT: Layout = { kind: "room", tables: TABLES, migrations: [toFormat2], shape: Stored };
