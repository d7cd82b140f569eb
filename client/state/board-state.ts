import { isRunning } from "../../shared/game/state.ts";
import type { Denial } from "../../shared/protocol/errors.ts";
import type { CommandOf } from "../../shared/protocol/requests.ts";
import type { HouseRules } from "../../shared/protocol/settings.ts";
import type { Identity } from "../../shared/protocol/terms.ts";
import type { GameView, PlayerView, View } from "../../shared/protocol/view.ts";
import { type Intent, whyNot } from "../../shared/room/permissions.ts";
import { awaited, rulesInForce } from "../../shared/room/roles.ts";
import type { Session } from "../connection/session.ts";
import type { Localizer } from "../language/localizer.ts";
import { PRESENTATION } from "../modes/index.ts";
import type { Presentation, Task } from "../modes/presentation.ts";
import type { Screen } from "./screen.ts";

const MOVES = ["clue", "guess", "cover", "pass"] as const;
type Sending = CommandOf<(typeof MOVES)[number]>;

/** All that a part of the board renders from. It is made anew for each render, and has no DOM in it. */
export interface BoardState {
  session: Session;
  screen: Screen;
  t: Localizer;
  /** With no key in it while the key is hidden, so that nothing on the screen can give it away. */
  view: View;
  game: GameView | null;
  key: readonly Identity[] | undefined;
  mode: Presentation;
  rules: HouseRules;
  me: PlayerView | undefined;
  /** Someone who has not joined, and could. */
  isVisitor: boolean;
  /** The players whose move it is. */
  awaited: PlayerView[];
  /** My move, if it is mine. */
  task: Task | null;
  /** My move that has yet to be answered. The screen begins it, and guesses at nothing that only the server knows. */
  sending: Sending | undefined;
  /** The server's own rules, asked for me. Whatever the screen offers has been through one of these two. */
  whyNot(intent: Intent): Denial | null;
  may(intent: Intent): boolean;
}

export function boardState(session: Session, sent: View, screen: Screen, you = session.you): BoardState {
  const isHidden = screen.hidesKey && isRunning(sent.game);
  const view = isHidden && sent.game ? { ...sent, game: { ...sent.game, key: undefined } } : sent;
  const { game } = view;
  const rules = rulesInForce(view);
  const me = view.players.find(({ id }) => id === you);
  const onTurn = game ? awaited(view.players, game, rules) : [];
  const task = game?.phase === "clue" || game?.phase === "cover" ? game.phase : "guess";
  const denial = (intent: Intent): Denial | null => (me ? whyNot(view, me, intent) : { reason: "no_token" });
  return {
    session,
    screen,
    t: screen.t,
    view,
    game,
    key: game?.key,
    mode: PRESENTATION[(game ?? view.settings).mode],
    rules,
    me,
    isVisitor: !session.api.token && !screen.options.spectate,
    awaited: onTurn,
    task: me && onTurn.includes(me) ? task : null,
    sending: session.underWay.find(
      (each): each is Sending => each.step === game?.step && MOVES.some((type) => type === each.type),
    ),
    whyNot: denial,
    may: (intent) => !denial(intent),
  };
}

/** Whether there is a seat that I could take now. */
export function hasSeatForMe({ me, may }: BoardState): boolean {
  return !!me && may({ type: "seat", player: me.id, choice: { team: "auto" } });
}

/** A link from another device is offered even to a browser that has joined. */
export function needsJoin({ isVisitor, screen }: BoardState): boolean {
  return isVisitor || (!!screen.options.code && !screen.options.spectate);
}

/** Whether the room has a second person, to chat with or to be shuffled with. */
export function hasCompany({ players }: View): boolean {
  return players.filter(({ kind }) => kind === "person").length > 1;
}
