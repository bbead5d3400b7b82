// The screenplay here is model-written.
import { expect, test } from "vitest";
import { played, titles } from "../prose.fixture.ts";

const SCREENPLAY = `Title:
    The Geese
Author: Nobody

# Act One

= Ada finds the gate open.

ext. yard - night #1#

Ada runs. She *slips*. [[Is this funny?]]

ADA (V.O.)
(out of breath)
Who left it open?
${"  "}
Who?

/* BRAM
Not me.

*/

@McBram ^
I did.
(beat)
~La la.

CUT TO:

.THE POND

!SPLASH
A goose lands.

> THE END <

===

> Burn to white.
`;

test.each([
  ["as it is", SCREENPLAY],
  ["with CRLF and a byte-order mark", `\ufeff${SCREENPLAY.replaceAll("\n", "\r\n")}`],
])("a screenplay %s has turns, action and scenes", (_, text) => {
  expect(played(text, "fountain").split("|")).toEqual([
    "#ext. yard - night",
    "Ada runs. She slips.",
    "(out of breath)",
    "<ADA>Who left it open? Who?",
    "<McBram>I did.",
    "(beat)",
    "<McBram>La la.",
    "#THE POND",
    "SPLASH A goose lands.",
    "THE END",
  ]);
  expect(titles(text, "fountain")).toEqual(["ext. yard - night", "THE POND"]);
});

test.each([
  ["A note /* that never closes.\n\nADA\nGo.", "A note /* that never closes.|<ADA>Go."],
  [
    "INT. MILL\n\nADA\n\nI know.\n\nIt turns.\n\nBRAM\n\nYou do?",
    "#INT. MILL|<ADA>I know.|It turns.|<BRAM>You do?",
  ],
])("%j loses nothing", (text, expected) => {
  expect(played(text, "fountain")).toBe(expected);
});
