// Exported types as plain data, so that a release's can be stored and compared with today's.
//
// `nodes` is a list, and a node names others by their place in it. A node is one of:
//   { kind, literal? }                        a primitive, such as { kind: "string", literal: "paper" }
//   { kind: "union", members }
//   { kind: "Promise", parts }                a type from outside the workspace, with its type arguments
//   { kind: "object", fields, optional, index?, calls }
import ts from "typescript";

const { SignatureKind, SymbolFlags, TypeFlags } = ts;
const OPTIONS = {
  strict: true,
  module: ts.ModuleKind.NodeNext,
  target: ts.ScriptTarget.ES2023,
  skipLibCheck: true,
};

const isForeign = (symbol) =>
  symbol?.flags & (SymbolFlags.Class | SymbolFlags.Interface) &&
  symbol.declarations[0].getSourceFile().fileName.includes("/node_modules/");

function nodeWriter(checker) {
  const nodes = [];
  const ids = new Map();
  const idOfSymbol = (symbol) => idOf(checker.getTypeOfSymbol(symbol));

  const callOf = (signature) => ({
    parameters: signature.parameters.map(idOfSymbol),
    required: signature.minArgumentCount,
    result: idOf(signature.getReturnType()),
  });

  function objectOf(type) {
    const properties = type.getProperties().filter(({ name }) => !/^(__@|#|prototype$)/.test(name));
    const index = type.getStringIndexType();
    return {
      kind: "object",
      fields: Object.fromEntries(properties.map((property) => [property.name, idOfSymbol(property)])),
      optional: properties.filter(({ flags }) => flags & SymbolFlags.Optional).map(({ name }) => name),
      index: index && idOf(index),
      calls: [SignatureKind.Call, SignatureKind.Construct]
        .flatMap((kind) => checker.getSignaturesOfType(type, kind))
        .map(callOf),
    };
  }

  function nodeOf(type) {
    if (type.flags & (TypeFlags.InstantiableNonPrimitive | TypeFlags.Index)) return { kind: "any" };
    if (type.isUnion()) return { kind: "union", members: type.types.map(idOf) };
    if (type.flags & TypeFlags.StringLike || type.types?.some(({ flags }) => flags & TypeFlags.String)) {
      return { kind: "string", literal: type.value };
    }
    if (!(type.flags & TypeFlags.StructuredType)) {
      const [kind, literal] = [checker.getBaseTypeOfLiteralType(type), type].map((one) =>
        checker.typeToString(one),
      );
      return { kind: kind === "object" ? "unknown" : kind, literal: literal === kind ? undefined : literal };
    }
    const output = type.getProperty("_zod") && type.getProperty("_output");
    if (output) return { kind: "ZodType", parts: [idOfSymbol(output)] };
    const parts = () =>
      checker
        .getTypeArguments(type)
        .slice(0, type.target?.typeParameters?.length ?? 0)
        .map(idOf);
    if (checker.isTupleType(type)) return { kind: "tuple", parts: parts() };
    if (isForeign(type.symbol)) return { kind: type.symbol.name, parts: type.target ? parts() : [] };
    return objectOf(type);
  }

  function idOf(type) {
    if (!ids.has(type)) {
      ids.set(type, nodes.push(null) - 1);
      nodes[ids.get(type)] = nodeOf(type);
    }
    return ids.get(type);
  }

  return { nodes, idOf, idOfSymbol };
}

/** `files` maps each import specifier to its declarations. An export has a `value`, a `type`, or both. */
export function typeGraph(files, options = {}) {
  const program = ts.createProgram(Object.values(files), { ...OPTIONS, ...options });
  const checker = program.getTypeChecker();
  const { nodes, idOf, idOfSymbol } = nodeWriter(checker);

  function exportOf(alias) {
    const symbol = alias.flags & SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
    return {
      value: symbol.flags & SymbolFlags.Value ? idOfSymbol(symbol) : undefined,
      type: symbol.flags & SymbolFlags.Type ? idOf(checker.getDeclaredTypeOfSymbol(symbol)) : undefined,
    };
  }

  const entries = Object.entries(files).map(([specifier, file]) => {
    const symbols = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)));
    return [specifier, Object.fromEntries(symbols.map((symbol) => [symbol.name, exportOf(symbol)]))];
  });
  return { entries: Object.fromEntries(entries), nodes };
}
