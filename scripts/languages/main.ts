import { parseArgs } from "node:util";
import { faultsOf, unexplained } from "./check.ts";
import { register } from "./register.ts";

/** `npm run language -- TAG [--check] [--glossary]`. With `--check` it adds nothing. `--glossary` lists words for that file. */

const options = { check: { type: "boolean" }, glossary: { type: "boolean" } } as const;
const { values: flags, positionals: tags } = parseArgs({ options, allowPositionals: true });
if (tags.length === 0) throw new Error("Usage: npm run language -- TAG");

for (const tag of tags) {
  if (flags.glossary) {
    console.log(unexplained(tag).join(" "));
    continue;
  }
  const faults = Object.entries(faultsOf(tag)).filter(([, items]) => items.length > 0);
  for (const [title, items] of faults)
    console.log(`${tag}: ${title} (${items.length})\n${items.join(/Messages|Pages/.test(title) ? "\n" : " ")}\n`);
  if (faults.length > 0) process.exitCode = 1;
  else if (!flags.check) await register(tag);
  if (faults.length === 0) console.log(`${tag} is complete.`);
}
