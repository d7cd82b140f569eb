import { DurableObject } from "cloudflare:workers";
import type { Member } from "../../shared/club/club.ts";
import { refuse } from "../../shared/protocol/errors.ts";
import type { AttemptView, NewAttempt, PuzzleReport, PuzzleSummary } from "../../shared/protocol/puzzles.ts";
import type { Body } from "../../shared/protocol/requests.ts";
import type { Language } from "../../shared/protocol/terms.ts";
import { gameAfter, viewOf, withCommand } from "../../shared/puzzle/attempt.ts";
import { dayNumberOf, dayOfId } from "../../shared/puzzle/days.ts";
import { dealDay } from "../../shared/puzzle/dealer.ts";
import {
  dealDraft,
  isDraft,
  judgeClue,
  newPuzzle,
  type Puzzle as PuzzleState,
  publish,
  reportOf,
  summaryOf,
  withResult,
} from "../../shared/puzzle/puzzle.ts";
import { DAY_MS } from "../../shared/time.ts";
import { DECKS } from "../../shared/words/decks.ts";
import { type ClubNews, tellClub } from "../club/news.ts";
import { limits } from "../config.ts";
import { log } from "../log.ts";
import { Alarm } from "../objects/alarm.ts";
import { loadKin } from "../objects/kin.ts";
import { clubs } from "../objects/kinds.ts";
import { Outbox } from "../objects/outbox.ts";
import { type Reply, reply, replyLater } from "../objects/rpc.ts";
import { loadWordModel } from "../objects/word-model.ts";
import { hash, newSecret, random } from "../secrets.ts";
import { type Attempt, PuzzleStore } from "./store.ts";

function expiryOf(puzzle: PuzzleState): number {
  // A day more, since a visit is noted only once a day.
  return puzzle.openedAt + (1 + (isDraft(puzzle) ? limits.draftDays : limits.puzzleIdleDays)) * DAY_MS;
}

/** A club's puzzles are in its own words, unless a deck is asked for. */
async function wordsOf(
  club: string | undefined,
  deck: Language | undefined,
): Promise<{ language: Language; own?: string[] }> {
  if (!club || deck) return { language: deck ?? "en" };
  const { deck: chosen, wordList, ownWords } = await clubs.call(club, (stub) => stub.words());
  if (chosen !== "custom") return { language: chosen };
  const language = wordList?.language ?? "other";
  // The computer cannot read that list, and the referee could not judge clues for it.
  if (language === "other") return { language: "en", own: [] };
  return { language, own: wordList?.mix ? [...new Set([...ownWords, ...DECKS[language]])] : ownWords };
}

function linkTo(club: string | undefined): PuzzleState["club"] {
  return club ? { id: club, salt: newSecret("token") } : undefined;
}

/** The Durable Object of one puzzle. It keeps the key, and judges every guess. Tokens arrive as hashes. */
export class Puzzle extends DurableObject {
  readonly #store = new PuzzleStore(this.ctx.storage);
  readonly #alarm = new Alarm(this.ctx, "puzzle");
  readonly #outbox = new Outbox(this.ctx.storage.sql, this.#alarm, tellClub);
  #sweptAt = 0;

