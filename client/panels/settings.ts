import type { TemplateResult } from "lit";
import { isRunning } from "../../shared/game/state.ts";
import type { Settings } from "../../shared/protocol/settings.ts";
import { MODES, TEAMS } from "../../shared/protocol/terms.ts";
import type { View } from "../../shared/protocol/view.ts";
import type { RoomApi } from "../connection/api.ts";
import { LANGUAGE_OPTIONS } from "../language/names.ts";
import { html, nothing, state } from "../lit.ts";
import { PRESENTATION } from "../modes/index.ts";
import type { BoardState } from "../state/board-state.ts";
import { Part, part } from "../ui/part.ts";
import { button, type Choices, type Markup, remark, typed, warning } from "../ui/widgets.ts";
import { daringChoice } from "./daring.ts";
import { type Caption, choice, row, toggle } from "./form.ts";
import { paceHelp, paces } from "./pace.ts";
import { timerRows } from "./timer.ts";

type Switch = { [Name in keyof Settings]: Settings[Name] extends boolean ? Name : never }[keyof Settings];

/** As much of a board as its settings and its words need. A club's defaults can stand in for it. */
export interface TableSetup extends Pick<BoardState, "t" | "screen" | "game" | "rules" | "may"> {
  view: Pick<View, "club" | "settings" | "wordList" | "players">;
  session: Partial<Pick<BoardState["session"], "send">> & {
    api: Pick<RoomApi, "uploadWords"> &
      Partial<Pick<RoomApi, "mixWords" | "ownWords">> & { configure(patch: Partial<Settings>): Promise<unknown> };
  };
}

/** The room's settings. Whoever may not change one can still read it. */
class SettingsPanel extends Part<TableSetup> {
  /** What has been changed here and not yet come back, so that a quick second change builds on the first. */
  @state() private unsaved: Partial<Settings> = {};
  #saving: Promise<unknown> = Promise.resolve();

  protected override render(): TemplateResult {
    const { t } = this.input;
    return html`
      ${this.#lead()}${this.#game()}
      ${timerRows(t, this.#settings, this.#isHost ? (timer) => this.#save({ timer }) : undefined)}
      <details><summary>${t("House rules")}</summary><div class="rows">${this.#houseRules()}</div></details>
      <details><summary>${t("The room")}</summary><div class="rows">${this.#room()}</div></details>`;
  }

  /** The host sees what the next game will get, and the others what is in force (S8). */
  get #settings(): Settings {
    const { view, rules } = this.input;
    return { ...view.settings, ...(this.#isHost ? this.unsaved : { ...rules, ...this.unsaved }) };
  }

  get #isHost(): boolean {
    return this.input.may({ type: "settings", patch: { title: "" } });
  }

