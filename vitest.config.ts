import { resolve } from "node:path";
import { cloudflareTest } from "@cloudflare/vitest-pool-workers";
import { defineConfig } from "vitest/config";
import { FUZZ_SECONDS } from "./test/support/fuzz.ts";

const workers = cloudflareTest({
  wrangler: { configPath: "wrangler.toml" },
  miniflare: {
    bindings: { OPERATOR_SECRET: "operator-secret", LIMITS: { spectatorsPerGallery: 4, spectators: 12, gamesKept: 3 } },
  },
});

// Its own module is a wrapper that the pool cannot load.
const alias = { obscenity: resolve("node_modules/obscenity/dist/index.js") };

const patience = {
  testTimeout: 90_000,
  hookTimeout: 90_000,
  expect: { poll: { timeout: 15_000 } },
  silent: "passed-only",
} as const;

const fuzzing = patience.testTimeout + 1000 * FUZZ_SECONDS;

export default defineConfig({
  test: {
    silent: "passed-only",
    // Most tests spend their time waiting for a real server or a browser, so two cores can carry three.
    maxWorkers: 3,
    projects: [
      { test: { ...patience, name: "shared", include: ["test/{shared,client}/**/*.test.ts"] } },
      {
        plugins: [workers],
        resolve: { alias },
        test: { ...patience, name: "worker", include: ["test/worker/**/*.test.ts"] },
      },
      { test: { ...patience, name: "server", include: ["test/server/**/*.test.ts"] } },
      { test: { ...patience, name: "fuzz", include: ["test/fuzz/**/*.test.ts"], testTimeout: fuzzing } },
      { test: { ...patience, name: "browser", include: ["test/browser/**/*.test.ts"] } },
    ],
  },
});
