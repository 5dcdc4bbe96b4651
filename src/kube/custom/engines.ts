import { field, type Json, type JsonObject } from "../../core/json.ts";
import type { RuleCompiler } from "./cel.ts";
import { loadPatterns, type Patterns } from "./pattern.ts";

/** The libraries behind a CRD's patterns and CEL rules. */
export interface Engines {
  readonly patterns: Patterns;
  readonly rules: RuleCompiler;
}

/** Each library is slow to load, so it is loaded only if one of the CRDs needs it. */
export async function loadEngines(crds: readonly JsonObject[]): Promise<Engines> {
  const hasRules = hasKey(crds, "x-kubernetes-validations");
  const patterns = hasRules || hasKey(crds, "pattern") ? await loadPatterns() : () => undefined;
  return { patterns, rules: hasRules ? (await import("./cel.ts")).ruleCompiler(patterns) : () => undefined };
}

function hasKey(value: Json | undefined, key: string): boolean {
  if (typeof value !== "object" || value === null) return false;
  return field(value, key) !== undefined || Object.values(value).some((child) => hasKey(child, key));
}
