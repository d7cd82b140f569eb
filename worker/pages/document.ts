import type { Context } from "hono";
import { html } from "hono/html";
import { chooseLanguage, type Language } from "../../shared/protocol/terms.ts";
import { originOf } from "../routes/caller.ts";
import { buildName } from "./build.ts";
import { SITE_NAME } from "./preview.ts";

export type Markup = ReturnType<typeof html>;

export interface Page {
  /** Tells the page's script and styles which page this is. */
  kind: "home" | "room" | "vote" | "watch" | "embed" | "overlay" | "replay" | "puzzle" | "club";
  title: string;
  /** What a link to it unfurls to, if that is not the site itself. `path` is the address that can be embedded. */
  subject?: { path: string; description: string };
  body: Markup;
}

const DESCRIPTION =
  "Play the word game Codenames online. Send a link and play in ten seconds: no account, on any screen, with friends or on your own.";

/** A host's browser reads their stream's chat there, if they ask it to. */
const TWITCH_CHAT = "wss://irc-ws.chat.twitch.tv";

export function pageHeaders(origin: string, mayBeFramed: boolean): Record<string, string> {
  // By name as well as 'self', which a sandboxed frame does not have.
  const self = `'self' ${origin}`;
  const policy = [
    "default-src 'none'",
    `script-src ${self}`,
    `style-src ${self}`,
    `img-src ${self}`,
    `font-src ${self}`,
    `connect-src ${self} ${origin.replace("http", "ws")} ${TWITCH_CHAT}`,
    `manifest-src ${self}`,
    "base-uri 'none'",
    "form-action 'none'",
    "require-trusted-types-for 'script'",
    ...(mayBeFramed ? [] : ["frame-ancestors 'none'"]),
  ];
  return {
    "content-security-policy": policy.join("; "),
    "cache-control": "no-cache",
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
    "permissions-policy": "camera=(), microphone=(), geolocation=()",
    ...(origin.startsWith("https:") && { "strict-transport-security": "max-age=15552000" }),
    ...(!mayBeFramed && { "x-frame-options": "DENY" }),
  };
}

export function languageOf(c: Context): Language {
  return chooseLanguage([c.req.query("lang"), ...(c.req.header("accept-language")?.split(/[,;]\s*/) ?? [])]);
}

export async function render(
  c: Context,
  { kind, title, subject, body }: Page,
  status: 200 | 404 = 200,
): Promise<Response> {
  const build = await buildName();
  const description = subject?.description ?? DESCRIPTION;
  const origin = originOf(c.req.raw);
  const link = origin + (subject?.path ?? "/");
  const discovery = `${origin}/oembed?format=json&url=${encodeURIComponent(link)}`;
  const isFramed = kind === "embed" || kind === "overlay";
  const isBare = kind === "watch" || kind === "overlay";
  const files = `/builds/${build}`;
  // The browser may have chosen another language, which then costs it one more round trip.
  const language = languageOf(c);
  const page = html`<!doctype html>
<html lang="en" data-page="${kind}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<meta name="description" content="${description}">
<meta property="og:type" content="website">
<meta property="og:site_name" content="${SITE_NAME}">
<meta property="og:title" content="${title}">
<meta property="og:description" content="${description}">
<meta property="og:url" content="${link}">
<meta property="og:image" content="${origin}/preview.png">
<meta name="twitter:card" content="summary_large_image">
${subject && html`<link rel="alternate" type="application/json+oembed" href="${discovery}" title="${title}">`}
<link rel="icon" href="/icon.svg">
<link rel="apple-touch-icon" href="/icon-192.png">
${!isFramed && html`<link rel="manifest" href="/app.webmanifest">`}
<meta name="theme-color" content="#17191f" media="(prefers-color-scheme: dark)">
<meta name="theme-color" content="#e9e1cd" media="(prefers-color-scheme: light)">
<link rel="stylesheet" href="${files}/site.css">
${kind === "home" && html`<script type="module" src="${files}/home.js"></script>`}
${!isBare && html`<link rel="modulepreload" href="${files}/panels.js">`}
<link rel="modulepreload" href="${files}/${language}.js">
<link rel="preload" as="fetch" href="/fonts/latin.woff2" crossorigin>
<script type="module" src="${files}/embed.js"></script>
<script type="module" src="${files}/site.js"></script>
</head>
<body>
${kind === "home" ? body : html`<main><h1>${title}</h1>${body}</main>`}
<noscript>This game needs JavaScript.</noscript>
</body>
</html>`;
  return c.html(page, status, pageHeaders(origin, isFramed));
}
