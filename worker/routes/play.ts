import { env } from "cloudflare:workers";
import type { Context } from "hono";
import * as v from "valibot";
import { FinishedGame, GameSummary } from "../../shared/protocol/answers.ts";
import { refuse } from "../../shared/protocol/errors.ts";
import { FINAL_CLOSE } from "../../shared/protocol/terms.ts";
import { View } from "../../shared/protocol/view.ts";
import { schemas } from "../config.ts";
import { chooseGallery } from "../gallery/choose.ts";
import { explain, withRetries } from "../objects/rpc.ts";
import { CLOSE, turnAway } from "../objects/sockets.ts";
import { addressHashOf } from "./caller.ts";
import { endpoint } from "./endpoint.ts";
import { askRoom, findRoom } from "./reach.ts";
import { act } from "./room-actions.ts";

/** A browser cannot read why an upgrade was refused, so a refusal becomes a close code. */
async function upgrade(c: Context, connect: (room: string) => Promise<Response>): Promise<Response> {
  if (c.req.header("upgrade")?.toLowerCase() !== "websocket") refuse("needs_socket");
  try {
    return await connect(await findRoom(c));
  } catch (error) {
    const { code } = explain(error);
    return turnAway(
      c.req.raw,
      code === "not_found" ? FINAL_CLOSE.gone : code === "rate_limited" ? CLOSE.tooMany : CLOSE.later,
    );
  }
}

export const playRoutes = [
  endpoint(
    {
      method: "POST",
      path: "/rooms/:room/commands",
      summary: "Send a command",
      token: "needed",
      body: schemas.command,
      answer: View,
    },
    (call) => act(call, { type: "command", command: call.body }),
  ),

  endpoint(
    {
      method: "GET",
      path: "/rooms/:room/games",
      summary: "Finished games, newest first",
      query: schemas.gamesQuery,
      answer: v.object({ games: v.array(GameSummary) }),
    },
    async ({ c, query }) => ({ games: await askRoom(c, (room) => room.games(query.before)) }),
  ),

  endpoint(
    {
      method: "GET",
      path: "/rooms/:room/games/:number",
      summary: "A finished game, with its key",
      answer: FinishedGame,
    },
    ({ c }) => askRoom(c, (room) => room.game(Number(c.req.param("number")?.match(/^\d{1,9}$/) ?? 0))),
  ),

  endpoint({ method: "GET", path: "/rooms/:room/socket", summary: "A player's WebSocket", status: 101 }, ({ c }) =>
    upgrade(c, (room) => withRetries(() => env.ROOMS.getByName(room).fetch(c.req.raw))),
  ),

  endpoint({ method: "GET", path: "/rooms/:room/watch", summary: "A spectator's WebSocket", status: 101 }, ({ c }) =>
    upgrade(c, (room) => chooseGallery(room, c.req.raw, addressHashOf(c.req.raw, room))),
  ),
];
