import type { Context } from "hono";
import { Refusal } from "../../shared/protocol/errors.ts";
import type { View } from "../../shared/protocol/view.ts";
import { checkDay, dayOfId } from "../../shared/puzzle/days.ts";
import { Cache } from "../cache.ts";
import { clubs, puzzles } from "../objects/kinds.ts";
import { askClub, askPuzzle, askRoom } from "../routes/reach.ts";

/** What a link to a room, a puzzle or a club unfurls to. It holds only what anyone may know. */

export const SITE_NAME = "Codenames";

export interface Preview {
  title: string;
  description: string;
  path: string;
  /** A room's public view as JSON, so that its board need not wait for a socket. */
  view?: string;
}

type Subject = "room" | "puzzle" | "club";

const DESCRIPTION = {
  club: "A club for the word game Codenames, with its own tables, board of the day and standings.",
  room: "A table of Codenames. Take a seat or watch live, in your browser, with no account.",
  puzzle:
    "Nine agents are hidden among 25 words. Follow the clues, and keep clear of the assassin. It takes three minutes, with no account.",
};

/** The element's two names for a puzzle that has no id yet. */
const STANDING: Record<string, Preview> = {
  daily: { title: `${SITE_NAME}: today’s board`, description: DESCRIPTION.puzzle, path: "/daily" },
  new: {
    title: `${SITE_NAME}: make a puzzle`,
    description: "Write the clues for a board, and send it to your friends.",
    path: "/p/new",
  },
};

type Found = Pick<Preview, "title" | "view">;

const recent = new Cache<Found | null>(1000);

export function subjectOf(id: string): Subject {
  if (clubs.isId(id)) return "club";
  return Object.hasOwn(STANDING, id) || puzzles.isId(id) ? "puzzle" : "room";
}

/** A finished game's key is public, and still no page holds one. */
async function lookAtRoom(c: Context, room: string): Promise<Found> {
  const view: View = JSON.parse(await askRoom(c, (stub) => stub.view(null), room));
  const game = view.game && { ...view.game, key: undefined, keys: undefined };
  return { title: view.settings.title, view: JSON.stringify({ ...view, game }) };
}

async function puzzleTitle(c: Context, id: string): Promise<string> {
  const day = dayOfId(id);
  if (day) {
    checkDay(day, Date.now());
    return `${SITE_NAME}: the board of ${day.date}`;
  }
  const { author, clues } = await askPuzzle(c, (puzzle) => puzzle.summary(id), id);
  return `${author}’s ${SITE_NAME} puzzle: ${clues} clues, 9 agents`;
}

async function clubTitle(c: Context, id: string): Promise<string> {
  return (await askClub(c, (club) => club.view(""), id)).title;
}

/** Null if there is no such thing. A crowd's page loads share a few calls. */
export async function previewOf(c: Context, holds: Subject, id: string): Promise<Preview | null> {
  if (holds === "puzzle" && Object.hasOwn(STANDING, id)) return STANDING[id] ?? null;
  const path = `/${holds[0]}/${id}`;
  const found = await recent.get(path, async () => {
    try {
      if (holds === "room") return await lookAtRoom(c, id);
      return { title: await (holds === "club" ? clubTitle : puzzleTitle)(c, id) };
    } catch (error) {
      if (error instanceof Refusal && error.notice.code === "not_found") return null;
      throw error;
    }
  });
  return found === null ? null : { ...found, title: found?.title || SITE_NAME, description: DESCRIPTION[holds], path };
}
