import { abortAllDurableObjects, env, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { expect, onTestFinished, test, vi } from "vitest";
import { seeded } from "../../shared/random.ts";
import { foundClub } from "../support/club.ts";
import { cluesFor } from "../support/puzzle.ts";
import { caller } from "../support/room.ts";
import { meddle, ORIGIN, send, stopClock } from "../support/worker.ts";

/** A club's members play, solve and vote, while calls fail, answers get lost, alarms ring twice and objects restart. */

const request = caller(ORIGIN, send);
const NAMES = ["Ada", "Ben", "Cy", "Di"];
const BALLOT_SECONDS = 60;

/** The request is made again as a client makes it, when the first answer is lost. */
const perhapsTwice = async ({ random }, call) => (random(3) === 0 ? call().then(call) : call());

async function tableOf(world) {
  const { club, random, results } = world;
  const { room, call, players } = await club.table(NAMES);
  let moves = 0;
  return {
    stub: () => env.ROOMS.getByName(room),
    async act() {
      const { game } = await call("GET", "", players[0]);
      const [spymaster, operative] = players.slice(game.team === "red" ? 0 : 2);
      const hidden = game.cards.flatMap(({ revealed }, card) => (revealed ? [] : card));
      const card = random(3) === 0 ? game.key.indexOf("assassin") : hidden[random(hidden.length)];
      const [player, move] = {
        over: [players[0], { type: "start" }],
        clue: [spymaster, { type: "clue", word: "quixotic", count: 2 }],
        guess: [operative, { type: "guess", card }],
      }[game.phase];
      const command = { ...move, id: `${++moves}`, step: game.step };
      const after = (await perhapsTwice(world, () => call("POST", "/commands", player, command))).game;
      expect(after.step).toBe(game.step + 1);
      if (after.result)
        results.push({ number: after.number, winners: NAMES.slice(after.result.winner === "red" ? 0 : 2).slice(0, 2) });
      else if (player === operative) expect(after.key).toBeUndefined();
    },
  };
}

/** A member's puzzle as the day's board. Each act comes from a new device. */
async function boardOf(world) {
  const { club, random, scores } = world;
  const draft = await request("POST", "/puzzles", null, { club: club.club, member: (await club.member("Max")).token });
  const call = (method, path, ...rest) => request(method, `/puzzles/${draft.puzzle}${path}`, ...rest);
  await call("PUT", "/clues", draft, { clues: cluesFor(draft.key) });
  const stub = () => env.PUZZLES.getByName(draft.puzzle);
  await expect
    .poll(() => runDurableObjectAlarm(stub()).then(async () => (await club.call("GET", "")).puzzles))
    .toHaveLength(1);
  await club.call("PUT", `/days/${new Date().toISOString().slice(0, 10)}`, club, { puzzle: draft.puzzle });

  const acknowledged = new Map();
  return {
    stub,
    summary: () => call("GET", ""),
    async act() {
      const name = `Solver ${random(8)}`;
      const solver = await call("POST", "/attempts", null, { member: (await club.member(name)).token });
      const { game } = solver;
      expect(game).toEqual(acknowledged.get(name) ?? { ...game, step: 1 });
      if (game.result) return;
      expect(JSON.stringify(solver)).not.toMatch(/"key"|"meant"|assassin/);
      const hidden = game.cards.flatMap(({ revealed }, card) => (revealed ? [] : card));
      const command = { type: "guess", card: hidden[random(hidden.length)], id: `${game.step}`, step: game.step };
      const after = (await perhapsTwice(world, () => call("POST", "/commands", solver, command))).game;
      expect(after.cards.filter(({ revealed }) => revealed)).toHaveLength(26 - hidden.length);
      acknowledged.set(name, after);
      if (after.result) scores.set(name, after.result.score);
    },
  };
}

async function crowdOf(world) {
  const { club, random } = world;
  const { room, player: host } = await request("POST", "/rooms", null, {
    ...{ club: club.club, name: "Streamer", settings: { mode: "coop", crowdSeconds: BALLOT_SECONDS } },
    ...{ seat: { team: "red", role: "spymaster" }, crowds: [{ team: "red" }], start: true },
  });
  const call = (method, path, ...rest) => request(method, `/rooms/${room}${path}`, ...rest);
  let ballot = null;

  /** An open ballot has each voter's last choice, and a closed one was played once, as they chose. */
  function check(game) {
    if (!ballot) return;
    const counts = game.cards.map((_, card) => [...ballot.choices.values()].filter((each) => each === card).length);
    if (Date.now() < ballot.closes) return expect(game.ballot.votes).toEqual(counts);
    const { card, voters } = game.history.at(-1).ballots.at(-1);
    expect([game.step, voters, counts[card]]).toEqual([ballot.step + 1, ballot.choices.size, Math.max(...counts)]);
    world.ballots++;
    ballot = null;
  }

  return {
    stub: () => env.ROOMS.getByName(room),
    async act() {
      const { game } = await call("GET", "", host);
      check(game);
      const hidden = game.cards.flatMap(({ revealed }, card) => (revealed ? [] : card));
      const move = {
        over: { type: "start" },
        clue: { type: "clue", word: "quixotic", count: 2 },
        cover: { type: "cover", card: hidden.find((card) => game.key[card] === "blue") },
      }[game.phase];
      if (move) return call("POST", "/commands", host, move);
      const [voter, card] = [`viewer ${random(5)}`, hidden[random(3)]];
      const votes = [{ voter, text: game.cards[card].word }];
      expect(await perhapsTwice(world, () => call("POST", "/votes", host, { votes }))).toEqual({ counted: 1 });
      ballot ??= { step: game.step, closes: Date.now() + 1000 * BALLOT_SECONDS, choices: new Map() };
      ballot.choices.set(voter, card);
      expect((await call("GET", "")).game.key).toBeUndefined();
    },
  };
}

const owes = (stub) =>
  runInDurableObject(stub, (_, { storage: { sql } }) =>
    sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'outbox'").toArray().length === 0
      ? 0
      : sql.exec("SELECT count(*) AS count FROM outbox").one().count,
  );

test.each([21, 22])("seed %i: nothing acknowledged is lost, nothing counts twice, and no key leaks", async (seed) => {
  const clock = stopClock();
  const [random, luck] = [seeded(seed), seeded(-seed)];
  const world = { random, results: [], scores: new Map(), ballots: 0, restarts: 0, isCalm: false };

  // The runtime of these tests has no way out to a stand-in on loopback, so its calls are handed over.
  const posts = [];
  const calls = vi.spyOn(globalThis, "fetch").mockImplementation(async (_, { body }) => {
    const post = { ...JSON.parse(body).event, restarts: world.restarts };
    // One refusal for each post, since five in a row would end the webhook.
    const isNew = !posts.some(({ type, number }) => type === post.type && number === post.number);
    posts.push({ ...post, isTaken: !isNew || luck(2) === 0 });
    return new Response(null, { status: posts.at(-1).isTaken ? 204 : 503 });
  });
  onTestFinished(() => calls.mockRestore());

  const club = await foundClub(request);
  const member = club.member;
  club.member = (name) => member(name, { exp: 2 ** 32 });
  world.club = club;
  await club.call("PATCH", "", club, { webhook: "https://discord.com/api/webhooks/1/stand-in" });
  const [table, board, crowd] = [await tableOf(world), await boardOf(world), await crowdOf(world)];
  const clubStub = () => env.CLUBS.getByName(club.club);
  const stubs = [table.stub, board.stub, crowd.stub, clubStub];

  const unreliable = (tell) =>
    function (news) {
      const fate = world.isCalm ? "fine" : ["fine", "fails", "unanswered"][luck(3)];
      const answer = fate !== "fails" && tell.call(this, news);
      return fate === "fine" ? answer : { ok: false, error: { code: "unavailable" } };
    };

  await meddle(clubStub(), "tell", unreliable, async () => {
    for (let tick = 1; tick <= 300; tick++) {
      clock.advance(random(6000));
      if (tick % 60 === 0) {
        await abortAllDurableObjects();
        world.restarts++;
      }
      await [table, board, crowd][random(3)].act();
      const stub = stubs[random(stubs.length)];
      for (let rings = random(3); rings > 0; rings--) await runDurableObjectAlarm(stub());
    }

    world.isCalm = true;
    const owed = async () => {
      clock.advance(60_000);
      for (const stub of stubs) await runDurableObjectAlarm(stub());
      return (await Promise.all(stubs.map((stub) => owes(stub())))).reduce((sum, count) => sum + count);
    };
    await expect.poll(owed, { interval: 5 }).toBe(0);
  });

  const { results, scores } = world;
  expect(Math.min(results.length, scores.size, world.ballots)).toBeGreaterThanOrEqual(4);
  const winsOf = (name) => results.filter(({ winners }) => winners.includes(name)).length;
  expect((await club.standings()).map(({ name, games, wins, puzzles }) => [name, games, wins, puzzles]).sort()).toEqual(
    [
      ...NAMES.map((name) => [name, results.length, winsOf(name), 0]),
      ...[...scores.keys()].sort().map((name) => [name, 0, 0, 1]),
    ],
  );
  const counted = Array.from(
    { length: 10 },
    (_, score) => [...scores.values()].filter((each) => each === score).length,
  );
  expect((await board.summary()).scores).toEqual(counted);

  // Only a restart in the middle of a post can repeat it.
  const taken = posts.filter(({ type, isTaken }) => type === "game_over" && isTaken);
  expect(new Set(taken.map(({ number }) => number))).toEqual(new Set(results.map(({ number }) => number)));
  expect(new Set(taken.map(({ number, restarts }) => `${number} ${restarts}`)).size).toBe(taken.length);
});
