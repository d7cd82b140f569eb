import { env } from "cloudflare:workers";
import { refuse } from "../../shared/protocol/errors.ts";
import { schemas } from "../config.ts";
import { rooms } from "../objects/kinds.ts";
import { unwrap } from "../objects/rpc.ts";
import { Backup } from "../room/backup.ts";
import { hash, isPass } from "../secrets.ts";
import { endpoint } from "./endpoint.ts";
import { askRoom } from "./reach.ts";

/** What only the server's operator may do. Files pass through as streams, since the Worker has little CPU time. */

const BACKUP_BYTES = 16 * 2 ** 20;

export function isOperator(tokenHash: string): boolean {
  // A secret with a dot in it arrives whole, as a pass does. Hashes are compared, so that time tells nothing.
  return !!env.OPERATOR_SECRET && (isPass(tokenHash) ? hash(tokenHash) : tokenHash) === hash(env.OPERATOR_SECRET);
}

export const operatorRoutes = [
  endpoint(
    { method: "GET", path: "/rooms/:room/export", summary: "All that a room stores", token: "needed", answer: Backup },
    async ({ c, tokenHash }) => {
      if (!isOperator(tokenHash)) refuse("operator_only");
      const file = await askRoom<Response>(c, (room) => room.exportForOperator());
      return c.newResponse(file.body, 200, { "content-type": "application/json" });
    },
  ),

  endpoint(
    {
      method: "PUT",
      path: "/rooms/:room/import",
      summary: "Restore an exported room",
      token: "needed",
      file: BACKUP_BYTES,
      query: schemas.importQuery,
      status: 204,
    },
    async ({ c, tokenHash, query }) => {
      if (!isOperator(tokenHash)) refuse("operator_only");
      const id = rooms.readId(c.req.param("room"));
      const room = env.ROOMS.getByName(id, query.region && { locationHint: query.region });
      unwrap(await room.importForOperator(id, c.req.raw.body));
      return undefined;
    },
  ),
];
