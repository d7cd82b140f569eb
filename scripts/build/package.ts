import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import manifest from "../../package.json";

/** What the npm package has beyond the server: its exports, their types, and the element's manifest. Then the same
 * again with no server, as a light package for sites and bots. */

function run(script: string, ...args: string[]): void {
  execFileSync(process.execPath, [`node_modules/${script}`, ...args], { stdio: "inherit" });
}

await build({
  entryPoints: { engine: "shared/index.ts", client: "client/connection/index.ts" },
  outdir: "dist",
  bundle: true,
  format: "esm",
  target: "es2022",
  charset: "utf8",
});
run("typescript/bin/tsc", "-p", "scripts/build/types.json");
appendFileSync("dist/types/client/embed.d.ts", readFileSync("scripts/build/react-types.txt"));
run("@custom-elements-manifest/analyzer/cem.js", "analyze", "--config", "scripts/build/manifest.js", "--quiet");

const LIGHT = "light";
const { version, type, exports, customElements, dependencies } = manifest;
const files = ["public/embed.js", "public/builds", "engine.js", "client.js", "types", "custom-elements.json"];
rmSync(LIGHT, { recursive: true, force: true });
for (const file of files) cpSync(`dist/${file}`, `${LIGHT}/dist/${file}`, { recursive: true });
for (const file of ["NOTICE", "docs"])
  cpSync(file, `${LIGHT}/${file}`, { recursive: true, filter: (path) => !path.endsWith("pictures") });
const light = {
  name: "codenames-board",
  description: "The <codenames-board> element, the typed client and the engine of codenames-edge, without its server",
  ...{ version, type, exports, customElements },
  // The code is bundled. These are for its types.
  dependencies: { lit: dependencies.lit, valibot: dependencies.valibot, "icu-minify": dependencies["icu-minify"] },
};
writeFileSync(
  `${LIGHT}/README.md`,
  `# ${light.name}\n\n${light.description.replace(/<.*>/, "`$&`")}. See [the element](docs/embedding.md) and [Programming](docs/programming.md).\n`,
);
writeFileSync(`${LIGHT}/package.json`, JSON.stringify(light, null, 2));
