import type { TemplateResult } from "lit";
import { browserStorage } from "../connection/storage.ts";
import type { Localizer } from "../language/localizer.ts";
import { html } from "../lit.ts";
import { Diary, dateText, localDate } from "../state/diary.ts";
import { portrait } from "../ui/art.ts";

/** The day's board on the home page. All of it is known to the browser, so it costs no request. */

export const diary = new Diary(browserStorage, location.origin);

export function today(t: Localizer): TemplateResult {
  const entry = diary.get(diary.today({ deck: t.deck }));
  const score = entry?.score;
  const facts = [
    score === undefined ? t("Three minutes, and the same for everyone.") : `${t("{score} of 9", { score })}.`,
    diary.streak > 0 && t("Your streak, in days: {count}.", { count: diary.streak }),
  ];
  // A newcomer is shown one main button, which is for playing with friends.
  const isRegular = diary.entries.length > 0;
  const label = score !== undefined ? t("Results") : entry ? t("Continue") : t("Play");
  return html`<section class="today" data-identity="red">
    <div class="rays">${portrait("red", 1)}</div>
    <div>
      <h2>${t("Today’s board")} <small>${dateText(t.language, localDate(), { day: "numeric", month: "short" })}</small></h2>
      <p>${facts.filter(Boolean).join(" ")}</p>
    </div>
    <div class="row">
      <a class="button ${isRegular ? "primary" : ""}" href="/daily" aria-label="${label}: ${t("Today’s board")}">${label}</a>
      <a class="button" href="/make">${t("Make a puzzle")}</a>
    </div>
  </section>`;
}
