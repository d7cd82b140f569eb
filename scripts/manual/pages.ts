import { existsSync, readdirSync, readFileSync } from "node:fs";
import { marked, type Token } from "marked";

/** The manual's pages, and what their translations must have in common with them. */

/** These are for players and owners, and so are in every language. The site lists them in this order. */
export const TRANSLATED = ["playing", "your-site", "streaming", "glossary"];

export const PAGES = readdirSync("docs").flatMap((file) => file.match(/^(.+)\.md$/)?.[1] ?? []);

export function sourceOf(page: string, language = "en"): string {
  const path = language === "en" ? `docs/${page}.md` : `languages/${language}/guide/${page}.md`;
  return existsSync(path) ? readFileSync(path, "utf8") : "";
}

/** Every piece of one type in a page, in order. */
export function tokensIn<Type extends Token["type"]>(source: string, type: Type): Extract<Token, { type: Type }>[] {
  const found: Token[] = [];
  marked.walkTokens(marked.lexer(source), (token) => void found.push(token));
  return found.filter((token): token is Extract<Token, { type: Type }> => token.type === type);
}

/** As GitHub makes them. A translation takes the English page's, so that a link works in every language. */
export function anchorsOf(page: string): string[] {
  return tokensIn(sourceOf(page), "heading").map(({ text }) =>
    text
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

function skeletonOf(source: string): Record<string, string[]> {
  return {
    headings: tokensIn(source, "heading").map(({ depth }) => `${depth}`),
    "tables' rows": tokensIn(source, "table").map(({ rows }) => `${rows.length}`),
    "lists' items": tokensIn(source, "list").map(({ items }) => `${items.length}`),
    labels: tokensIn(source, "strong")
      .map(({ text }) => text)
      .sort(),
    links: [...tokensIn(source, "link"), ...tokensIn(source, "image")].map(({ href }) => href).sort(),
    code: [...tokensIn(source, "code"), ...tokensIn(source, "codespan")].map(({ text }) => text).sort(),
  };
}

/** Where a language's pages have fallen behind the English. */
export function guideFaults(language: string): string[] {
  return TRANSLATED.flatMap((page) => {
    const [english, own] = [skeletonOf(sourceOf(page)), skeletonOf(sourceOf(page, language))];
    return Object.entries(english).flatMap(([part, wanted]) => {
      const given = own[part] ?? [];
      const odd = [...wanted, ...given].filter((each) => wanted.includes(each) !== given.includes(each));
      return `${wanted}` === `${given}` ? [] : `${page}.md: its ${part} differ. ${odd.join(" | ")}`;
    });
  });
}
