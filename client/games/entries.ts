import type { TemplateResult } from "lit";
import type { Glance } from "../../shared/protocol/answers.ts";
import { dayOfId } from "../../shared/puzzle/days.ts";
import { HOUR_MS } from "../../shared/time.ts";
import type { PuzzleEntry } from "../connection/storage.ts";
import { playerName } from "../language/labels.ts";
import type { Localizer } from "../language/localizer.ts";
import { outcomeOf } from "../language/sentences.ts";
import { html } from "../lit.ts";
import { PRESENTATION } from "../modes/index.ts";
import { dateText, localDate } from "../state/diary.ts";
import { longWaitText } from "../table/clock.ts";
import { avatar } from "../ui/art.ts";
import { icon } from "../ui/icons.ts";
import { button } from "../ui/widgets.ts";

/** The lines of "Your games". */

interface Line {
  picture: unknown;
  name: string;
  status: string;
  facts: (string | false)[];
  isWaiting: boolean;
  open(): unknown;
}

function line(t: Localizer, { picture, name, status, facts, isWaiting, open }: Line): TemplateResult {
  const label = isWaiting ? t("Play") : t("Open");
  return html`<li ?data-waiting=${isWaiting}>
    ${picture}<p><b><bdi>${name}</bdi></b><small><b>${status}</b> · ${facts.filter(Boolean).join(" · ")}</small></p>
    ${button(label, open, { look: isWaiting ? "primary" : undefined, name: `${label}: ${name}` })}
  </li>`;
}

export function roomLine(t: Localizer, glance: Glance, open: () => unknown): TemplateResult {
  const { room, title, mode, pace, state, others, awaited, deadline, result } = glance;
  const namesOf = (people: Glance["others"]): string => t.list(people.map(({ name }) => playerName(t, name)));
  const status = {
    yours: t("Your move"),
    theirs:
      awaited[0]?.kind === "crowd"
        ? t("The crowd is voting.")
        : awaited.length > 0
          ? t("Waiting for {names}", { names: namesOf(awaited) })
          : t("Waiting"),
    seating: t("Waiting for players"),
    over: result ? outcomeOf(t, mode, result).headline : t("Game over"),
  }[state];
  const left = (deadline ?? 0) - Date.now();
  return line(t, {
    picture: avatar(room, others[0] ?? { id: "p1", kind: "person" }, mode === "duet" ? "agent" : "red"),
    name: title || namesOf(others) || t("Untitled table"),
    status,
    facts: [
      PRESENTATION[mode].name(t),
      left > HOUR_MS ? longWaitText(t, left, true) : pace === "slow" && t("Over days"),
    ],
    isWaiting: state === "yours",
    open,
  });
}

export function puzzleLine(
  t: Localizer,
  id: string,
  { title, clues, at }: PuzzleEntry,
  open: () => unknown,
): TemplateResult {
  const day = dayOfId(id);
  return line(t, {
    picture: html`<span class="emblem">${icon(title || clues ? "edit" : "calendar")}</span>`,
    name: title ?? (clues ? t("Your puzzle") : day ? t("The day’s board") : t("A puzzle")),
    status: title ? t("Published") : t("Not finished"),
    facts: [dateText(t.language, day?.date ?? localDate(at), { dateStyle: "medium" })],
    isWaiting: !title,
    open,
  });
}
