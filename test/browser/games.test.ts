import { expect, test } from "vitest";
import { banner, cards, cardsNamed, giveClue, PHONE, press, reveal, sees, startRoom } from "../support/browser.ts";
import { DUET, madeUp } from "../support/room.ts";
import { useSite } from "../support/site.ts";

const site = useSite();

async function hostAs(name) {
  const page = await site.visit("/", {
    reducedMotion: "no-preference",
    permissions: ["clipboard-read", "clipboard-write"],
  });
  await startRoom(page, name);
  await press(page, "Copy invite link");
  await sees(page, "Invite link copied");
  return { page, link: await page.evaluate(() => navigator.clipboard.readText()) };
}

async function joinAs(link, name, options) {
  const page = await site.visit(link, options);
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join");
  return page;
}

test("four players and a spectator play a whole game by clicking, and then another", async () => {
  const { page: ada, link } = await hostAs("Ada");
  const [mei, ravi, jo] = [
    await joinAs(link, "Mei", { viewport: PHONE }),
    await joinAs(link, "Ravi"),
    await joinAs(link, "Jo", { viewport: PHONE }),
  ];
  expect(mei.url()).not.toContain("invite");
  const teams = { Red: [ada, mei], Blue: [ravi, jo] };
  for (const [team, [spymaster, operative]] of Object.entries(teams)) {
    await press(spymaster, `Sit here: ${team} spymaster`);
    await press(operative, `Sit here: ${team} operative`);
  }
  const spectator = await site.visit(link.split("#")[0]);
  await sees(spectator, "ask a player for the join code");
  await press(ada, "Start game");

  const [first, second] = (await banner(ada).textContent()).includes("Red") ? ["Red", "Blue"] : ["Blue", "Red"];
  const own = await cardsNamed(ada, `${first} word`);
  for (const page of [mei, jo, spectator]) expect(await cardsNamed(page, "")).toEqual([]);

  await giveClue(teams[first][0], "quixotic", 1);
  for (const card of own.slice(0, 2)) await reveal(teams[first][1], card);
  await giveClue(teams[second][0], "zealous", 2);
  await reveal(teams[second][1], (await cardsNamed(ada, "Bystander"))[0]);
  await giveClue(teams[first][0], "plethora", "∞");
  await teams[first][1].reload();
  for (const card of own.slice(2)) await reveal(teams[first][1], card);

  for (const page of [ada, mei, ravi, jo, spectator]) await sees(banner(page), `${first} wins`);
  expect(await cardsNamed(spectator, "Assassin")).toHaveLength(1);
  await sees(spectator.locator(".log"), "zealous 2");

  await press(ada, "Play again");
  await expect
    .poll(async () => [(await cardsNamed(mei, "Assassin")).length, (await cardsNamed(ada, "")).length])
    .toEqual([1, 0]);
  await spectator.getByLabel("Code or invite link").fill(link);
  await press(spectator, "Use it");
  await spectator.getByLabel("Your name").fill("Sam");
  await press(spectator, "Join");
  await press(spectator.getByRole("dialog"), "Sit here: Red operative");
  await sees(jo.locator(".toast"), "Sam sits down");
}, 150_000);

test("two players take the offer to play together, with their own words, and reach a score", async () => {
  const { page: ada, link } = await hostAs("Ada");
  const mei = await joinAs(link, "Mei", { viewport: PHONE });
  await press(ada, "Play together");
  await press(ada, "Settings");
  await press(ada, "Use your own words");
  const buffer = Buffer.from(
    madeUp(25)
      .map((word) => `${word},${word}-other`)
      .join("\n"),
  );
  await ada.locator("[type=file]").setInputFiles({ name: "words.csv", mimeType: "text/csv", buffer });
  await sees(ada, "Use these cards (50)");
  await ada.getByLabel("Column").selectOption({ label: "1: Zq0x" });
  await press(ada, "Use these cards (25)");
  await sees(ada, "25 words are ready");
  await press(ada, "Done");
  await press(ada, "Start game");

  const [spymaster, operative] = (await cardsNamed(ada, "Assassin")).length > 0 ? [ada, mei] : [mei, ada];
  await giveClue(spymaster, "zq3x", 1);
  await sees(spymaster.locator(".verdict"), "ZQ3X is on the board.");
  await giveClue(spymaster, "New York", 1);
  await sees(spymaster.locator(".verdict"), "more than one word");
  // A press that comes too soon is taken for a double tap.
  const insist = spymaster.getByRole("button", { name: "Insist" });
  await expect.poll(() => insist.evaluateAll((all) => all.map((each) => each.click()).length)).toBe(0);
  const red = await cardsNamed(spymaster, "Red word");
  await reveal(operative, red[0]);
  await press(operative, "End turn");
  await sees(spymaster, "Choose a blue word");
  await reveal(spymaster, (await cardsNamed(spymaster, "Blue word"))[0], "Cover");
  await giveClue(spymaster, "quixotic", 9);
  for (const card of red.slice(1)) await reveal(operative, card);
  await sees(banner(operative), "Won, with a score of 7");
});

