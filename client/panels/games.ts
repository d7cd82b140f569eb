import type { TemplateResult } from "lit";
import type { GameSummary } from "../../shared/protocol/answers.ts";
import { teamName } from "../language/labels.ts";
import { outcomeOf } from "../language/sentences.ts";
import { html, nothing, state } from "../lit.ts";
import { PRESENTATION } from "../modes/index.ts";
import type { BoardState } from "../state/board-state.ts";
import { Part, part } from "../ui/part.ts";
import { button, remark } from "../ui/widgets.ts";

function entry({ t, screen }: BoardState, { number, mode, result, players }: GameSummary): TemplateResult {
  const { headline, cause } = outcomeOf(t, mode, result);
  const replay = (): void => screen.set({ replay: number, panel: null });
  return html`<li data-team=${PRESENTATION[mode].victor(result) ?? "none"}>
    <p><b>${number}. ${headline}</b><small>${PRESENTATION[mode].name(t)} · ${cause}</small>
      <small dir="auto">${players && t.list(players.map(({ name }) => name))}</small></p>
    ${button(t("See the replay"), replay, { name: `${t("See the replay")}: ${number}` })}
  </li>`;
}

class Games extends Part<BoardState> {
  @state() private games: GameSummary[] | undefined;
  @state() private hasMore = false;

  protected override firstUpdated(): void {
    void this.#more();
  }

  protected override render(): TemplateResult {
    const { t, view } = this.input;
    if (!this.games?.length) return remark(this.games ? t("No game has finished here yet.") : t("Loading…"));
    const { red, blue } = view.wins;
    const wins = `${teamName(t, "red")} ${red}, ${teamName(t, "blue")} ${blue}`;
    return html`${red + blue > 0 ? html`<p>${t("Wins since the last shuffle: {wins}.", { wins })}</p>` : nothing}
      <ol class="games">${this.games.map((game) => entry(this.input, game))}</ol>
      ${this.hasMore ? button(t("Earlier games"), () => this.#more()) : nothing}`;
  }

  #more(): Promise<boolean> {
    const { screen, session } = this.input;
    const page = session.api.games(this.games?.at(-1)?.number).then(({ games }) => {
      this.games = [...(this.games ?? []), ...games];
      this.hasMore = (games.at(-1)?.number ?? 0) > 1;
    });
    return screen.attempt(page);
  }
}

export const games = part("past-games rows", Games);
