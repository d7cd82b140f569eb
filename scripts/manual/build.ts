import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { LANGUAGES } from "../../shared/protocol/terms.ts";
import { guideFaults, PAGES, TRANSLATED } from "./pages.ts";
import { renderPage } from "./render.ts";

/** Writes the pages that the Worker serves under `/guide`. They end in `.txt`, or the asset server would route them itself. */
export function buildManual(folder: string, build: string): void {
  cpSync("docs/pictures", `${folder}/pictures`, { recursive: true });
  for (const language of LANGUAGES) {
    const [fault] = guideFaults(language);
    if (fault) throw new Error(`languages/${language}/guide/${fault}`);
    mkdirSync(`${folder}/${language}`, { recursive: true });
    for (const page of language === "en" ? PAGES : TRANSLATED)
      writeFileSync(`${folder}/${language}/${page}.txt`, renderPage(page, language, build));
  }
}
