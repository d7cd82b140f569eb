import type { TemplateResult } from "lit";
import type { Pace } from "../../shared/protocol/terms.ts";
import type { Localizer } from "../language/localizer.ts";
import { nothing } from "../lit.ts";
import { PRESENTATION } from "../modes/index.ts";
import type { Plan } from "../state/start.ts";
import type { Choices, Markup } from "../ui/widgets.ts";
import { options } from "./options.ts";

export function paces(t: Localizer): Choices<Pace> {
  return [
    ["live", t("Now")],
    ["slow", t("Over days")],
  ];
}

export function paceHelp(t: Localizer, pace: Pace): string {
  return pace === "live" ? t("Everyone plays at the same time.") : t("Each moves when they have time.");
}

export function paceQuestion(t: Localizer, pace: Pace, change: (pace: Pace) => unknown): TemplateResult {
  const answers = paces(t).map(([value, label]) => ({ value, label, help: paceHelp(t, value) }));
  return options(t("When do you play?"), pace, answers, change);
}

/** A live room suits its game to whoever comes. A slow room's host has left by then, and so says it beforehand. */
export function planQuestions(t: Localizer, plan: Plan, change: (plan: Plan) => unknown): Markup[] {
  const { pace = "live", isForTwo = false } = plan;
  const games = [
    { value: false, label: t("Two teams"), help: PRESENTATION.classic.help(t) },
    { value: true, label: t("Duet"), help: t("For the two of you.") },
  ];
  return [
    paceQuestion(t, pace, (each) => change({ ...plan, pace: each })),
    pace === "slow" ? options(t("Which game?"), isForTwo, games, (each) => change({ pace, isForTwo: each })) : nothing,
  ];
}
