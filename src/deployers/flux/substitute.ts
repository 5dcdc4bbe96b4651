/** Flux's `postBuild`: fills `${NAME}` in what Kustomize built. */
import { type Json, type JsonObject, listAt, objectAt, stringAt, valueAt } from "../../core/json.ts";
import { isSymbolic, symbol } from "../../core/symbolic.ts";
import { dataOf } from "../../kube/data.ts";
import { namespaceOf } from "../../kube/manifest.ts";
import { asText } from "../../kube/values.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import { parseFile } from "../../yaml/parse.ts";
import type { DeclarationContext } from "../deployer.ts";

export interface Variables {
  readonly values: Readonly<Record<string, string>>;
  /** A source of variables is not in the repository, so one that seems unset may have any value. */
  readonly isIncomplete: boolean;
}

/** An escaped dollar sign, or a variable with what follows its name. A default may hold one more variable. */
const EXPRESSION = /\$\$(?=\{)|\$\{([A-Za-z_]\w*)((?:[^{}]|\$\{[^{}]*\}){0,500})\}/g;

/** Undefined if Flux substitutes nothing. */
export function variablesOf(kustomization: JsonObject, context: DeclarationContext): Variables | undefined {
  const postBuild = valueAt(kustomization, ["spec", "postBuild"]);
  const values = new Map<string, string>();
  let isIncomplete = false;
  for (const reference of listAt(postBuild, ["substituteFrom"])) {
    const [kind = "", name = ""] = ["kind", "name"].map((key) => stringAt(reference, [key]));
    const source = context.lookup(kind, name, namespaceOf(kustomization));
    isIncomplete ||= source === undefined;
    for (const [key, value] of source ? dataOf(source.manifest) : []) {
      // A Secret's value must not reach a report by way of a name or a label.
      values.set(key, kind === "Secret" ? symbol(key, `secret ${key} ${value}`) : value);
    }
  }
  for (const [key, value] of Object.entries(objectAt(postBuild, ["substitute"]))) values.set(key, asText(value ?? ""));
  if (values.size === 0 && !isIncomplete && stringAt(postBuild, ["substituteStrategy"]) !== "Always") return undefined;
  return {
    values: Object.fromEntries([...values].map(([key, value]) => [key, value.replaceAll("\n", "")])),
    isIncomplete,
  };
}

/** Flux substitutes in YAML text and parses it again, so `${REPLICAS}` may become a number. */
export function substitute(text: string, variables: Variables, given: ReadonlyMap<string, Json>): Json {
  const filled = expand(text, variables, given);
  // Any other text is quoted in the YAML, or starts with a character that keeps it a string.
  const isBare = /^[\d.-]*\$\{/.test(text) && !/\n|: | #/.test(text);
  const mayBeTyped = isBare && !isSymbolic(filled) && /^([[{"'].*[\]}"']|[\w.+-]+)$/.test(filled);
  const parsed = mayBeTyped ? unlessUnreadable(() => parseFile({ path: "", text: `value: ${filled}` })) : undefined;
  return valueAt(parsed, ["value"]) ?? filled;
}

function expand(text: string, variables: Variables, given: ReadonlyMap<string, Json>): string {
  return text.replace(EXPRESSION, (_, name: string | undefined, edit: string) => {
    if (name === undefined) return "$";
    const unknown = (identity: string): string => symbol(name, `${identity} ${edit}`);
    const known = Object.hasOwn(variables.values, name)
      ? variables.values[name]
      : given.has(name)
        ? asText(given.get(name))
        : undefined;
    if (known === undefined && variables.isIncomplete) return symbol(name, `placeholder ${name}${edit}`);
    const value = known ?? "";
    const [, fallback] = /^:?[=-](.*)$/s.exec(edit) ?? [];
    if (edit === "" || fallback !== undefined) return value || expand(fallback ?? "", variables, given);
    return (isSymbolic(value) ? undefined : edited(value, edit)) ?? unknown(value);
  });
}

/** Undefined for a form that is not modelled. */
function edited(value: string, edit: string): string | undefined {
  const [, start, length] = /^:(\d+)(?::(\d+))?$/.exec(edit) ?? [];
  if (start !== undefined)
    return value.slice(Number(start), length === undefined ? undefined : Number(start) + Number(length));
  const [, all, from, to = ""] = /^\/(\/?)([^/#%\\][^/\\]*)\/([^\\]*)$/.exec(edit) ?? [];
  if (from !== undefined) return all ? value.split(from).join(to) : value.replace(from, () => to);
  return edit === "^^" ? value.toUpperCase() : edit === ",," ? value.toLowerCase() : undefined;
}
