/** How the benchmark prints what it has measured, and judges it. */

/** Each side's samples, round by round. */
export type Rounds = Record<"product" | "floor", number[][]>;

export interface Ratio {
  median: number;
  /** The middle half of the rounds lies between these. */
  low: number;
  high: number;
}

/** With fewer, the slowest hundredth is a handful of accidents. */
const SAMPLES_FOR_P99 = 1000;
/** A middle half that is wider than this share of the median says more about the machine than about the code. */
const WIDEST = 0.25;

export const results: { text: string; isMet: boolean }[] = [];

function quantile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  const place = (sorted.length - 1) * share;
  const [below = Number.NaN, above = below] = sorted.slice(Math.floor(place));
  return below + (above - below) * (place % 1);
}

export function median(values: readonly number[]): number {
  return quantile(values, 0.5);
}

export function times(values: readonly number[]): string {
  const tail =
    values.length >= SAMPLES_FOR_P99
      ? `p99 ${quantile(values, 0.99).toFixed(2)}`
      : `slowest of ${values.length}: ${Math.max(...values).toFixed(2)}`;
  return `${median(values).toFixed(2)} ms (${tail})`;
}

/** Prints both sides, and gives the ratio of their medians over the rounds. */
export function compare(title: string, { product, floor }: Rounds, format = times, other = "floor"): Ratio {
  const ratios = product.map((samples, round) => median(samples) / median(floor[round] ?? []));
  const ratio = { median: median(ratios), low: quantile(ratios, 0.25), high: quantile(ratios, 0.75) };
  const spread = `${ratio.low.toFixed(3)} to ${ratio.high.toFixed(3)} over ${ratios.length} rounds`;
  console.log(
    `${title}: ${format(product.flat())}; ${other} ${format(floor.flat())}; ${ratio.median.toFixed(3)} × (${spread})`,
  );
  return ratio;
}

/** A spread does not matter where it is far from the limit. */
export function target(name: string, measured: number | Ratio, bound: "≤" | "≥", limit: number): void {
  const {
    median: value,
    low,
    high,
  } = typeof measured === "number" ? { median: measured, low: measured, high: measured } : measured;
  const meets = (each: number): boolean => (bound === "≤" ? each <= limit : each >= limit);
  const width = high - low;
  const isUnclear = width > WIDEST * value && !(meets(low - width) && meets(high + width));
  const fault = !meets(value) ? ", MISSED" : isUnclear ? ", TOO SPREAD TO JUDGE" : "";
  results.push({ text: `${name} ${Number(value.toFixed(3))} (${bound} ${limit}${fault})`, isMet: !fault });
}
