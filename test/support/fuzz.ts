import fc from "fast-check";

/** `npm test` repeats the same cases. With this in its environment it draws new ones, for that long a test. */
export const FUZZ_SECONDS = Number(process.env.FUZZ_SECONDS ?? 0);

export const effort = (numRuns, share = 1) =>
  FUZZ_SECONDS > 0 ? { numRuns: 1e9, interruptAfterTimeLimit: 1000 * FUZZ_SECONDS * share } : { seed: 7, numRuns };

const AWKWARD = ["", " ", "__proto__", "constructor", "null", "\0", "\ud800", "\u202e", "%", "%ff", "a.b.c", "'; --"];

export const text = fc.oneof(
  fc.constantFrom(...AWKWARD, "<b>", "{name}", "🐙".repeat(70), "9".repeat(400), "http://[", "2026-02-30"),
  fc.string({ unit: "binary" }),
  fc.string(),
);

export const junk = fc.oneof(text, fc.jsonValue(), fc.constantFrom(-1, 25, 0.5, 1e21, [], {}, [[]], [null]));

/** Mostly what a JSON Schema allows, so that it gets past the first check. `known` has real values, by field. */
export function nearly(schema, known = {}, name = "") {
  return fc.oneof({ weight: 14, arbitrary: allowed(schema, known, name) }, { weight: 1, arbitrary: junk });
}

function allowed(schema, known, name) {
  const { type, properties = {}, required = [], minimum = 0, maximum = 30 } = schema;
  const options = schema.anyOf ?? schema.oneOf;
  if (options) return fc.oneof(...options.map((each) => allowed(each, known, name)));
  if ("const" in schema || schema.enum) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  if (known[name] && type !== "object" && type !== "array") return fc.oneof(fc.constantFrom(...known[name]), text);
  if (type === "integer" || type === "number") return fc.integer({ min: minimum, max: Math.min(maximum, 2 ** 30) });
  if (type === "boolean") return fc.boolean();
  if (type === "array") return fc.array(nearly(schema.items ?? {}, known, name), { maxLength: 4 });
  if (type !== "object") return type === "null" ? fc.constant(null) : text;
  const fields = Object.entries(properties).map(([field, each]) => {
    const value = nearly(each, known, field);
    return [field, required.includes(field) ? value : fc.oneof(value, fc.constant(undefined), fc.constant(undefined))];
  });
  return fc.record(Object.fromEntries(fields));
}
