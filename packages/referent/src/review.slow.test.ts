import { readLayout } from "@referent/text";
import { expect, test } from "vitest";
import { analyse } from "./analyse.ts";
import { resumeReview, startReview } from "./review.ts";

const TEXT = `Ida Blom met Mrs. Okafor and Tom. She lit the lamp. This pleased them.

"Are you cold?" asked Ida.

"I am."`;

test("a review gives the answers of `analyse`, before and after it is saved", async () => {
  const first = await startReview(readLayout(TEXT));
  const resumed = await resumeReview(Buffer.concat([Buffer.of(0), first.save()]).subarray(1));
  const roughly = (value: unknown) =>
    JSON.parse(JSON.stringify(value), (_, one) => (typeof one === "number" ? expect.closeTo(one, 4) : one));
  for (const corrections of [{}, { fixed: [{ start: TEXT.indexOf("She"), character: "Mrs. Okafor" }] }]) {
    const expected = await analyse(TEXT, { ...corrections, edits: true });
    expect((await first.answers(corrections)).analysis).toEqual(expected);
    expect((await resumed.answers(corrections)).analysis).toEqual(roughly(expected));
  }
});
