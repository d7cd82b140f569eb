import { deadlineOf } from "../game/clock.ts";
import { MODE } from "../game/modes/index.ts";
import { openTurn } from "../game/state.ts";
import type { FinishedGame, Glance, Listing } from "../protocol/answers.ts";
import type { ClubTable } from "../protocol/clubs.ts";
import type { HouseRules } from "../protocol/settings.ts";
import type { Team } from "../protocol/terms.ts";
import type { GameView, PlayerView, View } from "../protocol/view.ts";
import { ballotView, openBallot } from "./ballot.ts";
import { WAIT_MS } from "./pace.ts";
import { awaited, missingSeats } from "./roles.ts";
import {
  type Context,
  type Deal,
  idlePlayer,
  isPresent,
  longestPresent,
  type Player,
  type Room,
  runningDeal,
} from "./state.ts";

/** The only way out for a room's state (S3). Views are built field by field, never by copying and deleting. */

const GLANCE_NAMES = 4;

/** A finished game has no secrets (E3). */
function secretsOf({ game, key, meant }: Deal): Partial<GameView> {
  const history = game.history.map((turn, index) => (meant[index] ? { ...turn, meant: meant[index] } : turn));
  if (MODE[game.mode].twoSidedKey) return { history, keys: { red: [...key.red], blue: [...key.blue] } };
  return { history, key: [...key.red] };
}

export function publicGame(deal: Deal, rules?: HouseRules): GameView {
  const { game } = deal;
  const deadline = deadlineOf(game);
  const view: GameView = {
    number: game.number,
    step: game.step,
    mode: game.mode,
    language: game.language,
    phase: game.phase,
    team: game.team,
    cards: game.cards,
    clue: openTurn(game)?.clue ?? null,
    guessesLeft: game.guessesLeft,
    remaining: game.remaining,
    marks: game.marks,
    deadline,
    paused: game.clock.pause !== null,
    history: game.history,
    result: game.result,
    // Someone who left and came back is listed once.
    sawKey: [...new Set(deal.sawKey.map(({ name }) => name))],
  };
  if (rules) view.rules = rules;
  if (game.turnsLeft !== undefined) view.turnsLeft = game.turnsLeft;
  if (game.done) view.done = game.done;
  if (game.challenge) view.challenge = { reason: game.challenge.reason };
  if ((deadline === null || game.phase === "challenge") && game.clock.left !== null) view.timeLeft = game.clock.left;
  return game.result ? { ...view, ...secretsOf(deal) } : view;
}

export function finishedGame(deal: Deal, players: readonly Player[], endedAt: number): FinishedGame {
  const seated = players
    .filter(({ team }) => team)
    .map(({ id, name, team, role, kind }) => ({ id, name, team, role, kind }));
  return { ...publicGame(deal), players: seated, endedAt };
}

function playerView(room: Room, player: Player, { presence, now }: Context, isDeputy: boolean): PlayerView {
  const { id, name, team, role, kind } = player;
  const bot = kind === "computer";
  const online = kind !== "person" || !!presence.get(id)?.online;
  const view: PlayerView = { id, name, team, role, host: id === room.host, online, kind, bot };
  const keeps = team === null && runningDeal(room)?.teams[id];
  if (!isPresent(player, presence)) view.away = true;
  if (player.member) view.member = true;
  if ((player.member?.moderatesUntil ?? 0) > now) view.moderator = true;
  if (isDeputy) view.deputy = true;
  if (keeps) view.keeps = keeps;
  if (player.sitsOut) view.sitsOut = true;
  if (player.votes.length > 0) view.votes = player.votes;
  return view;
}

/** The game's own house rules, if the settings have changed since its deal (S8). */
function changedRules(room: Room): HouseRules | undefined {
  const rules = runningDeal(room)?.game.rules;
  const names = Object.keys(rules ?? {}) as (keyof HouseRules)[];
  return names.some((name) => rules?.[name] !== room.settings[name]) ? rules : undefined;
}

