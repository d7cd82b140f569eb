import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { banner, buttonNamed, cards, giveClue, PHONE, press, sees } from "../support/browser.ts";
import { madeUp } from "../support/room.ts";
import { useSite } from "../support/site.ts";

const site = useSite();

async function wordsPanel(page) {
  for (const name of ["Settings", "Use your own words"]) await press(page, name);
  return page;
}

test("a host sees the cards first, chooses how the file is read, corrects them, and keeps the list for another room", async () => {
  const room = await site.openRoom({ start: false });
  const page = await wordsPanel(await site.as(room, room.host, { viewport: PHONE }));
  const buffer = Buffer.from(`[Easy]\nThings\n\xa3\xf3d\x9f\n${madeUp(26).join("\n")}\n[Hard]\nGnu`, "latin1");
  await page.locator("[type=file]").setInputFiles({ name: "Picnic.txt", mimeType: "text/plain", buffer });
  await sees(page, "Use these cards (29)");
  await page.getByLabel("Part of the list").selectOption({ label: "Easy" });
  await page.getByLabel("The list’s first row").selectOption({ label: "Is a heading" });
  await page.getByLabel("Encoding").selectOption({ label: "windows-1250" });
  await press(page, "Strike out Łódź");
  await page.getByLabel("Card 2", { exact: true }).fill("Lantern");
  expect((await room.view()).settings.deck).toBe("en");

  const words = ["Lantern", ...madeUp(26).slice(1)];
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
  expect(
    readFileSync(await download.path(), "utf8")
      .trim()
      .split("\n"),
  ).toEqual(words);
  for (const name of ["Save in this browser", "Use these cards (26)"]) await press(page, name);
  await sees(page, "26 words are ready");
  expect(await room.call("GET", "/words", room.host)).toEqual({ words });
  for (const name of ["Done", "Settings", "Use your own words", "This room’s list (26)"]) await press(page, name);
  await sees(page, "Use these cards (26)");

  await page.goto(site.server.url);
  await press(page, "Start a room");
  await page.getByLabel("Your name").fill("Ada");
  await press(page, "Continue");
  await wordsPanel(page);
  for (const name of ["Picnic (26)", "Use these cards (26)", "Done"]) await press(page, name);
  await sees(page, "Words: Your own (26)");
});

test("a pack mixes with the deck, corrections outlive the panel, and a repeat is not counted", async () => {
  const { food } = JSON.parse(readFileSync("languages/en/packs.json", "utf8"));
  const count = food.length - 1;
  const room = await site.openRoom({ start: false });
  const page = await wordsPanel(await site.as(room, room.host));
  await press(page, "Food");
  await page.getByLabel("Card 1", { exact: true }).fill(food[1].toUpperCase());
  await page.keyboard.press("Escape");
  await press(await wordsPanel(page), `Use these cards (${count})`);
  await expect.poll(async () => (await room.view()).wordList).toMatchObject({ count, mix: "en" });
});

test("C9: a spymaster asks their rival from the referee's doubt, who sees it again after a reload", async () => {
  const room = await site.openRoom({ words: ["Horseshoe", ...madeUp(24)] });
  const [giver, rival] = [
    await site.as(room, room[room.first].spymaster),
    await site.as(room, room[room.second].spymaster, { viewport: PHONE }),
  ];
  const operative = await site.as(room, room[room.first].operative);
  const heard = [];
  operative.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(payload)));
  await giveClue(giver, "snowshoe", 1);
  await sees(giver, "Change it, or insist.");
  await press(giver, "Ask the other spymaster");
  await sees(rival, "Would you allow the clue “snowshoe”?");
  await Promise.all([rival.reload(), operative.reload()]);
  await press(rival, "Allow");
  await sees(giver, "is allowed, and cannot be challenged");
  await cards(operative).first().waitFor();
  expect([heard.length > 0, heard.join().includes("snowshoe")]).toEqual([true, false]);
  await press(giver, "Give clue");
  await sees(banner(rival), "snowshoe");
  expect(await buttonNamed(rival, "Challenge the clue").count()).toBe(0);
});

test.each(["ar", "he"])(
  "in %s the table runs from right to left, and the arrows go the way that they point",
  async (lang) => {
    const room = await site.openRoom({ settings: { deck: lang } });
    const page = await site.as(room, room.red.operative, { locale: lang, viewport: PHONE });
    await page.locator('[part="frame"][dir="rtl"]').waitFor();
    const left = async (card) => (await card.boundingBox()).x;
    await cards(page).first().press("ArrowLeft");
    const focused = page.locator('[part~="card"]:focus');
    expect(await focused.getAttribute("aria-label")).toContain(room.words[1]);
    expect(await left(focused)).toBeLessThan(await left(cards(page).first()));
    expect(await banner(page).innerText()).toMatch(/\u2068(red|blue) spymaster\u2069/);
  },
);
