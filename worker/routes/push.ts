import * as v from "valibot";
import { schemas } from "../config.ts";
import { pushKeys } from "../push/keyring.ts";
import { requireUsable } from "../push/web-push.ts";
import { originOf } from "./caller.ts";
import { endpoint } from "./endpoint.ts";
import { askRoom } from "./reach.ts";

export const pushRoutes = [
  endpoint(
    {
      method: "GET",
      path: "/push-key",
      summary: "The server's public key for Web Push",
      answer: v.object({ key: v.string() }),
    },
    async () => ({ key: (await pushKeys()).publicKey }),
  ),

  endpoint(
    {
      method: "PUT",
      path: "/rooms/:room/players/:id/push",
      summary: "Be told of your moves on one device",
      token: "needed",
      body: schemas.subscription,
      status: 204,
    },
    async ({ c, tokenHash, body }) => {
      await requireUsable(body);
      const subscription = { ...body, player: c.req.param("id") ?? "", site: originOf(c.req.raw) };
      await askRoom(c, (room) => room.push(tokenHash, subscription));
      return undefined;
    },
  ),

  endpoint(
    {
      method: "DELETE",
      path: "/rooms/:room/players/:id/push",
      summary: "Stop being told on one device, or on all",
      token: "needed",
      body: schemas.unsubscription,
      status: 204,
    },
    async ({ c, tokenHash, body }) => {
      await askRoom(c, (room) => room.push(tokenHash, { ...body, player: c.req.param("id") ?? "" }));
      return undefined;
    },
  ),
];
