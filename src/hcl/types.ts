import { SourceError } from "../core/errors.ts";
import { didYouMean } from "../core/suggest.ts";
import { code } from "../core/wording.ts";
import { spend } from "./budget.ts";
import { convert } from "./convert.ts";
import { evaluate } from "./evaluate.ts";
import { located } from "./failure.ts";
import type { Scope } from "./scope.ts";
import type { Expression } from "./syntax.ts";
import type { Value } from "./value.ts";

export type Type = "string" | "number" | "bool" | "any" | CollectionType | TupleType | ObjectType;

export interface CollectionType {
  readonly kind: "list" | "set" | "map";
  readonly element: Type;
}

export interface TupleType {
  readonly kind: "tuple";
  readonly elements: readonly Type[];
}

export interface ObjectType {
  readonly kind: "object";
  readonly attributes: ReadonlyMap<string, Type>;
  /** The attributes that may be left out, each with its default if it has one. */
  readonly optional?: ReadonlyMap<string, Value | undefined>;
}

const KEYWORDS = ["string", "number", "bool", "any"] as const;

/** A variable's `type`. The scope evaluates the defaults in `optional(type, default)`. */
export function parseType(expression: Expression, scope: Scope): Type {
  // A bare `list` or `map` is the old spelling, allowed only as the whole type.
  if (expression.kind === "variable" && (expression.name === "list" || expression.name === "map")) {
    return { kind: expression.name, element: "any" };
  }
  return readType(expression, scope);
}

export function readType(expression: Expression, scope: Scope): Type {
  spend(scope, 1);
  if (expression.kind === "parentheses") return readType(expression.inner, scope);
  if (expression.kind === "variable") {
    const keyword = KEYWORDS.find((each) => each === expression.name);
    if (keyword) return keyword;
    const hint = didYouMean(expression.name, KEYWORDS);
    throw new SourceError(`${code(expression.name)} is not a type.${hint}`, expression.range);
  }
  const [argument] = expression.kind === "call" && expression.args.length === 1 ? expression.args : [];
  if (expression.kind === "call" && argument) {
    const kind = expression.name;
    if (kind === "list" || kind === "set" || kind === "map") return { kind, element: readType(argument, scope) };
    if (kind === "tuple" && argument.kind === "tuple") {
      return { kind, elements: argument.items.map((item) => readType(item, scope)) };
    }
    if (kind === "object" && argument.kind === "object") return readObjectType(argument, scope);
  }
  throw new SourceError("Expected a type, such as `string`, `list(string)` or `object({…})`.", expression.range);
}

function readObjectType({ items }: Expression & { kind: "object" }, scope: Scope): ObjectType {
  const attributes = new Map<string, Type>();
  const optional = new Map<string, Value | undefined>();
  for (const { key, value } of items) {
    if (key.kind !== "string") throw new SourceError("An object type's keys must be attribute names.", key.range);
    const isOptional = value.kind === "call" && value.name === "optional";
    const [written, fallback, extra] = isOptional ? value.args : [value];
    if (!written || extra) throw new SourceError("`optional` takes a type and at most one default.", value.range);
    const type = readType(written, scope);
    attributes.set(key.value, type);
    if (!isOptional) continue;
    optional.set(key.value, fallback && located(fallback.range, () => convert(evaluate(fallback, scope), type)));
  }
  return { kind: "object", attributes, optional };
}
