import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";
import { minify } from "terser";
import { FACTS } from "../../languages/index.ts";
import { LANGUAGES } from "../../languages/tags.ts";
import { buildManual } from "../manual/build.ts";
import { catalogs, loadedLater, stylesheets } from "./plugins.ts";

/**
 * Builds `dist/public`. `embed.js` keeps its name, and imports nothing up front. What it loads later is in a folder
 * named for this build, so a page never mixes two builds, and those files can be cached for good.
 */

const outdir = "dist/public";
const FONTS = {
  latin: "barlow-condensed",
  "latin-ext": "barlow-condensed",
  cyrillic: "fira-sans-extra-condensed",
  greek: "fira-sans-extra-condensed",
};

function hashOfSources(): string {
  const hash = createHash("sha256").update(readFileSync("package-lock.json"));
  for (const folder of ["client", "shared", "public", "scripts/build"]) {
    const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => /\.\w+$/.test(name));
    for (const name of files.sort()) hash.update(name).update(readFileSync(`${folder}/${name}`));
  }
  for (const tag of LANGUAGES) hash.update(tag).update(readFileSync(`languages/${tag}/messages.json`));
  return hash.digest("hex").slice(0, 10);
}

const name = hashOfSources();
const later = `${outdir}/builds/${name}`;
const common: BuildOptions = {
  bundle: true,
  format: "esm",
  target: "es2022",
  minify: true,
  charset: "utf8",
  legalComments: "none",
  logLevel: "warning",
  define: { BUILD: `"${name}"` },
};
const plugins = [stylesheets, catalogs(false)];

rmSync(`${outdir}/builds`, { recursive: true, force: true });
cpSync("public", outdir, { recursive: true });
for (const styles of ["site.css", "guide.css"]) cpSync(`public/${styles}`, `${later}/${styles}`);
writeFileSync(`${outdir}/build.txt`, name);
for (const [subset, font] of Object.entries(FONTS)) {
  cpSync(
    `node_modules/@fontsource/${font}/files/${font}-${subset}-700-normal.woff2`,
    `${outdir}/fonts/${subset}.woff2`,
  );
  cpSync(`node_modules/@fontsource/${font}/LICENSE`, `${outdir}/fonts/${font}.txt`);
}
await Promise.all([
  // Our own pages know the build's name, and take the copy that is cached for good.
  ...Object.entries({ [outdir]: `./builds/${name}`, [later]: "." }).map(([folder, lazyFiles]) =>
    build({
      ...common,
      outdir: folder,
      entryPoints: ["client/embed.ts"],
      inject: ["scripts/build/lit-globals.js"],
      plugins: [loadedLater(lazyFiles), ...plugins],
    }),
  ),
  build({ ...common, outdir, format: "iife", entryPoints: ["client/service-worker/sw.ts"] }),
  // A function that is handed the page's Lit, as `client/lit.ts` explains.
  build({
    ...common,
    outfile: `${later}/panels.js`,
    entryPoints: ["client/panels/index.ts"],
    format: "cjs",
    external: ["./client/lit.ts"],
    banner: { js: "export default (require) => { const module = {};" },
    footer: { js: "return module.exports; };" },
    plugins,
  }),
  build({
    ...common,
    outdir: later,
    entryPoints: { site: "client/site.ts", home: "client/home/home.ts", twitch: "client/crowd/twitch.ts" },
    plugins: [loadedLater("."), ...plugins],
  }),
  build({
    ...common,
    outdir: later,
    entryPoints: Object.fromEntries(LANGUAGES.map((tag) => [tag, `languages/${tag}/messages.json`])),
    plugins: [catalogs(true)],
  }),
]);
// A second minifier saves the widget another kilobyte, some of it the debugging lines of its socket library.
const compress = { pure_funcs: ["this._debug"] };
for (const file of [`${outdir}/embed.js`, `${later}/embed.js`]) {
  const { code = "" } = await minify(readFileSync(file, "utf8"), { module: true, ecma: 2020, compress });
  writeFileSync(file, code);
}
for (const tag of LANGUAGES) {
  cpSync(`languages/${tag}/kin.json`, `${outdir}/kin/${tag}.json`);
  const { dictionary } = FACTS[tag];
  if (dictionary) cpSync(`node_modules/${dictionary}/license`, `${outdir}/kin/${tag}.txt`);
}
cpSync("languages/en/packs.json", `${outdir}/packs.json`);
buildManual(`${outdir}/manual`, name);
await import("./integrations.ts");
