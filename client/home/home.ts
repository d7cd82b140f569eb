import type { TemplateResult } from "lit";
import { chooseLanguage, type Region } from "../../shared/protocol/terms.ts";
import { refusalIn } from "../connection/api.ts";
import { createClub } from "../connection/clubs.ts";
import { browserStorage, type Preferences, tabStorage } from "../connection/storage.ts";
import gamesStyles from "../games/your-games.css";
import { yourGames } from "../games/your-games.ts";
import { catalogFor } from "../language/catalogs.ts";
import { noticeText } from "../language/labels.ts";
import { type Localizer, localizer } from "../language/localizer.ts";
import { LANGUAGE_NAMES, LANGUAGE_OPTIONS } from "../language/names.ts";
import { html, LitElement, nothing, state } from "../lit.ts";
import { paceQuestion, planQuestions } from "../panels/pace.ts";
import panels from "../panels/panels.css";
import { rules } from "../panels/rules.ts";
import { regionSelect } from "../panels/start.ts";
import { oneAtATime } from "../state/one-at-a-time.ts";
import { type Arrival, findTable, type Plan, type Show, startRoom, type Way } from "../state/start.ts";
import art from "../ui/art.css";
import base from "../ui/base.css";
import card from "../ui/card.css";
import { loadFonts } from "../ui/fonts.ts";
import { guideLink } from "../ui/guide.ts";
import { icon } from "../ui/icons.ts";
import { preloaded } from "../ui/preloaded.ts";
import theme from "../ui/theme.css";
import { askToFill, brand, button, type Field, field, type Markup, remark, select, warning } from "../ui/widgets.ts";
import { showQuestions } from "./audience.ts";
import { fan } from "./fan.ts";
import styles from "./home.css";
import { LiveTables } from "./live-tables.ts";
import { diary, today } from "./today.ts";
import { ways } from "./ways.ts";

const FONT_PATIENCE_MS = 1000;
const FIELD = "dialog input:not([type])";

/** The home page. It finds or starts a room, and tells the site, which puts a board in its place. */
class Home extends LitElement {
  static override styles = [theme, base, art, card, panels, styles, gamesStyles];

  @state() private preferences: Preferences = browserStorage.get("preferences") ?? {};
  @state() private name = this.preferences.name ?? "";
  @state() private code = location.pathname.startsWith("/join") ? location.hash.slice(1).replace("%20", " ") : "";
  @state() private region: Region | undefined;
  @state() private plan: Plan = {};
  @state() private show: Show = { crowds: "together", hasComputers: false, sharesNetwork: false };
  /** The code that carries games here from another device. */
  @state() private brought = location.hash.match(/games=([\w-]+)/)?.[1];
  /** The rules, or the way in that is waiting for a name. */
  @state() private dialog: "rules" | "club" | Way | undefined;
  @state() private clubTitle = "";
  @state() private problem = "";
  readonly #live = new LiveTables(this);
  readonly #once = oneAtATime();

