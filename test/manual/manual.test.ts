import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { PAGES, sourceOf, tokensIn } from "../../scripts/manual/pages.ts";
import { parse } from "../../shared/protocol/fields.ts";
import { DEFAULT_LIMITS } from "../../shared/protocol/limits.ts";
import { requestSchemas } from "../../shared/protocol/requests.ts";
import { cards, launchBrowser, newPage, sees } from "../support/browser.ts";
import { foundClub } from "../support/club.ts";
import { blunderThrough } from "../support/puzzle.ts";
import { caller, openRoom } from "../support/room.ts";
import { newProject } from "./project.ts";

/** The manual's snippets, run as they are written against the installed package. */

const SOURCES = {
  README: readFileSync("README.md", "utf8"),
  ...Object.fromEntries(PAGES.map((page) => [page, sourceOf(page)])),
};
const SNIPPETS = Object.entries(SOURCES).flatMap(([page, source]) =>
  tokensIn(source, "code").flatMap(({ lang, text }) => (lang ? { page, lang, text } : [])),
);
/** These are how this repository is built and tested, or need an account at Cloudflare, or the machine's own services. */
const NOT_RUN_HERE = /^npm (start|run) |^npx tsx |wrangler login|systemctl|^\[\[routes/m;

const used = new Set();
function snippets(lang, matching = /./) {
  const found = SNIPPETS.filter((each) => each.lang === lang && matching.test(`${each.page} ${each.text}`));
  for (const each of found) used.add(each);
  expect(found).not.toEqual([]);
  return found.map(({ text }) => text);
}

const project = newProject();
const SECRET = "a-long-random-secret";
let [server, browser] = [];
const here = (text) => text.replace(/https:\/\/(your-server|old)\.example|http:\/\/127\.0\.0\.1:8787/g, server.url);

beforeAll(async () => {
  execFileSync("npm", ["pack", "--ignore-scripts", "--silent", "--pack-destination", project.folder]);
  expect(await project.shell(snippets("sh", /npx codenames/)[0])).toContain("--trust-proxy");
  [server, browser] = await Promise.all([project.serve({ CODENAMES_OPERATOR_SECRET: SECRET }), launchBrowser()]);
});

afterAll(async () => {
  await Promise.all([server?.remove(), browser?.close()]);
  rmSync(project.folder, { recursive: true });
});

async function servesAGameAndADay({ url }) {
  const room = await openRoom(url);
  await room.clue(room.first);
  expect((await room.guess(room.first, "assassin")).result.winner).toBe(room.second);
  const { puzzle } = await caller(url)("GET", "/puzzles/daily");
  expect((await blunderThrough(caller(url), puzzle)).key).toHaveLength(25);
  const page = await newPage(browser);
  for (const path of [`/r/${room.id}?spectate`, "/daily"]) {
    await page.goto(url + path);
    await expect.poll(() => cards(page).count()).toBe(25);
  }
  expect(await (await fetch(`${url}/guide`)).text()).toContain("Play with friends");
  await page.context().close();
}

test("installed from a tarball, it serves a game and a day's board", () => servesAGameAndADay(server));

test("installed from a git URL, it does too", async () => {
  const other = newProject();
  onTestFinished(() => rmSync(other.folder, { recursive: true }));
  await other.shell(`npm install --no-audit --no-fund "git+file://${resolve(".")}"`);
  const installed = await other.serve();
  await servesAGameAndADay(installed).finally(() => installed.remove());
});

test("the programmer's commands play a turn, a puzzle's move and a vote", async () => {
  const output = await project.shell(here(snippets("sh", /^programming/).join("\n")));
  for (const part of ['"assassin"', '"guess"', /"adventure".*"guesses":\[\d/, /"revealed":"\w+"/, '{"counted":1}'])
    expect(output).toMatch(part);
});

test("the programmer's bot finishes a game, and the engine makes a move", async () => {
  const outputs = [];
  for (const program of snippets("js", /^programming/)) {
    writeFileSync(`${project.folder}/program.js`, here(program));
    outputs.push(await project.shell("node --experimental-websocket program.js"));
  }
  expect(outputs).toEqual([expect.stringContaining("reason:"), expect.stringMatching(/^null\nguess /)]);
});

test("the frames in JSON are well formed", () => {
  const { command, crowdVote } = requestSchemas(DEFAULT_LIMITS);
  for (const frame of snippets("json").map((text) => JSON.parse(text)))
    expect(parse(frame.type === "vote" ? crowdVote : command, frame)).toEqual(frame);
});

test("the operator's commands move a room, and remove it", async () => {
  const [room, other] = [await openRoom(server.url), await project.serve({ CODENAMES_OPERATOR_SECRET: SECRET })];
  onTestFinished(() => other.remove());
  const script = snippets("sh", /^deploying.*\$SECRET/s)
    .reverse()
    .join("\n");
  await project.shell(here(script).replace("https://new.example", other.url), { SECRET, ROOM: room.id });
  await expect(room.view()).rejects.toThrow("no such room");
  expect((await caller(other.url)("GET", `/rooms/${room.id}`, room.red.spymaster)).game.key).toEqual(room.key);
});

test("the signers of passes are the files that the other tests run", () => {
  for (const [lang, ending] of [
    ["js", "mjs"],
    ["php", "php"],
    ["python", "py"],
  ])
    expect(snippets(lang, /^integrations.*hmac/is)).toEqual([
      readFileSync(`integrations/passes/pass.${ending}`, "utf8").trim(),
    ]);
});

test("the React component passes the type checker", async () => {
  symlinkSync(resolve("node_modules/@types/react"), `${project.folder}/node_modules/react`);
  writeFileSync(`${project.folder}/table.tsx`, snippets("jsx")[0]);
  const flags = "--noEmit --skipLibCheck --noImplicitAny false --module nodenext --jsx preserve";
  expect(await project.shell(`"${resolve("node_modules/.bin/tsc")}" ${flags} table.tsx`)).toBe("");
});

test("every snippet of HTML shows what it names, in the manual's colours", async () => {
  const [room, club] = [await openRoom(server.url), await foundClub(caller(server.url))];
  const pass = (await club.member("Ada")).token;
  const [signer, route] = [
    snippets("js", /^integrations.*function signPass/s),
    snippets("js", /^integrations.*"\/pass"/s),
  ];
  const siteCode = `${signer}\nconst [CLUB, SECRET] = ${JSON.stringify([club.club, club.secret])};
    export let givePass;
    const app = { post: (_, handler) => (givePass = handler) };\n${route}`;
  writeFileSync(`${project.folder}/site.js`, siteCode);
  const { givePass } = await import(`${project.folder}/site.js`);

  let html = "";
  const site = createServer(({ url }, response) => {
    if (url === "/pass")
      givePass({ user: { id: 7, name: "Ada" } }, { json: (body) => response.end(JSON.stringify(body)) });
    else response.writeHead(200, { "content-type": "text/html" }).end(html);
  });
  await once(site.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void site.close());

  for (const snippet of snippets("html")) {
    const script = snippet.includes("embed") ? "" : `<script type="module" src="${server.url}/embed.js"></script>`;
    const filled = here(snippet).replace("ROOM", room.id).replace("CLUB", club.club).replace("PASS", pass);
    html = `<!doctype html><style>${snippets("css").join("")}</style>${script}${filled}`;
    const page = await newPage(browser, { viewport: { width: 1100, height: 800 } });
    await page.goto(`http://127.0.0.1:${site.address().port}`);
    const frame = snippet.includes("iframe") ? page.frameLocator("iframe") : page;
    if (snippet.includes("daily")) await frame.getByRole("button", { name: "Play", exact: true }).click();
    if (snippet.includes("CLUB")) await sees(frame, /PASS|pass/.test(snippet) ? "Ada" : "Night Owls");
    else await expect.poll(() => cards(frame).count()).toBe(25);
    if (frame === page)
      expect(await page.locator('[part="frame"]').evaluate((each) => getComputedStyle(each).color)).toBe(
        "rgb(17, 17, 17)",
      );
    expect(page.errors).toEqual([]);
    await page.context().close();
  }
});

test("no snippet has been left out", () => {
  expect(SNIPPETS.filter((each) => !used.has(each) && !NOT_RUN_HERE.test(each.text))).toEqual([]);
});
