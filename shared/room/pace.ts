import type { Pace } from "../protocol/terms.ts";
import { DAY_MS, MINUTE_MS } from "../time.ts";

/** How long a room waits for people. In a slow one nobody needs to be there at the same time (L1). */

interface Waits {
  /** A person is present for this long after a request or a ping (P6). */
  present: number;
  /** A move that has waited this long, with no host to see to it, blocks the game (P7). */
  patience: number;
  /** A challenged clue stands after this (C5). */
  challenge: number;
  /** A game whose players have all been gone this long is cleared away (P8). */
  deserted: number;
}

export const WAIT_MS: Record<Pace, Waits> = {
  live: { present: 2 * MINUTE_MS, patience: 3 * MINUTE_MS, challenge: MINUTE_MS, deserted: 15 * MINUTE_MS },
  slow: { present: DAY_MS, patience: DAY_MS, challenge: DAY_MS, deserted: 14 * DAY_MS },
};
