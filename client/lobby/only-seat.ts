import { MODE } from "../../shared/game/modes/index.ts";
import { isRunning } from "../../shared/game/state.ts";
import { missingSeats } from "../../shared/room/roles.ts";
import { hostSeatsPlayers } from "../../shared/room/seating.ts";
import type { BoardState } from "../state/board-state.ts";

/** In Duet the side that is still empty is the only seat worth having, so a newcomer is given it. */
export function onlySeat({ view, game }: BoardState): { team: "auto" } | undefined {
  const isWanted = MODE[view.settings.mode].twoSidedKey && missingSeats(view.players, view.settings).length === 1;
  return isWanted && !isRunning(game) && !hostSeatsPlayers(view) ? { team: "auto" } : undefined;
}
