import type { TemplateResult } from "lit";
import { type Identity, REGIONS, type Region } from "../../shared/protocol/terms.ts";
import type { Localizer } from "../language/localizer.ts";
import { LANGUAGE_OPTIONS, regionName } from "../language/names.ts";
import { html, state } from "../lit.ts";
import { oneAtATime } from "../state/one-at-a-time.ts";
import type { Screen } from "../state/screen.ts";
import { type Arrival, findTable, type Plan, startRoom, type Way } from "../state/start.ts";
import { portrait } from "../ui/art.ts";
import { Part, part } from "../ui/part.ts";
import { askToFill, brand, button, type Choices, field, select } from "../ui/widgets.ts";
import { playNowButtons } from "./alone.ts";
import { planQuestions } from "./pace.ts";

const SEEDS: Record<Identity, number> = { red: 0, blue: 2, agent: 5, bystander: 3, assassin: 0 };

/** A few faces, to show what the game is. */
export function cast(identities: readonly Identity[]): TemplateResult {
  const card = (hue: Identity): TemplateResult =>
    html`<span class="card" data-identity=${hue} data-revealed>${portrait(hue, SEEDS[hue])}</span>`;
  return html`<div class="cast">${identities.map(card)}</div>`;
}

export function regionSelect(
  t: Localizer,
  region: Region | undefined,
  change: (region: Region | undefined) => unknown,
): TemplateResult {
  const regions: Choices<Region | undefined> = [undefined, ...REGIONS].map((each) => [
    each,
    `${t("Region")}: ${regionName(t, each)}`,
  ]);
  return select(region, regions, change, t("Region"));
}

/** A widget with no room yet: a name and one click. */
class Start extends Part<Screen> {
  @state() private region: Region | undefined;
  @state() private typedName: string | undefined;
  @state() private plan: Plan = {};
  @state() private code = "";
  readonly #once = oneAtATime();

  protected override render(): TemplateResult {
    const screen = this.input;
    const { t } = screen;
    const start = (): unknown => this.#start("friends");
    const find = (): unknown =>
      this.code.trim()
        ? this.#go(() => findTable(screen.options.server, this.code))
        : askToFill(this, "input[autocomplete=off]");
    return html`<div class="stage start" tabindex="-1">
      ${cast(["red", "bystander", "blue", "assassin"])}
      <h2>${brand()}</h2>
      ${planQuestions(t, this.plan, (plan) => (this.plan = plan))}
      <div class="row">
        ${field({ label: t("Your name"), value: this.#name, input: (name) => (this.typedName = name), enter: start, autocomplete: "nickname" })}
        ${button(t("Start a room"), start, { look: "primary" })}
      </div>
      <div class="row">
        ${field({ label: t("Have a code?"), value: this.code, input: (code) => (this.code = code), enter: find })}
        ${button(t("Join"), find)}
      </div>
      <div class="offers">
        <p>${t("On your own? Play now, with a computer partner.")}</p>${playNowButtons(t, (role) => this.#start(role))}
      </div>
      <div class="row wrap choices">
        ${select(t.language, LANGUAGE_OPTIONS, (language) => screen.prefer({ language }), t("Language"))}
        ${regionSelect(t, this.region, (region) => (this.region = region))}
      </div>
    </div>`;
  }

  get #name(): string {
    return this.typedName ?? this.input.name;
  }

  #start(way: Way): unknown {
    const { t, options } = this.input;
    const name = this.#name.trim();
    if (!name && way === "friends") return askToFill(this);
    if (name) this.input.prefer({ name });
    return this.#go(() =>
      startRoom(options.server, {
        way,
        name: name || t("Guest"),
        language: t.deck,
        region: this.region,
        ...this.plan,
      }),
    );
  }

  #go(find: () => Promise<Arrival>): Promise<unknown> {
    return this.#once(() => this.input.attempt(find().then((arrival) => this.input.owner.goTo(arrival))));
  }
}

export const start = part("first-screen whole", Start);
