import { defineConfig } from "vitest/config";

// These need curl, jq and the npm registry, so `.ci/run` runs them and `npm test` does not.
export default defineConfig({
  test: {
    include: ["test/manual/*.test.ts"],
    fileParallelism: false,
    testTimeout: 900_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
