// A chapter in SSML 1.1, the markup that speech engines read.
import xmlbuilder from "xmlbuilder";
import { forXml } from "../pages/xml.ts";
import type { ScriptChapter } from "../script.ts";
import type { ScriptResult } from "./cast-sheet.ts";
import { paragraphsOf } from "./paragraphs.ts";
import { parseVoice } from "./voices.ts";

const PAUSES = { paragraph: "500ms", heading: "1500ms" };

export function ssmlOf(chapter: ScriptChapter, { characters, narration }: ScriptResult): string {
  const speak = xmlbuilder.create("speak", { version: "1.0", encoding: "UTF-8" });
  speak.att({ version: "1.1", xmlns: "http://www.w3.org/2001/10/synthesis", "xml:lang": "en" });
  for (const parts of paragraphsOf(chapter)) {
    // An engine would spell out the "* * *" between two scenes.
    const spoken = parts.filter(({ prose }) => /[\p{L}\p{N}]/u.test(prose));
    const paragraph = spoken.length > 0 ? speak.ele("p") : undefined;
    for (const { character, prose } of spoken) {
      const { voice } = character === null ? narration : characters[character];
      paragraph?.ele("voice", parseVoice(forXml(voice)), forXml(prose));
    }
    speak.ele("break", {
      time: paragraph && parts[0].kind !== "heading" ? PAUSES.paragraph : PAUSES.heading,
    });
  }
  return `${speak.end({ pretty: true })}\n`;
}
