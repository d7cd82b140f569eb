import { expect, test } from "vitest";
import { cards, cardsNamed, PHONE, press, sees, startRoom } from "../support/browser.ts";
import { SPYMASTERS } from "../support/crowd.ts";
import { useSite } from "../support/site.ts";

const site = useSite();

test("the lobby is hidden until a room is listed, and then leads to it", async () => {
  const home = await site.visit("/");
  await sees(home, "Start a room");
  expect(await home.getByText("Live now").count()).toBe(0);
  await site.openRoom({ settings: { listed: true, access: "open", title: "<b>Open</b> table" } });
  await home.getByRole("link", { name: "Watch: <b>Open</b> table" }).click({ timeout: 30_000 });
  await expect.poll(() => cards(home).count()).toBe(25);
  expect(await home.title()).toBe("<b>Open</b> table");
});

test("the crowd's picks reach spectators, and the overlay only when asked", async () => {
  const room = await site.openRoom();
  await room.clue(room.first);
  const paths = [`/r/${room.id}`, `/overlay/${room.id}?picks=show`, `/overlay/${room.id}`, `/watch/${room.id}`];
  const [fan, asked, overlay, television] = await Promise.all(paths.map((path) => site.visit(path)));
  const player = await site.as(room, room[room.first].operative);
  await cards(fan).nth(7).click();
  for (const page of [fan, asked]) await sees(page.getByRole("gridcell").nth(7), "100%");
  for (const page of [overlay, television, player])
    expect(await page.getByRole("gridcell").nth(7).textContent()).not.toContain("%");
  const backgrounds = await overlay
    .locator("html, .frame")
    .evaluateAll((all) => all.map((each) => getComputedStyle(each).backgroundColor));
  expect(backgrounds).toEqual(Array(2).fill("rgba(0, 0, 0, 0)"));
});

test("a streamer hides the key before the deal, and it stays hidden after a reload", async () => {
  const room = await site.openRoom({ start: false });
  const page = await site.as(room, room.red.spymaster);
  await press(page, "Hide key");
  expect(await page.locator(".frame").innerHTML()).not.toContain(room.invite);
  await room.start();
  await page.reload();
  expect(await cardsNamed(page, "")).toEqual([]);
  await press(page, "Show key");
  expect(await cardsNamed(page, "")).toHaveLength(25);
});

test("a seat moves to another device by its link, and the host removes a player", async () => {
  const room = await site.openRoom();
  const laptop = await site.as(room, room.red.spymaster);
  await press(laptop, "More");
  await press(laptop, "You and this room");
  await sees(laptop, /^\d+ ms$/);
  await press(laptop, "Continue on another device");
  const phone = await site.visit(await laptop.locator("input[readonly]").inputValue(), { viewport: PHONE });
  await press(phone, "Continue here");
  await expect.poll(() => cardsNamed(phone, "Assassin")).toHaveLength(1);
  expect(phone.url()).not.toContain("code");

  const host = await site.as(room, room.host);
  await press(host, /^red spymaster/);
  for (const _ of ["ask", "confirm"]) await press(host, /^Remove from the room/);
  await sees(phone, "You are no longer a player");
  await expect.poll(() => cardsNamed(phone, "")).toEqual([]);
});

async function offerSeat(room) {
  const laptop = await site.as(room, room.red.spymaster);
  for (const name of ["More", "You and this room", "Continue on another device"]) await press(laptop, name);
  return {
    code: await laptop.locator("output.code").innerText(),
    link: await laptop.locator("input[readonly]").inputValue(),
  };
}

async function enterCode(page, text) {
  await page.getByLabel("Have a code?").fill(text);
  await page.keyboard.press("Enter");
}

