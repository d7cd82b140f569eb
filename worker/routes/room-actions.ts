import type { Context } from "hono";
import { refuse } from "../../shared/protocol/errors.ts";
import { rooms } from "../objects/kinds.ts";
import { unwrap } from "../objects/rpc.ts";
import type { ActionCall, Admission, Newcomer } from "../room/calls.ts";
import { hash, newSecret } from "../secrets.ts";
import { addressHashOf } from "./caller.ts";
import { askRoom, tellRoom } from "./reach.ts";

/** What several routes have a room do. */

/** Gives the caller's view afterwards. A command with an id is safe to send again. */
export function act({ c, tokenHash }: { c: Context; tokenHash: string }, action: ActionCall): Promise<string> {
  const isRepeatable = action.type === "command" && action.command.id !== undefined;
  return (isRepeatable ? askRoom : tellRoom)(c, (room) => room.act(tokenHash, action));
}

export interface Entry {
  room: string;
  /** A member needs none. */
  name: string | undefined;
  /** Whether the request asks for more than to be let in, which a room of the first release would ignore. */
  asksMore?: boolean;
  admit(newcomer: Newcomer): Promise<Admission>;
}

/** Lets someone in with a new token. */
export async function enter(c: Context, { room, name, asksMore, admit }: Entry): Promise<object> {
  const token = newSecret("token");
  const admission = await admit({
    name: name ?? "",
    token: hash(token),
    address: addressHashOf(c.req.raw, room),
  });
  const id = unwrap(admission);
  if (asksMore && !admission.view) refuse("unavailable");
  const view = admission.view ?? (await rooms.call(room, (stub) => stub.view(hash(token))));
  return { player: { id, token }, view: JSON.parse(view) };
}
