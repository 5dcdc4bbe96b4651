import { memoized } from "../../../../core/memo.ts";
import { symbol } from "../../../../core/symbolic.ts";
import { convert } from "../../../../hcl/convert.ts";
import { pendingIf } from "../../../../hcl/functions/pending.ts";
import { fromJson, toJson } from "../../../../hcl/json.ts";
import { withOrigin } from "../../../../hcl/marks.ts";
import { getAttribute } from "../../../../hcl/traverse.ts";
import { NO_MARKS, NULL, string, unknown, type Value } from "../../../../hcl/value.ts";
import { decodeResource } from "../../decode.ts";
import { isDeferred } from "../../deferred.ts";
import type { Evaluation } from "../../evaluation.ts";
import { at, quietly } from "../../faults.ts";
import type { ResourceInstance } from "../../resource-instance.ts";
import { FOREIGN, opaque } from "../other-providers.ts";
import type { ResourceType } from "../resource-type.ts";

const NESTED = new Set(["option", "validation"]);
const AS_WRITTEN = { block: () => undefined, admit: (_: string, value: Value): Value => value };

/** `coder_parameter`. Its value is always a string. */
export const PARAMETER: ResourceType = {
  ...FOREIGN,
  decode: ({ declaration, scope }) =>
    decodeResource(declaration.bodies, declaration.range, {
      scope,
      shape: { ...AS_WRITTEN, block: (name) => (NESTED.has(name) ? AS_WRITTEN : undefined) },
      onRepeat: () => {},
    }),
  value: (instance) =>
    opaque(instance.name, instance.name, (key) =>
      key === "value"
        ? pendingIf(isDeferred(instance), parameterValue(instance))
        : getAttribute(FOREIGN.value(instance), key),
    ),
};

export function parameterInput(name: string): string {
  return `parameter.${name}`;
}

function parameterName(instance: ResourceInstance): string {
  const name = instance.argument("name");
  return name ? String(toJson(name)) : instance.name;
}

export const parametersOf = memoized((evaluation: Evaluation): ReadonlyMap<string, ResourceInstance> => {
  const instances = evaluation.instancesOf((each) => "type" in each && each.type === "coder_parameter");
  return new Map(instances.map((each) => [quietly(() => parameterName(each)) ?? each.name, each]));
});

function parameterValue(instance: ResourceInstance): Value {
  const name = parameterName(instance);
  const input = parameterInput(name);
  const value = at(instance.declaration.range, () => convert(chosenValue(instance, name), "string"));
  const { inputs, origin } = value.marks;
  return { ...value, marks: { origin, sensitive: false, inputs: new Set([...inputs, input]), formula: input } };
}

/** A workspace keeps its values, so a changed default reaches only new workspaces. */
function chosenValue(instance: ResourceInstance, name: string): Value {
  const { situation, template, prior } = instance.evaluation;
  const declared = (value: Value): Value => withOrigin(value, instance.declaration.range, instance.name);
  if (situation.isImport) return instance.argument("default") ?? declared(string(""));
  const chosen = situation.parameters?.get(name) ?? template.settings.parameters.get(name);
  if (chosen !== undefined)
    return declared(typeof chosen === "object" ? string(JSON.stringify(chosen)) : fromJson(chosen));

  const ephemeral = instance.argument("ephemeral");
  const isStored = !ephemeral || String(toJson(ephemeral)) !== "true";
  const earlier = isStored && prior ? parametersOf(prior).get(name) : undefined;
  const stored = earlier && quietly(() => parameterValue(earlier));
  if (stored && !(situation.rechooses && isWithdrawn(instance, stored))) {
    const initial = quietly(() => instance.argument("default"));
    if (initial && String(toJson(initial)) !== toJson(stored)) instance.evaluation.carriesOver = true;
    return declared({ ...stored, marks: NO_MARKS });
  }
  const fallback = instance.argument("default");
  // Only the first build takes the default, so what it was made from can change without moving it.
  if (fallback) return isStored ? { ...fallback, marks: { ...NO_MARKS, origin: fallback.marks.origin } } : fallback;
  // Some option was chosen, and further scenarios try the others. What owners choose for a new parameter is open.
  const [first] = !prior || earlier ? optionsOf(instance) : [];
  if (first?.kind === "string") return declared(string(first.value));
  return declared(unknown({ text: symbol(parameterInput(name)), type: "string", notNull: true }));
}

/** The values of which one must be chosen. None if the parameter takes free text, or several values at once. */
function optionsOf(instance: ResourceInstance): Value[] {
  const read = (): Value[] => {
    const { attributes, blocks } = instance.written();
    if (toJson(attributes.get("type") ?? NULL) === "list(string)") return [];
    return (blocks.get("option") ?? []).map((option) => convert(option.attributes.get("value") ?? NULL, "string"));
  };
  return quietly(read) ?? [];
}

function isWithdrawn(instance: ResourceInstance, stored: Value): boolean {
  const options = optionsOf(instance);
  const differs = (option: Value): boolean => option.kind === "string" && option.value !== toJson(stored);
  return options.length > 0 && options.every(differs);
}
