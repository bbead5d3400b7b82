import { toJson } from "@referent/common";
import { Command, InvalidArgumentError } from "commander";
import { standardError, standardOutput } from "./output.ts";
import { tellParent } from "./parent.ts";

export interface JsonOption {
  json?: boolean;
}

/** A command with `--json` and examples in its help. Actions import their packages late, to start fast. */
export function command(name: string, description: string, ...examples: string[]): Command {
  const lines = examples.map((example) => `  referent ${example}`).join("\n");
  return new Command(name)
    .description(description)
    .option("--json", "print one JSON object and nothing else")
    .addHelpText("after", `\nExample${examples.length > 1 ? "s" : ""}:\n${lines}`);
}

/** Prints a command's result on standard output, for a program or for a person. */
export function print({ json }: JsonOption, result: object, forPeople: string | string[]): void {
  tellParent({ result });
  void standardOutput.write(`${json ? toJson(result) : [forPeople].flat().join("\n")}\n`);
}

/** Progress and warnings go to standard error. */
export function notice(message: string): void {
  void standardError.write(`${message}\n`);
}

function numberParser(expected: string, accept: (value: number) => boolean): (text: string) => number {
  return (text) => {
    const value = text.trim() === "" ? Number.NaN : Number(text);
    if (!Number.isFinite(value) || !accept(value)) throw new InvalidArgumentError(`Expected ${expected}.`);
    return value;
  };
}

export const wholeNumber = numberParser("a whole number", (n) => Number.isSafeInteger(n) && n >= 0);
export const positiveInteger = numberParser(
  "a whole number above 0",
  (n) => Number.isSafeInteger(n) && n > 0,
);
export const positiveNumber = numberParser("a number above 0", (n) => n > 0);
export const fraction = numberParser("a number from 0 to 1", (n) => n >= 0 && n <= 1);
