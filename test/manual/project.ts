import { execFile } from "node:child_process";
import { writeFileSync } from "node:fs";
import { promisify } from "node:util";
import { scratch, startServer } from "../support/server.ts";

/** A stranger's empty project. */
export function newProject() {
  const folder = scratch();
  writeFileSync(`${folder}/package.json`, '{"type":"module"}');
  // npm's own variables would tie a command to this repository.
  const clean = Object.entries(process.env).filter(
    ([name]) => !/^npm_(package|lifecycle|config_local_prefix)/.test(name),
  );
  return {
    folder,
    /** Gives the output, and throws if any command of the script fails. */
    async shell(script, env = {}) {
      const options = { cwd: folder, env: { ...Object.fromEntries(clean), ...env } };
      return (await promisify(execFile)("bash", ["-euo", "pipefail", "-c", script], options)).stdout;
    },
    serve: (env) => startServer({ command: [`${folder}/node_modules/.bin/codenames`], env }),
  };
}
