import { cleaned } from "@referent/common";

/** Without the characters that XML cannot hold, even escaped. The builders escape the rest. */
export const forXml = (text: string): string => cleaned(text).replace(/[\p{Cs}\ufffe\uffff]/gu, "\ufffd");
