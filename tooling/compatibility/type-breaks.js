// Compares two graphs of type-graph.js. What may change depends on which way a value flows:
//   "out"     from us to a program, which reads it: fields may be added
//   "in"      from a program to us: we may accept more, and demand nothing new
//   "named"   an exported type, on its own: nothing is taken away

const OPPOSITE = { in: "out", out: "in", named: "named" };

const membersOf = ({ nodes }, id) => nodes[id].members ?? [id];
const spell = ({ kind, literal }) => (literal === undefined ? kind : `${kind} ${literal}`);

/** Each way in which `now` would break a program that was written against `old`. */
export function typeBreaks(old, now) {
  const known = new Map();

  /** A pair that is met again inside itself counts as sound there. */
  function compare(before, after, flow) {
    const key = `${before} ${after} ${flow}`;
    if (!known.has(key)) known.set(key, []).set(key, compareChoices(before, after, flow));
    return known.get(key);
  }

  const below = (step, before, after, flow) => compare(before, after, flow).map((found) => step + found);

  function compareChoices(before, after, flow) {
    const [had, has] = [membersOf(old, before), membersOf(now, after)];
    const [olds, news] = [had.map((id) => old.nodes[id]), has.map((id) => now.nodes[id])];
    if (olds[0].kind === "any" || news[0].kind === "any") return [];
    if (flow === "out" ? olds[0].kind === "unknown" : news[0].kind === "unknown") return [];
    if (had.length === 1 && has.length === 1) return compareNodes(olds[0], news[0], flow);
    const lost = had.flatMap((one, i) => {
      const alike = has.filter((_, j) => isAlike(olds[i], news[j], flow));
      const [fewest] = alike.map((other) => compare(one, other, flow)).sort((a, b) => a.length - b.length);
      return fewest ?? [` can no longer be ${spell(olds[i])}`];
    });
    const strange = flow === "out" ? news.filter((node) => !resembles(node, olds)) : [];
    return [...lost, ...strange.map((node) => ` may now be another ${spell(node)}`)];
  }

  /** A new choice in a result is no break if a program can read it as it read all the old ones. */
  function resembles({ kind, fields = {} }, olds) {
    const peers = olds.filter((node) => node.kind === kind);
    const shared = Object.keys(peers[0]?.fields ?? {}).filter((name) =>
      peers.every((peer) => name in peer.fields),
    );
    return peers.length > 0 && shared.every((name) => name in fields);
  }

  function isAlike(before, after, flow) {
    const widens = flow !== "out" && (after.kind === `Readonly${before.kind}` || after.literal === undefined);
    const sameKind = after.kind === before.kind || (widens && after.kind === `Readonly${before.kind}`);
    return sameKind && (widens || after.literal === before.literal);
  }

  function compareNodes(before, after, flow) {
    if (!isAlike(before, after, flow)) return [` was ${spell(before)}, and is ${spell(after)}`];
    if (before.kind === "object")
      return [...compareFields(before, after, flow), ...compareCalls(before, after, flow)];
    if (before.parts?.length !== after.parts?.length) return [" has another length"];
    return (before.parts ?? []).flatMap((part, i) => below(`<${i}>`, part, after.parts[i], flow));
  }

  function* compareFields(before, after, flow) {
    for (const [name, field] of Object.entries(before.fields)) {
      if (Object.hasOwn(after.fields, name)) yield* below(`.${name}`, field, after.fields[name], flow);
      else yield `.${name} is gone`;
    }
    const isNewDemand = (name) => !Object.hasOwn(before.fields, name) && !after.optional.includes(name);
    if (flow === "in")
      for (const name of Object.keys(after.fields).filter(isNewDemand)) yield `.${name} is new, and required`;
    if (before.index === undefined) return;
    yield* after.index === undefined
      ? [" no longer takes any key"]
      : below("[]", before.index, after.index, flow);
  }

  /** Each old signature needs one new signature that stands in for it. */
  function compareCalls(before, after, flow) {
    return before.calls.flatMap((call) => {
      const attempts = after.calls.map((other) => [...compareCall(call, other, flow)]);
      return attempts.sort((a, b) => a.length - b.length)[0] ?? [" can no longer be called"];
    });
  }

  function* compareCall(before, after, flow) {
    if (flow === "out" && after.required > before.required) yield " needs more arguments";
    for (const [i, parameter] of before.parameters.entries()) {
      if (i < after.parameters.length) yield* below(`(${i})`, parameter, after.parameters[i], OPPOSITE[flow]);
      else yield `(${i}) is gone`;
    }
    if (old.nodes[before.result].kind !== "void") yield* below("()", before.result, after.result, flow);
  }

  return Object.entries(old.entries).flatMap(([specifier, exports]) =>
    Object.entries(exports).flatMap(([name, before]) =>
      Object.entries({ value: "out", type: "named" }).flatMap(([part, flow]) => {
        const [path, after] = [`${specifier}: ${name}`, now.entries[specifier]?.[name]?.[part]];
        if (before[part] === undefined) return [];
        return after === undefined ? [`${path} is gone`] : below(path, before[part], after, flow);
      }),
    ),
  );
}
