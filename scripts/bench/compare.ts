import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Rounds } from "./report.ts";
import { type Rig, startRig } from "./rig.ts";
import { bytesRead, now } from "./socket.ts";
import { floorVenue, productVenue, Table, type Venue } from "./table.ts";

/** The measurements that set the product beside the floor. Each alternates between the two. */

export type Side = "product" | "floor";
type Pair<T> = Record<Side, T>;
export type Venues = Pair<() => Promise<Venue>>;

const SIDES: Side[] = ["product", "floor"];
export const ROOMS = 200;
export const SPECTATORS = 5000;

function pair<T>(make: () => T): Pair<T> {
  return { product: make(), floor: make() };
}

export async function repeat<T>(times: number, work: () => Promise<T>): Promise<T[]> {
  const results: T[] = [];
  while (results.length < times) results.push(await work());
  return results;
}

/** Plays one game on the product, and gives the floor its public views. */
export async function record(rig: Rig): Promise<{ venues: Venues; viewBytes: number; wireBytes: number }> {
  const table = await Table.at(await productVenue(rig.product));
  const frames: string[] = [];
  const before = table.sockets.map(bytesRead);
  while (!table.game?.result) {
    await table.move();
    frames.push(`${table.frames[7]}`);
  }
  // The least is that of a player who only watched.
  const read = Math.min(...table.sockets.map((socket, place) => bytesRead(socket) - (before[place] ?? 0)));
  await fetch(rig.floor, { method: "POST", body: JSON.stringify(frames) });
  await table.leave();
  const { key } = table.game;
  return {
    venues: { product: () => productVenue(rig.product), floor: async () => floorVenue(rig.floor, key) },
    viewBytes: Math.max(...table.frames.map((frame) => frame.length)),
    wireBytes: read / frames.length,
  };
}

/** The sides take turns, and neither always goes first. */
async function inRounds(count: number, measure: (side: Side) => Promise<number[]>): Promise<Rounds> {
  const rounds = pair((): number[][] => []);
  for (let round = 0; round < count; round++)
    for (const side of round % 2 ? SIDES.toReversed() : SIDES) rounds[side].push(await measure(side));
  return rounds;
}

export async function latency(venues: Venues): Promise<Rounds> {
  const tables = { product: await Table.at(await venues.product()), floor: await Table.at(await venues.floor()) };
  const block = (side: Side): Promise<number[]> => repeat(100, () => tables[side].move());
  // The first rounds warm the code up.
  await inRounds(20, block);
  const rounds = await inRounds(40, block);
  for (const side of SIDES) await tables[side].leave();
  return rounds;
}

async function movesASecond(tables: readonly Table[], ms: number): Promise<number> {
  const startedAt = now();
  let moves = 0;
  const play = async (table: Table): Promise<void> => {
    for (; now() - startedAt < ms; moves++) await table.move();
  };
  await Promise.all(tables.map(play));
  return (moves * 1000) / (now() - startedAt);
}

export async function throughput(venues: Venues): Promise<Rounds> {
  const tables = pair((): Table[] => []);
  for (const side of SIDES) tables[side] = await repeat(ROOMS, async () => Table.at(await venues[side]()));
  const rate = async (side: Side): Promise<number[]> => [await movesASecond(tables[side], 1500)];
  await inRounds(2, rate);
  const rounds = await inRounds(11, rate);
  for (const side of SIDES) await Promise.all(tables[side].map((table) => table.leave()));
  return rounds;
}

export async function withCrowd<T>(venue: Venue, work: (lastArrival: () => Promise<number>) => Promise<T>): Promise<T> {
  const crowd = fork(new URL("crowd.ts", import.meta.url), [venue.watch, `${SPECTATORS}`]);
  // With no listener, Node would keep an old message for the next one.
  crowd.on("message", () => undefined);
  const heard = async (ms: number): Promise<number> =>
    Number((await once(crowd, "message", { signal: AbortSignal.timeout(ms) }))[0]);
  try {
    await heard(180_000);
    // The head count settles first.
    await sleep(4000);
    return await work(() => heard(20_000));
  } finally {
    crowd.kill();
    await sleep(4000);
  }
}

/** A move for the players and for the last spectator, and one that follows 20 ms after another. Both crowds stay seated. */
async function watched(places: Pair<Venue>): Promise<Record<"players" | "last" | "second", Rounds>> {
  const tables = { product: await Table.at(places.product), floor: await Table.at(places.floor) };
  // A player who keeps moving keeps either room in memory while the crowds arrive.
  const chatter = setInterval(() => SIDES.map((side) => tables[side].move()), 6000);
  const measure = async (lastArrival: Pair<() => Promise<number>>): ReturnType<typeof watched> => {
    clearInterval(chatter);
    await sleep(3000);
    const players = pair((): number[][] => []);
    const last = await inRounds(11, async (side) => {
      const moves = await repeat(5, async () => {
        await sleep(400);
        const sentAt = now();
        const [time, arrivedAt] = await Promise.all([tables[side].move(), lastArrival[side]()]);
        if (arrivedAt < sentAt) throw new Error("The crowd reported an earlier move");
        return { time, last: arrivedAt - sentAt };
      });
      players[side].push(moves.map(({ time }) => time));
      return moves.map((move) => move.last);
    });
    const second = await inRounds(5, async (side) => {
      await sleep(2000);
      const sentAt = now();
      await tables[side].move();
      await sleep(Math.max(0, sentAt + 20 - now()));
      await tables[side].move();
      // From when it was due, so that a slow first move counts against it too.
      return [now() - sentAt - 20];
    });
    return { players, last, second };
  };
  const rounds = await withCrowd(places.product, (product) =>
    withCrowd(places.floor, (floor) => measure({ product, floor })),
  );
  for (const side of SIDES) await tables[side].leave();
  return rounds;
}

/** Each side has a runtime of its own here, since one process may not have files enough for both crowds. */
export async function audience(): ReturnType<typeof watched> {
  const rigs = { product: await startRig(), floor: await startRig() };
  const open = async (side: Side): Promise<Venue> => (await record(rigs[side])).venues[side]();
  try {
    return await watched({ product: await open("product"), floor: await open("floor") });
  } finally {
    for (const side of SIDES) await rigs[side].stop();
  }
}
