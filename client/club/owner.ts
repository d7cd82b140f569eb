import type { TemplateResult } from "lit";
import type { Body } from "../../shared/protocol/requests.ts";
import { DEFAULT_SETTINGS } from "../../shared/protocol/settings.ts";
import { tabStorage } from "../connection/storage.ts";
import type { CodenamesBoard } from "../element/board.ts";
import { html, nothing } from "../lit.ts";
import { snippets } from "../panels/embed.ts";
import { choice, copyable, row } from "../panels/form.ts";
import { settings, type TableSetup } from "../panels/settings.ts";
import { confirmButton } from "../ui/confirm-button.ts";
import { download } from "../ui/download.ts";
import { guideLink } from "../ui/guide.ts";
import { Part, part } from "../ui/part.ts";
import { button, type Markup, remark, typed, warning } from "../ui/widgets.ts";
import type { ClubContext } from "./lists.ts";
import { moderation } from "./moderation.ts";

/** A club's defaults, in the shape of a room's, so that a room's own panels can edit them. */
export function setupOf({ screen, club, view }: ClubContext): TableSetup {
  const { settings: defaults = DEFAULT_SETTINGS, wordList } = view;
  const shown = async <T>(request: Promise<T>): Promise<T> => request.finally(() => club.refresh());
  return {
    t: screen.t,
    screen,
    game: null,
    rules: defaults,
    may: () => true,
    view: { club: view.club, settings: defaults, wordList: wordList ?? undefined, players: [] },
    session: {
      api: {
        configure: (patch) => shown(club.api.amend({ settings: patch })),
        uploadWords: (list, options) => shown(club.api.uploadWords(list, options)),
      },
    },
  };
}

/** The owner's page: every control of the club, beside what its members see. */
class Owner extends Part<ClubContext> {
  #preview: CodenamesBoard | undefined;
  #previewed = "";

  protected override render(): TemplateResult {
    const { screen, view } = this.input;
    const { t } = screen;
    const fold = (title: string, content: unknown): TemplateResult =>
      html`<details><summary>${title}</summary><div class="rows">${content}</div></details>`;
    return html`<section class="box rows" part="panel">
        <h2>${t("Put it on your site")}</h2>${snippets(screen, "club", view.club, false)}
        <p>${t("On WordPress, the plugin signs your users in under their own names.")}
          <a href="${screen.options.server}/codenames-wordpress.zip" download>${t("Download the plugin")}</a></p>
        <p>${guideLink(t, screen.options.server, "your-site")}</p>
        ${this.#ownerLink()}
        ${this.#text({ label: t("Title") }, view.title, (title) => ({ title }), false)}
        ${this.#text({ label: t("Your page’s address"), help: t("Invitations and posts lead there.") }, view.page, (page) => ({ page: page || null }))}
        ${fold(t("Members"), this.#members())}
        ${fold(t("Words and rules"), [remark(t("New tables start with these.")), settings(setupOf(this.input))])}
        ${fold(t("Discord or Slack"), this.#webhook())}
        ${fold(t("Bans and puzzles"), moderation(this.input))}
        ${fold(t("Export or delete"), this.#leaving())}
      </section>
      <div class="stack previewed"><h3>${t("Preview")}</h3>${this.#livePreview()}</div>`;
  }

  /** Another element, as a site would have it. It is made anew when the club has changed. */
  #livePreview(): CodenamesBoard {
    const { screen, view } = this.input;
    const { localName, theme } = (this.getRootNode() as ShadowRoot).host as CodenamesBoard;
    const shown = JSON.stringify([view.title, view.access, view.puzzles]);
    if (!this.#preview || shown !== this.#previewed)
      this.#preview = document.createElement(localName) as CodenamesBoard;
    this.#previewed = shown;
    const look = { className: "preview", inert: true, theme, lang: screen.t.language };
    return Object.assign(this.#preview, look, { server: screen.options.server, club: view.club });
  }

  #text(
    caption: { label: string; help?: string },
    value: string | null | undefined,
    patchFor: (text: string) => Body<"clubPatch">,
    isAddress = true,
  ): TemplateResult {
    const { screen, club } = this.input;
    const save = async (event: Event): Promise<void> => {
      // The browser says what an address looks like, in the owner's language.
      if (!(event.target as HTMLInputElement).reportValidity()) return;
      if (await club.change((api) => api.amend(patchFor(typed(event).trim())))) screen.show(screen.t("Saved."));
    };
    return row(
      caption,
      html`<input type=${isAddress ? "url" : nothing} placeholder=${isAddress ? "https://" : nothing} dir="auto" autocomplete="off" .value=${value ?? ""} @change=${save}>`,
    );
  }

