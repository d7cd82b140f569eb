import type { ReactiveController, ReactiveControllerHost, TemplateResult } from "lit";
import type { Listing } from "../../shared/protocol/answers.ts";
import { listRooms } from "../connection/api.ts";
import type { Localizer } from "../language/localizer.ts";
import { html, nothing } from "../lit.ts";
import { PRESENTATION } from "../modes/index.ts";
import { Polling } from "../state/polling.ts";
import { avatar } from "../ui/art.ts";
import type { Markup } from "../ui/widgets.ts";

const HUES = { classic: "red", coop: "blue", duet: "agent" } as const;

function entry(
  t: Localizer,
  { room, title, mode, access, players, spectators, playing, pace }: Listing,
): TemplateResult {
  const name = title || t("Untitled table");
  const facts = [
    PRESENTATION[mode].name(t),
    pace && t("Over days"),
    t("{count} players", { count: players }),
    spectators > 0 && t("{count} watching", { count: spectators }),
    playing ? t("playing now") : t("Waiting for players"),
  ];
  const join = html`<a class="button primary" href="/r/${room}" aria-label="${t("Join")}: ${name}">${t("Join")}</a>`;
  return html`<li>
    ${avatar(room, { id: "p0", kind: "person" }, HUES[mode])}
    <p><b><bdi>${name}</bdi></b><small>${facts.filter(Boolean).join(" · ")}</small></p>
    <a class="button" href="/r/${room}?spectate" aria-label="${t("Watch")}: ${name}">${t("Watch")}</a>
    ${access === "open" ? join : nothing}
  </li>`;
}

/** The home page's public rooms. */
export class LiveTables implements ReactiveController {
  readonly #host: ReactiveControllerHost & HTMLElement;
  #rooms: Listing[] = [];
  readonly #polling = new Polling(() => this.#look());

  constructor(host: ReactiveControllerHost & HTMLElement) {
    this.#host = host;
    host.addController(this);
  }

  hostConnected(): void {
    if (this.#host.hasAttribute("lobby")) this.#polling.start();
  }

  hostDisconnected(): void {
    this.#polling.stop();
  }

  /** With no room, or with the directory down, it shows nothing. */
  render(t: Localizer): Markup {
    if (this.#rooms.length === 0) return nothing;
    return html`<section class="live"><h2>${t("Live now")}</h2><ul>${this.#rooms.map((room) => entry(t, room))}</ul></section>`;
  }

  async #look(): Promise<void> {
    this.#rooms = (await listRooms(location.origin).catch(() => ({ rooms: this.#rooms }))).rooms;
    this.#host.requestUpdate();
  }
}
