import { env } from "cloudflare:workers";
import type { Context } from "hono";
import { html } from "hono/html";
import { originOf } from "../routes/caller.ts";
import { languageOf, pageHeaders } from "./document.ts";

const PLACEHOLDER = "https://your-server.example";

/** A page of the manual, in the reader's language if it has been translated. Its snippets name this server. */
export async function guide(c: Context): Promise<Response | undefined> {
  const page = c.req.param("page") ?? "playing";
  for (const language of new Set([languageOf(c), "en"])) {
    const file = await env.ASSETS.fetch(`https://assets/manual/${language}/${page}.txt`);
    if (!file.ok) continue;
    const origin = originOf(c.req.raw);
    const text = (await file.text()).split(PLACEHOLDER).join(`${html`${origin}`}`);
    return c.html(text, 200, pageHeaders(origin, false));
  }
  return undefined;
}