  get #t(): Localizer {
    // The page's own `lang` is only what the server wrote before it knew.
    return localizer(catalogFor(this, chooseLanguage([this.preferences.language, this.lang, ...navigator.languages])));
  }

  /** The page preloads its font and its language, and would shift if it were drawn before they came. */
  protected override async scheduleUpdate(): Promise<void> {
    if (!this.hasUpdated) {
      const { deck } = this.#t;
      const ready = preloaded().then(() => loadFonts(location.origin, `a${LANGUAGE_NAMES[deck]}`));
      await Promise.race([ready, new Promise((resolve) => setTimeout(resolve, FONT_PATIENCE_MS))]);
    }
    super.scheduleUpdate();
  }

  protected override firstUpdated(): void {
    if (location.pathname.startsWith("/join")) this.renderRoot.querySelector("input")?.focus();
    if (this.brought) history.replaceState(null, "", location.pathname);
  }

  protected override updated(): void {
    const t = this.#t;
    const dialog = this.renderRoot.querySelector("dialog");
    if (dialog && !dialog.open) {
      dialog.showModal();
      this.#focusField();
    }
    document.title = `Codenames: ${t("play online with friends")}`;
    document.documentElement.lang = t.language;
    loadFonts(location.origin, `a${t("Red")}`);
  }

  protected override render(): TemplateResult {
    const t = this.#t;
    const chosenTheme = this.getAttribute("theme") ?? this.preferences.theme;
    return html`<div class="frame" lang=${t.language} dir=${t.direction} data-theme=${chosenTheme ?? "auto"}><div class="page">
      <header>
        ${brand()}
        <button type="button" class="link" @click=${() => (this.dialog = "rules")}>${t("How to play")}</button>
        ${select(t.language, LANGUAGE_OPTIONS, (language) => this.#prefer({ language }), t("Language"))}
      </header>
      <main>${today(t)}${this.#yourGames(t)}${this.#hero(t)}${ways(
        t,
        (way) => this.#start(way),
        (way) => this.#ask(way),
      )}${this.#live.render(t)}</main>
      <footer><p>${guideLink(t, location.origin, "playing")}</p><p>${t("An unofficial implementation. Codenames is a trademark of Czech Games Edition.")}</p></footer>
      ${this.#dialog(t)}
    </div></div>`;
  }

  #yourGames(t: Localizer): TemplateResult {
    return yourGames({
      t,
      diary,
      server: location.origin,
      storage: browserStorage,
      mark: "",
      brought: this.brought,
      refused: (problem) => Object.assign(this, { problem, code: this.brought, brought: undefined }),
      openRoom: (room) => this.#go(async () => ({ room })),
      openPuzzle: (id) => location.assign(`/p/${id}`),
    });
  }

  /** A code of ten characters brings another device's games. Any other, and a link, leads to a room. */
  #useCode(): unknown {
    const code = this.code.trim();
    if (!code) return askToFill(this.renderRoot, ".hero input");
    if (/^\w{5}[\s-]?\w{5}$/.test(code)) return Object.assign(this, { brought: code, code: "" });
    return this.#go(() => findTable(location.origin, code));
  }

  #hero(t: Localizer): TemplateResult {
    const find = (): unknown => this.#useCode();
    const missing = this.hasAttribute("missing") ? t("There is nothing at this address.") : "";
    const problem = (!this.dialog && this.problem) || missing;
    return html`<section class="hero">
      <div>
        <h1>${t("One word.")}<br><b>${t("Find your agents.")}</b></h1>
        <p class="lead">${t("Send a link and play in ten seconds. No account, on any screen, with two friends or two thousand.")}</p>
        <div class="row wrap">
          ${button(t("Start a room"), () => this.#ask("friends"), { look: "primary" })}
          <div class="row">
            ${field({ label: t("Have a code?"), value: this.code, input: (code) => Object.assign(this, { code, problem: "" }), enter: find })}
            ${button(t("Join"), find)}
          </div>
        </div>
        <div role="status">${problem ? warning(problem) : nothing}</div>
      </div>
      ${fan(t)}
    </section>`;
  }

  #dialog(t: Localizer): Markup {
    const { dialog } = this;
    if (!dialog) return nothing;
    const close = (): unknown => Object.assign(this, { dialog: undefined, problem: "" });
    const asking = (typing: Omit<Field, "enter">, go: () => unknown, more: Markup): TemplateResult => {
      const enter = (): unknown => (typing.value.trim() ? go() : askToFill(this.renderRoot, FIELD));
      return html`<div class="row">${field({ ...typing, enter })}${button(t("Continue"), enter, { look: "primary" })}</div>
        ${more}<div role="status">${this.problem ? warning(this.problem) : nothing}</div>`;
    };
    const starting = (way: Way): TemplateResult => {
      const typing = { label: t("Your name"), value: this.name, input: (name: string) => (this.name = name) };
      const region = html`<div class="choices">${regionSelect(t, this.region, (each) => (this.region = each))}</div>`;
      const questions =
        way === "audience"
          ? showQuestions(t, this.show, (show) => (this.show = show))
          : way === "duet"
            ? paceQuestion(t, this.plan.pace ?? "live", (pace) => (this.plan = { pace }))
            : planQuestions(t, this.plan, (plan) => (this.plan = plan));
      return html`${questions}${asking({ ...typing, autocomplete: "nickname" }, () => this.#start(way), region)}`;
    };
    const founding = (): TemplateResult =>
      asking(
        { label: t("Title"), value: this.clubTitle, input: (text) => (this.clubTitle = text) },
        () => this.#found(),
        remark(t("You get a club: its own tables, board of the day and standings, on your page.")),
      );
    const titles: Partial<Record<typeof dialog, string>> = {
      rules: t("How to play"),
      club: t("What is your community called?"),
      duet: t("Play Duet"),
      audience: t("Play with your audience"),
    };
    const title = titles[dialog] ?? t("Start a room");
    const content =
      dialog === "rules" ? rules(t, "classic", location.origin) : dialog === "club" ? founding() : starting(dialog);
    return html`<dialog aria-labelledby="dialog-title" data-panel=${dialog} @close=${close}><div class="rows">
      <h2 id="dialog-title">${title}</h2>${content}
      <button type="button" class="close" aria-label=${t("Close")} @click=${() => this.renderRoot.querySelector("dialog")?.close()}>${icon("close")}</button>
    </div></dialog>`;
  }

  #focusField(): void {
    this.renderRoot.querySelector<HTMLElement>(FIELD)?.focus();
  }

  #prefer(change: Preferences): void {
    this.preferences = { ...browserStorage.get("preferences"), ...change };
    browserStorage.set("preferences", this.preferences);
  }

  #ask(way: Way | "club"): void {
    Object.assign(this, { dialog: way, problem: "" });
  }

  #start(way: Way): Promise<void> {
    const t = this.#t;
    const name = this.name.trim();
    if (name) this.#prefer({ name });
    // This screen may be on the stream already.
    if (way === "audience") tabStorage.set("hideKey", true);
    return this.#go(() =>
      startRoom(location.origin, {
        way,
        name: name || t("Guest"),
        language: t.deck,
        region: this.region,
        ...this.plan,
        show: this.show,
      }),
    );
  }

  #found(): Promise<void> {
    return this.#attempt(async () => {
      const { club, token, secret } = await createClub(location.origin, {
        title: this.clubTitle,
        settings: { deck: this.#t.deck },
      });
      tabStorage.set(`secret ${club}`, secret);
      location.assign(`/c/${club}#owner=${token}`);
    });
  }

  #go(find: () => Promise<Arrival>): Promise<void> {
    return this.#attempt(async () =>
      this.dispatchEvent(new CustomEvent("codenames-arrival", { detail: await find(), bubbles: true })),
    );
  }

  async #attempt(request: () => Promise<unknown>): Promise<void> {
    await this.#once(request).catch((error: unknown) => (this.problem = noticeText(this.#t, refusalIn(error))));
  }
}

customElements.define("codenames-home", Home);
