import type { TemplateResult } from "lit";
import { type Frame, framesOf } from "../../shared/game/replay.ts";
import type { FinishedGame } from "../../shared/protocol/answers.ts";
import type { Notice } from "../../shared/protocol/errors.ts";
import type { Settings } from "../../shared/protocol/settings.ts";
import { playsFor, TEAMS, type Team } from "../../shared/protocol/terms.ts";
import { RoomApi } from "../connection/api.ts";
import { noticeText, seatName, teamName } from "../language/labels.ts";
import type { Localizer } from "../language/localizer.ts";
import { keysLegend, outcomeOf, revealText } from "../language/sentences.ts";
import { html, nothing, state } from "../lit.ts";
import { PRESENTATION } from "../modes/index.ts";
import { pageLink } from "../state/links.ts";
import type { Screen } from "../state/screen.ts";
import { headline } from "../table/banner.ts";
import { facesOf } from "../table/card.ts";
import { grid } from "../table/grid.ts";
import { log } from "../table/log.ts";
import { tile } from "../table/score.ts";
import { notes } from "../table/sides.ts";
import { avatar } from "../ui/art.ts";
import { loadFonts } from "../ui/fonts.ts";
import { Part, part } from "../ui/part.ts";
import { brand, button, stageMessage, typed } from "../ui/widgets.ts";

interface Input {
  screen: Screen;
  room: string;
  number: number;
}

interface Recording {
  game: FinishedGame;
  settings: Settings;
  frames: Frame[];
}

/** What has just happened in a frame. */
function captionOf(t: Localizer, { game, card, identity }: Frame): string {
  if (game.result) return outcomeOf(t, game.mode, game.result).cause;
  if (card !== undefined && identity) return revealText(t, game.cards[card]?.word ?? "", identity);
  const turn = game.history.at(-1);
  if (!turn) return t("A new game is dealt.");
  return turn.clue ? t("A clue from {team}.", { team: teamName(t, turn.team) }) : t("No clue in time");
}

function whoseKey(t: Localizer, { keys, history }: Frame["game"]): string {
  const giver = history.at(-1)?.team;
  return keys || !giver ? keysLegend(t) : t("The colours are {team}’s key.", { team: teamName(t, giver) });
}

/** A finished game, move by move, with its key. It takes the place of the whole table. */
class Replay extends Part<Input> {
  @state() private recording: Recording | undefined;
  @state() private at = 0;
  @state() private refusal: Notice | undefined;
  #loaded = "";

  protected override willUpdate(): void {
    const { screen, room, number } = this.input;
    const source = `${screen.options.server} ${room} ${number}`;
    if (source !== this.#loaded) void this.#load(new RoomApi(screen.options.server, room), number);
    this.#loaded = source;
  }

  protected override render(): TemplateResult {
    const { recording, refusal } = this;
    const { screen, room } = this.input;
    const t = Object.assign(screen.t, { teamNames: recording?.settings.teamNames ?? null });
    const frame = recording?.frames[this.at];
    if (!frame) {
      return refusal ? stageMessage(noticeText(t, refusal), this.#exit(t)) : stageMessage(t("Loading…"));
    }
    const { game, card } = frame;
    const [red, blue] = TEAMS.map((team) => this.#team(t, recording, frame, team));
    const clues = notes(t("Clues"), log({ t, game }), "clues");
    return html`<div class="stage playing replay" tabindex="-1">
      ${this.#topBar(t, recording)}
      <div class="banner" part="banner" role="status">
        ${headline(t, game)}<div class="say"><p class="prompt">${captionOf(t, frame)}</p>${recording.game.keys ? html`<p class="facts">${whoseKey(t, game)}</p>` : nothing}</div>
      </div>
      ${grid({ t, room, game, faces: facesOf(game, card === undefined ? [] : [card]) })}
      ${this.#controls(t, recording.frames.length - 1)}
      ${screen.shape === "wide" ? html`<div class="side left">${red}${clues}</div><div class="side right">${blue}</div>` : [red, blue]}
    </div>`;
  }

  /** Back to the table that it was opened from, or else to the room's page. */
  #exit(t: Localizer): TemplateResult {
    const { screen, room } = this.input;
    if (screen.state.replay) return button(t("Back to the table"), () => screen.set({ replay: null }));
    return html`<a class="button" href=${pageLink(new RoomApi(screen.options.server, room))} target="_blank" rel="noopener">${t("Go to the room")}</a>`;
  }

  #topBar(t: Localizer, { game, settings }: Recording): TemplateResult {
    const date = game.endedAt && new Date(game.endedAt).toLocaleDateString(t.language, { dateStyle: "medium" });
    const facts = [
      settings.title || t("Room {id}", { id: this.input.room }),
      t("Game {number}", { number: game.number }),
      date,
    ];
    return html`<div class="top-bar">${brand()}<h2 dir="auto">${facts.filter(Boolean).join(" · ")}</h2>${this.#exit(t)}</div>`;
  }

  #team(t: Localizer, { game, settings }: Recording, frame: Frame, team: Team): TemplateResult {
    const score = PRESENTATION[game.mode].scores(t, frame.game, settings.turns)[team === "red" ? 0 : 1];
    const players = game.players?.filter((player) => playsFor(player.team, team)) ?? [];
    const person = (player: (typeof players)[number]): TemplateResult =>
      html`<li class="person">${avatar(this.input.room, player, player.team)}<span><bdi>${player.name}</bdi>
        <small>${player.team && player.role ? seatName(t, { team: player.team, role: player.role }) : nothing}</small></span></li>`;
    return html`<section class="box team score ${team}" part="panel" data-team=${team}>
      <h2>${tile(score)}</h2>${players.length > 0 ? html`<ul class="seats people">${players.map(person)}</ul>` : nothing}
    </section>`;
  }

  #controls(t: Localizer, last: number): TemplateResult {
    return html`<div class="controls"><div class="row" data-repeats>
      ${button(t("Back"), () => this.at--, { disabled: this.at === 0 })}
      <input type="range" aria-label=${t("Move")} min="0" max=${last} .value=${`${this.at}`}
        @input=${(event: Event) => (this.at = Number(typed(event)))}>
      ${button(t("Next move"), () => this.at++, { look: "primary", disabled: this.at === last })}
    </div></div>`;
  }

  async #load(api: RoomApi, number: number): Promise<void> {
    const loading = Promise.all([api.game(number), api.view()]).then(([game, { settings }]) => {
      Object.assign(this, { recording: { game, settings, frames: framesOf(game) }, at: 0 });
      loadFonts(api.server, game.cards.map(({ word }) => word).join());
    });
    await this.input.screen.attempt(loading, (refusal) => !!Object.assign(this, { refusal, recording: undefined }));
  }
}

export const replay = part("recording whole", Replay);
