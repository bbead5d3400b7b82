import { expect, test } from "vitest";
import { toCsv } from "./csv.ts";

test("text that a spreadsheet would run is escaped, and a negative number is not", () => {
  const columns = [{ label: "@name" }, { label: "Gain", parts: ["mean", "SD"] }];
  const rows = ["-1+1", " =1+1", "a;=1+1"].map((text) => [{ text }, { text: "", values: [-0.5, null] }]);
  expect(toCsv({ columns, rows }).split("\n")).toEqual([
    "'@name,Gain (mean),Gain (SD)",
    "'-1+1,-0.5,",
    "'=1+1,-0.5,",
    '"a;=1+1",-0.5,',
    "",
  ]);
});
