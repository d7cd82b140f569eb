import type { TemplateResult } from "lit";
import { html, keyed } from "../lit.ts";
import { Diary } from "../state/diary.ts";
import { ownerMark } from "../state/pass.ts";
import type { Screen } from "../state/screen.ts";
import { Part, part } from "../ui/part.ts";
import { onReturn } from "../ui/return.ts";
import { making } from "./making.ts";
import { solver } from "./solver.ts";

interface Input {
  screen: Screen;
  /** An id, `daily` or `new`. */
  name: string;
}

/** Each club, and each member of it, has its own. */
export function diaryOf({ storage, options: { server, club, member } }: Screen): Diary {
  return new Diary(storage, club ? `${server} ${club}${ownerMark(member)}` : server);
}

/** Whichever puzzle the element shows: one to solve, or one of this browser's own. */
class Puzzle extends Part<Input> {
  /** What `daily` stood for when it was asked for. Midnight must not take the board from under a solver. */
  #today: { asked: string; id: string } | undefined;

  constructor() {
    super();
    onReturn(this, this.#lookAgain);
  }

  /** A tab that was left open overnight comes back to the new day. */
  readonly #lookAgain = (): void => {
    this.#today = undefined;
    this.requestUpdate();
  };

  protected override render(): TemplateResult {
    const { screen, name } = this.input;
    const { options, t } = screen;
    const diary = diaryOf(screen);
    const days = options.club ? { club: options.club } : { deck: t.deck };
    if (this.#today?.asked !== JSON.stringify(days))
      this.#today = { asked: JSON.stringify(days), id: diary.today(days) };
    const id = name === "daily" ? this.#today.id : name;
    const go = (puzzle: string): void => {
      this.#today = undefined;
      screen.set({ puzzle, panel: null });
    };
    const { title, clues } = diary.get(id) ?? {};
    const content =
      id === "new" || title || clues
        ? making({ screen, diary, days, go, id: title ? id : undefined })
        : solver({ screen, diary, days, go, id, waits: !options.isOwnPage && !screen.state.puzzle });
    return html`${keyed(`${options.server} ${id}${ownerMark(options.member)}`, content)}`;
  }
}

export const puzzle = part("puzzles whole", Puzzle);