  #ownerLink(): TemplateResult {
    const { screen, club, view } = this.input;
    const { t, options } = screen;
    const caption = {
      label: t("Your link as the owner"),
      help: t("Keep it safe. It is the only way back to this page."),
    };
    return copyable(screen, caption, `${options.server}/c/${view.club}#owner=${club.ownerToken}`);
  }

  #members(): Markup[] {
    const { screen, club, view } = this.input;
    const { t } = screen;
    const access = [
      ["anyone", t("Anyone")],
      ["members", t("Members only")],
    ] as const;
    const secret = tabStorage.get(`secret ${view.club}`);
    const renew = {
      t,
      label: t("Make a new secret"),
      warning: t("Passes that were signed with the old one stop working."),
      action: () => club.change(async (api) => tabStorage.set(`secret ${view.club}`, (await api.newSecret()).secret)),
      options: {},
    };
    return [
      remark(
        t(
          "Your site vouches for a member by signing a pass with the club’s secret. Without passes everyone is a guest, and there are no standings.",
        ),
      ),
      html`<p class="pass-example"><code>&lt;codenames-board club="${view.club}" member="JWT"&gt;</code><br>
        <code>JWT (HS256): { "aud": "${view.club}", "sub": "42", "name": "Ada", "exp": …, "moderator": false }</code></p>`,
      choice({ label: t("Who may play"), help: t("Anyone can watch.") }, view.access, access, (chosen) =>
        club.change((api) => api.amend({ access: chosen })),
      ),
      secret
        ? copyable(
            screen,
            { label: t("The secret"), help: t("Copy it now. It is not shown after you close this tab.") },
            secret,
          )
        : nothing,
      confirmButton(renew),
    ];
  }

  #webhook(): Markup[] {
    const { screen, club, view } = this.input;
    const { t } = screen;
    const test = (): Promise<boolean> =>
      club.change(async (api) => {
        const { status } = await api.testWebhook();
        screen.show(
          status >= 200 && status < 300 ? t("A test has been posted.") : t("The test did not arrive."),
          !status || status >= 300,
        );
      });
    const status = view.webhookFailure?.status;
    const caption = { label: t("Webhook"), help: t("It is sent results, calls for players, and the day’s board.") };
    return [
      this.#text(caption, view.webhook, (webhook) => ({ webhook: webhook || null })),
      status === undefined
        ? nothing
        : warning(
            t("The webhook has failed ({status}), so nothing is posted to it. Replace it, or test it again.", {
              status: status || "–",
            }),
          ),
      view.webhook ? button(t("Send a test"), test) : nothing,
    ];
  }

  #leaving(): TemplateResult[] {
    const { screen, club, view } = this.input;
    const { t } = screen;
    const save = async (): Promise<void> =>
      download(`club-${view.club}.json`, JSON.stringify(await club.api.export(), null, 2));
    const relink = {
      t,
      label: t("Make a new owner’s link"),
      warning: t("The old one stops working."),
      action: () => club.change(async (api) => (club.ownerToken = (await api.newToken()).token)),
      options: {},
    };
    const erase = {
      t,
      label: t("Delete the club"),
      warning: t("Its members, standings, tables and puzzles are erased for everyone."),
      action: () => club.change((api) => api.erase()),
    };
    return [
      button(t("Download everything"), () => screen.attempt(save())),
      confirmButton(relink),
      confirmButton(erase),
    ];
  }
}

export const owner = part("owner columns", Owner);
