import type { TemplateResult } from "lit";
import { request } from "../connection/api.ts";
import type { SavedList } from "../connection/storage.ts";
import type { Localizer } from "../language/localizer.ts";
import { html, nothing } from "../lit.ts";
import type { TableSetup } from "../panels/settings.ts";
import type { Screen } from "../state/screen.ts";
import { confirmButton } from "../ui/confirm-button.ts";
import { download } from "../ui/download.ts";
import { button, type Markup } from "../ui/widgets.ts";

/** The lists that a host can take without typing: the project's packs, the room's own, and those in this browser. */

const MOST_SAVED = 30;

function packNames(t: Localizer): Record<string, string> {
  return {
    children: t("Young children"),
    learners: t("Learners of English"),
    food: t("Food"),
    science: t("Science"),
    sport: t("Sport"),
    travel: t("Travel"),
    work: t("Work"),
  };
}

function savedLists({ storage }: Screen): SavedList[] {
  return storage.get("wordLists") ?? [];
}

/** With no list, it forgets the one of that name. */
export function keepList(screen: Screen, name: string, list?: SavedList): void {
  const others = savedLists(screen).filter((each) => each.name !== name);
  screen.storage.set("wordLists", [...(list ? [list] : []), ...others].slice(0, MOST_SAVED));
  screen.set({});
}

/** The mark at its start tells a spreadsheet that it is UTF-8. */
export function downloadList(name: string, words: readonly string[]): void {
  download(`${name || "words"}.txt`, `\ufeff${words.join("\n")}\n`);
}

function group(title: string, items: readonly Markup[]): Markup {
  if (items.every((each) => each === nothing)) return nothing;
  return html`<div class="stack"><h3>${title}</h3><div class="row wrap">${items}</div></div>`;
}

export function shelf(
  { t, screen, session, view }: TableSetup,
  take: (list: SavedList, isPack?: boolean) => unknown,
): TemplateResult {
  const packs = Object.entries(packNames(t)).map(([pack, name]) => {
    const load = async (): Promise<unknown> => {
      const all = await request<Record<string, string[]>>(`${screen.options.server}/packs.json`);
      return take({ name, words: all[pack] ?? [], language: "en" }, true);
    };
    return button(name, () => screen.attempt(load()));
  });
  const { ownWords } = session.api;
  const last = screen.storage.get("wordList");
  const { title } = view.settings;
  const recent: Markup[] = [
    ownWords && view.wordList
      ? button(t("This room’s list ({count})", { count: view.wordList.count }), () =>
          screen.attempt(
            ownWords().then(({ words }) => take({ name: title, words, language: view.wordList?.language })),
          ),
        )
      : nothing,
    last && !view.wordList
      ? button(t("Use my last list ({count})", { count: last.length }), () => take({ name: "", words: last }))
      : nothing,
  ];
  const saved = savedLists(screen).map((list) => {
    const forget = {
      t,
      label: t("Delete"),
      warning: t("It is kept only in this browser."),
      action: () => keepList(screen, list.name),
      options: { look: "quiet", name: `${t("Delete")}: ${list.name}` },
    } as const;
    return html`<div class="row saved">${button(`${list.name} (${list.words.length})`, () => take(list))}${confirmButton(forget)}</div>`;
  });
  return html`${group(t("Your lists"), [...recent, ...saved])}${group(t("Packs, in English"), packs)}`;
}
