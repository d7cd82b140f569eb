import { env, runInDurableObject } from "cloudflare:test";
import { expect, test } from "vitest";
import { Roll } from "../../worker/club/roll.ts";
import { Outbox } from "../../worker/objects/outbox.ts";
import { PuzzleStore } from "../../worker/puzzle/store.ts";
import { hash } from "../../worker/secrets.ts";
import { foundClub } from "../support/club.ts";
import { SPYMASTERS, seatCrowds } from "../support/crowd.ts";
import { makePuzzle } from "../support/puzzle.ts";
import { caller, madeUp } from "../support/room.ts";
import { ORIGIN, openRoom, roomStub, send } from "../support/worker.ts";

/** Each store at its usual size, and at ten times that. Rows are counted and not time, so any machine agrees. */

const request = caller(ORIGIN, send);
const inside = (stub, work) => runInDurableObject(stub, (object, { storage }) => work(storage, object));
const range = (from, to) => Array.from({ length: to - from }, (_, index) => from + index);

/** The rows that an object reads and writes during `work`. */
async function rowsFor(stub, work) {
  const cursors = [];
  await inside(stub, ({ sql }) => {
    const exec = sql.exec.bind(sql);
    sql.exec = (...query) => cursors[cursors.push(exec(...query)) - 1];
  });
  await work();
  return inside(stub, ({ sql }) => {
    delete sql.exec;
    return cursors.reduce((sum, { rowsRead, rowsWritten }) => sum + rowsRead + rowsWritten, 0);
  });
}

/** `fill` adds the entries with those numbers. */
async function costsOf(stub, usual, fill, work) {
  const costs = [];
  for (const [from, to] of [
    [0, usual],
    [usual, 10 * usual],
  ]) {
    await inside(stub, (storage, object) => fill(range(from, to), storage, object));
    costs.push(await rowsFor(stub, () => work(to)));
  }
  expect(costs[0]).toBeGreaterThan(0);
  return costs[1] / costs[0];
}

test("a room with 500 games, and 5,000 words, is played and looked back on as cheaply as one with 50", async () => {
  const room = await openRoom();
  const fill = (numbers, { sql }) => {
    for (const number of numbers) sql.exec("INSERT INTO games VALUES (?, '{}', '{}')", 1000 + number);
  };
  const work = async (size) => {
    await room.call("PUT", "/words", room.host, madeUp(10 * size).join("\n"));
    await room.start({ abandon: true });
    await room.clue(room.first);
    await room.guess(room.first, room.first);
    expect((await room.call("GET", "/games")).games).toHaveLength(50);
  };
  expect(await costsOf(roomStub(room), 50, fill, work)).toBeLessThan(1.2);
});

test("a ballot of 20,000 takes a vote as cheaply as one of 2,000, and counts them all", async () => {
  const room = await openRoom({ settings: { crowdSeconds: 3600 }, seats: SPYMASTERS, start: false });
  const { step } = await seatCrowds(room, "red", "blue");
  const fill = (numbers, _, object) => {
    const votes = numbers.map((number) => ({ voter: hash(`${number}`), step, choice: 3, at: 0, address: null }));
    return object.report(`${room.id}:first`, { count: 0, step, picks: [] }, votes);
  };
  const work = async (size) => {
    await room.call("POST", "/votes", room.host, { votes: [{ voter: "ada", text: room.words[4] }] });
    expect((await room.view()).game.ballot.votes.slice(3, 5)).toEqual([size, 1]);
  };
  expect(await costsOf(roomStub(room), 2000, fill, work)).toBeLessThan(1.2);
});

test("a puzzle with 20,000 attempts is solved as cheaply as one with 2,000", async () => {
  const { puzzle, call, assassin } = await makePuzzle(request);
  const fill = (numbers, storage) => {
    const store = new PuzzleStore(storage);
    for (const number of numbers) store.writeAttempt({ tokenHash: hash(`${number}`), moves: [], member: null }, null);
  };
  const work = async () =>
    call("POST", "/commands", await call("POST", "/attempts"), { type: "guess", card: assassin });
  expect(await costsOf(env.PUZZLES.getByName(puzzle), 2000, fill, work)).toBeLessThan(1.2);
});

test("a club of 5,000, with 1,000 puzzles, is opened and joined as cheaply as one of 500", async () => {
  const club = await foundClub(request);
  const fill = (numbers, { sql }) => {
    const roll = new Roll(sql);
    for (const number of numbers) {
      roll.enrol(`${number}`, `${number}`, `Member ${number}`);
      roll.credit(`${number}`, Date.now(), { games: 9, wins: number % 7 });
      roll.isNews(`${number}`, Date.now());
      if (number % 5 === 0) sql.exec("INSERT INTO puzzles (puzzle, author, at) VALUES (?, 'Ada', 0)", `${number}`);
    }
  };
  const work = async (size) => {
    await club.open(await club.member(`Newcomer ${size}`));
    await club.call("GET", "");
    expect(await club.standings()).toHaveLength(100);
  };
  expect(await costsOf(env.CLUBS.getByName(club.club), 500, fill, work)).toBeLessThan(1.2);
});

test("a directory with 5,000 rooms and codes lists and looks up as cheaply as one with 500", async () => {
  const stub = env.DIRECTORY.getByName("growth");
  const fill = (numbers, _, directory) => {
    for (const number of numbers) {
      directory.post(`${number}`, { players: number % 9, spectators: 0 });
      directory.reserve(`${number}`, `${number}`, Date.now() + 3_600_000);
    }
  };
  const work = async (size) => {
    expect(JSON.parse(await stub.list())).toHaveLength(100);
    await stub.reserve(`new ${size}`, "room", Date.now() + 3_600_000);
    expect(await stub.lookUp(`${size - 1}`, null)).toEqual({ ok: true, value: `${size - 1}` });
  };
  expect(await costsOf(stub, 500, fill, work)).toBeLessThan(1.2);
});

test("an outbox of 2,000, as when an old club is erased, costs ten times one of 200 and no more", async () => {
  const stub = env.DIRECTORY.getByName("outbox");
  const delivered = [];
  const drain = (size) =>
    inside(stub, async ({ sql }) => {
      const outbox = new Outbox(sql, { noLaterThan() {} }, async (message) => delivered.push(message));
      for (const message of range(0, size)) outbox.add(message);
      while (!outbox.isEmpty) {
        outbox.onAlarm();
        await scheduler.wait(0);
      }
    });
  const [usual, tenfold] = [await rowsFor(stub, () => drain(200)), await rowsFor(stub, () => drain(2000))];
  expect(delivered).toEqual([...range(0, 200), ...range(0, 2000)]);
  expect(tenfold / usual).toBeLessThan(11);
});

test("an outbox that has never been used costs its object no rows after the first look", async () => {
  const stub = roomStub(await openRoom());
  const outbox = await inside(stub, ({ sql }) => new Outbox(sql, { noLaterThan() {} }, async () => {}));
  const ring = () => inside(stub, () => outbox.onAlarm());
  expect(await rowsFor(stub, ring)).toBeGreaterThan(0);
  expect(await rowsFor(stub, ring)).toBe(0);
});
