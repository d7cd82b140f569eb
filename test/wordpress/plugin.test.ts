import { mkdirSync, readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import {
  buttonNamed,
  cards,
  cardsNamed,
  giveClue,
  launchBrowser,
  newPage,
  press,
  reveal,
  sees,
  tap,
} from "../support/browser.ts";
import { caller, outcome } from "../support/room.ts";
import { startServer } from "../support/server.ts";
import { PASSWORD, startWordPress } from "./wordpress.ts";

// One site's life, from the upload to the uninstall. Each test builds on those before it.

const SETTINGS = "/wp-admin/options-general.php?page=codenames-club";
const PASS = "/wp-admin/admin-ajax.php?action=codenames_club_pass";
const PHONE = { width: 375, height: 667 };
const USERS = {
  ada: { display_name: "Ada Lovelace", role: "subscriber" },
  mei: { display_name: "Mei & 明", role: "subscriber" },
  troll: { display_name: "Troll", role: "subscriber" },
  ed: { display_name: "Ed Itor", role: "editor" },
};

const world = {};

beforeAll(async () => {
  world.server = await startServer();
  world.site = await startWordPress(world.server.url, "Tom & Jo's Café");
  world.browser = await launchBrowser();
  for (const [login, { display_name, role }] of Object.entries(USERS)) {
    const user = `'user_login' => '${login}', 'display_name' => '${display_name}', 'role' => '${role}'`;
    await world.site.php(`wp_insert_user([${user}, 'user_pass' => '${PASSWORD}']);`);
  }
  world.admin = await logIn(await newPage(world.browser), "admin");
});

afterAll(() => Promise.all([world.browser?.close(), world.site?.remove(), world.server?.remove()]));

const request = (...args) => caller(world.server.url)(...args);
const saved = () => world.site.php("return get_option('codenames_club');");
const passOn = (page) => page.locator("codenames-board").evaluate((board) => board.member);
const claimsOf = (pass) => JSON.parse(Buffer.from(pass.split(".")[1], "base64url"));
const loginLink = (page) => page.getByRole("link", { name: "Log in to play" });

async function logIn(page, log) {
  await page.request.post(`${world.site.url}/wp-login.php`, { form: { log, pwd: PASSWORD }, maxRedirects: 0 });
  return page;
}

/** The club's page in a new browser, as that user or as nobody. */
async function visit(login, { url = world.page, ...options } = {}) {
  const page = await newPage(world.browser, { colorScheme: "light", ...options });
  onTestFinished(async ({ task }) => {
    if (task.result.state === "fail") await picture(page, `failed-${login}`);
    await page.context().close();
    expect(page.errors).toEqual([]);
  });
  if (login) await logIn(page, login);
  await page.goto(url);
  return page;
}

/** Set PICTURES to a folder to see what the tests saw. */
async function picture(page, name) {
  if (!process.env.PICTURES) return;
  mkdirSync(process.env.PICTURES, { recursive: true });
  await page.evaluate(() => scrollTo(0, 0));
  await page.screenshot({ path: `${process.env.PICTURES}/${name}.png`, fullPage: true });
}

async function submit(fields, button, answer) {
  const { admin, site } = world;
  await admin.goto(site.url + SETTINGS);
  for (const [label, text] of Object.entries(fields)) await admin.getByLabel(label, { exact: true }).fill(text);
  await press(admin, button);
  await sees(admin, answer);
}

test("an administrator installs the zip that the server offers", async () => {
  const { admin, server, site } = world;
  const buffer = Buffer.from(await (await fetch(`${server.url}/codenames-wordpress.zip`)).arrayBuffer());
  await admin.goto(`${site.url}/wp-admin/plugin-install.php?tab=upload`);
  await admin.locator("#pluginzip").setInputFiles({ name: "codenames.zip", mimeType: "application/zip", buffer });
  await press(admin, "Install Now");
  await admin.getByRole("link", { name: "Activate Plugin" }).click();
  await admin.locator('[data-plugin^="codenames-club/"]').getByRole("link", { name: "Settings" }).click();
  await sees(admin, "Server's address");
  await picture(admin, "settings-new");
});

test("a wrong address is explained, and the right one makes a club for members", async () => {
  const { admin, server, site } = world;
  const make = (address, answer) => submit({ "Server's address": address }, "Make the club", answer);
  await make("ftp://127.0.0.1", "Enter the server's whole address");
  await make(site.url, "does not answer as a Codenames server");
  expect(await saved()).toBe(false);

  await make(`${server.url}/codenames-wordpress.zip`, "Your club is ready");
  await picture(admin, "settings-made");
  const { club, token, secret } = await saved();
  expect(await request("GET", `/clubs/${club}`)).toMatchObject({ title: "Tom & Jo's Café", access: "members" });
  expect(await admin.getByLabel("Your owner's link").inputValue()).toBe(`${server.url}/c/${club}#owner=${token}`);
  expect(await admin.content()).not.toContain(secret);
  expect(await site.php("return isset(wp_load_alloptions()['codenames_club']);")).toBe(false);

  await admin.reload();
  expect((await saved()).club).toBe(club);
});

test("the settings need an administrator, and their form's nonce", async () => {
  const editor = await visit("ed", { url: world.site.url + SETTINGS });
  await sees(editor, "not allowed to access this page");
  const unsigned = await world.admin.request.post(world.site.url + SETTINGS, { form: { task: "forget" } });
  expect(unsigned.status()).toBe(403);
  expect(await saved()).not.toBe(false);
});

test("the first public page with the block becomes the club's page, and the shortcode works too", async () => {
  const { admin, site } = world;
  const { club, token } = await saved();
  const clubPage = async () => (await request("GET", `/clubs/${club}`, { token })).page;
  const post = (more) =>
    site.php(
      `return get_permalink(wp_insert_post(['post_title' => 'Play', 'post_content' => '[codenames]', ${more}]));`,
    );
  await post("'post_status' => 'private'");
  await post("'post_status' => 'publish', 'post_password' => 'secret'");
  expect(await clubPage()).toBeFalsy();

  await admin.goto(`${site.url}/wp-admin/post-new.php?post_type=page`);
  await press(admin.getByRole("dialog"), /^Close/);
  await admin.getByRole("textbox", { name: "Add title" }).fill("Games room");
  await press(admin, /block inserter/i);
  await admin.getByRole("searchbox").fill("Codenames");
  await admin.getByRole("option", { name: "Codenames club" }).click();
  await sees(admin, "Visitors see your club here");
  await picture(admin, "editor");
  await press(admin, "Publish");
  await press(admin.getByRole("region", { name: "Editor publish" }), "Publish");
  world.page = await admin.getByRole("link", { name: "View Page", exact: true }).first().getAttribute("href");
  expect(await clubPage()).toBe(world.page);

  const ada = await visit("ada", { url: await post("'post_status' => 'publish'") });
  await buttonNamed(ada, "Start a table").waitFor();
  await picture(ada, "shortcode");
  expect(await clubPage()).toBe(world.page);
});

test("the page holds no pass, and a member's copy from a cache makes nobody else that member", async () => {
  const ada = await visit("ada");
  await buttonNamed(ada, "Start a table").waitFor();
  const claims = claimsOf(await passOn(ada));
  expect(claims).toMatchObject({ aud: (await saved()).club, sub: "user-2", name: "Ada Lovelace", moderator: false });
  expect(claims.exp - Date.now() / 1000).toBeCloseTo(3600, -2);
  expect(await loginLink(ada).isVisible()).toBe(false);
  expect((await ada.locator("codenames-board").boundingBox()).width).toBeGreaterThan(1000);

  const cached = await (await ada.request.get(world.page)).text();
  for (const html of [cached, await ada.content()]) expect(html).not.toMatch(/eyJ[\w-]+\.eyJ/);
  const mei = await visit("mei", { url: "about:blank" });
  await mei.route(world.page, (route) => route.fulfill({ contentType: "text/html; charset=utf-8", body: cached }));
  // Chromium takes a page that a test supplies for a public one, and keeps it from loopback.
  await mei.context().grantPermissions(["local-network-access"]);
  await mei.goto(world.page);
  await buttonNamed(mei, "Start a table").waitFor();
  expect(claimsOf(await passOn(mei)).name).toBe("Mei & 明");

  const url = world.site.url + PASS;
  expect((await ada.request.post(url)).headers()["cache-control"]).toContain("no-cache");
  expect((await ada.request.get(url)).status()).toBe(403);
  expect((await ada.request.post(url, { headers: { "sec-fetch-site": "same-site" } })).status()).toBe(403);
});

test("a visitor logs in from the board and comes back, and logging out takes the pass away", async () => {
  const page = await visit(null, { url: `${world.page}#here`, viewport: PHONE });
  await sees(page, "Standings");
  await picture(page, "visitor-phone");
  await loginLink(page).click();
  // WordPress moves the focus here a moment after the page loads.
  await page.locator("#user_login:focus").fill("ada");
  await page.locator("#user_pass").fill(PASSWORD);
  await press(page, "Log In");
  await page.waitForURL(`${world.page}#here`);
  await expect.poll(() => passOn(page)).toBeTruthy();

  await page.context().clearCookies();
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await loginLink(page).waitFor();
  expect(await passOn(page)).toBeUndefined();
});

test("two members play a game, and find it in the standings", async () => {
  const ada = await visit("ada");
  await press(ada, "Start a table");
  await buttonNamed(ada, "Back to the club").waitFor();
  const mei = await visit("mei", { viewport: PHONE });
  await press(mei, /^Join/);
  await sees(ada, "Mei & 明");
  await picture(ada, "lobby-laptop");
  await press(ada, "Play together");
  await press(ada, "Start game");

  const [spymaster, operative] = (await cardsNamed(ada, "Assassin")).length > 0 ? [ada, mei] : [mei, ada];
  await giveClue(spymaster, "quixotic", 1);
  await sees(operative, /quixotic/i);
  await picture(ada, "game-laptop");
  await picture(mei, "game-phone");
  await reveal(operative, (await cardsNamed(spymaster, "Assassin"))[0]);

  for (const page of [ada, mei]) {
    await press(page, "Back to the club");
    for (const name of ["Ada Lovelace", "Mei & 明"]) await sees(page.getByRole("table"), name);
    expect(page.url().split("#")[0]).toBe(world.page);
  }
  await picture(ada, "club-laptop");
  await picture(mei, "club-phone");
  const { standings } = await request("GET", `/clubs/${(await saved()).club}/standings`);
  expect(standings).toMatchObject(Array(2).fill({ games: 1, wins: 0 }));
});

test("on an Arabic site, a member's attempt at the day's board outlives a deploy", async () => {
  const arabic = JSON.parse(readFileSync("languages/ar/messages.json", "utf8"));
  await world.site.php("update_option('test_language', 'ar');");
  onTestFinished(() => world.site.php("delete_option('test_language');"));
  const mei = await visit("mei", { viewport: PHONE });
  await press(mei, `${arabic.Play}: ${arabic["Today’s board"]}`);
  await tap(cards(mei).first());
  await mei.locator('[part="frame"][dir="rtl"]').waitFor();
  await picture(mei, "puzzle-arabic-phone");

  world.server = await world.server.restart("SIGTERM");
  await tap(mei.locator(".controls .primary"));
  await mei.locator(".grid [data-revealed]").waitFor();
  const laptop = await visit("mei", { url: mei.url() });
  await laptop.locator(".grid [data-revealed]").waitFor();
});

test("an editor bans a member from the table, and they stay out", async () => {
  const { club, token } = await saved();
  const troll = await visit("troll");
  await press(troll, "Start a table");
  await buttonNamed(troll, "Back to the club").waitFor();
  const room = await troll.locator("codenames-board").evaluate((board) => board.room);
  const names = async () => (await request("GET", `/rooms/${room}`)).players.map(({ name }) => name);

  const editor = await visit("ed");
  await press(editor.getByRole("listitem").filter({ hasText: "Troll" }), /^Join/);
  await buttonNamed(editor, "Back to the club").waitFor();
  await press(editor, /Troll/);
  await press(editor, "Ban from the club");
  await press(editor, "Ban from the club");
  await expect.poll(names).not.toContain("Troll");
  expect((await request("GET", `/clubs/${club}/bans`, { token })).bans).toMatchObject([{ sub: "user-4" }]);

  const again = await visit("troll");
  await sees(again, "You are banned from this club");
  expect(await buttonNamed(again, "Start a table").count()).toBe(0);
  await expect.poll(async () => JSON.stringify((await request("GET", `/clubs/${club}`)).rooms)).not.toContain("Troll");
  await picture(again, "banned-again");
  const join = (body) => outcome(request("POST", `/rooms/${room}/players`, null, body));
  expect(await join({ member: await passOn(again) })).toBe("forbidden");
  expect(await join({ name: "Not Troll" })).toBe("forbidden");
});

test("a page that is left open outlives its pass", async () => {
  await world.site.php("update_option('test_pass_seconds', 4);");
  onTestFinished(() => world.site.php("delete_option('test_pass_seconds');"));
  const ada = await visit("ada");
  await buttonNamed(ada, "Start a table").waitFor();
  const first = await passOn(ada);
  const { club } = await saved();
  await sleep(6000);
  expect(await outcome(request("POST", "/rooms", null, { club, member: first }))).toBe("unauthorized");
  await press(ada, "Start a table");
  await buttonNamed(ada, "Back to the club").waitFor();
});

test("a new secret and a new link are checked and saved, and an open page recovers by itself", async () => {
  const { admin, server, site } = world;
  const { club, token: oldToken } = await saved();
  const mei = await visit("mei");
  await buttonNamed(mei, "Start a table").waitFor();
  const oldPass = await passOn(mei);

  const { secret } = await request("POST", `/clubs/${club}/secret`, { token: oldToken });
  await admin.goto(site.url + SETTINGS);
  await sees(admin, "does not accept the secret");
  await picture(admin, "settings-error");
  await submit({ Secret: "a guess" }, "Check and save", "does not accept the secret");
  await submit({ Secret: secret }, "Check and save", "Saved.");

  const { token } = await request("POST", `/clubs/${club}/token`, { token: oldToken });
  const link = (text, answer) => submit({ "Owner's link": text }, "Check and save", answer);
  await link(`${server.url}/c/${club}`, "That is not an owner's link");
  await link(`${server.url}/c/${club}#owner=${oldToken}`, "does not accept the owner's link");
  await link(`${server.url}/c/${club}#owner=${token}`, "Saved.");
  expect(await saved()).toEqual({ server: server.url, club, token, secret });

  // The refusal of the old pass is what fetches a new one.
  await press(mei, "Start a table");
  await expect.poll(() => passOn(mei)).not.toBe(oldPass);
  await press(mei, "Start a table");
  await buttonNamed(mei, "Back to the club").waitFor();
});

test("a site can leave its club and come back to it", async () => {
  const before = await saved();
  await world.admin.goto(world.site.url + SETTINGS);
  await world.admin.getByText("Start again with another club").click();
  await press(world.admin, "Disconnect this club");
  await sees(world.admin, "no longer connected");
  expect(await saved()).toBe(false);
  const link = `${before.server}/c/${before.club}#owner=${before.token}`;
  await submit({ "Owner's link": link, Secret: before.secret }, "Check and save", "Saved.");
  expect(await saved()).toEqual(before);
});

test("when the server is down, the owner and the visitors are told", async () => {
  await world.server.stop();
  await world.admin.goto(world.site.url + SETTINGS);
  await sees(world.admin, "This site cannot reach");
  await sees(await visit("ada"), "The game could not be loaded");
});

test("uninstalling removes the secret, and the plugin has logged no warning", async () => {
  const { admin, site } = world;
  await admin.goto(`${site.url}/wp-admin/plugins.php`);
  await admin.getByRole("link", { name: "Deactivate Codenames Club" }).click();
  await sees(admin, "Plugin deactivated");
  admin.once("dialog", (dialog) => dialog.accept());
  await admin.getByRole("link", { name: "Delete Codenames Club" }).click();
  await sees(admin, "was successfully deleted");
  expect(await saved()).toBe(false);
  expect(site.log()).not.toMatch(/codenames-club|codenames\/club/);
});
