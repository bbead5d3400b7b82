import { join } from "node:path";
import { scratch } from "@referent/testing";
import { expect, test } from "vitest";
import { z } from "zod";
import { validate } from "../validate.ts";
import { readConfigFile } from "./config-file.ts";

const schema = z.strictObject({
  optimiser: z.strictObject({ rate: z.number() }),
  seeds: z.array(z.number()).optional(),
});

async function load(content: string | Buffer): Promise<unknown> {
  const { value, ...place } = await readConfigFile(join(scratch({ config: content }), "config"));
  return validate(schema, value, { ...place, code: "CONFIG_INVALID", remedy: "Mend it." });
}

test.each([
  ["YAML", "optimiser:\n  rate: 1e-4\n"],
  ["JSON indented with tabs", '{\n\t"optimiser": {\n\t\t"rate": 1e-4\n\t}\n}'],
  ["UTF-16 with CRLF", Buffer.from("\ufeffoptimiser:\r\n  rate: 1e-4\r\n", "utf16le")],
])("reads %s", async (_, content) => {
  expect(await load(content)).toEqual({ optimiser: { rate: 0.0001 } });
});

test.each([
  ["a misspelt key", "# note\noptimiser:\n  rat: 1\n", "CONFIG_INVALID", 3],
  ["a misspelt key in JSON", '{\n"optimiser": {\n"rat": 1}}', "CONFIG_INVALID", 3],
  ["a number as a key", "optimiser:\n  rate: 1\n  2: 1\n", "CONFIG_INVALID", 3],
  ["a wrong type", "\roptimiser:\r  rate: fast\r", "CONFIG_INVALID", 3],
  ["a wrong item", "optimiser: {rate: 1}\nseeds:\n  - 1\n  - two\n", "CONFIG_INVALID", 4],
  ["a missing key, at its parent", "seeds: []\noptimiser: {}\n", "CONFIG_INVALID", 2],
  ["a list as a key", "seeds: []\n[a, b]: 1\n", "CONFIG_SYNTAX", 2],
  ["a repeated key", "seeds: []\nseeds: []\n", "CONFIG_SYNTAX", 2],
  ["a tab as indentation", "optimiser:\n\trate: 1\n", "CONFIG_SYNTAX", 2],
  ["an unquoted pattern, which YAML takes for an alias", "seeds: []\nfiles: *.txt\n", "CONFIG_SYNTAX", 2],
  ["an alias used too often", `a: &a [1]\nb: [${"*a, ".repeat(200)}]`, "CONFIG_SYNTAX", 1],
  ["nothing but a comment", "# to do\n", "FILE_EMPTY", 1],
])("%s is refused with its line", async (_, content, code, line) => {
  await expect(load(content)).rejects.toMatchObject({ fault: { code, line } });
});
