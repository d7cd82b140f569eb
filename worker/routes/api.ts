import { Hono, type MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { cors } from "hono/cors";
import * as v from "valibot";
import { refuse } from "../../shared/protocol/errors.ts";
import { limits } from "../config.ts";
import { clubRoutes } from "./clubs.ts";
import { crowdRoutes } from "./crowd.ts";
import { type Endpoint, endpoint } from "./endpoint.ts";
import { describe, openApiDocument } from "./openapi.ts";
import { operatorRoutes } from "./operator.ts";
import { playRoutes } from "./play.ts";
import { playerRoutes } from "./players.ts";
import { pushRoutes } from "./push.ts";
import { puzzleRoutes } from "./puzzles.ts";
import { roomRoutes } from "./rooms.ts";
import { wordRoutes } from "./words.ts";
import { yourGamesRoutes } from "./your-games.ts";

const endpoints: Endpoint[] = [
  endpoint(
    { method: "GET", path: "/health", summary: "Whether the server is up", answer: v.object({ ok: v.boolean() }) },
    () => ({ ok: true }),
  ),
  endpoint({ method: "GET", path: "/openapi.json", summary: "This document" }, () => document),
  ...roomRoutes,
  ...wordRoutes,
  ...playerRoutes,
  ...playRoutes,
  ...crowdRoutes,
  ...pushRoutes,
  ...yourGamesRoutes,
  ...puzzleRoutes,
  ...clubRoutes,
  ...operatorRoutes,
];

/** A view may hold a key, so no cache may keep one. */
const privately: MiddlewareHandler = (c, next) => {
  c.header("cache-control", "no-store");
  c.header("x-content-type-options", "nosniff");
  return next();
};

export const api: Hono = new Hono();

// Sockets come first, and get no middleware: the headers of an upgrade cannot be changed.
for (const route of endpoints.filter(({ status }) => status === 101))
  api.on("GET", [route.path], ...describe(route), route.handle);

api.use(
  cors({ allowHeaders: ["authorization", "content-type"], exposeHeaders: ["retry-after"], maxAge: 86_400 }),
  privately,
);
for (const route of endpoints.filter(({ status }) => status !== 101)) {
  const maxSize = route.file ?? route.bytes ?? limits.messageBytes;
  const limit = bodyLimit({ maxSize, onError: () => refuse("too_large", { kilobytes: maxSize / 1024 }) });
  api.on(route.method, [route.path], ...describe(route), limit, route.handle);
}
api.all("*", () => refuse("no_route"));

// Writing this takes longer than the free plan allows a request, so it is done as the Worker starts.
const document: string = JSON.stringify(await openApiDocument(api));
