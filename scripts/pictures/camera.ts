import { chromium, type Page } from "playwright-core";
import type { RoomApi } from "../../client/connection/api.ts";
import { ensureBrowser } from "../browser.js";

export const browser = await chromium.launch({ executablePath: await ensureBrowser() });

/** With `api`, the page is that player's. */
export async function open(url: string, width: number, height: number, api?: RoomApi): Promise<Page> {
  const page = await browser.newPage({
    viewport: { width, height },
    colorScheme: "dark",
    reducedMotion: "reduce",
    locale: "en",
  });
  const items = {
    [`codenames token ${api?.url}`]: api?.token,
    "codenames preferences": { hints: ["red guess", "red clue"] },
  };
  await page.addInitScript(
    `for (const [key, value] of ${JSON.stringify(Object.entries(items))}) localStorage.setItem(key, JSON.stringify(value))`,
  );
  await page.goto(url, { waitUntil: "networkidle" });
  return page;
}

export const onLaptop = (url: string, api?: RoomApi): Promise<Page> => open(url, 1280, 760, api);
export const onPhone = (url: string, api?: RoomApi): Promise<Page> => open(url, 390, 760, api);

/** Each of the manual's pictures is a laptop beside a phone, so that its pages know their shape beforehand. */
export async function photograph(name: string, laptop: Page, phone: Page): Promise<void> {
  const shots = await Promise.all([laptop, phone].map((page) => page.screenshot()));
  const both = await open("about:blank", 1690, 760);
  const images = shots.map((shot) => `<img src="data:image/png;base64,${shot.toString("base64")}">`);
  await both.setContent(`<body style="margin: 0; display: flex; gap: 20px; background: #000">${images.join("")}`);
  await both.screenshot({ path: `docs/pictures/${name}.jpg`, quality: 82 });
}
