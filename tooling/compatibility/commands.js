// The commands, arguments and flags of a command line as plain data, and what a later one has taken away.

const inputOf = ({ mandatory, required, variadic, argChoices, defaultValue, envVar }, isFlag) => ({
  required: isFlag ? mandatory : required,
  takesValue: required,
  variadic,
  choices: argChoices,
  default: defaultValue,
  envVar,
});

/** By full name, as in "prepare gum". An argument's key is its position. */
export function commandTable(commands, parent = "") {
  const rows = commands.flatMap((command) => {
    const name = parent + command.name();
    if (command.commands.length > 0) return Object.entries(commandTable(command.commands, `${name} `));
    const operands = command.registeredArguments.map((operand, i) => [
      `argument ${i + 1}`,
      { ...inputOf(operand, false), takesValue: true },
    ]);
    const flags = command.options.flatMap((option) =>
      [option.short, option.long].filter(Boolean).map((flag) => [flag, inputOf(option, true)]),
    );
    return [[name, Object.fromEntries([...operands, ...flags])]];
  });
  return Object.fromEntries(rows);
}

function* inputBreaks(before, after) {
  if (!after) return yield "is gone";
  if (after.required && !before?.required) yield "is now required";
  if (!before) return;
  if (after.takesValue !== before.takesValue) yield "differs in whether it takes a value";
  if (before.variadic && !after.variadic) yield "takes only one value";
  if (after.choices && !before.choices?.every((choice) => after.choices.includes(choice)))
    yield "has fewer choices";
  if (before.envVar && after.envVar !== before.envVar) yield `no longer reads $${before.envVar}`;
  if (before.default !== undefined && JSON.stringify(after.default) !== JSON.stringify(before.default)) {
    yield "has another default";
  }
}

/**
 * Changes that were decided on. The trained model is the default of `speakers`, as the rule gives most quotes of a
 * novel to the wrong speaker. `--rule paper` still gives the old answers.
 */
const INTENDED = ["speakers: --rule has another default"];

export function commandBreaks(old, now) {
  return Object.entries(old).flatMap(([name, inputs]) => {
    if (!now[name]) return [`${name} is gone`];
    return Object.keys({ ...inputs, ...now[name] }).flatMap((input) =>
      [...inputBreaks(inputs[input], now[name][input])]
        .map((found) => `${name}: ${input} ${found}`)
        .filter((one) => !INTENDED.includes(one)),
    );
  });
}
