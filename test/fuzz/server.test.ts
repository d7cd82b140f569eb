import { once } from "node:events";
import fc from "fast-check";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import WebSocket from "ws";
import { foundClub } from "../support/club.ts";
import { SPYMASTERS, seatCrowds, voterNamed } from "../support/crowd.ts";
import { effort, junk, nearly, text } from "../support/fuzz.ts";
import { makePuzzle } from "../support/puzzle.ts";
import { caller, openRoom } from "../support/room.ts";
import { startServer } from "../support/server.ts";

let [server, request, paths] = [];

beforeAll(async () => {
  server = await startServer({ env: { CODENAMES_OPERATOR_SECRET: "operator" } });
  request = caller(server.url);
  ({ paths } = await request("GET", "/openapi.json"));
});
// Whatever is not a refusal is logged, even where the caller is only told `unavailable`.
afterEach(() => expect(server.output.match(/.*"level":"error".*/g)).toBeNull());
afterAll(() => server.remove());

/** Real ids and credentials, by the name of the field that takes them. */
async function newWorld() {
  const club = await foundClub(request);
  const [table, puzzle, draft] = [
    await club.table(),
    await makePuzzle(request),
    await request("POST", "/puzzles", null, { name: "Ada" }),
  ];
  const [solver, moderator] = [await puzzle.call("POST", "/attempts"), await club.member("Mo", { moderator: true })];
  const today = new Date().toISOString().slice(0, 10);
  const tokensOf = (...holders) => holders.map(({ token }) => token);
  const known = {
    room: [table.room],
    wordsFrom: [table.room],
    club: [club.club],
    puzzle: [puzzle.puzzle, draft.puzzle, `${today}-en`, `${today}-${club.club}`],
    id: ["p1", "p2", "club"],
    player: ["p2", "club"],
    sub: ["id-Ben"],
    date: [today],
    number: ["1"],
    name: ["Eve"],
    word: ["quixotic"],
    member: tokensOf(moderator),
    token: tokensOf(table.players[0]),
  };
  const credentials = {
    rooms: [...tokensOf(club, moderator, ...table.players), "operator"],
    clubs: tokensOf(club, club, moderator),
    puzzles: tokensOf(puzzle, draft, solver),
  };
  return { known, credentials };
}

const mostly = (values, other) =>
  fc.oneof({ weight: 8, arbitrary: fc.constantFrom(...values) }, { weight: 1, arbitrary: other });

const inAddress = (value) => encodeURIComponent(`${value}`.toWellFormed());

function requestsTo(path, method, operation, { known, credentials }) {
  const inPath = [...path.matchAll(/{(\w+)}/g)].map(([, name]) => [name, mostly(known[name] ?? ["x"], text)]);
  const inQuery = (operation.parameters ?? [])
    .filter((each) => each.in === "query")
    .map(({ name, schema }) => fc.tuple(fc.constant(name), nearly(schema, known, name)));
  const schema = operation.requestBody?.content["application/json"]?.schema;
  const json = (schema ? nearly(schema, known) : junk).map((value) => JSON.stringify(value));
  const parts = fc.record({
    ids: fc.record(Object.fromEntries(inPath)),
    query: fc.array(fc.oneof(fc.tuple(fc.constant("other"), text), ...inQuery), { maxLength: 2 }),
    token: mostly(credentials[path.split("/")[1]] ?? [""], fc.string()),
    body: fc.oneof({ weight: 8, arbitrary: json }, text, fc.uint8Array()),
  });
  return parts.map(({ ids, query, token, body }) => {
    const search = query.map(([name, value]) => `${name}=${inAddress(JSON.stringify(value).replaceAll('"', ""))}`);
    const url = `${server.url}/api/v1${path.replace(/{(\w+)}/g, (_, name) => inAddress(ids[name]))}?${search.join("&")}`;
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    return [url, { method: method.toUpperCase(), headers, body: method === "get" ? undefined : body }];
  });
}

