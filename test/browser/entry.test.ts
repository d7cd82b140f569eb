import { expect, test } from "vitest";
import { banner, buttonNamed, cards, cardsNamed, PHONE, press, sees, startRoom } from "../support/browser.ts";
import { COOP } from "../support/room.ts";
import { useSite } from "../support/site.ts";

const site = useSite();
const CODE = /^[A-Z2-9]{3} [A-Z2-9]{3}$/;
const codeOn = async (page) => (await page.getByText(CODE).first().textContent()).trim();

async function joinAs(page, name) {
  await page.getByLabel("Your name").fill(name);
  await press(page, "Join");
}

test("a join code is read off the host's screen, and typed on the home page or beside the board", async () => {
  const host = await site.visit("/");
  await startRoom(host, "Ada");
  const code = await codeOn(host);

  const mei = await site.visit("/join", { viewport: PHONE });
  await mei.getByLabel("Have a code?").fill("AAA AAA");
  await mei.keyboard.press("Enter");
  await sees(mei, "No room has this code");
  await mei.getByLabel("Have a code?").fill(code.toLowerCase());
  await mei.keyboard.press("Enter");
  await joinAs(mei, "Mei");

  const tom = await site.visit(host.url());
  await sees(tom, "ask a player for the join code");
  await tom.getByLabel("Code or invite link").fill(code);
  await press(tom, "Use it");
  await joinAs(tom, "Tom");
  for (const name of ["Mei", "Tom"]) await sees(host.locator(".people"), name);

  for (const name of ["Link and QR code", "Replace the invite", "Replace the invite"]) await press(host, name);
  await expect.poll(() => codeOn(mei)).not.toBe(code);
  await press(mei, "Hide");
  await mei.reload();
  await buttonNamed(mei, "Show").waitFor();
  expect(await mei.getByText(CODE).count()).toBe(0);
});

test("the television shows the code only from a player's link, and the overlay never", async () => {
  const room = await site.openRoom();
  const player = await site.as(room, room.red.operative);
  const code = await codeOn(player);
  for (const name of ["More", "Links for watching"]) await press(player, name);
  const link = await player.getByLabel("Television, with the join code", { exact: true }).inputValue();
  const [plain, overlay] = [await site.visit(link.split("#")[0]), await site.visit(link.replace("watch", "overlay"))];
  expect(await codeOn(await site.visit(link))).toBe(code);
  for (const page of [plain, overlay]) {
    await cards(page).first().waitFor();
    expect(await page.getByText(CODE).count()).toBe(0);
  }
});

test("the home page leads to Duet, and can be installed", async () => {
  const [pair, owner] = [await site.visit("/"), await site.visit("/no/such/page")];
  await startRoom(pair, "Ada", "Play Duet");
  await sees(pair, "Still needed: Blue partner");
  await sees(owner, "There is nothing at this address");
  const manifest = await (
    await fetch(`${site.server.url}${await owner.locator("[rel=manifest]").getAttribute("href")}`)
  ).json();
  for (const { src } of manifest.icons)
    expect((await fetch(site.server.url + src)).headers.get("content-type")).toBe("image/png");
});

test("Back closes a sheet, then leaves the room, and Forward comes back to it", async () => {
  const page = await site.visit("/");
  await startRoom(page, "Ada");
  for (const name of ["Rules", "Close", "Settings"]) await press(page, name);
  const room = page.url();
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(page.url()).toBe(room);
  await page.evaluate(() => history.back());
  await sees(page, "Find your agents");
  await page.evaluate(() => history.forward());
  await sees(page, "you · host");
});

test("a code for a seat is offered to a browser that has joined, and is never taken for a name", async () => {
  const room = await site.openRoom({ settings: { access: "open" } });
  const issue = async () => (await room.call("POST", "/codes", room.red.spymaster, { kind: "transfer" })).code;
  const joined = await site.visit(`/r/${room.id}#code=${await issue()}`, { room, player: room.blue.operative });
  await sees(joined, "Use it in place of blue operative?");
  await press(joined, "Continue here");
  const visitor = await site.visit(`/r/${room.id}`);
  await joinAs(visitor, await issue());
  for (const page of [joined, visitor]) await expect.poll(() => cardsNamed(page, "Assassin")).toHaveLength(1);
  expect((await room.view()).players).toHaveLength(5);
});

test("P3: a spymaster who leaves and joins again in that browser is offered no operative's seat", async () => {
  const room = await site.openRoom();
  const page = await site.visit(`/r/${room.id}#invite=${room.invite}`, { room, player: room.red.spymaster });
  for (const name of ["More", "Leave the room", "Leave the room"]) await press(page, name);
  await joinAs(page, "Innocent");
  const seats = buttonNamed(page.getByRole("dialog"), /^Sit here/);
  await expect
    .poll(() => seats.evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel)))
    .toEqual(["Sit here: Red spymaster"]);
});

test("a spectator who finds the room full waits to be asked before trying again", async () => {
  const room = await site.openRoom();
  let sockets = 0;
  const before = async (page) => {
    await page.clock.install();
    await page.routeWebSocket(/watch$/, (socket) =>
      ++sockets === 1 ? socket.close({ code: 4409 }) : socket.connectToServer(),
    );
  };
  const page = await site.visit(`/r/${room.id}?spectate`, { before });
  await sees(page, "as many spectators as it can take");
  await page.clock.runFor(10 * 60_000);
  expect(sockets).toBe(1);
  await press(page, "Try again");
  await sees(banner(page), "turn");
});

test("the home page is in the browser's language", async () => {
  await sees(await site.visit("/", { locale: "de-DE" }), "Raum erstellen");
});

test("Back leaves a replay for the table that it was opened from", async () => {
  const room = await site.openRoom();
  const page = await site.as(room, room.red.operative);
  await cards(page).first().waitFor();
  await room.clue(room.first);
  await room.guess(room.first, "assassin");
  await press(page, "See the replay");
  await buttonNamed(page, "Next move").waitFor();
  await page.goBack();
  await buttonNamed(page, "See the replay").waitFor();
});

test("Play together keeps the seats that were chosen, and leaves out an owner who only has a tab open", async () => {
  const room = await site.openRoom({ settings: { standing: true }, seats: COOP, start: false });
  await sees(await site.as(room, room.host), "Join code");
  await press(await site.as(room, room.red.operative), "Play together");
  await expect.poll(async () => (await room.view()).settings.mode).toBe("coop");
  await room.start();
  expect((await room.view()).players.map(({ role }) => role)).toEqual([null, "spymaster", "operative"]);
});

test("a guest in a sidebar has space for a name, and is given Duet's empty side", async () => {
  const room = await site.openRoom({ settings: { mode: "duet" }, seats: ["red partner"], start: false });
  const page = await site.visit(`/r/${room.id}#invite=${room.invite}`, { viewport: { width: 300, height: 620 } });
  expect((await page.getByLabel("Your name").boundingBox()).width).toBeGreaterThan(150);
  await joinAs(page, "Mei");
  await expect.poll(async () => (await room.view()).players.at(-1)).toMatchObject({ name: "Mei", team: "blue" });
});

test("a team's name that is too long stays in its field, to be shortened", async () => {
  const room = await site.openRoom({ start: false });
  const page = await site.as(room, room.host);
  await press(page, "Settings");
  await page.getByText("The room", { exact: true }).click();
  const [field, name] = [page.getByLabel("Name of the red team"), "The very longest of all names"];
  await field.fill(name);
  await field.blur();
  await sees(page.locator(".toast"), "20");
  expect(await field.inputValue()).toBe(name);
});
