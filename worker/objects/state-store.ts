import * as v from "valibot";

/** It names the fields as they were then, and imports no rule that could change under it. */
type Migration = (sql: SqlStorage) => void;

/** How one kind of object is laid out in SQLite. */
export interface Layout {
  /** Also the name of the table that has its state, as one row of JSON. */
  kind: "room" | "puzzle" | "club";
  /** Its other tables. */
  tables: string;
  /** Entry N rewrites format N + 1 as the next. To change what is stored, add one, and a fixture. */
  migrations: readonly Migration[];
  /** Enough of the state's shape to tell it from damage. */
  shape: v.GenericSchema;
}

/** SQLite overwrites a row in place when its length stays the same, and otherwise frees and allocates its pages. */
function padded(json: string): string {
  return json.padEnd(Math.ceil(json.length / 512) * 512);
}

/** Asking writes nothing, so an object that was never made stays empty. It reads a row for each table and index. */
export function hasTable(sql: SqlStorage, name: string): boolean {
  return sql.exec("SELECT 1 FROM sqlite_master WHERE name = ?", name).toArray().length > 0;
}

/** The state of a room, a puzzle or a club. Memory follows storage, so a failed write leaves both as they were. */
export class StateStore<State> {
  readonly storage: DurableObjectStorage;
  protected readonly sql: SqlStorage;
  readonly #layout: Layout;
  readonly #update: string;
  #state: State | undefined;

  constructor(storage: DurableObjectStorage, layout: Layout) {
    this.storage = storage;
    this.sql = storage.sql;
    this.#layout = layout;
    this.#update = `UPDATE ${layout.kind} SET state = ? WHERE id = 1`;
  }

  exists(): boolean {
    return !!this.#state || hasTable(this.sql, this.#layout.kind);
  }

  /** An older format is migrated first. Newer or damaged data throws, and is left as it was. */
  read(): State | undefined {
    if (!this.#state && this.exists()) this.#state = this.atomically(() => this.#load());
    return this.#state;
  }

  write(state: State): State {
    const json = padded(JSON.stringify(state));
    if (this.exists()) this.sql.exec(this.#update, json);
    else
      this.atomically(() => {
        this.createTables();
        this.sql.exec(`INSERT INTO ${this.#layout.kind} VALUES (1, ?, ?)`, this.#format, json);
      });
    this.#state = state;
    return state;
  }

  createTables(): void {
    const { kind, tables } = this.#layout;
    this.sql.exec(
      `CREATE TABLE ${kind} (id INTEGER PRIMARY KEY, format INTEGER NOT NULL, state TEXT NOT NULL);${tables}`,
    );
  }

  /** All of `work` is stored, or none of it. */
  atomically<T>(work: () => T): T {
    const before = this.#state;
    try {
      return this.storage.transactionSync(work);
    } catch (error) {
      this.#state = before;
      throw error;
    }
  }

  async erase(): Promise<void> {
    await this.storage.deleteAlarm();
    await this.storage.deleteAll();
    this.#state = undefined;
  }

  get #format(): number {
    return this.#layout.migrations.length + 1;
  }

  #load(): State {
    const { kind, migrations, shape } = this.#layout;
    const { format } = this.sql.exec<{ format: number }>(`SELECT format FROM ${kind}`).one();
    if (!(format >= 1 && format <= this.#format)) throw new RangeError(`The stored ${kind} has an unknown format`);
    for (const migrate of migrations.slice(format - 1)) migrate(this.sql);
    if (format < this.#format) this.sql.exec(`UPDATE ${kind} SET format = ?`, this.#format);

    const state: unknown = JSON.parse(this.sql.exec<{ state: string }>(`SELECT state FROM ${kind}`).one().state);
    if (!v.is(shape, state)) throw new TypeError(`The stored ${kind} is damaged`);
    return state as State;
  }
}
