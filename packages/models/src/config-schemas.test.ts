import { expect, test } from "vitest";
import { z } from "zod";
import { BUILT_IN } from "./registry.ts";

test.each(BUILT_IN)("the published JSON Schema of a $name config is current", async ({ name, schema }) => {
  const published = `${JSON.stringify(z.toJSONSchema(schema, { io: "input" }), null, 2)}\n`;
  await expect(published).toMatchFileSnapshot(`../../../docs/schemas/${name}-config.schema.json`);
});
