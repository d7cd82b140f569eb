import { expect, test } from "vitest";
import { buttonNamed, cards, cardsNamed, PHONE, press, sees, startRoom, tap } from "../support/browser.ts";
import { foundClub } from "../support/club.ts";
import { SPYMASTERS, seatCrowds } from "../support/crowd.ts";
import { caller } from "../support/room.ts";
import { SCRIPT, useSite } from "../support/site.ts";

/** Where two features meet. */

const site = useSite();
const request = (...call) => caller(site.server.url)(...call);

async function forumFor(club, name) {
  const pass = name ? `member="${(await club.member(name)).token}"` : "";
  return site.host(`${SCRIPT}<codenames-board club="${club.club}" ${pass}></codenames-board>`);
}

test("M3 V7: at a members' table every way to vote or to join leads to the club's site", async () => {
  const club = await foundClub(request, { access: "members" });
  const forum = await forumFor(club, "Ben");
  await club.call("PATCH", "", club, { page: forum });
  const { room, player } = await request("POST", "/rooms", null, {
    ...{ club: club.club, member: (await club.member("Ada")).token, settings: { mode: "coop" } },
    ...{ seat: { team: "red", role: "spymaster" }, crowds: [{ team: "red" }], start: true },
  });
  await request("POST", `/rooms/${room}/commands`, player, { type: "clue", word: "quixotic", count: 1 });
  const door = `${forum}#room=${room}`;

  for (const path of [`/vote/${room}`, `/r/${room}`]) {
    const stranger = await site.visit(path, { viewport: PHONE });
    expect(await stranger.getByRole("link", { name: forum }).getAttribute("href")).toBe(door);
    expect(await stranger.getByText("Tap a card to vote").or(stranger.getByLabel("Your name")).count()).toBe(0);
  }
  const host = await site.visit(`${await forumFor(club, "Ada")}#room=${room}`);
  await press(host, "Audience");
  await expect.poll(() => host.getByLabel("Link for voters", { exact: true }).inputValue()).toBe(door);
  expect(await host.getByLabel("Your Twitch channel").count()).toBe(0);

  const member = await site.visit(door, { viewport: PHONE });
  await sees(member, "Tap a card to vote");
  await tap(cards(member).nth(3));
  await expect.poll(async () => (await request("GET", `/rooms/${room}`)).game.ballot?.votes[3]).toBe(1);
  expect((await request("GET", `/rooms/${room}`)).players.map(({ name }) => name)).toEqual(["Ada", "The crowd"]);
});

test("M2: at a crowd's table a member gets their seat back, and one with a longer name only votes", async () => {
  const club = await foundClub(request);
  const { room } = await request("POST", "/rooms", null, {
    ...{ club: club.club, member: (await club.member("Zoë")).token, settings: { mode: "coop" } },
    ...{ seat: { team: "red", role: "spymaster" }, crowds: [{ team: "red" }], start: true },
  });
  await sees(await site.visit(`${await forumFor(club, "Zoëlle")}#room=${room}`), "you vote after the clue");
  const phone = await site.visit(`${await forumFor(club, "Zoë")}#room=${room}`);
  await buttonNamed(phone, "Show key").waitFor();
  expect((await request("GET", `/rooms/${room}`)).players.map(({ name }) => name)).toEqual(["Zoë", "The crowd"]);
});

test("L2 M4: a slow Duet in a club deals when its second member joins, and each is listed once", async () => {
  const club = await foundClub(request);
  const ada = await site.visit(await forumFor(club, "Ada"));
  for (const answer of [/Over days/, /Duet/]) await tap(ada.getByRole("radio", { name: answer }));
  await press(ada, "Start a table");
  await sees(ada, "Still needed: Blue partner");
  expect(await ada.getByText("Join code").count()).toBe(0);

  const ben = await site.visit(await forumFor(club, "Ben"), { viewport: PHONE });
  await press(ben, /^Join/);
  await expect.poll(() => cards(ben).count()).toBe(25);
  await press(ben, "Back to the club");
  await sees(ben, "Your move");
  expect(await ben.getByRole("button", { name: /^(Play|Open|Join): Ada/ }).count()).toBe(1);
});

test("a teacher's own words are dealt at once, even a few, and a pupil with the invite only votes", async () => {
  const teacher = await site.visit("/");
  await startRoom(teacher, "Ms Owl", "Play with your audience");
  await press(teacher, "Use my phone for the key");
  await sees(teacher, "Keep this off camera");
  await teacher.keyboard.press("Escape");
  await teacher.getByRole("dialog").waitFor({ state: "detached" });

  for (const name of ["More", "Audience", "Use your own words"]) await press(teacher, name);
  await teacher.getByLabel("Paste your words").fill("Mitosis\nOsmosis\nEnzyme");
  for (const name of ["Show the cards", "Use these cards (3)", "Deal them now"]) await press(teacher, name);
  await buttonNamed(teacher, /^Osmosis/).waitFor();

  // This screen hides the key, so it is on camera.
  await press(teacher, "Invite");
  await sees(teacher, "Whoever has it can join");
  expect(await teacher.getByRole("dialog").locator("input[readonly], .qr").count()).toBe(0);

  const room = await seatCrowds(await site.openRoom({ seats: SPYMASTERS, start: false }), "both");
  const pupil = await site.visit(`/r/${room.id}#invite=${room.invite}`, { viewport: PHONE });
  await sees(pupil, "Tap a card to vote");
  expect(await pupil.getByLabel("Your name").count()).toBe(0);
});

