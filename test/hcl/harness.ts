import { posix } from "node:path";
import { SourceError } from "../../src/core/errors.ts";
import { LIMITS } from "../../src/core/limits.ts";
import { evaluate } from "../../src/hcl/evaluate.ts";
import { loadFunctions, withOpenTofuFunctions } from "../../src/hcl/functions/table.ts";
import { scanFile } from "../../src/hcl/parser/scanner.ts";
import { wholeExpression } from "../../src/hcl/parser/whole.ts";
import type { Scope } from "../../src/hcl/scope.ts";
import type { Value } from "../../src/hcl/value.ts";

export const functions = await loadFunctions(new Set(["yamldecode"]));

export interface World {
  /** By dotted name. A string is an expression, evaluated on each use. */
  names?: Record<string, Value | string>;
  files?: Record<string, string>;
  build?: string;
  isOpenTofu?: boolean;
}

export function scopeOf({ names = {}, files = {}, build = "first", isOpenTofu }: World = {}): Scope {
  const [declared, texts] = [new Map(Object.entries(names)), new Map(Object.entries(files))];
  const scope: Scope = {
    resolve(reference) {
      for (let used = reference.names.length; used > 0; used--) {
        const found = declared.get(reference.names.slice(0, used).join("."));
        if (found) return { value: typeof found === "string" ? evaluate(parse(found), scope) : found, used };
      }
      throw new SourceError(`${reference.names.join(".")} is not declared.`, reference.range);
    },
    files: {
      bytes: (path) => (texts.has(path) ? Buffer.from(texts.get(path) ?? "") : undefined),
      source: (path) => (texts.has(path) ? { path, text: texts.get(path) ?? "" } : undefined),
      below: (given, directory = posix.normalize(given).replace(/\/$/, "")) =>
        [...texts.keys()]
          .filter((path) => path.startsWith(`${directory}/`))
          .map((path) => path.slice(directory.length + 1)),
    },
    functions: isOpenTofu ? withOpenTofuFunctions(functions) : functions,
    budget: { steps: LIMITS.evaluationSteps },
    build,
  };
  return scope;
}

export function parse(text: string) {
  return wholeExpression(scanFile({ path: "main.tf", text }));
}

export function run(text: string, world?: World): Value {
  return evaluate(parse(text), scopeOf(world));
}
