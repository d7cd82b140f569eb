import { spacedJoinCode } from "../../shared/protocol/codes.ts";
import { crowdOf } from "../../shared/room/roles.ts";
import type { BoardState } from "./board-state.ts";

/** A code is renewed when it has less than this left, and only when something happens, so that an idle tab is silent. */
const RENEW_MS = 60 * 60_000;

/** Someone who hides their key, or plays with a crowd, is on camera, and so hides the code until they say otherwise. */
export function hidesCode({ screen, view }: BoardState): boolean {
  return screen.preferences.hideCode ?? (screen.hidesKey || !!crowdOf(view.players, null));
}

/** The code as it is read aloud, while it works. */
export function joinCodeOf({ screen, session }: BoardState): string | undefined {
  const { code, expires } = screen.state.joinCode ?? {};
  return code && (expires ?? Number.POSITIVE_INFINITY) > session.now() ? spacedJoinCode(code) : undefined;
}

export function keepJoinCode({ screen, session, me, view }: BoardState): void {
  // A club's room needs no invite, and so no code (M4).
  if (!me || view.club || (screen.state.joinCode?.expires ?? 0) - session.now() > RENEW_MS) return;
  // With no answer, the table goes without a code for a minute.
  screen.set({ joinCode: { code: "", expires: session.now() + RENEW_MS + 60_000 } });
  session.api.newCode("join").then(
    (joinCode) => session.view?.room === screen.options.room && screen.set({ joinCode }),
    () => undefined,
  );
}
