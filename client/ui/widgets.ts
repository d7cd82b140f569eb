import type { TemplateResult } from "lit";
import type { Identity, SeatTeam } from "../../shared/protocol/terms.ts";
import { html, live, nothing } from "../lit.ts";

/** Small pieces of markup that many parts use. */

export type Markup = TemplateResult | typeof nothing;

export interface ButtonOptions {
  look?: "primary" | "quiet" | "danger";
  /** It stays focusable, so that focus is not lost. */
  disabled?: boolean;
  /** What a press does while it is disabled: say why. */
  explain?: () => unknown;
  /** A fuller name for screen readers. It must begin with the label. */
  name?: string;
}

export function button(
  label: string,
  action: (button: HTMLElement) => unknown,
  options: ButtonOptions = {},
): TemplateResult {
  const click = (event: Event): unknown =>
    options.disabled ? options.explain?.() : action(event.currentTarget as HTMLElement);
  return html`<button type="button" part="button" class="button ${options.look ?? ""}" aria-label=${options.name ?? nothing}
    aria-disabled=${options.disabled ? "true" : nothing} @click=${click}>${label}</button>`;
}

export type Choices<T> = readonly (readonly [value: T, name: string])[];

/** `name` is for a list that has no label round it. */
export function select<T>(value: T, choices: Choices<T>, change: (value: T) => unknown, name?: string): TemplateResult {
  const chosen = (event: Event): unknown => change((choices[Number(typed(event))] ?? [value])[0]);
  return html`<select aria-label=${name ?? nothing} @change=${chosen}>
    ${choices.map(([each, text], index) => html`<option value=${index} .selected=${live(each === value)}>${text}</option>`)}
  </select>`;
}

export function symbol(identity: Identity | SeatTeam): TemplateResult {
  return html`<span class="symbol" data-shape=${identity}></span>`;
}

/** A line in a quiet colour. */
export function remark(text: string): TemplateResult {
  return html`<p class="empty">${text}</p>`;
}

export function warning(text: string): TemplateResult {
  return html`<p class="warning">${text}</p>`;
}

/** Enter submits, since a sandboxed frame allows no forms. The Enter that ends an input method's word does not. */
export function onEnter(action: (field: Element) => unknown): (event: KeyboardEvent) => void {
  return (event) => {
    // Safari has ended the composition by then, and tells only by the key code.
    if (event.key !== "Enter" || event.isComposing || event.keyCode === 229) return;
    event.preventDefault();
    action(event.target as Element);
  };
}

export function typed(event: Event): string {
  return (event.target as HTMLInputElement).value;
}

export interface Field {
  label: string;
  value: string;
  input(value: string): unknown;
  enter(): unknown;
  autocomplete?: "nickname";
}

/** One line of text, whose label is also its placeholder. */
export function field({ label, value, input, enter, autocomplete }: Field): TemplateResult {
  return html`<input aria-label=${label} placeholder=${label} dir="auto" autocomplete=${autocomplete ?? "off"}
    autocapitalize=${autocomplete ? nothing : "off"} enterkeyhint="go" .value=${live(value)}
    @input=${(event: Event) => input(typed(event))} @keydown=${onEnter(enter)}>`;
}

/** The site's own logo, or ours. */
export function brand(): TemplateResult {
  return html`<slot name="logo" class="brand"><span translate="no">CODE<b>NAMES</b></span></slot>`;
}

/** In place of a whole screen: why there is none, and what can be done about it. */
export function stageMessage(text: string, next: Markup = nothing): TemplateResult {
  return html`<div class="stage message" tabindex="-1">${brand()}<p role="status">${text}</p>${next}</div>`;
}

/** For an empty field that is needed. The browser goes to it, and says so in its own words. */
export function askToFill(within: ParentNode, selector = "input"): void {
  const input = within.querySelector<HTMLInputElement>(selector);
  if (input) Object.assign(input, { required: true, value: "" }).reportValidity();
}
