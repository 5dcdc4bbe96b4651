/** Holds a custom resource against the CEL rules of its CRD. */
import { isDeepStrictEqual } from "node:util";
import { isObject, type Json, type JsonObject, listAt, type Path, showPath, valueAt } from "../../core/json.ts";
import { isSymbolic } from "../../core/symbolic.ts";
import { code } from "../../core/wording.ts";
import { differencesAt } from "../compare.ts";
import { clearest, refuseChanges } from "../updates/update.ts";
import { asText, holdsSymbol, isOpaque, isOpen } from "../values.ts";
import type { Violation } from "../violation.ts";
import type { CompiledRule, Read } from "./cel.ts";
import { childrenOf, counterpartsIn, inKeyOrder, schemaAt } from "./definitions.ts";
import type { Engines } from "./engines.ts";

export interface RuleResults {
  readonly violations: Violation[];
  /** The rules and patterns that guard a new or changed value and that only the server can check, as `path: rule`. */
  readonly unevaluated: string[];
}

/** A value of the resource, with its schema and the value that it replaces. */
interface Node {
  readonly schema: JsonObject;
  readonly path: Path;
  readonly next: Json;
  readonly live: Json | undefined;
  /** The update leaves it as it is, so the server lets it keep a fault ("ratcheting"). */
  readonly stays: boolean;
}

/** `live` is the stored object that `next` replaces, if there is one. */
export function checkRules(engines: Engines, schema: JsonObject, next: JsonObject, live?: JsonObject): RuleResults {
  const results: RuleResults = { violations: [], unevaluated: [] };
  const visit = (node: Node): void => {
    const skip = (text: string): void => {
      results.unevaluated.push(node.path.length === 0 ? text : `${showPath(node.path)}: ${text}`);
    };
    const { pattern } = node.schema;
    if (typeof pattern === "string" && !node.stays && !engines.patterns(pattern)) skip(`pattern ${pattern}`);
    for (const rule of rulesOf(node.schema)) {
      const violations = checkRule(rule, engines.rules(asText(rule.rule)), node);
      if (violations) results.violations.push(...violations);
      else skip(ruleText(rule));
    }
    if (isSymbolic(node.live) || isSymbolic(node.next)) results.violations.push(...hiddenTransitions(node));
    for (const child of nodesBelow(node)) visit(child);
  };
  visit({ schema, path: [], next, live, stays: isDeepStrictEqual(live, next) });
  return results;
}

export function rulesOf(schema: JsonObject): JsonObject[] {
  return listAt(schema, ["x-kubernetes-validations"]).filter(isObject);
}

export function ruleText({ rule }: JsonObject): string {
  return asText(rule).replace(/\s+/g, " ").trim();
}

function nodesBelow({ schema, path, next, live, stays }: Node): Node[] {
  const counterpart = counterpartsIn(schema, live);
  return childrenOf(schema, next).flatMap(([key, part, child]) => {
    const old = counterpart(key, child) ?? undefined;
    const node = { schema: part, path: [...path, key], next: child, live: old };
    return child === null ? [] : [{ ...node, stays: stays || isDeepStrictEqual(old, child) }];
  });
}

/** Undefined if the rule guards something that changes, and cannot be evaluated. */
function checkRule(rule: JsonObject, compiled: CompiledRule | undefined, node: Node): Violation[] | undefined {
  const { schema, path, next, live, stays } = node;
  const isTransition = compiled ? compiled.reads.some(({ isOld }) => isOld) : mentionsOldSelf(rule);
  const isOldOptional = rule.optionalOldSelf === true;
  if (isTransition ? live === undefined && !isOldOptional : stays) return [];
  if (!compiled) return stays ? [] : undefined;
  const { reads, freezes } = compiled;
  const isTouched = live === undefined || reads.some((read) => !isDeepStrictEqual(seen(read, live), seen(read, next)));
  const isUpdate = isTransition && live !== undefined;
  const at = [...path, ...(isUpdate ? onlyField(reads) : [])];
  const reason = typeof rule.message === "string" ? `: ${code(rule.message)}` : "";
  const detail = freezes
    ? `The CRD does not let ${at.length === 0 ? "this object" : code(showPath(at))} change${reason}.`
    : `The CRD's rule ${code(ruleText(rule))} ${isUpdate ? "does not allow this change" : "is not met"}${reason}.`;
  if (reads.some((read) => isHidden(read, read.isOld ? live : next))) {
    if (!isUpdate || !isTouched) return [];
    return refuseChanges(freezes ? frozenChange(node, onlyField(reads)) : [{ path: at, certain: false }], detail);
  }
  const holds = compiled.holds(schema, next, live, isOldOptional);
  if (holds === undefined) return isTouched ? undefined : [];
  return holds ? [] : [{ type: isUpdate ? "immutable" : "schema", path: at, detail }];
}

function seen({ steps, isPresence }: Read, value: Json): Json | undefined {
  return isPresence ? valueAt(value, steps) !== undefined : valueAt(value, steps);
}

/** Whether a symbol keeps the rule from knowing what it reads. */
function isHidden({ steps, isPresence }: Read, value: Json | undefined): boolean {
  const found = valueAt(value, steps);
  if (found === undefined) return steps.some((_, index) => isOpen(valueAt(value, steps.slice(0, index))));
  return isPresence ? isOpaque(found) : holdsSymbol(found);
}

/** The field that a rule is about, if it reads no other. */
function onlyField(reads: readonly Read[]): Path {
  const steps = reads[0]?.steps ?? [];
  return reads.every((read) => isDeepStrictEqual(read.steps, steps)) ? steps : [];
}

/** Two values may certainly differ although they hold symbols. */
function frozenChange({ schema, path, next, live = null }: Node, steps: Path): { path: Path; certain: boolean }[] {
  const target = steps.reduce<JsonObject>((parent, step) => schemaAt(parent, step) ?? {}, schema);
  const [before, after] = [live, next].map((side) =>
    isSymbolic(side) ? side : inKeyOrder(target, valueAt(side, steps) ?? null),
  );
  const at = [...path, ...steps];
  return clearest(differencesAt(at, before, after)).map(({ certain }) => ({ path: at, certain }));
}

/** A symbol in place of a map or list hides the values in it from the rules that compare old with new. */
function hiddenTransitions({ schema, path, next, live }: Node): Violation[] {
  if (live === undefined || !partsOf(schema).some(hasTransitions)) return [];
  const changes = differencesAt(path, live, next).map((change) => ({ ...change, certain: false }));
  return refuseChanges(clearest(changes), "The CRD limits how part of this value may change.");
}

function partsOf(schema: JsonObject): JsonObject[] {
  return [schema.items, schema.additionalProperties, ...Object.values(schema.properties ?? {})].filter(isObject);
}

function hasTransitions(schema: JsonObject): boolean {
  return rulesOf(schema).some(mentionsOldSelf) || partsOf(schema).some(hasTransitions);
}

function mentionsOldSelf({ rule }: JsonObject): boolean {
  return /\boldSelf\b/.test(asText(rule));
}