test("a challenge goes through to its penalty, and the game can be replayed afterwards", async () => {
  const room = await site.openRoom();
  const [giver, rival] = [
    await site.as(room, room[room.first].spymaster),
    await site.as(room, room[room.second].spymaster, { viewport: PHONE }),
  ];
  await giveClue(giver, "rhymes", 2);
  await press(rival, "Challenge the clue");
  await press(rival, "It is about rhyme or sound");
  await sees(giver.locator(".prompt"), "It is about rhyme or sound");
  await sees(giver.locator(".prompt"), "Concede and lose the turn");
  await press(giver, "Concede");
  await sees(rival, "you may cover one of your words");
  const covered = room.take(room.second);
  await reveal(rival, covered, "Cover");
  await rival.getByLabel("Your clue").waitFor();
  await sees(giver.locator(".log"), "invalid");

  await room.command(room.host, { type: "abandon" });
  await press(giver, "More");
  await press(giver, "Past games");
  await press(giver, "See the replay: 1");
  const replay = giver;
  await sees(replay, "Game 1");
  expect(await cardsNamed(replay, "")).toHaveLength(25);
  for (const _ of ["clue", "cover"]) await press(replay, "Next move");
  expect(await cardsNamed(replay, "")).not.toContain(covered);
});

test("two partners win Duet, and then see both keys", async () => {
  const room = await site.openRoom({ settings: { mode: "duet" }, seats: DUET });
  const [red, blue] = [
    await site.as(room, room.red.partner),
    await site.as(room, room.blue.partner, { viewport: PHONE }),
  ];
  for (const [giver, guesser] of [
    [red, blue],
    [blue, red],
  ]) {
    await giveClue(giver, "quixotic", 9);
    await sees(banner(guesser), "quixotic");
    for (const card of await cardsNamed(giver, "Agent")) await reveal(guesser, card);
  }
  await sees(banner(blue), "Mission complete");
  expect(await cards(red).first().getAttribute("aria-label")).toMatch(/Red: \w+, Blue: \w+/);
});

test("one television and two phones play with spoken clues, on a clock that ignores the device's", async () => {
  const settings = { spokenClues: true, timer: { clue: 600, guess: 600, enforce: true } };
  const room = await site.openRoom({ settings, seats: ["red spymaster", "blue spymaster"] });
  const before = (page) => page.clock.setSystemTime(Date.now() + 86_400_000);
  const phone = await site.as(room, room[room.first].spymaster, { viewport: PHONE, before });
  const television = await site.visit(`/watch/${room.id}`, { room, player: room.red.spymaster });
  await press(phone, "Give clue");
  await sees(banner(television), /Spoken clue\s+1/);
  for (const page of [phone, television]) await sees(page.getByRole("timer"), /^(10:00|9:\d\d)$/);
  expect(await cardsNamed(television, "")).toEqual([]);
  await reveal(phone, room.take("assassin"));
  await sees(banner(television), "wins");
});

