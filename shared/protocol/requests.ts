import * as v from "valibot";
import { isDate } from "../puzzle/days.ts";
import { Access } from "./clubs.ts";
import { CardNumber, ClueCount, optionalLine, visibleLine, whole } from "./fields.ts";
import { CHAT_VOTES, type Limits, YOUR_GAMES } from "./limits.ts";
import { DeckLanguage, Settings } from "./settings.ts";
import { LANGUAGES, OBJECTIONS, REGIONS, ROLES, SEAT_TEAMS } from "./terms.ts";

const Secret = v.pipe(v.string(), v.maxLength(200));
/** One for each seat of the mode that has most. */
const MOST_COMPUTERS = 5;
const Pass = v.optional(v.pipe(v.string(), v.maxLength(4096)));
/** Without its fragment, which is where a link names a table. */
const WebAddress = v.pipe(
  v.string(),
  v.maxLength(400),
  v.regex(/^https?:\/\/[^\s<>"]+$/i, "expected an HTTP or HTTPS address"),
  v.url("expected an HTTP or HTTPS address"),
  v.transform((address) => address.replace(/#.*/, "")),
);
const Flag = v.optional(v.boolean());
const QueryFlag = v.optional(v.picklist(["true", "false"]));
const Ordinal = v.pipe(v.string(), v.regex(/^[1-9]\d{0,8}$/, "expected a number from 1"), v.transform(Number));

const Endpoint = v.pipe(v.string(), v.maxLength(2048), v.url("expected an address"));
const Seats = v.pipe(v.array(v.object({ room: Secret, token: Secret })), v.maxLength(YOUR_GAMES.rooms));

/** What a browser remembers of a puzzle that it has begun to solve, or has made. */
const PuzzleEntry = v.object({
  token: Secret,
  at: whole(0, 1e14),
  score: v.optional(whole(0, 9)),
  puzzle: v.optional(Secret),
  isOnTime: Flag,
  clues: v.optional(v.array(v.object({ word: v.string(), cards: v.array(CardNumber) }))),
  title: v.optional(v.string()),
});

function base64(bytes: number): v.GenericSchema<string> {
  const digits = new RegExp(`^[\\w+/-]{${Math.ceil((bytes * 4) / 3)}}={0,2}$`);
  return v.pipe(v.string(), v.regex(digits, `expected ${bytes} bytes in base64url`));
}

const envelope = {
  id: v.optional(v.pipe(v.string(), v.regex(/^[\s\S]{0,64}$/u, "expected at most 64 characters"))),
  step: v.optional(whole(0, Number.MAX_SAFE_INTEGER)),
};

/** A schema for everything that a client may send. They depend on the limits, which an operator may change. */
export function requestSchemas(limits: Limits) {
  const name = visibleLine(limits.nameLength);
  const teamName = optionalLine(limits.teamNameLength);
  const teamNames = v.nullable(v.strictObject({ red: teamName, blue: teamName }));
  const settings = v.partial(
    v.strictObject({ ...Settings.entries, title: optionalLine(limits.titleLength), teamNames }),
  );
  const word = visibleLine(limits.clueLength);
  const guess = v.object({ type: v.literal("guess"), ...envelope, card: CardNumber });
  const pass = v.object({ type: v.literal("pass"), ...envelope });
  const anyCommand = v.variant("type", [
    v.object({ type: v.literal("start"), ...envelope, rotate: Flag, abandon: Flag }),
    v.object({ type: v.literal("abandon"), ...envelope }),
    v.object({
      type: v.literal("clue"),
      ...envelope,
      word: v.nullish(word),
      count: ClueCount,
      insist: Flag,
      ifUnderstood: Flag,
    }),
    guess,
    pass,
    v.object({ type: v.literal("cover"), ...envelope, card: CardNumber }),
    v.object({ type: v.literal("challenge"), ...envelope, reason: v.optional(v.picklist(OBJECTIONS)) }),
    v.object({ type: v.literal("settle"), ...envelope, valid: v.boolean() }),
    v.object({ type: v.literal("ask"), ...envelope, word }),
    v.object({ type: v.literal("answer"), ...envelope, allowed: v.boolean(), word: v.optional(word) }),
    v.object({ type: v.literal("mark"), ...envelope, card: CardNumber, on: v.boolean() }),
    v.object({ type: v.literal("chat"), ...envelope, text: visibleLine(limits.chatLength) }),
    v.object({ type: v.literal("pause"), ...envelope }),
    v.object({ type: v.literal("resume"), ...envelope }),
  ]);
  // A variant tries its options in turn, which was a sixth of the cost of a move.
  const byType = new Map<unknown, (typeof anyCommand.options)[number]>(
    anyCommand.options.map((option) => [option.entries.type.literal, option]),
  );
  const command = v.lazy((input) => byType.get((input as { type?: unknown } | null)?.type) ?? anyCommand);
  const seat = v.object({ team: v.nullable(v.picklist([...SEAT_TEAMS, "auto"])), role: v.nullish(v.picklist(ROLES)) });
  const bot = v.object({ team: v.picklist(SEAT_TEAMS), role: v.optional(v.picklist(ROLES)) });
  const crowd = v.object({ team: v.picklist(SEAT_TEAMS) });
  const deck = v.optional(v.picklist(LANGUAGES));
  const club = v.optional(v.pipe(Secret, v.toLowerCase()));
  const title = visibleLine(limits.titleLength);
  /** A guest needs a name, and a member's is that of their pass (M1). */
  const arrival = { name: v.optional(name), member: Pass };
  return {
    settings,
    command,
    newRoom: v.object({
      ...arrival,
      club,
      settings: v.optional(settings),
      region: v.optional(v.picklist(REGIONS)),
      seat: v.optional(seat),
      bots: v.optional(v.pipe(v.array(bot), v.maxLength(MOST_COMPUTERS))),
      crowds: v.optional(v.pipe(v.array(crowd), v.maxLength(2))),
      start: Flag,
      wordsFrom: v.optional(Secret),
    }),
    join: v.object({ ...arrival, invite: v.nullish(Secret), seat: v.optional(seat) }),
    rename: v.object({ name }),
    seat,
    bot,
    crowd,
    shuffle: v.object({ except: v.optional(v.array(v.string())), shared: Flag }),
    vote: v.object({ out: v.boolean() }),
    host: v.object({ player: v.string() }),
    newCode: v.object({ kind: v.picklist(["transfer", "recovery", "join"]) }),
    claim: v.object({ code: Secret, name: v.optional(name) }),
    wordsQuery: v.object({
      mix: QueryFlag,
      preview: QueryFlag,
      header: QueryFlag,
      pack: v.optional(v.string()),
      encoding: v.optional(v.string()),
      column: v.optional(Ordinal),
      language: v.optional(DeckLanguage),
    }),
    wordsPatch: v.object({ mix: Flag, language: v.optional(DeckLanguage) }),
    gamesQuery: v.object({ before: v.optional(Ordinal) }),
    importQuery: v.object({ region: v.optional(v.picklist(REGIONS)) }),
    dayQuery: v.object({
      date: v.optional(v.pipe(v.string(), v.check(isDate, "expected a real date, as YYYY-MM-DD"))),
      deck,
      club,
    }),
    newPuzzle: v.object({ ...arrival, deck, club }),
    verdict: v.object({ word, insist: Flag }),
    publish: v.object({
      clues: v.array(v.object({ word, cards: v.array(CardNumber) })),
      insist: Flag,
      name: v.optional(name),
    }),
    newAttempt: v.object({ member: Pass }),
    solve: v.variant("type", [guess, pass]),
    newClub: v.object({ title, access: v.optional(Access), settings: v.optional(settings) }),
    clubPatch: v.partial(
      v.object({ title, access: Access, settings, page: v.nullable(WebAddress), webhook: v.nullable(WebAddress) }),
    ),
    periodQuery: v.object({ period: v.optional(v.picklist(["month", "all"])) }),
    ban: v.object({ room: v.pipe(Secret, v.toLowerCase()), player: Secret }),
    sub: v.object({ sub: Secret }),
    dayChoice: v.object({ puzzle: Secret }),
    subscription: v.object({
      endpoint: Endpoint,
      keys: v.object({ p256dh: base64(65), auth: base64(16) }),
      language: deck,
    }),
    unsubscription: v.object({ endpoint: v.optional(Endpoint) }),
    glances: v.object({ rooms: Seats }),
    bundle: v.object({
      rooms: Seats,
      puzzles: v.pipe(v.array(v.tuple([Secret, PuzzleEntry])), v.maxLength(YOUR_GAMES.puzzles)),
    }),
    bundleClaim: v.object({ code: Secret }),
    crowdVote: v.pipe(
      v.object({
        type: v.literal("vote"),
        ...envelope,
        step: whole(0, Number.MAX_SAFE_INTEGER),
        voter: v.optional(v.pipe(v.string(), v.regex(/^[\s\S]{16,64}$/u, "expected 16 to 64 characters"))),
        member: Pass,
        card: v.optional(CardNumber),
        pass: Flag,
      }),
      v.forward(
        v.check(({ voter, member }) => !!(voter || member), "it is missing"),
        ["voter"],
      ),
      v.forward(
        v.check(({ card, pass }) => (card === undefined) === !!pass, "expected a card, or else pass"),
        ["card"],
      ),
    ),
    chatVotes: v.object({
      votes: v.pipe(
        v.array(
          v.object({
            voter: v.pipe(v.string(), v.minLength(1), v.maxLength(CHAT_VOTES.nameLength)),
            text: v.string(),
          }),
        ),
        v.maxLength(CHAT_VOTES.lines),
      ),
    }),
    hidden: v.object({ type: v.literal("hidden"), on: v.boolean() }),
    hello: v.object({ type: v.literal("hello"), token: Secret }),
    pick: v.object({ type: v.literal("pick"), card: CardNumber }),
  };
}

type RequestSchemas = ReturnType<typeof requestSchemas>;
export type Body<Name extends keyof RequestSchemas> = v.InferOutput<RequestSchemas[Name]>;

export type Command = Body<"command">;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
