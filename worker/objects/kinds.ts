import { env } from "cloudflare:workers";
import { refuse } from "../../shared/protocol/errors.ts";
import { dayOfId } from "../../shared/puzzle/days.ts";
import { type Reply, unwrap, withRetries } from "./rpc.ts";
import type { Layout } from "./state-store.ts";

export type Call<Target extends Rpc.DurableObjectBranded, T> = (stub: DurableObjectStub<Target>) => Promise<Reply<T>>;

/** How the rooms, the puzzles or the clubs are reached by their ids. */
export class ObjectKind<Target extends Rpc.DurableObjectBranded> {
  readonly isId: (id: string) => boolean;
  readonly #name: Layout["kind"];
  readonly #objects: DurableObjectNamespace<Target>;
  readonly #files: Fetcher | undefined;

  constructor(
    name: Layout["kind"],
    objects: DurableObjectNamespace<Target>,
    files: Fetcher | undefined,
    isId: (id: string) => boolean,
  ) {
    this.isId = isId;
    this.#name = name;
    this.#objects = objects;
    this.#files = files;
  }

  /** An id is read in any letter case. A malformed one reaches no object. */
  readId(text = ""): string {
    const id = text.toLowerCase();
    return this.isId(id) ? id : refuse(`no_${this.#name}`);
  }

  /**
   * The local runtime makes a file, and holds it open, for any object that is called. So a server on someone's own
   * machine first looks for the object's file. Cloudflare keeps nothing for an object that stores nothing.
   */
  async expect(id: string): Promise<void> {
    const file = await this.#files?.fetch(`http://files/${this.#objects.idFromName(id)}.sqlite`, { method: "HEAD" });
    if (file?.status === 404) refuse(`no_${this.#name}`);
  }

  /** For a call that does no harm if it is made twice. */
  async call<T>(id: string, call: Call<Target, T>): Promise<T> {
    return unwrap(await withRetries(() => call(this.#objects.getByName(id))));
  }

  async callOnce<T>(id: string, call: Call<Target, T>): Promise<T> {
    return unwrap(await call(this.#objects.getByName(id)));
  }

  /** For a caller that tries again by itself. An object that has gone needs telling no more. */
  async deliver(id: string, call: Call<Target, unknown>): Promise<void> {
    const answer = await call(this.#objects.getByName(id));
    if (!answer.ok && answer.error.code !== "not_found") throw new Error(`The ${this.#name} did not take a message`);
  }
}

// Each kind has ids of its own shape, so that one address can serve them all.
export const rooms = new ObjectKind("room", env.ROOMS, env.ROOM_FILES, (id) => /^[a-z0-9]{10}$/.test(id));
export const clubs = new ObjectKind("club", env.CLUBS, env.CLUB_FILES, (id) => /^[a-z0-9]{14}$/.test(id));
export const puzzles = new ObjectKind(
  "puzzle",
  env.PUZZLES,
  env.PUZZLE_FILES,
  (id) => /^[a-z0-9]{12}$/.test(id) || !!dayOfId(id),
);
