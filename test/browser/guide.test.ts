import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { guideFaults, TRANSLATED } from "../../scripts/manual/pages.ts";
import { LANGUAGES } from "../../shared/protocol/terms.ts";
import { PHONE } from "../support/browser.ts";
import { useSite } from "../support/site.ts";

const site = useSite();
const AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

test("the home page leads to the guide in the reader's language, whose snippets name this server", async () => {
  const home = await site.visit("/?lang=de");
  const [page] = await Promise.all([home.context().waitForEvent("page"), home.locator("footer a").click()]);
  const { "Start a room": label } = JSON.parse(readFileSync("languages/de/messages.json", "utf8"));
  await page.locator("main b", { hasText: label }).first().waitFor();
  await page.locator('nav a[href*="your-site"]').click();
  await page
    .locator("html[lang=de] pre", { hasText: `${site.server.url}/embed.js` })
    .first()
    .waitFor();
  expect(await page.content()).not.toContain("your-server.example");
});

test("a page that is not translated is in English, and one that is not there is a 404", async () => {
  const get = (path) =>
    fetch(`${site.server.url}/guide/${path}`, { headers: { "accept-language": "ja", accept: "text/html" } });
  expect(await (await get("glossary")).text()).toContain('<html lang="ja"');
  expect(await (await get("api")).text()).toContain('<html lang="en"');
  expect((await get("nothing")).status).toBe(404);
});

test("every language has its own four pages, with the labels and links of the English", async () => {
  for (const language of LANGUAGES.filter((each) => each !== "en")) {
    expect(guideFaults(language)).toEqual([]);
    for (const name of TRANSLATED) {
      const text = await (await fetch(`${site.server.url}/guide/${name}?lang=${language}`)).text();
      // English that was left, or Markdown that was not understood.
      expect(text.match(/.{0,20}( the (?!club)|\*|>[^<]*\b_[^<_]+_).{0,20}/g), `${language} ${name}`).toBeNull();
    }
  }
  expect(guideFaults("xx")).not.toEqual([]);
});

test.each(["playing?lang=en", "your-site?lang=ar", "api"])(
  "%s fits a phone, with its pictures, and passes axe",
  async (path) => {
    const page = await site.visit(`/guide/${path}`, { viewport: PHONE });
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.width);
    expect(await page.evaluate(() => [...document.images].filter((each) => !each.naturalWidth).length)).toBe(0);
    await page.evaluate(AXE);
    expect((await page.evaluate(() => window.axe.run())).violations.map(({ id }) => id)).toEqual([]);
  },
);
