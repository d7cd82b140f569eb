import { refuse } from "../protocol/errors.ts";
import type { Body } from "../protocol/requests.ts";
import { DEFAULT_SETTINGS } from "../protocol/settings.ts";
import { type Action, applyAction } from "./actions.ts";
import { playerOf, vouchFor } from "./club.ts";
import { type Arrival, admit, newestPlayer } from "./members.ts";
import {
  amendPlayer,
  andThen,
  type Change,
  type Context,
  type Player,
  playerById,
  type Room,
  unchanged,
} from "./state.ts";
import { copyWords, type WordsCopy } from "./words.ts";

/** The three ways into a room: making it, joining it, and a code from another device. */

const DEVICES = 8;

export type Person = Arrival & { tokenHash: string };

export function emptyRoom(id: string, invite: string, region: Room["region"], now: number): Room {
  return {
    id,
    seq: 0,
    region,
    usedAt: now,
    invite,
    joinCode: null,
    host: null,
    recovery: null,
    settings: DEFAULT_SETTINGS,
    wordList: null,
    players: [],
    joined: 0,
    said: 0,
    barred: [],
    wins: { red: 0, blue: 0 },
    deal: null,
  };
}

function arrive(room: Room, person: Person, context: Context, formerTokenHash?: string): Change {
  const { member } = person;
  const arrived = admit(room, person, context, formerTokenHash);
  if (!member) return arrived;
  const vouched = vouchFor(arrived.room, newestPlayer(arrived.room).id, member, context);
  const { id, name } = newestPlayer(vouched.room);
  const events = arrived.events.map((event) =>
    event.type === "join" && event.player === id ? { ...event, name } : event,
  );
  return { ...arrived, room: vouched.room, events };
}

/** The newcomer's first actions, under the usual rules. If one is refused, so is the arrival. */
function withFirstActions(
  arrived: Change,
  context: Context,
  actions: (id: string) => (Action | false | undefined)[],
): Change {
  const { id } = newestPlayer(arrived.room);
  const presence = new Map(context.presence).set(id, { online: false, since: context.now });
  const step = (action: Action) => (room: Room) =>
    // A slow room has dealt by itself (L2).
    action.type === "start" && room.deal ? unchanged(room) : applyAction(room, id, action, { ...context, presence });
  return andThen(arrived, ...actions(id).flatMap((action) => (action ? step(action) : [])));
}

export function create(
  empty: Room,
  host: Person,
  order: Body<"newRoom">,
  words: WordsCopy | undefined,
  world: Pick<Context, "now" | "random" | "limits">,
): Change {
  const context: Context = {
    ...world,
    presence: new Map(),
    seenAt: () => world.now,
    words: () => ({ own: words?.ownWords ?? [], played: [] }),
    votesIn: () => [],
  };
  const { settings = {}, seat, bots = [], crowds = [], start } = order;
  const arrived = andThen(arrive(empty, host, context), (room) => (words ? copyWords(room, words) : unchanged(room)));
  return withFirstActions(arrived, context, (player) => [
    { type: "settings", patch: settings },
    seat && { type: "seat", player, choice: seat },
    ...bots.map((choice): Action => ({ type: "computer", choice })),
    ...crowds.map((choice): Action => ({ type: "crowd", choice })),
    start && { type: "start" },
  ]);
}

export function join(
  room: Room,
  person: Person,
  order: Omit<Body<"join">, "name"> & { formerTokenHash?: string },
  context: Context,
): Change {
  const { invite, seat, formerTokenHash } = order;
  const { member } = person;
  // A member is the same player on any device, and keeps their seat (M2).
  const returning = member && playerOf(room, member.key);
  if (returning)
    return andThen(addDevice(room, returning, person), (next) => vouchFor(next, returning.id, member, context));

  const isOpen = room.settings.access === "open" || !!room.club;
  if (!isOpen && invite !== room.invite) refuse("invite_needed");
  const isBarred = room.barred.some(
    ({ addressHash, until }) => addressHash === person.addressHash && until > context.now,
  );
  if (isOpen && isBarred && !member?.moderatesUntil) refuse("barred");
  const arrived = arrive(room, person, context, formerTokenHash);
  return withFirstActions(arrived, context, (player) => [seat && { type: "seat", player, choice: seat }]);
}

function addDevice(room: Room, player: Player, { tokenHash }: Person): Change {
  const tokenHashes = [...player.tokenHashes, tokenHash].slice(-DEVICES);
  return { room: amendPlayer(room, player.id, { tokenHashes, transfer: null }), events: [] };
}

/** Gives the person's token to the player whom the code stands for. */
export function claim(
  room: Room,
  person: Person,
  codeHash: string,
  context: Context,
  formerTokenHash?: string,
): Change {
  const mover = room.players.find(({ transfer }) => transfer?.hash === codeHash && transfer.expires > context.now);
  if (mover) return addDevice(room, mover, person);
  if (room.recovery !== codeHash) refuse("wrong_code");
  if (room.host !== null) return addDevice(room, playerById(room, room.host), person);
  // It would let someone in whom the club has not admitted.
  if (room.club) refuse("wrong_code");

  const returned = admit(room, person, context, formerTokenHash);
  return { ...returned, room: { ...returned.room, host: newestPlayer(returned.room).id, recovery: codeHash } };
}
