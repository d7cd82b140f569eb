import { env } from "cloudflare:workers";
import type { Context } from "hono";
import { checkDay, dayOfId } from "../../shared/puzzle/days.ts";
import type { Club } from "../club/club.ts";
import { type Call, clubs, type ObjectKind, puzzles, rooms } from "../objects/kinds.ts";
import type { Puzzle } from "../puzzle/puzzle.ts";
import type { Room } from "../room/room.ts";
import { limitAddress } from "./caller.ts";

/** How a request reaches the room, the puzzle or the club that it names. To `ask` may repeat a call, and to `tell` never does. */

type Ids = Pick<ObjectKind<Room>, "readId" | "expect">;

/** With no addresses, each object has an allowance of its own, so that a flood at one leaves the others alone. */
async function admit(c: Context, kind: Ids, text: string | undefined): Promise<string> {
  const id = kind.readId(text);
  await limitAddress(env.REQUESTS, c.req.raw, id);
  return id;
}

async function find(c: Context, kind: Ids, text: string | undefined): Promise<string> {
  const id = await admit(c, kind, text);
  await kind.expect(id);
  return id;
}

export function findRoom(c: Context, text = c.req.param("room")): Promise<string> {
  return find(c, rooms, text);
}

export async function askRoom<T>(c: Context, call: Call<Room, T>, text?: string): Promise<T> {
  return rooms.call(await findRoom(c, text), call);
}

export async function tellRoom<T>(c: Context, call: Call<Room, T>): Promise<T> {
  return rooms.callOnce(await findRoom(c), call);
}

export async function askClub<T>(c: Context, call: Call<Club, T>, text = c.req.param("club")): Promise<T> {
  return clubs.call(await find(c, clubs, text), call);
}

export async function askPuzzle<T>(c: Context, call: Call<Puzzle, T>, text = c.req.param("puzzle")): Promise<T> {
  return puzzles.call(await find(c, puzzles, text), call);
}

export async function tellPuzzle<T>(c: Context, call: Call<Puzzle, T>): Promise<T> {
  return puzzles.callOnce(await find(c, puzzles, c.req.param("puzzle")), call);
}

/** The id of a puzzle to solve. A day's board need not be there yet, and a club may have chosen a member's for it (Z4). */
export async function findBoard(c: Context, text = c.req.param("puzzle")): Promise<string> {
  const day = dayOfId(puzzles.readId(text));
  if (!day) return find(c, puzzles, text);
  checkDay(day, Date.now());
  return day.club ? askClub(c, (club) => club.boardOf(day.date), day.club) : admit(c, puzzles, text);
}
