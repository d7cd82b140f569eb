import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { frontFor, launch, productIn } from "../server/runtime.ts";
import { browser, open } from "./camera.ts";
import { club, crowd, daily, newRoom, table } from "./scenes.ts";

/** `npm run pictures`: the manual's pictures, the link preview and the app's icons, all taken from the product. */

const data = mkdtempSync(join(tmpdir(), "codenames-pictures-"));
const product = productIn(resolve("dist"), { vars: { ADDRESSES: "unknown" }, rates: {}, data });
const runtime = launch([product, frontFor(product, { host: "127.0.0.1", port: 0 })], data);

async function preview(server: string): Promise<void> {
  const page = await open(server, 1200, 630);
  const styles =
    ".today, .ways, footer, .wrap, header > :not(.brand) { display: none } header { height: 130px; font-size: 1.6em } .page { padding: 20px 40px }";
  await page.evaluate(`{ const sheet = new CSSStyleSheet(); sheet.replaceSync(${JSON.stringify(styles)});
    document.querySelector("codenames-home").shadowRoot.adoptedStyleSheets.push(sheet) }`);
  await page.screenshot({ path: "public/preview.png" });
}

async function icons(): Promise<void> {
  for (const size of [192, 512]) {
    const page = await open("about:blank", size, size);
    // With a margin, since a phone may cut an icon to a circle.
    await page.setContent(
      `<body style="margin: 0; padding: 12%; background: #cf3a28">${readFileSync("public/icon.svg", "utf8")}`,
    );
    await page.screenshot({ path: `public/icon-${size}.png` });
  }
}

try {
  const { origin } = await runtime.unsafeGetDirectURL(`${product.name}-front`);
  for (const take of [preview, icons, table, newRoom, daily, club, crowd]) await take(origin);
} finally {
  await Promise.all([browser.close(), runtime.dispose()]);
  rmSync(data, { recursive: true, force: true });
}