/** The owner of a standing table may have a tab open and not be looking, so there only a seated host counts (P7, P8). */
function isBlocked(room: Room, host: Player | undefined, now: number): boolean {
  const game = runningDeal(room)?.game;
  const { standing, pace } = room.settings;
  if (!game || game.phase === "challenge" || openBallot(room) || (host && (host.team || !standing))) return false;
  // A slow game's timer is never cut short (L1).
  if (pace === "slow" && now < (deadlineOf(game) ?? 0)) return false;
  return now - game.movedAt >= WAIT_MS[pace].patience || awaited(room.players, game, game.rules).length === 0;
}

export function publicView(room: Room, context: Context, spectators = 0): View {
  const { presence, limits, now } = context;
  const presentHost = room.players.find(({ id }) => id === room.host && presence.has(id));
  const deputy = presentHost || room.settings.standing ? undefined : longestPresent(room, presence);
  const view: View = {
    room: room.id,
    seq: room.seq,
    settings: room.settings,
    players: room.players.map((player) => playerView(room, player, context, player === deputy)),
    spectators,
    wins: room.wins,
    game: room.deal && publicGame(room.deal, changedRules(room)),
  };
  if (view.game && openBallot(room)) view.game.ballot = ballotView(room, context);
  if (room.club) view.club = room.club;
  if (room.region) view.region = room.region;
  if (room.wordList) view.wordList = room.wordList;
  if (isBlocked(room, presentHost, now)) view.blocked = true;
  if (room.players.length >= limits.players && !idlePlayer(room, presence)) view.full = true;
  return view;
}

/** Which side of the key a player is sent, if any. Where the two are the same, everyone gets red's (S3, P3, D8). */
export function sideSeenBy(room: Room, id: string | undefined): Team | null {
  const player = room.players.find((each) => each.id === id);
  const mode = room.deal && MODE[room.deal.game.mode];
  if (!mode || player?.role !== mode.giver) return null;
  return mode.twoSidedKey && player.team === "blue" ? "blue" : "red";
}

export function withKey(view: View, room: Room, side: Team | null): View {
  if (!side || !room.deal || !view.game || view.game.key) return view;
  return { ...view, game: { ...view.game, key: [...room.deal.key[side]] } };
}

/** What one player may know, or with no id, the public. */
export function viewFor(room: Room, id: string | undefined, context: Context, spectators = 0): View {
  return withKey(publicView(room, context, spectators), room, sideSeenBy(room, id));
}

/** The room's line in the lobby, if it wants one, or else in its club, which says who is there too (M4). */
export function listingOf(room: Room, { presence }: Context, spectators: number): Listing | ClubTable | null {
  const { listed, title, mode, access, standing, pace } = room.settings;
  if (!listed && !room.club) return null;
  const people = room.players
    .filter(({ id }) => presence.has(id))
    .map(({ id, name, member }) => ({ id, name, ...(member && { member: true as const }) }));
  return {
    room: room.id,
    title,
    mode,
    access,
    ...(standing && { standing }),
    ...(pace === "slow" && { pace }),
    players: presence.size,
    spectators,
    playing: !!runningDeal(room),
    ...(room.club && { people }),
  };
}

/** The room's line in one player's list of their games. */
export function glanceOf({ id: room, club, settings, players, host, deal, usedAt }: Room, id: string): Glance {
  const { title, mode, pace } = settings;
  const game = deal?.game;
  const isSeating = !game && missingSeats(players, settings).length > 0;
  // A table that is ready waits for its host to deal.
  const onTurn = game ? awaited(players, game, game.rules) : players.filter((each) => !isSeating && each.id === host);
  const shown = (those: readonly Player[]): Glance["others"] => {
    const others = those.filter((each) => each.id !== id).map(({ id, name, kind }) => ({ id, name, kind }));
    const people = others.filter(({ kind }) => kind === "person");
    return people.length > 0 ? people : others;
  };
  const isMine = onTurn.some((player) => player.id === id);
  return {
    room,
    ...(club && { club }),
    title,
    mode,
    pace,
    state: isSeating ? "seating" : game?.result ? "over" : isMine ? "yours" : "theirs",
    others: shown(players.filter(({ team }) => team)).slice(0, GLANCE_NAMES),
    awaited: shown(onTurn).slice(0, GLANCE_NAMES),
    deadline: game ? deadlineOf(game) : null,
    movedAt: game?.movedAt ?? usedAt,
    // It is read by the mode, so it goes once that is changed.
    ...(game?.result && game.mode === mode && { result: game.result }),
  };
}
