import type { Path } from "../../../core/json.ts";
import { symbol } from "../../../core/symbolic.ts";
import { fingerprint } from "../../../hcl/describe.ts";
import { isPending, pendingIf } from "../../../hcl/functions/pending.ts";
import { toJson } from "../../../hcl/json.ts";
import { deepMarks, withMarks } from "../../../hcl/marks.ts";
import { NO_MARKS, NULL, tuple, unknown, type Value } from "../../../hcl/value.ts";
import { type Difference, differences } from "../../../kube/compare.ts";
import { type Arguments, argumentsValue } from "../arguments.ts";
import { decodeResource } from "../decode.ts";
import { isDeferred } from "../deferred.ts";
import type { ResourceInstance } from "../resource-instance.ts";
import { sample, uuidFrom } from "./coder/samples.ts";
import type { Edit, ResourceType } from "./resource-type.ts";

/**
 * Another provider's resource or data source, or a remote module. What is written in it can be read back.
 * All else is a symbol, which stays the same for as long as its arguments do.
 */
export const FOREIGN: ResourceType = {
  decode: decodeAsWritten,
  plan: planBy(() => "update"),
  value(instance) {
    const { declaration, name } = instance;
    const isModule = !("type" in declaration);
    const isRead = isModule || declaration.mode !== "resource";
    const attribute = (key: string): Value => {
      const applied = instance.applied();
      const whole = argumentsValue(applied.arguments);
      // What a data source reads follows from its arguments alone.
      const owner = !isModule && isRead ? declaration.type : applied.identity;
      const computed = (path: string): Value =>
        pendingIf(
          !isModule && isRead && isDeferred(instance),
          computedValue(instance, path, `${owner} ${fingerprint(whole)}`, deepMarks(whole).inputs),
        );
      return isModule ? computed(key) : readBack(applied.arguments, key, key, computed);
    };
    return opaque(name, `${name} of build ${instance.evaluation.generation}`, attribute);
  },
};

const TRIGGERS = new Set<unknown>(["triggers", "triggers_replace"]);

export const TERRAFORM_DATA: ResourceType = {
  decode: decodeAsWritten,
  plan: planBy(([name]) => (TRIGGERS.has(name) ? "replace" : "update")),
  value: (instance) =>
    opaque(instance.name, instance.name, (key) => {
      const { arguments: values, identity, action, edits } = instance.applied();
      if (key === "output") {
        const changes = instance.isCreated() || (action === "update" && edits.some(({ certain }) => certain));
        return pendingIf(changes, values.attributes.get("input") ?? NULL);
      }
      if (key !== "id") return values.attributes.get(key) ?? NULL;
      const { inputs, origin } = deepMarks(argumentsValue(values));
      return action === "unknown"
        ? computedValue(instance, key, identity, inputs)
        : sample(instance, key, uuidFrom(identity), inputs, origin);
    }),
};

export function decodeAsWritten({ declaration, scope, evaluation }: ResourceInstance): Arguments {
  return decodeResource(declaration.bodies, declaration.range, {
    scope,
    shape: undefined,
    onRepeat: () => {},
    onDynamic: (guard) => evaluation.guards.record({ ...guard, owner: declaration }),
  });
}

/** Compares arguments as plain values. */
export function planBy(effectOf: (path: Path) => Edit["effect"]): ResourceType["plan"] {
  return (old, wanted) => {
    const found = differences(toJson(argumentsValue(old)), toJson(argumentsValue(wanted)));
    const isCertain = ({ path, certain }: Difference): boolean =>
      certain || isPending(wanted.attributes.get(String(path[0])) ?? NULL);
    const edits = found.map((edit) => ({ ...edit, certain: isCertain(edit), effect: effectOf(edit.path) }));
    return { edits, result: wanted };
  };
}

/** An object whose attributes are worked out one at a time. */
export function opaque(name: string, identity: string, attribute: (key: string) => Value): Value {
  return unknown({ text: symbol(name, identity), notNull: true, attribute });
}

/** An attribute that only the real provider knows. */
export function computedValue(
  { name, declaration }: ResourceInstance,
  path: string,
  identity: string,
  inputs: ReadonlySet<string> = NO_MARKS.inputs,
): Value {
  const shown = `${name}.${path}`;
  const origin = { range: declaration.range, name, from: [] };
  return unknown({ text: symbol(shown, `${identity} ${path}`), notNull: true }, { ...NO_MARKS, inputs, origin });
}

function readBack(values: Arguments, key: string, path: string, computed: (path: string) => Value): Value {
  const blocks = values.blocks.get(key)?.map((block, index) => {
    const place = `${path}[${index}]`;
    const attribute = (inner: string): Value => readBack(block, inner, `${place}.${inner}`, computed);
    return withMarks(opaque(place, fingerprint(computed(place)), attribute), {
      ...NO_MARKS,
      inputs: block.marks.inputs,
    });
  });
  return values.attributes.get(key) ?? (blocks ? tuple(blocks) : computed(path));
}