test("a seat's code is taken on the home page, which keeps a mistyped one", async () => {
  // The phone is not on the stream, so it shows the key even to a crowd's spymaster.
  const room = await site.openRoom({ seats: SPYMASTERS, start: false });
  await room.call("POST", "/crowd", room.host, { team: "both" });
  await room.start();
  const { code } = await offerSeat(room);
  for (const typo of [`U${code.slice(1)}`, `${code.slice(0, -1)}U`]) {
    const phone = await site.visit("/", { viewport: PHONE });
    await enterCode(phone, typo);
    await sees(phone, "This code is wrong");
    expect(await phone.getByLabel("Have a code?").inputValue()).toBe(typo);
  }
  const phone = await site.visit("/", { viewport: PHONE });
  await enterCode(phone, code.toLowerCase().replaceAll("-", " "));
  await expect.poll(() => cardsNamed(phone, "Assassin")).toHaveLength(1);
});

test.each(["code", "link"])("a seat's %s asks a browser that has another seat there", async (kind) => {
  const room = await site.openRoom();
  const offer = await offerSeat(room);
  const phone = await site.visit("/", { room, player: room.host, viewport: PHONE });
  await enterCode(phone, offer[kind]);
  await sees(phone, "Use it in place of Host?");
  await press(phone, "Continue here");
  await expect.poll(() => cardsNamed(phone, "Assassin")).toHaveLength(1);
});

test("the tab's title and a chime say whose turn it is", async () => {
  const room = await site.openRoom();
  const before = (page) => page.addInitScript(() => (OscillatorNode.prototype.start = () => (window.chimed = true)));
  const page = await site.as(room, room[room.first].operative, { preferences: { sound: true }, before });
  await cards(page).first().waitFor();
  expect([await page.title(), await page.evaluate(() => window.chimed)]).toEqual(["Codenames", undefined]);
  await room.clue(room.first);
  await expect
    .poll(async () => [await page.title(), await page.evaluate(() => window.chimed)])
    .toEqual(["● Your turn · Codenames", true]);
});

test("over plain HTTP, as on a home network, a room starts and its invite is copied", async () => {
  const page = await site.visit(site.server.url.replace("127.0.0.1", "home.test"), { viewport: PHONE });
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await startRoom(page, "Ada");
  await press(page, "Copy invite link");
  await sees(page, "Invite link copied");
});

test("a player's screen is kept awake for the length of a game", async () => {
  const room = await site.openRoom({ start: false });
  const before = (page) =>
    page.addInitScript(() => {
      window.locks = [];
      navigator.wakeLock.request = async () => {
        window.locks.push("taken");
        return { release: () => window.locks.push("released") };
      };
    });
  const page = await site.as(room, room.red.operative, { before });
  await room.start();
  await cards(page).first().waitFor();
  await room.command(room.host, { type: "abandon" });
  await expect.poll(() => page.evaluate(() => window.locks)).toEqual(["taken", "released"]);
});

test("the host is offered the seat of a player on turn who is offline", async () => {
  const room = await site.openRoom();
  const host = await site.as(room, room.host, { viewport: PHONE });
  await sees(host, `Waiting for ${room.first} spymaster to come back online`);
  await press(host, "Free that seat");
  await press(host, "Take a seat");
  await press(host, /^Sit here: \w+ spymaster/);
  await host.getByLabel("Your clue").waitFor();
});

test("a room is placed in the region that its host chooses", async () => {
  const page = await site.visit("/");
  await press(page, "Start a room");
  await page.getByLabel("Region").selectOption({ label: "Region: Oceania" });
  await page.getByLabel("Your name").fill("Ada");
  for (const name of ["Continue", "More", "You and this room"]) await press(page, name);
  await sees(page.getByRole("dialog"), "Oceania");
});

test("a spectator backs off from a server that stays down", async () => {
  const room = await site.openRoom();
  let tries = 0;
  const before = async (page) => {
    await page.clock.install();
    await page.routeWebSocket(/watch$/, (socket) => socket.close({ code: 1013, reason: `${++tries}` }));
  };
  const page = await site.visit(`/r/${room.id}?spectate`, { before });
  await sees(page, "Reconnecting");
  for (let step = 0; step < 360; step++) await page.clock.runFor(10_000);
  expect(tries).toBeGreaterThan(5);
  expect(tries).toBeLessThan(30);
});
