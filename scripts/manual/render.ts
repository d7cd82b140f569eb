import { existsSync, readFileSync } from "node:fs";
import { escapeUTF8 } from "entities";
import { Marked, type RendererObject } from "marked";
import { NAMES, RIGHT_TO_LEFT } from "../../languages/tags.ts";
import { LANGUAGES, type Language } from "../../shared/protocol/terms.ts";
import { englishMessages } from "../languages/messages.ts";
import { anchorsOf, PAGES, sourceOf, TRANSLATED, tokensIn } from "./pages.ts";

/** One page of the manual as the site shows it. A link or a label that leads nowhere fails the build. */

const MESSAGES = englishMessages();

function labelIn(language: Language, english: string): string {
  if (!MESSAGES.has(english)) throw new Error(`The manual names a label that the interface lacks: ${english}`);
  const catalog: Record<string, string> = JSON.parse(readFileSync(`languages/${language}/messages.json`, "utf8"));
  return escapeUTF8(catalog[english] ?? english);
}

function titleOf(page: string, language: Language): string {
  return escapeUTF8(tokensIn(sourceOf(page, language), "heading")[0]?.text ?? "");
}

/** Undefined for a file of the repository, which the site does not have. */
function addressOf(href: string, from: string, language: Language): string | undefined {
  if (/^https?:/.test(href)) return href;
  if (href.startsWith("../") && existsSync(`docs/${href}`)) return undefined;
  const [file, anchor] = href.split("#");
  const page = file ? file.replace(/\.md$/, "") : from;
  if (!PAGES.includes(page) || (anchor && !anchorsOf(page).includes(anchor)))
    throw new Error(`A link in ${from}.md leads nowhere: ${href}`);
  const query = TRANSLATED.includes(from) && TRANSLATED.includes(page) ? `?lang=${language}` : "";
  return `${file ? `/guide/${page}${query}` : ""}${anchor ? `#${anchor}` : ""}`;
}

function articleOf(page: string, language: Language): string {
  const anchors = anchorsOf(page);
  const renderer: RendererObject = {
    heading({ depth, tokens }) {
      return `<h${depth} id="${anchors.shift()}">${this.parser.parseInline(tokens)}</h${depth}>`;
    },
    link({ href, tokens }) {
      const [address, text] = [addressOf(href, page, language), this.parser.parseInline(tokens)];
      return address ? `<a href="${escapeUTF8(address)}">${text}</a>` : text;
    },
    image({ href, text }) {
      if (!existsSync(`docs/${href}`)) throw new Error(`${page}.md shows a picture that is missing: ${href}`);
      return `<img src="/manual/${href}" alt="${escapeUTF8(text)}">`;
    },
    strong: ({ text }) => TRANSLATED.includes(page) && `<b class="label">${labelIn(language, text)}</b>`,
  };
  // What scrolls sideways must be reachable by keyboard.
  return new Marked({ renderer })
    .parse(sourceOf(page, language), { async: false })
    .replace(/<(pre|table)>/g, '<$1 tabindex="0">');
}

function contentsOf(page: string, language: Language): string {
  const anchors = anchorsOf(page);
  const links = tokensIn(sourceOf(page, language), "heading").flatMap(({ depth, text }, index) =>
    depth === 2 ? `<li><a href="#${anchors[index]}">${escapeUTF8(text)}</a></li>` : [],
  );
  return `<ul>${links.join("")}</ul>`;
}

function navigationOf(page: string, language: Language): string {
  const entry = (each: string): string =>
    each === page
      ? `<li><a href="#" aria-current="page">${titleOf(each, language)}</a>${contentsOf(each, language)}</li>`
      : `<li><a href="/guide/${each}${TRANSLATED.includes(page) ? `?lang=${language}` : ""}">${titleOf(each, language)}</a></li>`;
  const english = language === "en" ? ["deploying", "programming", "contributing"] : [];
  return `<nav><ul>${[...new Set([...TRANSLATED, ...english, page])].map(entry).join("")}</ul></nav>`;
}

function languageMenu(language: Language): string {
  const links = LANGUAGES.map((tag) => `<a href="?lang=${tag}" lang="${tag}">${NAMES[tag]}</a>`);
  return `<details><summary>${labelIn(language, "Language")}</summary><p>${links.join("")}</p></details>`;
}

export function renderPage(page: string, language: Language, build: string): string {
  return `<!doctype html>
<html lang="${language}" dir="${RIGHT_TO_LEFT.includes(language) ? "rtl" : "ltr"}" data-page="guide">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Codenames: ${titleOf(page, language)}</title>
<link rel="icon" href="/icon.svg">
<link rel="stylesheet" href="/builds/${build}/guide.css">
<script type="module" src="/builds/${build}/site.js"></script>
</head>
<body>
<header><a class="brand" href="/" translate="no">CODE<b>NAMES</b></a>${TRANSLATED.includes(page) ? languageMenu(language) : ""}</header>
${navigationOf(page, language)}
<main>${articleOf(page, language)}</main>
</body>
</html>`;
}
