import { type Context, Hono } from "hono";
import { html } from "hono/html";
import { hasLobby } from "../config.ts";
import { retiredPanel } from "./build.ts";
import { type Markup, type Page, render } from "./document.ts";
import { guide } from "./guide.ts";
import { oembed } from "./oembed.ts";
import { previewOf, SITE_NAME, subjectOf } from "./preview.ts";

/** The site's pages, each built from the element. */

type Attributes = Record<string, string | undefined>;

const HOME_TITLE = `${SITE_NAME}: play online with friends`;
/** The page keeps the room in its address, so the element need not remember it. */
const ROUTED = { "data-routed": "" };
const LOOK = ["theme", "lang", "picks"];
/** Never `server`: a link could then send this origin's tokens anywhere. */
const EMBEDDED = [...LOOK, "layout", "invite", "spectate", "player-name"];
/** Players see these screens, so the crowd's picks are off unless the link asks for them. */
const PUBLIC_BOARD = { spectate: "", layout: "board", picks: "hide" };

function attributesOf(attributes: Attributes): Markup[] {
  const given = Object.entries(attributes).filter(([, value]) => value !== undefined);
  return given.map(([name, value]) => html` ${name}="${value}"`);
}

function board(attributes: Attributes): Markup {
  return html`<codenames-board${attributesOf(attributes)}></codenames-board>`;
}

function fromQuery(c: Context, names: readonly string[]): Attributes {
  const isOff = (name: string, value: string): boolean => name === "spectate" && (value === "false" || value === "0");
  return Object.fromEntries(
    Object.entries(c.req.query()).filter(([name, value]) => names.includes(name) && !isOff(name, value)),
  );
}

/** The page of a room, a puzzle or a club. The element itself says that one is gone, in the visitor's language. */
async function page(
  c: Context,
  kind: Page["kind"],
  attributes: Attributes,
  id = c.req.param("id") ?? "",
): Promise<Response> {
  const name = id.toLowerCase();
  const holds = kind === "embed" ? subjectOf(name) : kind === "puzzle" || kind === "club" ? kind : "room";
  const preview = await previewOf(c, holds, name);
  const body = board({ ...attributes, [holds]: name, "data-view": kind === "replay" ? undefined : preview?.view });
  if (!preview) return render(c, { kind, title: SITE_NAME, body }, 404);
  return render(c, { kind, title: preview.title, subject: preview, body });
}

function puzzlePage(c: Context, id?: string): Promise<Response> {
  return page(c, "puzzle", { ...ROUTED, ...fromQuery(c, LOOK) }, id);
}

/** The board waits out of sight, so that starting a room needs no new page. */
function home(c: Context, status: 200 | 404 = 200): Promise<Response> {
  const look = fromQuery(c, LOOK);
  const attributes = attributesOf({
    ...look,
    lobby: hasLobby ? "" : undefined,
    missing: status === 404 ? "" : undefined,
  });
  const body = html`<codenames-home${attributes}></codenames-home><template><main><h1>${SITE_NAME}</h1>${board({ ...look, ...ROUTED })}</main></template>`;
  return render(c, { kind: "home", title: HOME_TITLE, body }, status);
}

/** A wrong address gets the home page, which says so in the visitor's language. */
export function missingPage(c: Context): Promise<Response> {
  return home(c, 404);
}

export const pages = new Hono()
  .get("/", (c) => home(c))
  .get("/join", (c) => home(c))
  // An older build's file. With this header, a page on another site gets a plain 404 and no error of CORS.
  .get("/builds/*", (c) => c.body(null, 404, { "access-control-allow-origin": "*", "cache-control": "no-store" }))
  .get("/panels/:name", retiredPanel)
  .get("/r/:id", (c) => page(c, "room", { ...ROUTED, ...fromQuery(c, [...LOOK, "spectate"]) }))
  .get("/r/:id/games/:number{[0-9]{1,9}}", (c) =>
    page(c, "replay", { ...fromQuery(c, LOOK), spectate: "", replay: c.req.param("number") }),
  )
  .get("/vote/:id", (c) => page(c, "vote", { ...fromQuery(c, LOOK), spectate: "" }))
  .get("/watch/:id", (c) => page(c, "watch", { ...PUBLIC_BOARD, ...fromQuery(c, [...LOOK, "layout"]) }))
  .get("/overlay/:id", (c) => page(c, "overlay", { ...PUBLIC_BOARD, ...fromQuery(c, LOOK) }))
  .get("/embed/:id", (c) => page(c, "embed", fromQuery(c, EMBEDDED)))
  .get("/daily", (c) => puzzlePage(c, "daily"))
  .get("/make", (c) => puzzlePage(c, "new"))
  .get("/p/:id", (c) => puzzlePage(c))
  .get("/c/:id", (c) => page(c, "club", { ...ROUTED, ...fromQuery(c, LOOK) }))
  .get("/guide/:page{[a-z-]+}?", async (c) => (await guide(c)) ?? missingPage(c))
  .get("/oembed", oembed);
