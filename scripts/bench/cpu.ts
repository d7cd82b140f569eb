import { setTimeout as sleep } from "node:timers/promises";
import type { NewRoom } from "../../shared/protocol/answers.ts";
import type { NewClub } from "../../shared/protocol/clubs.ts";
import type { Draft, NewAttempt } from "../../shared/protocol/puzzles.ts";
import { DAY_MS } from "../../shared/time.ts";
import { passFor } from "./clubs.ts";
import { counted } from "./counts.ts";
import { startRig } from "./rig.ts";
import { newSubscription } from "./slow.ts";
import { hangUp, listen } from "./socket.ts";
import { startStandIn } from "./stand-in.ts";

/** The time that each route takes in the Worker itself, where the free plan allows 10 ms. */

const ISOLATES = 7;
const SECRET = "operator";
/** As long a list as is allowed, in words and nearly in bytes. */
const LIST = Array.from({ length: 10_000 }, (_, word) => `Word${word}`.padEnd(50, "x")).join("\n");

type Times = Map<string, number[]>;

interface Visitor {
  probe: string;
  /** What stands for each `{name}` in a route, and the token to send. */
  parts: Record<string, string>;
  time(route: string, work: () => Promise<unknown>): Promise<void>;
  call<T>(route: string, body?: object | string, token?: string): Promise<T>;
}

function cluesFor(key: Draft["key"]): object[] {
  const agents = key.flatMap((identity, card) => (identity === "agent" ? card : []));
  return [agents.slice(0, 4), agents.slice(4)].map((cards, clue) => ({ word: `zq${clue}x`, cards }));
}

function visitorOf(probe: string, times: Times): Visitor {
  const time = async (route: string, work: () => Promise<unknown>): Promise<void> => {
    times.set(route, [...(times.get(route) ?? []), (await counted(probe, work)).workerMs]);
    // What an object does after it has answered must not be put down to the next route.
    await sleep(50);
  };
  const parts: Record<string, string> = { number: "1", id: "p2" };
  const call = async <T>(route: string, body?: object | string, token = parts.token): Promise<T> => {
    const [method, path = ""] = route.split(" ");
    const url = `${probe}/api/v1${path.replace(/\{(\w+)\}/g, (_, name: string) => parts[name] ?? "")}`;
    const init = {
      method,
      headers: { authorization: `Bearer ${token}` },
      body: typeof body === "object" ? JSON.stringify(body) : body,
    };
    let text = "";
    await time(route, async () => {
      const response = await fetch(url, init);
      text = await response.text();
      if (!response.ok) throw new Error(`${route}: ${text}`);
    });
    return text && JSON.parse(text);
  };
  return { probe, parts, time, call };
}

async function visitRoomsAndPuzzles({ probe, parts, call, time }: Visitor): Promise<void> {
  const order = { name: "Ada", settings: { mode: "coop", access: "open", listed: true }, seat: { team: "red" } };
  const { room, player } = await call<NewRoom>("POST /rooms", order);
  Object.assign(parts, { room, token: player.token });
  const mei = await call<NewRoom>("POST /rooms/{room}/players", { name: "Mei" });
  await call("PUT /rooms/{room}/words", LIST);
  await call("POST /rooms", { name: "Ada", wordsFrom: room });
  await call("PATCH /rooms/{room}/words", { mix: true });
  await call("PATCH /rooms/{room}/settings", { title: "Friday" });
  await call("PUT /rooms/{room}/players/{id}/seat", { team: "red", role: "operative" });
  await call("PATCH /rooms/{room}/players/{id}", { name: "Tom" });
  await call("POST /rooms/{room}/bots", { team: "red", role: "spymaster" });
  await call("POST /rooms/{room}/teams/shuffle", {});
  for (const type of ["start", "abandon"]) await call("POST /rooms/{room}/commands", { type });
  await call("POST /rooms/{room}/invite");
  await call("POST /rooms/{room}/claims", await call<object>("POST /rooms/{room}/codes", { kind: "transfer" }));
  Object.assign(parts, await call<object>("POST /rooms/{room}/codes", { kind: "join" }));
  const reads = [
    "/health",
    "/openapi.json",
    "/rooms",
    "/joins/{code}",
    ...["", "/words", "/invite", "/games", "/games/{number}"].map((path) => `/rooms/{room}${path}`),
  ];
  for (const path of reads) await call(`GET ${path}`);
  for (const path of ["socket", "watch"]) {
    const hello = path === "socket" ? { type: "hello", token: player.token } : undefined;
    await time(`GET /rooms/{room}/${path}`, async () =>
      hangUp([await listen(`${probe}/api/v1/rooms/${room}/${path}`, hello, { moved() {} })]),
    );
  }
  for (const page of ["", "r/ID", "r/ID/games/1", "watch/ID", "overlay/ID", "embed/ID", `oembed?url=${probe}/r/ID`]) {
    await time(`page /${page.split("?")[0]}`, async () => (await fetch(`${probe}/${page.replace("ID", room)}`)).text());
  }

  const { puzzle, token, key } = await call<Draft>("POST /puzzles", { name: "Ada" });
  parts.puzzle = puzzle;
  await call("POST /puzzles/{puzzle}/verdicts", { word: "quixotic" }, token);
  await call("PUT /puzzles/{puzzle}/clues", { clues: cluesFor(key) }, token);
  const solver = await call<NewAttempt>("POST /puzzles/{puzzle}/attempts");
  await call("POST /puzzles/{puzzle}/commands", { type: "guess", card: 0 }, solver.token);
  await call("GET /puzzles/{puzzle}/attempt", undefined, solver.token);
  for (const path of ["daily", "{puzzle}", "{puzzle}/report"]) await call(`GET /puzzles/${path}`, undefined, token);
  for (const page of ["daily", "make", "p/ID", "guide", "guide/api"])
    await time(`page /${page}`, async () => (await fetch(`${probe}/${page.replace("ID", puzzle)}`)).text());
  await call("DELETE /puzzles/{puzzle}", undefined, token);

  const backup = await call<object>("GET /rooms/{room}/export", undefined, SECRET);
  await call("DELETE /rooms/{room}");
  await call("PUT /rooms/{room}/import", backup, SECRET);
  await call("PATCH /rooms/{room}/settings", { standing: true });
  const third = await call<NewRoom>("POST /rooms/{room}/players", { name: "Jo", seat: { team: "auto" } });
  await call("PUT /rooms/{room}/host", { player: "p2" });
  await call("DELETE /rooms/{room}/players/{id}", undefined, mei.player.token);
  parts.id = "p1";
  await call("PUT /rooms/{room}/players/{id}/vote", { out: true }, third.player.token);
}

