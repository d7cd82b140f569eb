import type { GameResult } from "../../shared/club/results.ts";
import { clubs } from "../objects/kinds.ts";

/** What a room or a puzzle tells its club, through its outbox. */
export type ClubNews =
  | { type: "game"; game: GameResult }
  | { type: "turn"; room: string; turn: string; names: string[] }
  | { type: "attempt"; puzzle: string; member: string; at: number }
  | { type: "puzzle"; puzzle: string; author: string; member: string | null; at: number };

export interface ForClub {
  club: string;
  news: ClubNews;
}

export function tellClub({ club, news }: ForClub): Promise<void> {
  return clubs.deliver(club, (stub) => stub.tell(news));
}
