// Plain JavaScript with no imports from packages: it runs before they are installed.
import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

/** Keeps wrangler and Miniflare from calling home. */
export const OFFLINE = {
  WRANGLER_SEND_METRICS: "false",
  WRANGLER_SEND_ERROR_REPORTS: "false",
  WRANGLER_HIDE_BANNER: "true",
  CLOUDFLARE_CF_FETCH_ENABLED: "false",
};

const SOURCES = [
  "client",
  "docs",
  "languages",
  "integrations",
  "shared",
  "worker",
  "public",
  "scripts",
  "wrangler.toml",
  "package.json",
];

/**
 * Runs npm in the project, and ends this process if it fails.
 * @param {...string} args
 */
export function npm(...args) {
  const env = { ...process.env, ...OFFLINE };
  const { status } = spawnSync("npm", args, { cwd: ROOT, env, stdio: "inherit", shell: process.platform === "win32" });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * @param {string} path
 * @returns {number} When it, or anything in it, last changed. 0 if it is not there.
 */
function changedAt(path) {
  if (!existsSync(path)) return 0;
  const stats = statSync(path);
  const inside = stats.isDirectory() ? readdirSync(path).map((name) => changedAt(join(path, name))) : [];
  return Math.max(stats.mtimeMs, ...inside);
}

function install() {
  const installedAt = changedAt(join(ROOT, "node_modules/.package-lock.json"));
  if (installedAt < changedAt(join(ROOT, "package-lock.json"))) npm("ci", "--include=dev", "--no-audit", "--no-fund");
}

export function installAndBuild() {
  install();
  const builtAt = changedAt(join(ROOT, "dist/cli.js"));
  if (SOURCES.some((source) => changedAt(join(ROOT, source)) > builtAt)) npm("run", "--silent", "build");
}