test("every route answers bad input with a refusal, and never with a failure", async () => {
  const routes = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map((each) => [path, ...each]),
  );
  const codes = new Set();
  const check = async (call) => {
    const response = await fetch(...call);
    const body = await response.text();
    expect(response.status, body).toBeLessThan(500);
    codes.add(response.ok ? "accepted" : JSON.parse(body).error.code);
  };
  let world = await newWorld();
  for (const [path, method, operation] of routes) {
    await fc.assert(fc.asyncProperty(requestsTo(path, method, operation, world), check), effort(40, 1 / routes.length));
    // These may have taken away what the next route needs.
    if (method === "delete" || /(secret|token|bans|{sub}|host)$/.test(path)) world = await newWorld();
  }
  // The input must have reached the rules, and not only the parser.
  expect([...codes]).toEqual(expect.arrayContaining(["accepted", "bad_request", "forbidden", "stale", "bad_words"]));
});

test("every page answers a bad address, and keeps it out of its markup", async () => {
  const { known } = await newWorld();
  const pages = ["r", "vote", "watch", "overlay", "embed", "p", "c", "guide", "daily", "join", "oembed", "builds", ""];
  const id = fc.oneof(
    fc.constantFrom("", ...known.room, ...known.club, ...known.puzzle).map(inAddress),
    text.map(inAddress),
    fc.constant("%zz"),
  );
  const query = fc.dictionary(fc.constantFrom("lang", "theme", "url", "invite", "player-name", "maxwidth"), text);
  const check = async (page, name, values, language) => {
    const search = Object.entries(values).map(([key, value]) => `${key}=${inAddress(`${value}"><hostile>`)}`);
    const response = await fetch(`${server.url}/${[page, name].filter(Boolean).join("/")}?${search.join("&")}`, {
      headers: { accept: "text/html", "accept-language": language },
    });
    expect(response.status).toBeLessThan(500);
    expect(await response.text()).not.toContain("<hostile");
  };
  await fc.assert(fc.asyncProperty(fc.constantFrom(...pages), id, query, fc.string(), check), effort(300));
});

test.each(["socket", "watch"])("any frame on /%s is answered or obeyed, and the game goes on", async (path) => {
  const room = await openRoom(server.url, { settings: { crowdSeconds: 3600 }, seats: SPYMASTERS, start: false });
  await seatCrowds(room, "both");
  const player = await room.join("Eve");
  const commands = paths["/rooms/{room}/commands"].post.requestBody.content["application/json"].schema;
  const others = fc.record(
    {
      type: fc.constantFrom("vote", "vote", "pick", "hidden", "hello"),
      step: mostly([room.step], junk),
      voter: mostly([voterNamed("ada")], junk),
      card: mostly([0, 24], junk),
      ...{ id: junk, member: junk, pass: junk, on: junk },
    },
    { requiredKeys: ["type", "step", "voter"] },
  );
  const json = fc.oneof(nearly(commands), others, junk).map((frame) => JSON.stringify(frame));
  const frame = fc.oneof(
    { weight: 8, arbitrary: json },
    json.map((whole) => whole.slice(0, -1)),
    text,
    fc.uint8Array(),
  );

  const check = async (frames) => {
    const protocols = path === "socket" ? ["codenames", `token.${player.token}`] : [];
    const socket = new WebSocket(`${server.url.replace("http", "ws")}/api/v1/rooms/${room.id}/${path}`, protocols);
    const answers = [];
    socket.on("message", (data) => answers.push(`${data}`));
    await once(socket, "open");
    for (const each of [...frames, '{"type":"last","id":"last"}']) socket.send(each);
    await expect.poll(() => answers.some((answer) => answer.includes('"id":"last"')), { interval: 2 }).toBe(true);
    socket.close();
    expect(answers.join()).not.toMatch(/"code":"unavailable"|"key":/);
  };
  // A spectator who sends more at once is shut out.
  await fc.assert(fc.asyncProperty(fc.array(frame, { minLength: 20, maxLength: 25 }), check), effort(40));
  expect((await room.view()).game.step).toBe(room.step);
});
