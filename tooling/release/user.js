// A user's empty project outside the checkout, for the tests of installing.
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { scratch } from "../../packages/testing/src/index.ts";
import { shell } from "./examples.js";

/** Node, npm and git, and what the shell scripts of npm and pnpm call. No compiler, and no pnpm. */
const PROGRAMS = ["node", "npm", "npx", "git", "sh", "env", "sed", "dirname", "basename", "uname"];

function barePath() {
  const folder = scratch();
  for (const name of PROGRAMS) {
    const found = process.env.PATH.split(delimiter)
      .map((place) => join(place, name))
      .find(existsSync);
    symlinkSync(found, join(folder, name));
  }
  return folder;
}

export function newUser() {
  const [cwd, logs] = [scratch({ "package.json": "{}" }), scratch()];
  // What pnpm tells its scripts, and what points into the checkout, is no part of a user's machine.
  const foreign = /^(npm_(?!config_registry)|pnpm_|PNPM_|REFERENT_|NODE_PATH$|INIT_CWD$|CC$)/;
  const env = {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !foreign.test(name))),
    PATH: [join(cwd, "node_modules/.bin"), barePath()].join(delimiter),
    npm_config_logs_dir: logs,
    npm_config_logs_max: "1000",
    npm_config_audit: "false",
  };
  const run = (script, extra) => shell(script, { cwd, env: { ...env, ...extra } });

  /** Every npm that ran, those within others too, logged each address that it asked for. These are the packages' names. */
  function registryRequests() {
    const text = readdirSync(logs)
      .map((name) => readFileSync(join(logs, name), "utf8"))
      .join("\n");
    return (text.match(/https?:\/\/\S+[^\s/]/g) ?? []).map(
      (url) => /((?:@[^/]+\/)?[^/]+)(\/-\/.*)?$/.exec(url.replace(/%2f/gi, "/"))[1],
    );
  }

  return { cwd, env, run, json: (script) => JSON.parse(run(`${script} --json`)), registryRequests };
}