test("a majority marks a card before it can be revealed, and the table talks", async () => {
  const room = await site.openRoom({ settings: { reveal: "majority" } });
  const mate = await room.join("<b>Mei</b>");
  await room.seat(mate, room.first, "operative");
  const [one, two] = [await site.as(room, room[room.first].operative), await site.as(room, mate)];
  await room.clue(room.first, 2);
  await two.getByLabel("Say something").fill("<i>this one?</i>");
  await press(two, "Send");
  await sees(one.locator(".line"), "<i>this one?</i>");
  const card = room.take(room.first);
  await cards(one).nth(card).click();
  await sees(one, "Marks still needed: 1");
  await reveal(two, card);
  await sees(banner(one), "2 guesses left");
});

test("a line of chat shows as a badge wherever the chat itself is not on the screen", async () => {
  const room = await site.openRoom({ start: false });
  const page = await site.as(room, room.host);
  await sees(page, "The teams are complete");
  await room.command(room.red.operative, { type: "chat", text: "Ready?" });
  await press(page, /^Chat 1$/);
  await sees(page.getByRole("dialog"), "Ready?");
  await page.locator(".badge").waitFor({ state: "detached" });
});

test("after a game, a newcomer is noticed, and a change of mode takes everyone to the seats", async () => {
  const room = await site.openRoom({ settings: { mode: "coop" }, seats: ["red spymaster"], start: false });
  await room.seat(room.host, "red", "operative");
  room.red.operative = room.host;
  await room.start();
  const [host, mate] = [await site.as(room, room.host, { viewport: PHONE }), await site.as(room, room.red.spymaster)];
  await room.clue("red");
  for (const page of [host, mate]) await sees(banner(page), "quixotic");
  await room.guess("red", "assassin");
  await sees(host, "Playing again changes the spymasters");

  const late = await room.join("Mei");
  await sees(host.locator(".toast"), "Mei has joined");
  const mei = await site.as(room, late);
  await sees(host, "Playing again gives a seat to Mei");
  await press(mei, "Any seat");
  await sees(host, "Playing again changes the spymasters");
  await sees(mei.locator(".starting"), "Waiting for Host to deal");

  await room.call("PATCH", "/settings", room.host, { mode: "duet" });
  await sees(mate.locator(".lobby"), "Duet");
});

test("an empty seat that holds up the game is named, and the host is led to fill it", async () => {
  const room = await site.openRoom();
  await room.seat(room.host, room.second, "operative");
  const host = await site.as(room, room.host, { viewport: PHONE });
  await cards(host).first().waitFor();
  await room.call("DELETE", `/players/${room[room.first].spymaster.id}`, room.host);
  await sees(host.locator(".prompt"), `Still needed: ${room.first} spymaster`);
  await press(host, "Choose seats");
  await press(host, /^Add computer/);
  await expect.poll(async () => (await room.view()).game.phase).toBe("guess");
});

test("a table that has grown to four is offered two teams again", async () => {
  const seats = ["red spymaster", ...Array(3).fill("red operative")];
  const room = await site.openRoom({ settings: { mode: "coop" }, seats, start: false });
  const page = await site.as(room, room.host);
  await press(page, "Play in two teams");
  await expect.poll(() => page.getByRole("button", { name: "Play in two teams" }).count()).toBe(0);
  await press(page, "Start game");
  await expect.poll(async () => (await room.view()).game?.mode).toBe("classic");
});

test("an open page says that it is reconnecting, comes back to its seat, and still loads its panels", async () => {
  const room = await site.openRoom();
  const page = await site.as(room, room[room.first].spymaster);
  await page.getByLabel("Your clue").fill("quixotic");
  await site.server.stop("SIGKILL");
  await sees(page, "Reconnecting…");
  await press(page, "Give clue");
  site.server = await site.server.restart();
  await sees(banner(page), /quixotic\s+1/);
  await press(page, "Rules");
  await sees(page, "Keep a straight face");
});

test("a socket that has gone silent is replaced when the device wakes", async () => {
  const room = await site.openRoom();
  const sockets = [];
  const before = (page) =>
    page.routeWebSocket(/socket$/, (socket) => {
      const line = { isDead: false };
      sockets.push(line);
      socket.connectToServer().onMessage((message) => line.isDead || socket.send(message));
    });
  const page = await site.as(room, room.red.operative, { before });
  await cards(page).first().waitFor();
  sockets[0].isDead = true;
  await room.clue(room.first);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await sees(banner(page), /quixotic\s+1/);
  expect(sockets).toHaveLength(2);
});