test("seating the crowd in a room that was private hides the key on that screen", async () => {
  const room = await site.openRoom({ seats: ["blue spymaster"], start: false });
  await room.seat(room.host, "red", "spymaster");
  const host = await site.as(room, room.host);
  for (const name of ["More", "Audience", "Both teams"]) await press(host, name);
  await sees(host, "Link for voters");
  for (const name of ["Close", "Start game"]) await press(host, name);
  expect(await cardsNamed(host, "Assassin")).toEqual([]);
  await press(host, "Show key");
  await expect.poll(() => cardsNamed(host, "Assassin")).toHaveLength(1);
});

test("whoever seated the crowd, each deal starts with the key hidden, until the screen is said to be private", async () => {
  const room = await site.openRoom({ seats: SPYMASTERS, start: false });
  await room.call("POST", "/crowd", room.host, { team: "both" });
  const streamer = await site.as(room, room.red.spymaster);
  await buttonNamed(streamer, "Show key").waitFor();
  const deal = async () => {
    await room.start({ abandon: true });
    await expect.poll(() => cards(streamer).first().getAttribute("aria-label")).toContain(room.words[0]);
    return (await cardsNamed(streamer, "Assassin")).length;
  };
  for (const _ of ["first", "second"]) {
    expect(await deal()).toBe(0);
    await press(streamer, "Show key");
    await expect.poll(() => cardsNamed(streamer, "Assassin")).toHaveLength(1);
    expect(await buttonNamed(streamer, /^Join code/).count()).toBe(0);
  }
  expect(await deal()).toBe(0);
  for (const name of ["More", "Audience"]) await press(streamer, name);
  await tap(streamer.getByRole("switch", { name: /Hide the key/ }));
  await press(streamer, "Close");
  expect(await deal()).toBe(1);
});

test("a host whose teams are full is led from Audience to the seats", async () => {
  const room = await site.openRoom();
  const host = await site.as(room, room.host);
  for (const name of ["More", "Audience", "Choose seats"]) await press(host, name);
  await host
    .getByRole("dialog")
    .getByRole("button", { name: /^red operative/ })
    .waitFor();
});

test("a member who votes is offered a free seat, and takes it with one tap", async () => {
  const club = await foundClub(request);
  const { room } = await request("POST", "/rooms", null, {
    ...{ club: club.club, member: (await club.member("Ada")).token, seat: { team: "red", role: "spymaster" } },
    ...{
      bots: [
        { team: "blue", role: "spymaster" },
        { team: "blue", role: "operative" },
      ],
      crowds: [{ team: "red" }],
      start: true,
    },
  });
  await press(await site.visit(`${await forumFor(club, "Ben")}#room=${room}`, { viewport: PHONE }), "Take a seat");
  await expect
    .poll(async () => (await request("GET", `/rooms/${room}`)).players.at(-1))
    .toMatchObject({ name: "Ben", team: "blue", role: "operative" });
});

test("a member who votes where no seat can be taken may still join, for the host to seat", async () => {
  const club = await foundClub(request);
  const { room } = await request("POST", "/rooms", null, {
    ...{ club: club.club, member: (await club.member("Ada")).token, seat: { team: "red", role: "spymaster" } },
    ...{ settings: { seating: "host" }, crowds: [{ team: "both" }] },
  });
  await press(await site.visit(`${await forumFor(club, "Ben")}#room=${room}`, { viewport: PHONE }), "Join");
  await expect
    .poll(async () => (await request("GET", `/rooms/${room}`)).players.at(-1))
    .toMatchObject({ name: "Ben", team: null });
});

test("a move that waited for the network is sent when that is back, however long the wait has grown", async () => {
  const room = await site.openRoom();
  await room.clue(room.first);
  let isDown = false;
  let [line, tries] = [undefined, 0];
  const before = async (page) => {
    await page.clock.install();
    await page.routeWebSocket(/socket$/, (socket) => {
      line = socket;
      tries++;
      return isDown ? socket.close({ code: 1011 }) : socket.connectToServer();
    });
  };
  const page = await site.as(room, room[room.first].operative, { viewport: PHONE, before });
  await tap(cards(page).nth(room.take(room.first)));
  isDown = true;
  await line.close({ code: 1011 });
  await press(page, /^Reveal /);
  expect(await buttonNamed(page, "Sending…").isDisabled()).toBe(true);

  await expect.poll(() => page.clock.runFor(20_000).then(() => tries)).toBeGreaterThan(6);
  // With the clock stopped, no wait can end by itself.
  await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
  isDown = false;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  const guesses = async () => (await room.view()).game.history[0].guesses.length;
  await expect.poll(() => page.clock.runFor(1).then(guesses)).toBe(1);
});

test("the day's board opens by itself when the network is back", async () => {
  const page = await site.visit("/daily", { before: (each) => each.route(/attempts$/, (route) => route.abort()) });
  await sees(page, "The server cannot be reached");
  await page.unroute(/attempts$/);
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect.poll(() => cards(page).count()).toBe(25);
});

test("a founder is shown the club's first secret, and a wrong code is refused where it was typed", async () => {
  const page = await site.visit("/join#%zz");
  await page.getByLabel("Have a code?").fill("AAAAA-AAAAA");
  await press(page, "Join");
  await sees(page.locator(".hero"), "This code is wrong");

  await press(page, "Get the snippet");
  await page.getByLabel("Title").fill("Night Owls");
  await press(page, "Continue");
  await tap(page.getByText("Members", { exact: true }));
  expect(await page.getByLabel("The secret", { exact: true }).inputValue()).toHaveLength(52);
});
