import { abortAllDurableObjects, env, runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { expect, test } from "vitest";
import { StateStore } from "../../worker/objects/state-store.ts";
import { ROOM_LAYOUT } from "../../worker/room/format.ts";
import { foundClub } from "../support/club.ts";
import { CLASSIC, caller, DUET, outcome } from "../support/room.ts";
import { inRoom, ORIGIN, openRoom, play, roomStub, send, stopClock } from "../support/worker.ts";

const rowOf = (room) => inRoom(room, ({ sql }) => sql.exec("SELECT * FROM room").one());
const MINUTE = 60_000;
/** The minutes until the room's alarm. */
const alarmIn = async (room) => ((await inRoom(room, (storage) => storage.getAlarm())) - Date.now()) / MINUTE;

/** Makes it so that everything in the room happened this much earlier, and restarts it. */
async function age(room, ms) {
  const earlier = (json) =>
    json.replace(/"(usedAt|movedAt|since|seenAt)":(\d+)/g, (_, name, time) => `"${name}":${time - ms}`);
  await inRoom(room, ({ sql }) => {
    sql.exec("UPDATE room SET state = ?", earlier(sql.exec("SELECT state FROM room").one().state));
    for (const { id, body } of sql.exec("SELECT * FROM records").toArray())
      sql.exec("UPDATE records SET body = ? WHERE id = ?", earlier(body), id);
  });
  await abortAllDurableObjects();
}

test("a room is stored with its format, and with no token", async () => {
  const room = await openRoom();
  const { format, state } = await rowOf(room);
  expect(format).toBe(ROOM_LAYOUT.migrations.length + 1);
  for (const { token } of [room.host, room.red.spymaster]) expect(state).not.toContain(token);
});

test.each([
  ["the move's row", "UPDATE ON room"],
  ["the record of the game that it ends", "INSERT ON games"],
])("when %s cannot be written, the move is refused, and memory and storage agree", async (_, write) => {
  const room = await openRoom();
  const link = await play(room, room.host);
  const before = await room.clue(room.first);
  const fatal = { type: "guess", id: "once", card: room.take("assassin") };
  await inRoom(
    room,
    ({ sql }) => void sql.exec(`CREATE TRIGGER fail BEFORE ${write} BEGIN SELECT RAISE(ABORT, 'disk full'); END`),
  );
  expect(await outcome(room.command(room[room.first].operative, fatal))).toBe("unavailable");
  expect([(await room.view()).game.step, JSON.parse((await rowOf(room)).state).deal.game.step]).toEqual([
    before.step,
    before.step,
  ]);
  expect(link.view.game.result).toBeNull();
  await inRoom(room, ({ sql }) => void sql.exec("DROP TRIGGER fail"));
  expect((await room.command(room[room.first].operative, fatal)).phase).toBe("over");
});

test.each([
  ["newer", "UPDATE room SET format = 99"],
  ["cut short", "UPDATE room SET state = substr(state, 1, 900)"],
  ["of another shape", "UPDATE room SET state = '{}'"],
])("data that is %s is left untouched and unavailable, and is looked at again later", async (_, damage) => {
  const room = await openRoom();
  await inRoom(room, ({ sql }) => void sql.exec(damage));
  await abortAllDurableObjects();
  const damaged = await rowOf(room);
  await runDurableObjectAlarm(roomStub(room));
  expect(await alarmIn(room)).toBeCloseTo(6 * 60, -1);
  for (const request of [() => room.view(), () => room.join("Late"), () => room.call("DELETE", "", room.host)]) {
    expect(await outcome(request())).toBe("unavailable");
  }
  expect(await rowOf(room)).toEqual(damaged);
});

test("migrations run in order, once, and all or nothing", async () => {
  const room = await openRoom();
  const append = (text) => (sql) =>
    sql.exec("UPDATE room SET state = json_set(state, '$.settings.title', (state ->> '$.settings.title') || ?)", text);
  const loadRoom = (storage, migrations) => new StateStore(storage, { ...ROOM_LAYOUT, migrations }).read();
  const broken = (sql) => sql.exec("SELECT * FROM nowhere");
  await inRoom(room, ({ sql }) => void sql.exec("UPDATE room SET format = 1"));
  const before = await rowOf(room);
  await expect(inRoom(room, (storage) => loadRoom(storage, [append("a"), broken]))).rejects.toThrow();
  expect(await rowOf(room)).toEqual(before);
  for (const _ of [1, 2])
    expect((await inRoom(room, (storage) => loadRoom(storage, [append("a"), append("b")]))).settings.title).toBe("ab");
  expect((await rowOf(room)).format).toBe(3);
});

test("T2: an alarm that rings twice ends one turn", async () => {
  const room = await openRoom({ settings: { timer: { clue: 600, guess: 600, enforce: true } } });
  await age(room, 21 * MINUTE);
  for (const _ of [1, 2]) expect(await runDurableObjectAlarm(roomStub(room))).toBe(true);
  expect(JSON.parse((await rowOf(room)).state).deal.game.history).toHaveLength(1);
});

test("P6: presence outlives a sleep, and a restart gives those who were connected two minutes", async () => {
  const room = await openRoom();
  await play(room, room.red.operative);
  await age(room, 3 * MINUTE);
  const { players } = await room.view(room.blue.operative);
  expect(players.filter(({ away }) => !away).map(({ name, deputy }) => [name, deputy])).toEqual([
    [CLASSIC[1], true],
    [CLASSIC[3], undefined],
  ]);
});

test.each([
  [false, 29, "accepted"],
  [false, 30, "not_found"],
  [true, 364, "accepted"],
  [true, 365, "not_found"],
])("a room (standing: %s) unused for %i days is %s", async (standing, days, code) => {
  const room = await openRoom({ settings: { standing }, seats: [], start: false });
  await age(room, days * 24 * 60 * MINUTE);
  await runDurableObjectAlarm(roomStub(room));
  expect(await outcome(room.view())).toBe(code);
  const tables = await inRoom(room, ({ sql }) =>
    sql.exec("SELECT 1 FROM sqlite_master WHERE name NOT LIKE '_cf%'").toArray(),
  );
  expect(tables.length > 0).toBe(code === "accepted");
});

test("a computer's move outlives a restart", async () => {
  const room = await openRoom({ settings: { mode: "coop" }, seats: ["red operative"], start: false });
  await room.call("POST", "/bots", room.host, { team: "red", role: "spymaster" });
  await room.command(room.host, { type: "start" });
  await abortAllDurableObjects();
  await expect.poll(async () => (await room.view()).game.phase).toBe("guess");
});

test("P6: the alarm finds a silent host away after two minutes, with nobody acting", async () => {
  const clock = stopClock();
  const room = await openRoom({ seats: [], start: false });
  await play(room, room.host);
  const guest = await room.join("Mei");
  const link = await play(room, guest);
  expect(await alarmIn(room)).toBeLessThanOrEqual(2);
  clock.advance(MINUTE);
  await room.view(guest);
  clock.advance(MINUTE);
  await runDurableObjectAlarm(roomStub(room));
  await expect
    .poll(() => link.view.players.map(({ away, deputy }) => [away, deputy]))
    .toEqual([
      [true, undefined],
      [undefined, true],
    ]);
});

test.each([
  ["keeps failing", {}, "CREATE TRIGGER fail BEFORE UPDATE ON room BEGIN SELECT RAISE(ABORT, 'disk full'); END"],
  ["keeps being cut short", { retryCount: 3, isRetry: true }, "SELECT 1"],
])("an alarm that %s is set again, so that the room still expires", async (_, info, sabotage) => {
  const room = await openRoom({ settings: { timer: { clue: 600, guess: 600, enforce: true } } });
  await age(room, 30 * MINUTE);
  await runInDurableObject(roomStub(room), async (instance, { storage }) => {
    storage.sql.exec(sabotage);
    await storage.deleteAlarm();
    await instance.alarm(info);
  });
  expect(await alarmIn(room)).toBeGreaterThan(20);
  expect(JSON.parse((await rowOf(room)).state).deal.game.history).toEqual([]);
});

test("an alarm that fails just after a player has come back to an old game is tried again soon", async () => {
  const room = await openRoom();
  await age(room, 600 * MINUTE);
  await room.view(room.red.operative);
  await runInDurableObject(roomStub(room), async (instance, { storage }) => {
    await storage.deleteAlarm();
    await instance.alarm({ retryCount: 3, isRetry: true });
  });
  expect(await alarmIn(room)).toBeLessThanOrEqual(1);
});

test("a club's alarm that fails is tried again within the hour, since its posts and bans wait for it", async () => {
  const { club } = await foundClub(caller(ORIGIN, send));
  const due = await runInDurableObject(env.CLUBS.getByName(club), async (instance, { storage }) => {
    await storage.deleteAlarm();
    await instance.alarm({ retryCount: 3, isRetry: true });
    return storage.getAlarm();
  });
  expect(Math.round((due - Date.now()) / MINUTE)).toBe(60);
});

test("a room that has lost its alarm gets it back with its next request", async () => {
  const room = await openRoom();
  await inRoom(room, (storage) => storage.deleteAlarm());
  await abortAllDurableObjects();
  await room.view();
  expect(await alarmIn(room)).toBeGreaterThan(0);
});

test("format 1's Duet, in sudden death with a side done, gives the move to the side that can still guess", async () => {
  const room = await openRoom({ settings: { mode: "duet" }, seats: DUET });
  const state = JSON.parse((await rowOf(room)).state);
  const { game, key } = state.deal;
  const cards = game.cards.map((card, index) => ({ ...card, revealed: key.blue[index] === "agent" ? "agent" : null }));
  const players = state.players.map(({ id, name, team, role, tokenHashes: tokens }) => {
    return { id, name, team, role, bot: false, tokens, address: null, accepted: [], votes: [], transfer: null };
  });
  const old = {
    ...state,
    players,
    deal: { ...state.deal, game: { ...game, cards, phase: "sudden_death", turnsLeft: 0 } },
  };
  await inRoom(room, ({ sql }) => void sql.exec("UPDATE room SET format = 1, state = ?", JSON.stringify(old)));
  await abortAllDurableObjects();
  expect((await room.view(room.red.partner)).game).toMatchObject({ done: ["blue"], team: "blue" });
});
