import format, { type CompiledMessage } from "icu-minify/format";
import { RIGHT_TO_LEFT } from "../../languages/tags.ts";
import type { Settings } from "../../shared/protocol/settings.ts";
import type { Language } from "../../shared/protocol/terms.ts";
import { fill } from "../../shared/text.ts";

/** One language's ICU messages, as the build compiles them, by their English. */
export interface Catalog {
  language: Language;
  /** The language that was asked for, even while English stands in for it. New games are dealt in it. */
  deck: Language;
  messages: Readonly<Record<string, CompiledMessage>>;
}

type Values = Record<string, string | number>;

/** Says an English message in one board's language. It is passed round, since each board on a page has its own. */
export interface Localizer {
  (message: string, values?: Values): string;
  language: Language;
  deck: Language;
  direction: "ltr" | "rtl";
  list(items: readonly string[]): string;
  /** What this table calls its teams. */
  teamNames: Settings["teamNames"];
}

/** Making one of these costs more than the rest of a sentence. */
function kept<T>(Format: new (language?: Intl.LocalesArgument) => T): (language?: Intl.LocalesArgument) => T {
  const made: Record<string, T> = {};
  return (language) => (made[`${language}`] ??= new Format(language));
}

const listFormat = kept(Intl.ListFormat);
const formatters = {
  getDateTimeFormat: Intl.DateTimeFormat,
  getNumberFormat: kept(Intl.NumberFormat),
  getPluralRules: kept(Intl.PluralRules),
};

/** A name that is written the other way must not carry the words round it along. */
function isolated<T>(value: T, direction: Localizer["direction"]): T | string {
  const against = direction === "rtl" ? /[^\u0590-\u08ff ]/ : /[\u0590-\u08ff]/;
  return typeof value === "string" && against.test(value) ? `\u2068${value}\u2069` : value;
}

export function localizer({ language, deck, messages }: Catalog, teamNames: Settings["teamNames"] = null): Localizer {
  const direction = RIGHT_TO_LEFT.includes(language) ? ("rtl" as const) : ("ltr" as const);
  const say = (message: string, given: Values = {}): string => {
    const translation = messages[message];
    const values = Object.fromEntries(Object.entries(given).map(([name, value]) => [name, isolated(value, direction)]));
    return translation ? `${format(translation, language, values, { formatters })}` : fill(message, values);
  };
  const list = (items: readonly string[]): string =>
    // The mark keeps a list of Latin names from being laid out from the left.
    (direction === "rtl" && items[1] ? "\u200f" : "") +
    listFormat(language).format(items.map((item) => isolated(item, direction)));
  return Object.assign(say, { language, deck, direction, list, teamNames });
}
