import type { FinishedGame, GameSummary, Listing } from "../../shared/protocol/answers.ts";
import { CHAT_BACKLOG } from "../../shared/protocol/limits.ts";
import type { ChatLine } from "../../shared/protocol/messages.ts";
import type { Aside, Change, Room } from "../../shared/room/state.ts";
import type { Told } from "../../shared/room/turn-notices.ts";
import { limits } from "../config.ts";
import type { Tally } from "../gallery/messages.ts";
import { StateStore } from "../objects/state-store.ts";
import type { Subscription } from "../push/web-push.ts";
import { RECORD_IDS, ROOM_LAYOUT } from "./format.ts";

export interface Visit {
  since: number;
  seenAt: number;
  connected: boolean;
}

/** What is too long, or changes too often, to be in the room's own row. */
interface Records {
  ownWords: string[];
  played: string[];
  visits: Record<string, Visit>;
  listed: { listing: Listing | null; at: number };
  subscriptions: Subscription[];
  told: Told;
}

const GAMES_A_PAGE = 50;

export interface StoredLine {
  line: ChatLine;
  aside: Aside | null;
}

export interface StoredGallery {
  id: number;
  name: string;
  tally: Tally;
}

/** A room's SQL. */
export class RoomStore extends StateStore<Room> {
  constructor(storage: DurableObjectStorage) {
    super(storage, ROOM_LAYOUT);
  }

  /** Writes all of a change or none of it. Gives back its chat line. */
  commit(change: Change): StoredLine | undefined {
    const { room, finished, played, ownWords, chat, unsay } = change;
    // A plain move is one statement, which needs no transaction of its own.
    if (!finished && !played && !ownWords && !chat && !unsay) return void this.write(room);
    return this.atomically(() => {
      this.write(room);
      return this.#writeApart(change);
    });
  }

  record<Name extends keyof Records>(name: Name): Records[Name] | undefined {
    return this.#bodies<Records[Name]>("SELECT body FROM records WHERE id = ?", RECORD_IDS[name])[0];
  }

  writeRecord<Name extends keyof Records>(name: Name, value: Records[Name]): void {
    this.sql.exec("INSERT OR REPLACE INTO records VALUES (?, ?)", RECORD_IDS[name], JSON.stringify(value));
  }

  chat(): StoredLine[] {
    return this.#bodies("SELECT body FROM chat ORDER BY id");
  }

  games(before = Number.MAX_SAFE_INTEGER): GameSummary[] {
    const query = "SELECT summary AS body FROM games WHERE number < ? ORDER BY number DESC LIMIT ?";
    return this.#bodies(query, before, GAMES_A_PAGE);
  }

  /** A finished game, as JSON. */
  game(number: number): string | undefined {
    return this.sql.exec<{ body: string }>("SELECT body FROM games WHERE number = ?", number).toArray()[0]?.body;
  }

  galleries(): StoredGallery[] {
    return this.#bodies("SELECT body FROM galleries");
  }

  saveGallery({ id, name, tally }: StoredGallery): void {
    if (tally.count === 0) this.sql.exec("DELETE FROM galleries WHERE id = ?", id);
    else this.sql.exec("INSERT OR REPLACE INTO galleries VALUES (?, ?)", id, JSON.stringify({ id, name, tally }));
  }

  #bodies<T>(query: string, ...values: number[]): T[] {
    const rows = this.sql.exec<{ body: string }>(query, ...values).toArray();
    return rows.map(({ body }) => JSON.parse(body) as T);
  }

  #writeApart({ room, finished, played, ownWords, chat, unsay }: Change): StoredLine | undefined {
    if (finished) this.#file(finished);
    if (played) this.writeRecord("played", played);
    if (ownWords) this.writeRecord("ownWords", ownWords);
    if (unsay) this.sql.exec("DELETE FROM chat WHERE body ->> '$.line.from' = ?", unsay);
    return chat && this.#say(chat, room.usedAt);
  }

  #file(game: FinishedGame): void {
    const { number, mode, result, players, endedAt } = game;
    const summary = JSON.stringify({ number, mode, result, players, endedAt });
    this.sql.exec("INSERT INTO games VALUES (?, ?, ?)", number, summary, JSON.stringify(game));
    this.sql.exec("DELETE FROM games WHERE number <= ?", number - limits.gamesKept);
  }

  #say({ aside, ...said }: NonNullable<Change["chat"]>, at: number): StoredLine {
    const stored: StoredLine = { line: { type: "chat", ...said, at }, aside };
    this.sql.exec("INSERT INTO chat VALUES (?, ?)", said.id, JSON.stringify(stored));
    // Each side has a backlog of its own, so that one's talk cannot push out the other's (D8).
    const surplus = "SELECT id FROM chat WHERE body ->> '$.aside.side' IS ? ORDER BY id DESC LIMIT -1 OFFSET ?";
    this.sql.exec(`DELETE FROM chat WHERE id IN (${surplus})`, aside?.side ?? null, CHAT_BACKLOG);
    return stored;
  }
}
