import { env } from "cloudflare:workers";
import type { Context } from "hono";
import * as v from "valibot";
import { Ban, ClubView, NewClub, Standing } from "../../shared/protocol/clubs.ts";
import { refuse } from "../../shared/protocol/errors.ts";
import { parse } from "../../shared/protocol/fields.ts";
import { dayNumberOf } from "../../shared/puzzle/days.ts";
import { DAY_MS } from "../../shared/time.ts";
import { schemas } from "../config.ts";
import { clubs } from "../objects/kinds.ts";
import { requireAllowed } from "../outbound.ts";
import { hash, newSecret } from "../secrets.ts";
import { limitAddress, originOf } from "./caller.ts";
import { endpoint } from "./endpoint.ts";
import { isOperator } from "./operator.ts";
import { askClub, tellRoom } from "./reach.ts";

function subOf(c: Context): string {
  return parse(schemas.sub, c.req.param()).sub;
}

const forAnyone = [
  endpoint(
    { method: "POST", path: "/clubs", summary: "Found a club", body: schemas.newClub, status: 201, answer: NewClub },
    async ({ c, body }) => {
      await limitAddress(env.NEW_ROOMS, c.req.raw, "clubs");
      const [club, token, secret] = [newSecret("club"), newSecret("token"), newSecret("clubSecret")];
      const given = { origin: originOf(c.req.raw), ownerTokenHash: hash(token), secret };
      await clubs.callOnce(club, (stub) => stub.create(club, body, given));
      return { club, token, secret };
    },
  ),

  endpoint(
    {
      method: "GET",
      path: "/clubs/:club",
      summary: "A club, with its tables and puzzles",
      token: "optional",
      answer: ClubView,
    },
    ({ c, tokenHash }) => askClub(c, (club) => club.view(tokenHash)),
  ),

  endpoint(
    {
      method: "GET",
      path: "/clubs/:club/standings",
      summary: "A club's best members",
      token: "optional",
      query: schemas.periodQuery,
      answer: v.object({ standings: v.array(Standing) }),
    },
    async ({ c, tokenHash, query }) => ({
      standings: await askClub(c, (club) => club.standings(tokenHash, query.period ?? "month")),
    }),
  ),

  endpoint(
    {
      method: "POST",
      path: "/rooms/:room/wanted",
      summary: "Ask the room's club for more players",
      token: "needed",
      status: 204,
    },
    async ({ c, tokenHash }) => void (await tellRoom(c, (room) => room.askForPlayers(tokenHash))),
  ),
];

const forStaff = [
  endpoint(
    {
      method: "GET",
      path: "/clubs/:club/bans",
      summary: "The banned members",
      token: "needed",
      answer: v.object({ bans: v.array(Ban) }),
    },
    async ({ c, tokenHash }) => ({ bans: await askClub(c, (club) => club.bans(tokenHash)) }),
  ),

  endpoint(
    {
      method: "POST",
      path: "/clubs/:club/bans",
      summary: "Ban the member who is that player",
      token: "needed",
      body: schemas.ban,
      status: 204,
    },
    async ({ c, tokenHash, body }) => void (await askClub(c, (club) => club.banPlayer(tokenHash, body))),
  ),

  ...(["PUT", "DELETE"] as const).map((method) =>
    endpoint(
      {
        method,
        path: "/clubs/:club/bans/:sub",
        summary: method === "PUT" ? "Ban a member" : "Lift a ban",
        token: "needed",
        status: 204,
      },
      async ({ c, tokenHash }) => void (await askClub(c, (club) => club.setBan(tokenHash, subOf(c), method === "PUT"))),
    ),
  ),

  endpoint(
    {
      method: "PUT",
      path: "/clubs/:club/days/:date",
      summary: "Make a member's puzzle a day's board",
      token: "needed",
      body: schemas.dayChoice,
      status: 204,
    },
    async ({ c, tokenHash, body }) => {
      const { date = "" } = parse(schemas.dayQuery, { date: c.req.param("date") });
      if (Math.abs(dayNumberOf(date) - Date.now() / DAY_MS) > 366)
        refuse("bad_field", { field: "date", problem: "expected one within a year" });
      return void (await askClub(c, (club) => club.chooseDay(tokenHash, date, body.puzzle.toLowerCase())));
    },
  ),
];

const forOwner = [
  endpoint(
    {
      method: "PATCH",
      path: "/clubs/:club",
      summary: "Change a club",
      token: "needed",
      body: schemas.clubPatch,
      answer: ClubView,
    },
    ({ c, tokenHash, body }) => {
      if (body.webhook) requireAllowed(body.webhook);
      return askClub(c, (club) => club.amend(tokenHash, body, originOf(c.req.raw)));
    },
  ),

  endpoint(
    {
      method: "POST",
      path: "/clubs/:club/secret",
      summary: "Replace the secret that signs passes",
      token: "needed",
      answer: v.pick(NewClub, ["secret"]),
    },
    async ({ c, tokenHash }) => {
      const secret = newSecret("clubSecret");
      await askClub(c, (club) => club.replace(tokenHash, { secret }));
      return { secret };
    },
  ),

  endpoint(
    {
      method: "POST",
      path: "/clubs/:club/token",
      summary: "Replace the owner's token",
      token: "needed",
      answer: v.pick(NewClub, ["token"]),
    },
    async ({ c, tokenHash }) => {
      const token = newSecret("token");
      await askClub(c, (club) => club.replace(tokenHash, { ownerTokenHash: hash(token) }));
      return { token };
    },
  ),

  endpoint(
    {
      method: "POST",
      path: "/clubs/:club/webhook/test",
      summary: "Post to the webhook now",
      token: "needed",
      answer: v.object({ status: v.number() }),
    },
    async ({ c, tokenHash }) => {
      await limitAddress(env.NEW_ROOMS, c.req.raw, "webhooks");
      return { status: await askClub(c, (club) => club.testWebhook(tokenHash)) };
    },
  ),

  endpoint(
    {
      method: "GET",
      path: "/clubs/:club/export",
      summary: "All that a club stores, but for its secrets",
      token: "needed",
    },
    async ({ c, tokenHash }) => {
      const file = await askClub<Response>(c, (club) => club.export(tokenHash));
      return c.newResponse(file.body, 200, { "content-type": "application/json" });
    },
  ),

  endpoint(
    { method: "DELETE", path: "/clubs/:club/members/:sub", summary: "Erase a member", token: "needed", status: 204 },
    async ({ c, tokenHash }) => void (await askClub(c, (club) => club.eraseMember(tokenHash, subOf(c)))),
  ),

  endpoint(
    {
      method: "DELETE",
      path: "/clubs/:club",
      summary: "Erase a club, with its rooms and puzzles",
      token: "needed",
      status: 204,
    },
    async ({ c, tokenHash }) =>
      void (await askClub(c, (club) => club.delete(isOperator(tokenHash) ? null : tokenHash))),
  ),
];

export const clubRoutes = [...forAnyone, ...forStaff, ...forOwner];
