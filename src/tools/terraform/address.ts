import type { Expression } from "../../hcl/syntax.ts";

/** Stands for all the keys of a `for_each` over a collection that the repository does not hold. */
export const ANY_KEY = Symbol("any key");

export type Key = string | number | typeof ANY_KEY | undefined;

/** `module.disk["home"]`, or, as the last step, `kubernetes_pod.main[0]`. */
export interface Step {
  readonly name: string;
  readonly key: Key;
}

export type Address = readonly Step[];

export function showAddress(address: Address): string {
  return address.map(({ name, key }) => `${name}${showKey(key)}`).join(".");
}

function showKey(key: Key): string {
  if (key === undefined) return "";
  return key === ANY_KEY ? "[*]" : `[${JSON.stringify(key)}]`;
}

/** Undefined unless the expression names a module, a resource or an instance of one. */
export function parseAddress(expression: Expression, keyOf: (key: Expression) => Key): Address | undefined {
  const named = expression.kind === "index" ? expression.target : expression;
  if (named.kind !== "attribute") return undefined;
  const { target } = named;
  if (target.kind !== "variable" && target.kind !== "attribute") return undefined;
  const key = expression.kind === "index" ? keyOf(expression.key) : undefined;
  const step: Step = { name: `${target.name}.${named.name}`, key };
  if (target.kind === "variable") return [step];
  const parent = parseAddress(target.target, keyOf);
  return parent?.at(-1)?.name.startsWith("module.") ? [...parent, step] : undefined;
}

export function writtenKey(key: Expression): Key {
  if (key.kind === "number") return Number(key.digits);
  return key.kind === "string" ? key.value : ANY_KEY;
}

export function withoutKeys(address: Address): Address {
  return address.map(({ name }) => ({ name, key: undefined }));
}
