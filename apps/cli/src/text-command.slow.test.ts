import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { referent, root, scratch } from "@referent/testing";
import { expect, test } from "vitest";

const TEXT =
  'The council closed the library last week. This angered many parents.\r\n"Tell\x1b[2J\x9b Tom," said Ann. Ann wrote to ___.';
const { NO_COLOR: _, FORCE_COLOR: __, ...env } = process.env;
const run = (line: string, more = {}) => referent(line.split(" "), { input: TEXT, env: { ...env, ...more } });

test.each([
  ["fill --candidates Tom,library", /wrote to \[Tom\]\.\n\n *[\d.]+% █+░* {2}Tom\n.*library\n$/],
  [
    "resolve --limit 1",
    /^line 1, 42:46 {2}The council .* \[This\] angered .*\n *[\d.]+% .*closed the library.*\n$/,
  ],
  ["speakers", /^line 2 {2}Ann {2}"Tell\ufffd\[2J\ufffd Tom,"\n$/],
  ["parse", /^(\(ROOT .*\)\n){4}$/],
  ["annotate", /^# sent_id = 1\n# text = The .*\n1\tThe\t_\t_\tDT\t_\t_\t_\t_\tTokenRange=0:3\n/],
])("%s is clear without colour, and passes on no control character", (line, expected) => {
  const { stdout } = run(line);
  expect(stdout).toMatch(expected);
  expect(stdout).not.toMatch(/[^\P{Cc}\n\t]/u);
});

test("colour can be forced, and NO_COLOR wins", () => {
  expect(run("speakers", { FORCE_COLOR: "1" }).stdout).toContain("\x1b[1;36mAnn\x1b[0m");
  expect(run("speakers", { FORCE_COLOR: "1", NO_COLOR: "1" }).stdout).not.toContain("\x1b");
});

test("JSON keeps the text exactly, with its control characters escaped", () => {
  const { stdout, json } = run("speakers --json");
  expect(json.quotes[0].text).toBe('"Tell\x1b[2J\x9b Tom,"');
  expect(stdout).not.toContain("\x9b");
});

test("a fault in the text names its file and line, and bad usage exits with 2", () => {
  const cwd = scratch({ "two.txt": "Ann saw ___.\nSo did ___." });
  expect(referent(["fill", "two.txt"], { cwd })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: two\.txt:2: .*BLANK_REPEATED/),
  });
  expect(run("resolve --anaphor 500:504").status).toBe(2);
});

test.each(["native or wasm", "wasm"])("a script that calls the library on %s exits by itself", (backend) => {
  const script = `
    import { speakers } from "referent";
    import { useBackend } from "referent/node";
    ${backend === "wasm" ? 'useBackend({ backend: "wasm", threads: 2 });' : ""}
    console.log((await speakers('"Go," said Mary.', { model: "tagger" })).quotes[0].speaker);`;
  const options = { cwd: join(root, "apps/cli"), encoding: "utf8", timeout: 100_000 };
  expect(spawnSync(process.execPath, ["--input-type=module", "-e", script], options)).toMatchObject({
    status: 0,
    stdout: "Mary\n",
  });
});

test("text in place of a file's name is met with how to pipe it in", () => {
  expect(referent(["fill", "Ann rang, and Bob let ___ in."])).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/\[FILE_NOT_FOUND\]\n.*pipe it in/),
  });
});
