import type { TemplateResult } from "lit";
import type { Identity, ModeName } from "../../shared/protocol/terms.ts";
import { identityName } from "../language/labels.ts";
import type { Localizer } from "../language/localizer.ts";
import { html } from "../lit.ts";
import { PRESENTATION } from "../modes/index.ts";
import { cardContent } from "../table/card.ts";
import { guideLink } from "../ui/guide.ts";

/** How each mode is played. This is read once, so it stays out of the first download. */

function teamSteps(t: Localizer): string[] {
  return [
    t("Only spymasters see the key, which says whose each word is."),
    t("The spymaster gives one word and a number: how many of the team’s words it points to."),
    t(
      "The operatives reveal cards one by one: at least one, and at most one more than the number. Any word but their own ends the turn.",
    ),
    t("The extra guess is for a word that you missed earlier."),
  ];
}

const STEPS: Record<ModeName, (t: Localizer) => string[]> = {
  classic: (t) => [
    ...teamSteps(t),
    t("The first team to find all its words wins. A team that reveals the assassin loses at once."),
  ],
  coop: (t) => [
    ...teamSteps(t),
    t(
      "After each turn the spymaster covers one blue word. Find all 9 red words before blue runs out, and avoid the assassin. Each blue word left is a point.",
    ),
  ],
  duet: (t) => [
    t("Two sides work together to find 15 agents. Each side sees only its own side of the key."),
    t(
      "Take turns to give a one-word clue and a number for your side’s agents. The other side guesses, as often as it dares.",
    ),
    t(
      "A bystander ends the turn, and an assassin loses the game. What is a bystander for you may be an agent for them.",
    ),
    t("When the turns run out it is sudden death: no clues, and no mistakes."),
    t("A small tag on a card names a side, and then what the card was for it."),
  ],
  puzzle: (t) => [
    t("Nine agents are hidden among 25 words. Follow the clues, and keep clear of the assassin."),
    t("The number says how many cards a clue means. A bystander ends the turn, and the next clue comes."),
    t("The extra guess is for a word that you missed earlier."),
    t("Your score is the agents that you have found when the clues run out, or when you meet the assassin."),
  ],
};

function sample(t: Localizer, identity: Identity, seed: number): TemplateResult {
  const card = { word: identityName(t, identity), revealed: identity };
  return html`<span class="card" data-identity=${identity} data-revealed>${cardContent({ card, secret: undefined, seed }, card.word, t.language)}</span>`;
}

export function rules(t: Localizer, mode: ModeName, server: string): TemplateResult {
  const advice = [
    t(
      "A clue is about meaning: no letters, position, rhyme, foreign words or gestures. It may not be a form of a word on the board.",
    ),
    t("Check your clue against the assassin before you give it."),
    ...(PRESENTATION[mode].hue ? [] : [t("Keep a straight face while they guess.")]),
  ];
  const keys = t(
    "By keyboard: arrows move on the board, Enter marks a card, S repeats the clue and the score, and W lists the words left.",
  );
  const items = (lines: string[]): TemplateResult[] => lines.map((line) => html`<li>${line}</li>`);
  return html`
    <p class="samples">${PRESENTATION[mode].identities.map((identity, index) => sample(t, identity, index * 2))}</p>
    <div class="rules">
      <div><h3>${t("The game")}</h3><ol>${items(STEPS[mode](t))}</ol></div>
      <div><h3>${t("Good advice")}</h3><ul>${items(advice)}</ul></div>
    </div>
    <p class="empty keyboard">${keys}</p>
    <p>${guideLink(t, server, "playing")}</p>`;
}
