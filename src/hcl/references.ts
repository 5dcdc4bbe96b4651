import { code } from "../core/wording.ts";
import { childrenOf } from "./parser/children.ts";
import type { Reference } from "./scope.ts";
import type { Expression } from "./syntax.ts";

type Call = Extract<Expression, { kind: "call" }>;

/** The names that no enclosing `for` binds, in source order, each with the attribute names directly after it. */
export function referencesIn(expression: Expression): Reference[] {
  const found: Reference[] = [];
  function visit(node: Expression, bound: readonly (string | undefined)[]): void {
    const names = namesOf(node);
    if (names) {
      if (!bound.includes(names[0])) found.push({ names, range: node.range });
      return;
    }
    for (const child of operandsOf(node)) {
      const inLoop = node.kind === "for" && child !== node.collection;
      visit(child, inLoop ? [...bound, node.keyName, node.valueName] : bound);
    }
  }
  visit(expression, []);
  return found;
}

/** An unknown name in `${...}` is most often a shell's variable in a script. Empty for any other reference. */
export function escapeHint({ names, range }: Reference): string {
  const isInterpolated = names.length === 1 && range.file.text.endsWith("${", range.start);
  return isInterpolated ? ` If it is meant for a shell, write ${code(`$\${${names[0]}}`)}.` : "";
}

/** The second argument of `convert` is a type, whose keywords refer to nothing. */
function operandsOf(node: Expression): readonly Expression[] {
  const isConversion = node.kind === "call" && /^(core::)?convert$/.test(node.name);
  return isConversion ? node.args.slice(0, 1) : childrenOf(node);
}

/** Every function call, outer ones first. */
export function callsIn(expression: Expression): Call[] {
  const found: Call[] = [];
  function visit(node: Expression): void {
    if (node.kind === "call") found.push(node);
    childrenOf(node).forEach(visit);
  }
  visit(expression);
  return found;
}

/** `a.b[0]["k"]` as `["a", "b", 0, "k"]`. Undefined for anything but a name followed by constant steps. */
export function staticPath(expression: Expression): (string | number)[] | undefined {
  if (expression.kind === "variable") return [expression.name];
  if (expression.kind !== "attribute" && expression.kind !== "index") return undefined;
  const step = expression.kind === "attribute" ? expression.name : constantKey(expression.key);
  return step === undefined ? undefined : staticPath(expression.target)?.concat(step);
}

function constantKey(key: Expression): string | number | undefined {
  if (key.kind === "string") return key.value;
  return key.kind === "number" ? Number(key.digits) : undefined;
}

function namesOf(node: Expression): Reference["names"] | undefined {
  if (node.kind === "variable") return [node.name];
  if (node.kind !== "attribute") return undefined;
  const before = namesOf(node.target);
  return before && [...before, node.name];
}
