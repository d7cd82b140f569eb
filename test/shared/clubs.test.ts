import { expect, test } from "vitest";
import { daysOf, extended, resultOf } from "../../shared/club/results.ts";
import { idsOf, turnOut, vouchFor } from "../../shared/room/club.ts";
import { COOP } from "../support/room.ts";
import { ASSASSIN, Table, verdict } from "../support/table.ts";

const resultAt = (table) => resultOf(table.room, table.finished.at(-1));
const vouch = (table, name, moderatesUntil = 0) =>
  table.apply(vouchFor(table.room, table.id(name), { key: `key of ${name}`, name, moderatesUntil }, table.context));

test("M6: a finished game counts for its members, and an abandoned one for nobody", () => {
  const table = new Table();
  vouch(table, "blue operative");
  table.clue("red");
  table.guess("red", ASSASSIN);
  expect(resultAt(table).players.filter(({ member }) => member)).toMatchObject([
    { name: "blue operative", hasWon: true },
  ]);
  table.start();
  table.send("host", { type: "abandon" });
  expect(resultAt(table)).toBeUndefined();
});

test("M6: a game with only a computer for company does not count", () => {
  const table = new Table({ settings: { mode: "coop" }, seats: COOP.slice(1), start: false });
  table.addComputer("host", { team: "red", role: "spymaster" });
  table.start();
  table.send("Pixel", { type: "clue", word: "quixotic", count: 1 });
  table.guess("red", ASSASSIN);
  expect(resultAt(table)).toBeUndefined();
});

test("M6 Z4: a streak grows day by day, starts again after a gap, and gains nothing from an earlier board", () => {
  const streak = { days: 3, lastDay: 100 };
  expect(extended(streak, 101, 101)).toEqual({ days: 4, lastDay: 101 });
  expect(extended(streak, 102, 102)).toEqual({ days: 1, lastDay: 102 });
  for (const day of [100, 101]) expect(extended(streak, day, 105)).toEqual(streak);
  expect([daysOf(streak, 102), daysOf(streak, 103)]).toEqual([3, 0]);
});

test("M5: a moderator's powers end with their pass", () => {
  const table = new Table({ start: false });
  vouch(table, "red operative", table.now + 60_000);
  const retitle = () => verdict(() => table.configure("red operative", { title: "Mine" }));
  expect(retitle()).toBe("accepted");
  table.wait(61);
  expect(retitle()).toBe("forbidden");
});

test("M3 M5: a ban takes back the chat of a member who has left, and closing the doors finds only guests", () => {
  const table = new Table({ seats: COOP, start: false });
  for (const name of COOP) vouch(table, name);
  const id = table.id("red operative");
  table.remove("red operative", "red operative");
  expect(idsOf(table.room, "key of red operative")).toEqual([id]);
  expect(turnOut(table.room, id, true, table.context).unsay).toBe(id);
  expect(idsOf(table.room, null)).toEqual([table.id("host")]);
});