async function visitClubs({ probe, parts, call, time }: Visitor, webhook: string): Promise<void> {
  const club = await call<NewClub>("POST /clubs", { title: "Night Owls" });
  const member = await passFor(club, "ada");
  const tomorrow = new Date(Date.now() + DAY_MS).toISOString().slice(0, 10);
  Object.assign(parts, { club: club.club, token: club.token, sub: "ada", date: tomorrow });
  const { room, player } = await call<NewRoom>("POST /rooms", { club: club.club, member });
  const { puzzle, token, key } = await call<Draft>("POST /puzzles", { club: club.club, member });
  Object.assign(parts, { room, puzzle });
  await call("PUT /puzzles/{puzzle}/clues", { clues: cluesFor(key) }, token);
  await call("POST /rooms/{room}/wanted", undefined, player.token);
  await call("PUT /clubs/{club}/words", LIST);
  await call("PUT /clubs/{club}/days/{date}", { puzzle });
  await call("PATCH /clubs/{club}", { webhook });
  await call("POST /clubs/{club}/bans", { room, player: player.id });
  for (const path of ["", "/standings", "/bans", "/export"]) await call(`GET /clubs/{club}${path}`);
  await time("page /c/ID", async () => (await fetch(`${probe}/c/${club.club}`)).text());
  for (const route of [
    "PUT bans/{sub}",
    "DELETE bans/{sub}",
    "DELETE members/{sub}",
    "POST webhook/test",
    "POST secret",
  ])
    await call(route.replace(" ", " /clubs/{club}/"));
  Object.assign(parts, await call<object>("POST /clubs/{club}/token"));
  await call("DELETE /clubs/{club}");
}

async function visitCrowd({ probe, parts, call, time }: Visitor): Promise<void> {
  const order = { name: "Ada", settings: { mode: "coop" }, seat: { team: "red", role: "spymaster" } };
  const { room, player } = await call<NewRoom>("POST /rooms", order);
  Object.assign(parts, { room, ...player });
  await call("POST /rooms/{room}/crowd", { team: "red" });
  const votes = Array.from({ length: 200 }, (_, index) => ({ voter: `viewer${index}`, text: "word ".repeat(100) }));
  await call("POST /rooms/{room}/votes", { votes });
  await time("page /vote/ID", async () => (await fetch(`${probe}/vote/${room}`)).text());
}

async function visitYourGames({ parts, call }: Visitor, pushService: string): Promise<void> {
  const { room, player } = await call<NewRoom>("POST /rooms", { name: "Ada" });
  Object.assign(parts, { room, ...player });
  await call("GET /push-key");
  for (const method of ["PUT", "DELETE"])
    await call(`${method} /rooms/{room}/players/{id}/push`, newSubscription(pushService));
  const rooms = [{ room, token: player.token }];
  await call("POST /glances", { rooms });
  await call("POST /bundles/claims", await call<object>("POST /bundles", { rooms, puzzles: [] }));
}

/** Each route's times in new isolates, and when it is asked again. */
export async function workerTimes(): Promise<{ first: Times; again: Times }> {
  const times = { first: new Map(), again: new Map() };
  for (let isolate = 0; isolate < ISOLATES; isolate++) await timeIsolate(times.first, times.again);
  return times;
}

async function timeIsolate(first: Times, again: Times): Promise<void> {
  const standIn = await startStandIn();
  const rig = await startRig(1, { OPERATOR_SECRET: SECRET, OUTBOUND: standIn.origin });
  try {
    await fetch(`${rig.probe}/time-calls`);
    for (const times of [first, again])
      for (const visit of [visitRoomsAndPuzzles, visitClubs, visitYourGames, visitCrowd])
        await visit(visitorOf(rig.probe, times), standIn.origin);
    const { paths } = (await (await fetch(`${rig.probe}/api/v1/openapi.json`)).json()) as {
      paths: Record<string, object>;
    };
    const routes = Object.entries(paths).flatMap(([path, methods]) =>
      Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
    );
    const missed = routes.filter((route) => !first.has(route));
    if (missed.length > 0) throw new Error(`These routes were not timed: ${missed.join(", ")}`);
  } finally {
    standIn.stop();
    await rig.stop();
  }
}