  /** One request at a time, so that they land in the order in which they were made. */
  #save(patch: Partial<Settings>): void {
    const { screen, session } = this.input;
    this.unsaved = { ...this.unsaved, ...patch };
    const saving = this.#saving.then(() => screen.attempt(session.api.configure(patch)));
    this.#saving = saving;
    void saving.then((isSaved) => {
      if (!isSaved) this.unsaved = {};
    });
  }

  protected override willUpdate(): void {
    const { settings } = this.input.view;
    const isPending = ([name, value]: [string, unknown]): boolean =>
      JSON.stringify(settings[name as keyof Settings]) !== JSON.stringify(value);
    this.unsaved = Object.fromEntries(Object.entries(this.unsaved).filter(isPending));
  }

  #choice<Name extends keyof Settings>(name: Name, caption: Caption, options: Choices<Settings[Name]>): TemplateResult {
    const allowed = options.filter(([value]) => this.input.may({ type: "settings", patch: { [name]: value } }));
    const change = (value: Settings[Name]): void => this.#save({ [name]: value });
    return choice(
      caption,
      this.#settings[name],
      allowed.length > 1 ? allowed : options,
      allowed.length > 1 ? change : undefined,
    );
  }

  #toggle(name: Switch, caption: Caption): TemplateResult {
    return toggle(
      this.input.t,
      caption,
      this.#settings[name],
      this.#isHost ? (on) => this.#save({ [name]: on }) : undefined,
    );
  }

  #text(caption: Caption, value: string, patchFor: (text: string) => Partial<Settings>): TemplateResult {
    if (!this.#isHost) return row(caption, html`<output dir="auto">${value}</output>`);
    return row(
      caption,
      html`<input dir="auto" .value=${value} @change=${(event: Event) => this.#save(patchFor(typed(event).trim()))}>`,
    );
  }

  #lead(): Markup {
    const { t, game } = this.input;
    if (!this.#isHost) return remark(t("These are the rules in force. The host can change them."));
    return isRunning(game)
      ? warning(t("Rules and words change from the next game, and the timer from the next turn."))
      : nothing;
  }

  #game(): Markup[] {
    const { t, view, screen, may } = this.input;
    const { mode } = this.#settings;
    const modes = MODES.map((each) => [each, PRESENTATION[each].name(t)] as const);
    const turns = ([9, 10, 11] as const).map((count) => [count, `${count}`] as const);
    const own = view.wordList ? [["custom", t("Your own ({count})", { count: view.wordList.count })] as const] : [];
    return [
      this.#choice("mode", { label: t("Mode"), help: PRESENTATION[mode].help(t) }, modes),
      mode === "duet"
        ? this.#choice("turns", { label: t("Turns"), help: t("More turns make an easier game.") }, turns)
        : nothing,
      this.#choice("pace", { label: t("Pace"), help: paceHelp(t, this.#settings.pace) }, paces(t)),
      this.#choice("deck", { label: t("Words"), help: t("The deck that the cards are dealt from.") }, [
        ...LANGUAGE_OPTIONS,
        ...own,
      ]),
      may({ type: "words" }) ? button(t("Use your own words"), () => screen.open("words")) : nothing,
      view.players.some(({ kind }) => kind === "computer") ? this.#choice("daring", ...daringChoice(t)) : nothing,
    ];
  }

  #houseRules(): Markup[] {
    const { t } = this.input;
    return [
      this.#choice(
        "referee",
        { label: t("Referee"), help: t("A forbidden clue is refused in private, costs the turn, or is not checked.") },
        [
          ["advise", t("Advises")],
          ["strict", t("Strict")],
          ["off", t("Off")],
        ],
      ),
      this.#choice("zeroClue", { label: t("A clue of zero"), help: t("How many guesses it allows.") }, [
        ["one", t("One")],
        ["unlimited", t("No limit")],
      ]),
      this.#choice(
        "coveredWords",
        { label: t("Revealed words as clues"), help: t("Whether a word is free again once its card is revealed.") },
        [
          ["allowed", t("Allowed")],
          ["forbidden", t("Forbidden")],
        ],
      ),
      this.#toggle("phrases", { label: t("Phrases"), help: t("Clues of two or three words, such as New York.") }),
      this.#toggle("spokenClues", {
        label: t("Spoken clues"),
        help: t("Say the word aloud and send only the number. Operatives then need no device."),
      }),
      this.#choice(
        "reveal",
        { label: t("Who reveals a card"), help: t("Any operative, or only once most of them have marked it.") },
        [
          ["anyone", t("Anyone")],
          ["majority", t("The majority")],
        ],
      ),
    ];
  }

  #room(): Markup[] {
    const { t } = this.input;
    // Fields follow only what has been saved, so text that is refused stays there to be corrected.
    const { title, teamNames } = this.input.view.settings;
    const { standing } = this.#settings;
    const { club } = this.input.view;
    const teams = TEAMS.map((team) =>
      this.#text(
        { label: team === "red" ? t("Name of the red team") : t("Name of the blue team") },
        teamNames?.[team] ?? "",
        (name) => {
          const names = { red: "", blue: "", ...this.#settings.teamNames, [team]: name };
          return { teamNames: names.red || names.blue ? names : null };
        },
      ),
    );
    const seating = standing
      ? t("While the host is away, visitors choose for themselves.")
      : t("For a class or a stream, let the host seat everyone.");
    return [
      this.#text({ label: t("Title"), help: t("Shown above the board and in the lobby.") }, title, (text) => ({
        title: text,
      })),
      ...teams,
      // A club's rooms need no invite, and are listed in the club alone (M4).
      club
        ? nothing
        : this.#choice(
            "access",
            { label: t("Who can join"), help: t("Anyone with the room’s address can always watch.") },
            [
              ["invite", t("Invited people")],
              ["open", t("Anyone")],
            ],
          ),
      this.#choice("seating", { label: t("Who chooses seats"), help: seating }, [
        ["free", t("Each player")],
        ["host", t("The host")],
      ]),
      this.#toggle("chat", { label: t("Chat"), help: t("Players can write to the table.") }),
      this.#toggle("filter", { label: t("Filter abuse"), help: t("Rude words in names and chat become stars.") }),
      club ? nothing : this.#toggle("listed", { label: t("Listed"), help: t("The room appears in the public lobby.") }),
      this.#toggle("standing", {
        label: t("Standing table"),
        help: t("Visitors run the games while the host is away."),
      }),
    ];
  }
}

export const settings = part("settings rows", SettingsPanel);
