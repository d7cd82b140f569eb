import { env } from "cloudflare:workers";
import type { Context } from "hono";
import * as v from "valibot";
import { Invitation, Joined, NewCode } from "../../shared/protocol/answers.ts";
import { readJoinCode } from "../../shared/protocol/codes.ts";
import { refuse } from "../../shared/protocol/errors.ts";
import { View } from "../../shared/protocol/view.ts";
import { TRANSFER_MS } from "../../shared/room/members.ts";
import { limitsRates, schemas } from "../config.ts";
import { directory } from "../directory/directory.ts";
import { unwrap, withRetries } from "../objects/rpc.ts";
import { hashCode, newCode } from "../secrets.ts";
import { addressOf, asPass, limitAddress, requireName } from "./caller.ts";
import { endpoint } from "./endpoint.ts";
import { askRoom, findRoom } from "./reach.ts";
import { act, enter } from "./room-actions.ts";

function playerIdOf(c: Context): string {
  return c.req.param("id") ?? "";
}

export const playerRoutes = [
  endpoint(
    { method: "GET", path: "/joins/:code", summary: "The room and invite of a join code", answer: Invitation },
    async ({ c }) => {
      const code = readJoinCode(c.req.param("code") ?? "") ?? refuse("no_join_code");
      await limitAddress(env.JOINS, c.req.raw);
      const caller = limitsRates ? (addressOf(c.req.raw) ?? "everyone") : null;
      const room = unwrap(await withRetries(async () => directory().lookUp(code, caller)));
      return { room, invite: await askRoom(c, (stub) => stub.redeem(code), room) };
    },
  ),

  endpoint(
    {
      method: "POST",
      path: "/rooms/:room/players",
      summary: "Join",
      token: "former",
      body: schemas.join,
      status: 201,
      answer: Joined,
    },
    async ({ c, tokenHash, body: { name, invite, seat, member } }) => {
      requireName({ name, member });
      await limitAddress(env.JOINS, c.req.raw);
      const room = await findRoom(c);
      const more = { seat, formerTokenHash: tokenHash, pass: asPass(member) };
      return enter(c, {
        room,
        name,
        asksMore: !!seat,
        admit: (person) => env.ROOMS.getByName(room).join(person, invite, more),
      });
    },
  ),

  endpoint(
    {
      method: "DELETE",
      path: "/rooms/:room/players/:id",
      summary: "Leave, or remove a player",
      token: "needed",
      answer: View,
    },
    (call) => act(call, { type: "remove", player: playerIdOf(call.c) }),
  ),

  endpoint(
    {
      method: "PATCH",
      path: "/rooms/:room/players/:id",
      summary: "Rename a player",
      token: "needed",
      body: schemas.rename,
      answer: View,
    },
    (call) => act(call, { type: "rename", player: playerIdOf(call.c), name: call.body.name }),
  ),

  endpoint(
    {
      method: "PUT",
      path: "/rooms/:room/players/:id/seat",
      summary: "Take or free a seat",
      token: "needed",
      body: schemas.seat,
      answer: View,
    },
    (call) => act(call, { type: "seat", player: playerIdOf(call.c), choice: call.body }),
  ),

  endpoint(
    {
      method: "PUT",
      path: "/rooms/:room/players/:id/vote",
      summary: "Vote a player out, or take the vote back",
      token: "needed",
      body: schemas.vote,
      answer: View,
    },
    (call) => act(call, { type: "vote", player: playerIdOf(call.c), out: call.body.out }),
  ),

  endpoint(
    {
      method: "POST",
      path: "/rooms/:room/teams/shuffle",
      summary: "Seat everyone at random",
      token: "needed",
      body: schemas.shuffle,
      answer: View,
    },
    (call) => act(call, { type: "shuffle", options: call.body }),
  ),

  endpoint(
    {
      method: "POST",
      path: "/rooms/:room/bots",
      summary: "Seat a computer player",
      token: "needed",
      body: schemas.bot,
      status: 201,
      answer: v.object({ player: v.object({ id: v.string() }) }),
    },
    async (call) => {
      const { players }: View = JSON.parse(await act(call, { type: "computer", choice: call.body }));
      return { player: { id: players.at(-1)?.id } };
    },
  ),

  endpoint(
    {
      method: "PUT",
      path: "/rooms/:room/host",
      summary: "Hand over the host's role",
      token: "needed",
      body: schemas.host,
      answer: View,
    },
    (call) => act(call, { type: "host", player: call.body.player }),
  ),

  endpoint(
    {
      method: "POST",
      path: "/rooms/:room/codes",
      summary: "Make a join code, a code for another device, or the host's recovery code",
      token: "needed",
      body: schemas.newCode,
      status: 201,
      answer: NewCode,
    },
    async (call) => {
      const { kind } = call.body;
      if (kind === "join") return askRoom(call.c, (room) => room.joinCode(call.tokenHash));
      const code = newCode(kind);
      await act(call, { type: kind, hash: hashCode(code) });
      return { code, expires: kind === "transfer" ? Date.now() + TRANSFER_MS : null };
    },
  ),

  endpoint(
    {
      method: "POST",
      path: "/rooms/:room/claims",
      summary: "Exchange a code for a token",
      token: "former",
      body: schemas.claim,
      status: 201,
      answer: Joined,
    },
    async ({ c, tokenHash, body: { name = "Host", code } }) => {
      await limitAddress(env.JOINS, c.req.raw);
      const room = await findRoom(c);
      return enter(c, {
        room,
        name,
        admit: (person) => env.ROOMS.getByName(room).claim(person, hashCode(code), tokenHash),
      });
    },
  ),
];
