import { env } from "cloudflare:workers";
import { CompactEncrypt, compactDecrypt } from "jose";
import { type Glance, Glances, NewCode } from "../../shared/protocol/answers.ts";
import { refuse } from "../../shared/protocol/errors.ts";
import { TRANSFER_MS } from "../../shared/room/members.ts";
import { schemas } from "../config.ts";
import { directory } from "../directory/directory.ts";
import { rooms } from "../objects/kinds.ts";
import { type Reply, replyLater, unwrap, withRetries } from "../objects/rpc.ts";
import { hash, hashCode, keyOfCode, newCode } from "../secrets.ts";
import { limitAddress } from "./caller.ts";
import { endpoint } from "./endpoint.ts";

/** There are no accounts: a browser knows its own games, and brings their tokens. */

const BUNDLE_BYTES = 96 * 1024;
/** One slow room must not hold up the list. */
const PATIENCE_MS = 4000;

function glanceAt(room: string, token: string): Promise<Reply<Glance>> {
  return replyLater(async () => {
    const id = rooms.readId(room);
    await rooms.expect(id);
    return rooms.callOnce(id, (stub) => stub.glance(hash(token)));
  });
}

export const yourGamesRoutes = [
  endpoint(
    { method: "POST", path: "/glances", summary: "How your rooms stand", body: schemas.glances, answer: Glances },
    async ({ c, body }) => {
      await limitAddress(env.JOINS, c.req.raw, "your games");
      const glances: Glances = { rooms: [], gone: [] };
      const looks = body.rooms.map(async ({ room, token }) => {
        const found = await glanceAt(room, token);
        if (found.ok) glances.rooms.push(found.value);
        else if (found.error.code !== "unavailable") glances.gone.push(room);
      });
      await Promise.race([Promise.all(looks), scheduler.wait(PATIENCE_MS)]);
      return glances;
    },
  ),

  endpoint(
    {
      method: "POST",
      path: "/bundles",
      summary: "Make a code that carries your games to another device",
      body: schemas.bundle,
      bytes: BUNDLE_BYTES,
      status: 201,
      answer: NewCode,
    },
    async ({ c, body }) => {
      await limitAddress(env.NEW_ROOMS, c.req.raw, "your games");
      const [code, expires] = [newCode("transfer"), Date.now() + TRANSFER_MS];
      // The server stores no token that it could read.
      const sealed = await new CompactEncrypt(new TextEncoder().encode(JSON.stringify(body)))
        .setProtectedHeader({ alg: "dir", enc: "A256GCM" })
        .encrypt(keyOfCode(code));
      unwrap(await withRetries(async () => directory().keepBundle(hashCode(code), sealed, expires)));
      return { code, expires };
    },
  ),

  endpoint(
    {
      method: "POST",
      path: "/bundles/claims",
      summary: "Exchange that code for the games",
      body: schemas.bundleClaim,
      answer: schemas.bundle,
    },
    async ({ c, body: { code } }) => {
      await limitAddress(env.JOINS, c.req.raw, "your games");
      const sealed = (await directory().takeBundle(hashCode(code))) ?? refuse("wrong_code");
      return new TextDecoder().decode((await compactDecrypt(sealed, keyOfCode(code))).plaintext);
    },
  ),
];
