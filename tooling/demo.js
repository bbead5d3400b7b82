// The end of `pnpm start`: the pretrained models at work on short, model-written texts.

import { execaSync } from "execa";
import { cli } from "./programs.js";

const DEMOS = [
  [["speakers"], '"Where is the key?" asked Ann. Tom shrugged. "I left it in the boat."'],
  [
    ["fill", "--limit", "3"],
    'Ann had lost the key to the boathouse, and she had looked for it all morning. At noon Tom rowed back across the lake with something in his hand. "Is this yours?" Tom asked, holding it out. Ann took it and smiled. "Thank you, ___',
  ],
  [
    ["resolve", "--limit", "2"],
    "The paper reported that the council closed the library. This decision angered parents.",
  ],
  [["parse"], "The council closed the library."],
  [["annotate"], "Ann smiled."],
];

export function showPretrainedModels() {
  console.log("The pretrained models, on plain text:");
  for (const [args, input] of DEMOS) {
    console.log(`\n$ echo '${input}' | pnpm -s referent ${args.join(" ")}`);
    // Standard error is held back, and shows only in the error of a command that fails.
    execaSync(process.execPath, [cli, ...args], { input, stdout: "inherit" });
  }
  console.log("\nIn a browser: pnpm referent serve");
}
