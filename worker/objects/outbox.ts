import { logFailure } from "../log.ts";
import type { Alarm } from "./alarm.ts";
import { hasTable } from "./state-store.ts";

/** Thrown by a delivery that has been told when to come back. */
export class RetryLater extends Error {
  readonly afterMs: number;

  constructor(afterMs: number) {
    super("Asked to retry later");
    this.afterMs = afterMs;
  }
}

export interface Attempt {
  /** How many have failed before. */
  tries: number;
  /** Call it just before sending what must not arrive twice. A restart from then on loses the message instead. */
  neverTwice(): void;
}

type Delivery<Message> = (message: Message, attempt: Attempt) => Promise<unknown>;

const TABLE =
  "CREATE TABLE IF NOT EXISTS outbox (id INTEGER PRIMARY KEY, due INTEGER NOT NULL, tries INTEGER NOT NULL, body TEXT NOT NULL)";
/** A delivery that a restart cut short is made again after this long. */
const LEASE_MS = 10_000;
const FIRST_WAIT_MS = 2000;
/** With the waits doubling, this is about a day and a half. */
const MOST_TRIES = 16;
const AT_ONCE = 20;

/**
 * What an object owes to others. A message is stored with the change that caused it, and delivered afterwards, at least
 * once. So nothing waits for it and a restart loses none, but its receiver must take a repeat.
 */
export class Outbox<Message> {
  readonly #sql: SqlStorage;
  readonly #alarm: Alarm;
  readonly #deliver: Delivery<Message>;
  readonly #onSettled: (() => void) | undefined;
  readonly #underWay = new Set<number>();
  /** Most rooms never owe anything, and need not look for the table again. */
  #mayExist = true;

  constructor(sql: SqlStorage, alarm: Alarm, deliver: Delivery<Message>, onSettled?: () => void) {
    this.#sql = sql;
    this.#alarm = alarm;
    this.#deliver = deliver;
    this.#onSettled = onSettled;
  }

  get isEmpty(): boolean {
    return !this.#exists || this.#sql.exec("SELECT 1 FROM outbox LIMIT 1").toArray().length === 0;
  }

  nextDue(): number | null {
    return this.#exists ? this.#sql.exec<{ due: number | null }>("SELECT min(due) AS due FROM outbox").one().due : null;
  }

  add(message: Message): void {
    const now = Date.now();
    this.#sql.exec(TABLE);
    this.#mayExist = true;
    this.#sql.exec("INSERT INTO outbox (due, tries, body) VALUES (?, 0, ?)", now, JSON.stringify(message));
    this.#alarm.noLaterThan(now);
  }

  /** Call it from the alarm. It starts what is due, and waits for none of it. */
  onAlarm(): void {
    if (!this.#exists) return;
    const now = Date.now();
    const query = "SELECT id, tries, body FROM outbox WHERE due <= ? ORDER BY id LIMIT ?";
    const batch = this.#sql.exec<{ id: number; tries: number; body: string }>(query, now, AT_ONCE).toArray();
    for (const { id, tries, body } of batch) {
      this.#postpone(id, now + LEASE_MS, tries);
      if (!this.#underWay.has(id)) void this.#send(id, JSON.parse(body), tries);
    }
    // Finding the next reads every row, which a long queue must not do for each batch.
    const next = batch.length === AT_ONCE ? now : this.nextDue();
    if (next !== null) this.#alarm.noLaterThan(next);
  }

  async #send(id: number, message: Message, tries: number): Promise<void> {
    this.#underWay.add(id);
    const neverTwice = (): void => this.#postpone(id, Date.now() + LEASE_MS, MOST_TRIES);
    const waitMs = await (tries < MOST_TRIES ? this.#deliver(message, { tries, neverTwice }) : Promise.resolve()).then(
      () => null,
      (error: unknown) => {
        if (error instanceof RetryLater) return error.afterMs;
        logFailure("delivery_failed", error, { tries });
        return FIRST_WAIT_MS * 2 ** tries;
      },
    );
    this.#underWay.delete(id);
    // The object may have been erased meanwhile.
    if (this.isEmpty) return;
    if (waitMs === null || tries + 1 >= MOST_TRIES) this.#sql.exec("DELETE FROM outbox WHERE id = ?", id);
    else this.#postpone(id, Date.now() + waitMs, tries + 1);
    this.#onSettled?.();
  }

  #postpone(id: number, due: number, tries: number): void {
    this.#sql.exec("UPDATE outbox SET due = ?, tries = ? WHERE id = ?", due, tries, id);
    this.#alarm.noLaterThan(due);
  }

  get #exists(): boolean {
    this.#mayExist &&= hasTable(this.#sql, "outbox");
    return this.#mayExist;
  }
}
