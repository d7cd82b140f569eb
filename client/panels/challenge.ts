import type { TemplateResult } from "lit";
import { OBJECTIONS, type Objection } from "../../shared/protocol/terms.ts";
import { objectionName } from "../language/labels.ts";
import { html } from "../lit.ts";
import type { BoardState } from "../state/board-state.ts";
import { button } from "../ui/widgets.ts";

export function challenge({ t, screen, session }: BoardState): TemplateResult {
  const challenge = (reason?: Objection): Promise<boolean> => {
    screen.close();
    return screen.attempt(session.send({ type: "challenge", reason }));
  };
  const lead = t(
    "Play stops until the other spymaster concedes, you withdraw, or the host rules. After a minute the clue stands.",
  );
  return html`<p>${lead}</p>
    <div class="stack">${OBJECTIONS.map((reason) => button(objectionName(t, reason), () => challenge(reason)))}
      ${button(t("Another reason"), () => challenge())}</div>`;
}
