import { beforeEach, expect, test } from "vitest";
import { browserStorage, tabStorage } from "../../client/connection/storage.ts";
import { localizer } from "../../client/language/localizer.ts";
import { boardState } from "../../client/state/board-state.ts";
import { isChoosable, tapCard } from "../../client/state/choosing.ts";
import { readClue } from "../../client/state/clue.ts";
import { dismissHint, hintOf } from "../../client/state/hints.ts";
import { isSecret, readPasted } from "../../client/state/links.ts";
import { noteNews } from "../../client/state/news.ts";
import { adviceOf, promptOf } from "../../client/state/prompt.ts";
import { Screen } from "../../client/state/screen.ts";
import { compileCatalog } from "../../scripts/build/plugins.ts";
import { COOP, DUET } from "../support/room.ts";
import { BLUE, BYSTANDER, RED, Table } from "../support/table.ts";

/** The client's state, over the real rules and with no browser. */

const catalog = { language: "en", messages: compileCatalog("{}", true) };
const newScreen = () =>
  new Screen({
    options: () => ({ showsPicks: true }),
    localizer: () => localizer(catalog),
    requestUpdate() {},
    refused() {},
  });

/** One player's screen at a table. Whatever it sends is carried out at once. */
function sit(t, name, screen = newScreen()) {
  const send = async (command) => t.send(name, command);
  const session = { you: name && t.id(name), api: { token: name }, underWay: [], send };
  let shown = null;
  const seat = {
    screen,
    board: () => boardState(session, t.view(name), screen),
    lines: () => [promptOf(seat.board(), t.game), adviceOf(seat.board(), t.game)].join(" ").trim(),
    tap: (card) => tapCard(seat.board(), t.game, card),
    look() {
      noteNews(screen, { type: "view", view: t.view(name), events: t.events }, shown, session.you);
      shown = t.view(name);
      return screen.state;
    },
  };
  seat.look();
  return seat;
}

beforeEach(() => {
  browserStorage.set("preferences", undefined);
  tabStorage.set("hideKey", undefined);
});

test.each([
  ["anyone", [1, 2]],
  ["majority", [2]],
])("G6: where %s reveals, moving to another card leaves the marks %j", (reveal, marked) => {
  const t = new Table({ settings: { reveal } });
  t.clue("red");
  const operative = sit(t, "red operative");
  for (const card of [1, 2]) operative.tap(card);
  expect(Object.keys(t.game.marks).map(Number)).toEqual(marked);
});

test("D5: in sudden death a side with nothing left to find is told to wait, and can choose no card", () => {
  const t = new Table({ settings: { mode: "duet" }, seats: DUET, key: null });
  t.room.deal.game.turnsLeft = 1;
  t.clue("red");
  t.guess("blue", ...t.room.deal.key.red.flatMap((identity, card) => (identity === "agent" ? [card] : [])));
  const [red, blue] = DUET.map((name) => sit(t, name));
  expect(blue.lines()).toBe(
    "You have nothing left to find. Wait for red partner. Every agent on Red’s key has been found.",
  );
  expect(red.lines()).toContain("No more clues");
  expect([red, blue].map((seat) => t.game.cards.some((_, card) => isChoosable(seat.board(), t.game, card)))).toEqual([
    true,
    false,
  ]);
});

test("a hidden key is in nothing that the screen draws from, not even in which cards can be covered", () => {
  const t = new Table({ settings: { mode: "coop" }, seats: COOP });
  t.clue("red");
  t.guess("red", BYSTANDER);
  const spymaster = sit(t, "red spymaster");
  const choosable = () => [RED, BLUE].map((card) => isChoosable(spymaster.board(), t.game, card));
  expect(choosable()).toEqual([false, true]);
  spymaster.screen.hideKey(true);
  expect([choosable(), JSON.stringify(spymaster.board().view).includes("assassin")]).toEqual([[true, true], false]);
});

test("a hidden key fails closed: nothing done in another window shows it, and nor does a reload", () => {
  const onCamera = newScreen();
  onCamera.hideKey(true);
  const second = newScreen();
  expect(second.hidesKey).toBe(true);
  second.hideKey(false);
  onCamera.prefer({ sound: false });
  expect([onCamera.hidesKey, second.hidesKey, newScreen().hidesKey]).toEqual([true, false, true]);
});

test("a toast and the sheet of a challenge end with their turn, and a strict referee names the card", () => {
  const t = new Table({ settings: { referee: "strict" } });
  t.clue("red");
  const rival = sit(t, "blue spymaster");
  rival.screen.open("challenge");
  rival.screen.flash("Old news");
  t.guess("red", BYSTANDER);
  expect(rival.look()).toMatchObject({ panel: null, toast: null, fresh: [BYSTANDER] });
  const { word } = t.game.cards[RED];
  t.clue("blue", 1, word);
  expect(rival.look().toast.text).toBe(
    `${word.toUpperCase()} is on the board. The clue is invalid, and the turn ends.`,
  );
});

test("a latecomer is not asked to pick a card", () => {
  const t = new Table();
  t.clue("red");
  expect(sit(t).lines()).toBe("Red is guessing.");
});

test("each hint comes at its moment, once", () => {
  const t = new Table();
  const operative = sit(t, "red operative");
  const hint = () => hintOf(operative.board())?.id;
  expect(hint()).toBeUndefined();
  t.clue("red", 1);
  expect(hint()).toBe("red guess");
  dismissHint(operative.board());
  expect([hint(), hintOf(sit(t, "red operative").board())]).toEqual([undefined, undefined]);
  t.guess("red", RED);
  expect(hint()).toBe("extra");
});

test.each([
  ["animal 3", undefined, "animal", 3],
  [" animal, 0 ", undefined, "animal", 0],
  ["animal ∞", undefined, "animal", "unlimited"],
  ["動物３", undefined, "動物", 3],
  ["animal 3", 3, "animal", 3],
  ["Apollo 8", 2, "Apollo 8", 2],
  ["Apollo 13", undefined, "Apollo 13", 1],
  ["mp3", undefined, "mp3", 1],
  ["R2-D2", undefined, "R2-D2", 1],
  ["7", undefined, "7", 1],
])("the clue %j with the count %s is %s, %s", (typed, chosen, word, count) => {
  expect(readClue(typed, chosen)).toEqual({ word, count });
});

test.each([
  ["kqm 47x", { join: "KQM47X" }, false],
  ["ABCDE-FGHJK", { code: "ABCDE-FGHJK" }, true],
  ["01234-56789-ABCDE-FGHJK", { code: "abcdefghjk" }, true],
  ["https://play.test/r/room#code=AB12C-FGHJK", { code: "AB12C-FGHJK" }, true],
  ["https://play.test/r/room#invite=0123456789abcdef", { invite: "0123456789abcdef" }, true],
  ["Marie-Louis", { code: "Marie-Louis" }, false],
])("%j is read as %j, and kept from being a name: %s", (typed, read, isKept) => {
  expect([readPasted(typed), isSecret(typed)]).toEqual([read, isKept]);
});
