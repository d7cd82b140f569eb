import { env } from "cloudflare:workers";
import * as v from "valibot";
import { Listing, NewRoom } from "../../shared/protocol/answers.ts";
import { refuse } from "../../shared/protocol/errors.ts";
import { amendSettings } from "../../shared/protocol/settings.ts";
import { View } from "../../shared/protocol/view.ts";
import { Cache } from "../cache.ts";
import { hasLobby, schemas } from "../config.ts";
import { directory } from "../directory/directory.ts";
import { withRetries } from "../objects/rpc.ts";
import { newSecret } from "../secrets.ts";
import { asPass, limitAddress, requireName } from "./caller.ts";
import { endpoint } from "./endpoint.ts";
import { isOperator } from "./operator.ts";
import { askClub, askRoom, tellRoom } from "./reach.ts";
import { act, enter } from "./room-actions.ts";

const Invite = v.object({ invite: v.string() });
const lobby = new Cache<string>(3000);

export const roomRoutes = [
  endpoint(
    { method: "POST", path: "/rooms", summary: "Start a room", body: schemas.newRoom, status: 201, answer: NewRoom },
    async ({ c, body }) => {
      requireName(body);
      await limitAddress(env.NEW_ROOMS, c.req.raw);
      const [room, invite] = [newSecret("room"), newSecret("invite")];
      const { member: pass, ...asked } = body;
      const table =
        body.club === undefined ? undefined : await askClub(c, (club) => club.openTable(asPass(pass), room), body.club);
      const words =
        body.wordsFrom === undefined ? table?.words : await askRoom(c, (other) => other.words(), body.wordsFrom);
      const order = table
        ? {
            ...asked,
            settings: amendSettings(table.settings, { deck: (words ?? table.settings).deck, ...body.settings }),
          }
        : asked;
      const asksMore = !!(body.seat || body.bots || body.crowds || body.start || words);
      // With no hint, an object is made near whoever first calls it: here, the host.
      const stub = env.ROOMS.getByName(room, body.region && { locationHint: body.region });
      const entered = await enter(c, {
        room,
        name: body.name,
        asksMore,
        admit: (host) => stub.create(room, invite, { ...host, member: table?.member }, order, words),
      });
      return { room, invite, ...entered };
    },
  ),

  endpoint(
    {
      method: "GET",
      path: "/rooms",
      summary: "The busiest listed rooms",
      answer: v.object({ rooms: v.array(Listing) }),
    },
    async () => {
      const rooms = hasLobby ? await lobby.get("", () => withRetries(() => directory().list())) : "[]";
      return `{"rooms":${rooms ?? refuse("unavailable")}}`;
    },
  ),

  endpoint(
    {
      method: "GET",
      path: "/rooms/:room",
      summary: "The caller's view, or the public one",
      token: "optional",
      answer: View,
    },
    ({ c, tokenHash }) => askRoom(c, (room) => room.view(tokenHash || null)),
  ),

  endpoint(
    { method: "DELETE", path: "/rooms/:room", summary: "Erase the room", token: "needed", status: 204 },
    async ({ c, tokenHash }) => {
      await tellRoom(c, (room) => (isOperator(tokenHash) ? room.deleteForOperator() : room.delete(tokenHash)));
      return undefined;
    },
  ),

  endpoint(
    {
      method: "PATCH",
      path: "/rooms/:room/settings",
      summary: "Change some settings",
      token: "needed",
      body: schemas.settings,
      answer: View,
    },
    (call) => act(call, { type: "settings", patch: call.body }),
  ),

  endpoint(
    { method: "GET", path: "/rooms/:room/invite", summary: "The room's invite", token: "needed", answer: Invite },
    async ({ c, tokenHash }) => ({ invite: await askRoom(c, (room) => room.invite(tokenHash)) }),
  ),

  endpoint(
    { method: "POST", path: "/rooms/:room/invite", summary: "Replace the invite", token: "needed", answer: Invite },
    async (call) => {
      const invite = newSecret("invite");
      await act(call, { type: "invite", invite });
      return { invite };
    },
  ),
];
