import { execFile, spawn } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { userInfo } from "node:os";
import { promisify } from "node:util";
import { freePort, scratch } from "../support/server.ts";

export const run = async (program, ...args) => (await promisify(execFile)(program, args)).stdout;

export const PASSWORD = "correct horse";

/** Starts a program in a group of its own, so that its workers stop with it. */
function daemon(program, args, readyLine, env = {}) {
  const child = spawn(program, args, { detached: true, env: { ...process.env, ...env } });
  const closed = new Promise((resolve) => child.on("close", resolve));
  let output = "";
  const ready = new Promise((resolve, reject) => {
    child.stderr.on("data", (text) => {
      output += text;
      if (output.includes(readyLine)) resolve();
    });
    child.on("error", reject);
    closed.then(() => reject(new Error(`${program} stopped: ${output}`)));
  });
  const stop = async () => {
    if (child.pid && child.exitCode === null) process.kill(-child.pid, "SIGKILL");
    await closed;
  };
  return { ready, stop };
}

const config = (folder, url) => `<?php
define('DB_NAME', 'wordpress');
define('DB_USER', 'root');
define('DB_PASSWORD', '');
define('DB_HOST', 'localhost:${folder}/db.sock');
define('DB_CHARSET', 'utf8mb4');
define('WP_HOME', '${url}');
define('WP_SITEURL', '${url}');
define('FS_METHOD', 'direct');
define('DISABLE_WP_CRON', true);
define('WP_DEBUG', true);
define('WP_DEBUG_DISPLAY', false);
define('WP_DEBUG_LOG', '${folder}/php.log');
$table_prefix = 'wp_';
require_once ABSPATH . 'wp-settings.php';
`;

/** Keeps the site from the network, and lets a test shorten passes and change the language. */
const testPlugin = (origins) => `<?php
add_filter('pre_http_request', function ($answer, $request, $url) {
    $origin = preg_replace('~^(\\w+://[^/]+).*~', '$1', $url);
    return in_array($origin, ${JSON.stringify(origins)}, true) ? $answer : new WP_Error('offline', 'This test is offline.');
}, 10, 3);
add_filter('pre_wp_mail', '__return_true');
add_filter('pre_option_show_avatars', '__return_zero');
add_filter('emoji_svg_url', '__return_empty_string');
add_filter('language_attributes', fn ($given) => get_option('test_language') === 'ar' ? 'lang="ar" dir="rtl"' : $given);
add_filter('codenames_club_pass_seconds', fn ($seconds) => get_option('test_pass_seconds', $seconds));
`;

/** A new site from Debian's WordPress, with a database of its own. It can call `server` and itself, and nothing else. */
export async function startWordPress(server, title) {
  const folder = scratch();
  const root = `${folder}/site`;
  const url = `http://127.0.0.1:${await freePort()}`;
  const daemons = [];
  const start = (...args) => {
    daemons.push(daemon(...args));
    return daemons.at(-1).ready;
  };
  const site = {
    url,
    root,
    /** Runs PHP inside WordPress, and gives back what it returns. */
    async php(code, prelude = "") {
      const script = `${prelude} require '${root}/wp-load.php'; echo json_encode((function () { ${code} })());`;
      return JSON.parse(await run("php", "-r", `$_SERVER['HTTP_HOST'] = '${new URL(url).host}'; ${script}`));
    },
    log: () => readFileSync(`${folder}/php.log`, "utf8"),
    async remove() {
      await Promise.all(daemons.map(({ stop }) => stop()));
      rmSync(folder, { recursive: true, force: true });
    },
  };

  try {
    const database = ["--no-defaults", `--datadir=${folder}/db`, `--user=${userInfo().username}`];
    const socket = `--socket=${folder}/db.sock`;
    await run("mariadb-install-db", ...database, "--auth-root-authentication-method=normal", "--skip-test-db");
    await start("/usr/sbin/mariadbd", [...database, socket, "--skip-networking"], "ready for connections");
    await run("mariadb", "--no-defaults", socket, "--user=root", "--execute=CREATE DATABASE wordpress");

    // Debian's copy links to libraries in other packages.
    await run("cp", "--recursive", "--dereference", "/usr/share/wordpress", root);
    mkdirSync(`${root}/wp-content/mu-plugins`);
    writeFileSync(`${root}/wp-content/mu-plugins/test.php`, testPlugin([server, url]));
    writeFileSync(`${root}/wp-config.php`, config(folder, url));
    writeFileSync(`${folder}/php.log`, "");
    await site.php(
      `require ABSPATH . 'wp-admin/includes/upgrade.php';
      wp_install(${JSON.stringify(title)}, 'admin', 'admin@example.test', false, '', '${PASSWORD}');`,
      "define('WP_INSTALLING', true);",
    );
    const php = ["-d", "opcache.enable_cli=1", "-S", new URL(url).host, "-t", root];
    await start("php", php, "started", { PHP_CLI_SERVER_WORKERS: "4" });
  } catch (error) {
    await site.remove();
    throw error;
  }
  return site;
}
