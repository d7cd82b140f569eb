import { expect, test } from "vitest";
import { cards, PHONE, press, sees } from "../support/browser.ts";
import { foundClub } from "../support/club.ts";
import { caller } from "../support/room.ts";
import { SCRIPT, useSite } from "../support/site.ts";

const site = useSite();

async function visitAs(club, member, options) {
  const element = `<codenames-board club="${club.club}" member="${member?.token ?? ""}"></codenames-board>`;
  return site.visit(await site.host(SCRIPT + element), options);
}

test("the home page leads to a club, whose owner's link opens its controls in another browser", async () => {
  const page = await site.visit("/");
  await press(page, "Get the snippet");
  await page.getByRole("dialog").getByRole("textbox").fill("Night Owls");
  await press(page, "Continue");
  const other = await site.visit(await page.getByLabel("Your link as the owner").first().inputValue());
  await other.getByLabel("Title").first().fill("Early Birds");
  await other.keyboard.press("Enter");
  await sees(other.locator(".preview"), "Early Birds");
  expect(other.url()).not.toContain("owner=");
});

test("a member goes between the club, a table and the day's board without leaving the site", async () => {
  const club = await foundClub(caller(site.server.url), { access: "members" });
  await (await club.table()).lose();
  const page = await visitAs(club, await club.member("Eve"), {
    viewport: PHONE,
    before: ({ clock }) => clock.install(),
  });
  const home = page.url();
  await sees(page.getByRole("table"), "Ada");
  // With the clock stopped, no later look at the club can be what draws the sheet.
  await page.clock.pauseAt(Date.now() + 5000);
  await press(page, "Rules");
  await press(page, "Close");
  await page.clock.resume();
  await press(page, "Start a table");
  await press(page, "Ask for players");
  await sees(page, "The club has been asked for players.");
  expect(page.url()).toContain(home);
  // The page's own anchors and changes of address move nobody.
  await page.evaluate(() => {
    location.hash = "#comments";
    history.replaceState(null, "", "/post/2");
  });
  await press(page, "Rules");
  await press(page, "Close");
  await sees(page, "Ask for players");
  await page.evaluate(() => history.go(-2));
  await sees(page, "Your games");
  await sees(page, "Players wanted");
  await press(page, /^Play: Today/);
  await cards(page).first().waitFor();

  await sees(await visitAs(club), "Only members play here");
});

test("a moderator bans a member with a tap on their name", async () => {
  const club = await foundClub(caller(site.server.url), { access: "members" });
  await club.open(await club.member("Troll"));
  const page = await visitAs(club, await club.member("Mo", { moderator: true }));
  for (const name of [/^Join/, /Troll/, "Ban from the club", "Ban from the club"]) await press(page, name);
  await expect
    .poll(async () => (await club.call("GET", "/bans", club)).bans)
    .toEqual([{ sub: "id-Troll", name: "Troll" }]);
});