  draft(
    id: string,
    tokenHash: string,
    { name = "", deck, club }: Body<"newPuzzle">,
    member?: Member | null,
  ): Promise<Reply<PuzzleReport>> {
    return replyLater(async () => {
      const { language, own } = await wordsOf(club, deck);
      const maker = { name: member?.name ?? name, tokenHash, member: member?.key };
      this.#store.write({ ...newPuzzle(id, dealDraft(language, random, own), maker, Date.now()), club: linkTo(club) });
      return reportOf(this.#asMaker(tokenHash));
    });
  }

  judge(tokenHash: string, { word, insist = false }: Body<"verdict">): Promise<Reply<void>> {
    return replyLater(async () => {
      await loadKin(this.#asMaker(tokenHash).language);
      judgeClue(this.#asMaker(tokenHash), word, insist);
    });
  }

  publish(tokenHash: string, { clues, insist = false, name }: Body<"publish">): Promise<Reply<PuzzleSummary>> {
    return replyLater(async () => {
      await loadKin(this.#asMaker(tokenHash).language);
      const checked = publish(this.#asMaker(tokenHash), clues, insist);
      const { id, maker } = checked;
      // A member's name is that of their pass (M1).
      const puzzle = this.#store.write(name && !maker?.member ? { ...checked, maker: { name, tokenHash } } : checked);
      const author = puzzle.maker?.name ?? "";
      this.#tellClub(puzzle, { type: "puzzle", puzzle: id, author, member: maker?.member ?? null, at: Date.now() });
      log("puzzle_published", { puzzle: id });
      return summaryOf(puzzle);
    });
  }

  report(tokenHash: string): Reply<PuzzleReport> {
    return reply(() => reportOf(this.#asMaker(tokenHash)));
  }

  summary(id: string): Promise<Reply<PuzzleSummary>> {
    return replyLater(async () => summaryOf(await this.#dealt(id)), { puzzle: id });
  }

  /** `token` is for a new attempt. A member gets their own back, and none at a puzzle that they made (Z6). */
  start(id: string, token: string, pass: string): Promise<Reply<NewAttempt>> {
    return replyLater(
      async () => {
        const { club, maker } = await this.#dealt(id);
        const member = club && (await clubs.call(club.id, (stub) => stub.admit(pass)))?.key;
        if (member && member === maker?.member) refuse("own_puzzle");
        const own = member ? hash(`${club.salt} ${member}`) : token;
        const earlier = this.#store.attempt(hash(own));
        const view = earlier
          ? this.#show(earlier)
          : this.#save({ tokenHash: hash(own), moves: [], member: member ?? null });
        return { token: own, ...view };
      },
      { puzzle: id },
    );
  }

  attempt(tokenHash: string): Reply<AttemptView> {
    return reply(() => this.#show(this.#attemptOf(tokenHash)));
  }

  command(tokenHash: string, command: Body<"solve">): Reply<AttemptView> {
    return reply(() => {
      const attempt = this.#attemptOf(tokenHash);
      const moves = withCommand(this.#published(), attempt.moves, command);
      return moves === attempt.moves ? this.#show(attempt) : this.#save({ ...attempt, moves });
    });
  }

  /**
   * For its maker, or its club's owner or moderators (M5). With no credential it is the operator or the club itself,
   * which can remove even a puzzle that cannot be read.
   */
  delete(credential: string | null): Promise<Reply<void>> {
    return replyLater(async () => {
      if (!this.#store.exists()) refuse("no_puzzle");
      const read = reply(() => this.#store.read());
      const puzzle = read.ok ? read.value : undefined;
      const { club, maker } = puzzle ?? {};
      if (credential !== null && club && maker?.tokenHash !== credential)
        await clubs.call(club.id, (stub) => stub.requireStaff(credential));
      else if (credential !== null) this.#asMaker(credential);
      await this.#erase(credential === null ? "operator" : "maker", puzzle);
    });
  }

  override alarm(info?: AlarmInvocationInfo): Promise<void> {
    return this.#alarm.ring(info, () => this.#onAlarm());
  }

  async #onAlarm(): Promise<void> {
    const [puzzle, now] = [this.#store.read(), Date.now()];
    if (!puzzle) return;
    if (expiryOf(puzzle) <= now) return this.#erase("expiry", puzzle);
    if (puzzle.club) this.#outbox.onAlarm();
    if (this.#sweptAt > now - DAY_MS) return this.#alarm.noLaterThan(this.#sweptAt + DAY_MS);
    this.#sweptAt = now;
    const next = this.#store.dropExpiredAttempts(now) ?? Number.POSITIVE_INFINITY;
    // Looking through the attempts reads them all, so it is done once a day at most.
    this.#alarm.noLaterThan(Math.min(expiryOf(puzzle), Math.max(next, now + DAY_MS)));
  }

  #open(): PuzzleState {
    const stored = this.#store.read() ?? refuse("no_puzzle");
    const now = Date.now();
    const puzzle = now - stored.openedAt < DAY_MS ? stored : this.#store.write({ ...stored, openedAt: now });
    this.#alarm.noLaterThan(expiryOf(puzzle));
    return puzzle;
  }

  /** To anyone else, a draft is not there. */
  #asMaker(tokenHash: string): PuzzleState {
    const puzzle = this.#store.read() ?? refuse("no_puzzle");
    if (puzzle.maker?.tokenHash !== tokenHash) refuse(isDraft(puzzle) ? "no_puzzle" : "not_maker");
    return this.#open();
  }

  #published(): PuzzleState {
    return isDraft(this.#store.read() ?? refuse("no_puzzle")) ? refuse("no_puzzle") : this.#open();
  }

  /** A day's board is dealt when it is first asked for (Z4). */
  async #dealt(id: string): Promise<PuzzleState> {
    const day = dayOfId(id);
    if (day && !this.#store.exists()) {
      const { language, own } = await wordsOf(day.club, day.deck);
      const model = await loadWordModel(language);
      // Another first visitor may have had it dealt during those waits.
      if (!this.#store.exists()) {
        const board = dealDay(model, dayNumberOf(day.date), random, own);
        this.#store.write({ ...newPuzzle(id, board, null, Date.now()), club: linkTo(day.club) });
      }
    }
    return this.#published();
  }

  #attemptOf(tokenHash: string): Attempt {
    return (this.#published() && this.#store.attempt(tokenHash)) || refuse("no_attempt");
  }

  #show({ moves }: Attempt): AttemptView {
    const puzzle = this.#published();
    return { game: viewOf(puzzle, gameAfter(puzzle, moves)), summary: summaryOf(puzzle) };
  }

  /** An attempt is counted in the same transaction as its last move, and so exactly once. */
  #save(attempt: Attempt): AttemptView {
    const puzzle = this.#published();
    const { member } = attempt;
    const game = gameAfter(puzzle, attempt.moves);
    if (game.result) {
      this.#store.atomically(() => {
        this.#store.write(withResult(puzzle, game));
        this.#store.writeAttempt(attempt, null);
        if (member) this.#tellClub(puzzle, { type: "attempt", puzzle: puzzle.id, member, at: Date.now() });
      });
    } else {
      // If a member's attempt expired, they would have a second.
      const expires = member ? null : Date.now() + limits.attemptDays * DAY_MS;
      this.#store.writeAttempt(attempt, expires);
      if (expires) this.#alarm.noLaterThan(expires);
    }
    return this.#show(attempt);
  }

  #tellClub({ club }: PuzzleState, news: ClubNews): void {
    if (club) this.#outbox.add({ club: club.id, news });
  }

  async #erase(by: "maker" | "operator" | "expiry", puzzle: PuzzleState | undefined): Promise<void> {
    if (puzzle?.club) await clubs.deliver(puzzle.club.id, (club) => club.dropPuzzle(puzzle.id));
    await this.#store.erase();
    this.#alarm.forget();
    log("puzzle_erased", { puzzle: this.ctx.id.name ?? "", by });
  }
}
