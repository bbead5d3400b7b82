import { join, relative, sep } from "node:path";
import ts from "typescript";
import { root } from "../programs.js";
import { checker, declarationWriter, program } from "./declarations.js";

function qualifiers({ mandatory, argChoices, defaultValue, envVar, conflictsWith = [] }) {
  const notes = [
    mandatory && "required",
    argChoices && `one of ${argChoices.join(", ")}`,
    defaultValue !== undefined && `default ${JSON.stringify(defaultValue)}`,
    envVar && `or $${envVar}`,
    conflictsWith.length > 0 && `not with ${conflictsWith.join(", ")}`,
  ].filter(Boolean);
  return notes.length > 0 ? ` (${notes.join("; ")})` : "";
}

/** Commands, arguments and flags, without their help, whose wording is no promise. */
export function describeCommands(commands, parent = "referent") {
  const describe = (command) => {
    const name = `${parent} ${command.name()}`;
    if (command.commands.length > 0) return describeCommands(command.commands, name);
    const operands = command.registeredArguments.map((operand) => {
      const text = `${operand.name()}${operand.variadic ? "..." : ""}`;
      return `  ${operand.required ? `<${text}>` : `[${text}]`}${qualifiers(operand)}`;
    });
    const flags = command.options.map((option) => `  ${option.flags}${qualifiers(option)}`);
    return [name, ...operands, ...flags.sort(), ""].join("\n");
  };
  return commands.map(describe).sort().join("\n");
}

/** The type of what a call of `print` writes under `--json`. A text command writes its function's result. */
function printedBy(node) {
  const isPrint = ts.isCallExpression(node) && node.expression.getText() === "print";
  return isPrint ? checker.getTypeAtLocation(node.arguments[1]) : undefined;
}

/** The fields of every `--json` output, by the file that prints it. */
export function describeOutputs() {
  const { spellOut, declareUsed } = declarationWriter();
  const source = join(root, "apps/cli/src");
  const outputs = [];
  for (const file of program.getRootFileNames().toSorted()) {
    const name = relative(source, file).replaceAll(sep, "/");
    if (name.startsWith("..")) continue;
    ts.forEachChild(program.getSourceFile(file), function visit(node) {
      const type = printedBy(node);
      if (type) outputs.push(`// ${name.replace(/^commands\/|\.ts$/g, "")}\n${spellOut(type)}`);
      ts.forEachChild(node, visit);
    });
  }
  return `${[...outputs, "// The types above", ...declareUsed()].join("\n\n")}\n`;
}
