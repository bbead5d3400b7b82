import { expect, test } from "vitest";
import { z } from "zod";
import { configSchemaOf, PRESET_NAMES, preset } from "./registry.ts";

const tasks = [...new Set(PRESET_NAMES.map((name) => preset(name).task))];

test.each(tasks)("the published JSON Schema of a %s config is current", async (task) => {
  const schema = `${JSON.stringify(z.toJSONSchema(configSchemaOf(task), { io: "input" }), null, 2)}\n`;
  await expect(schema).toMatchFileSnapshot(`../../../docs/schemas/${task}-config.schema.json`);
});
