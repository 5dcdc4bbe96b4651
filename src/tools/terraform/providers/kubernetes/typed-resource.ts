import type { Json } from "../../../../core/json.ts";
import { compareText } from "../../../../core/symbolic.ts";
import { fingerprint, showValue } from "../../../../hcl/describe.ts";
import { pendingIf } from "../../../../hcl/functions/pending.ts";
import { fromJson, toJson } from "../../../../hcl/json.ts";
import { joinMarks } from "../../../../hcl/marks.ts";
import { getAttribute } from "../../../../hcl/traverse.ts";
import { string, type Value } from "../../../../hcl/value.ts";
import { type Arguments, argumentsValue } from "../../arguments.ts";
import { decodeResource } from "../../decode.ts";
import { lazy } from "../../lazy.ts";
import type { ResourceInstance } from "../../resource-instance.ts";
import { computedValue, opaque } from "../other-providers.ts";
import type { ResourceType } from "../resource-type.ts";
import { diffArguments } from "./diff.ts";
import { withQuirks } from "./quirks.ts";
import { readBack } from "./read-back.ts";
import type { BlockSchema, ResourceSchema } from "./schema.ts";
import { shapeOf } from "./shape.ts";
import { toManifest } from "./to-manifest.ts";

/** A resource of the kubernetes provider that is one whole object of a fixed kind. */
export function kubernetesType(schema: ResourceSchema): ResourceType {
  const { kind } = schema.object;
  const json = (values: Arguments): (() => Json) =>
    lazy(kind, undefined, () => toJson(toManifest(schema, values).value));
  return {
    kind,
    decode: (instance) => decodeWith(schema.block, instance),
    manifest: (values) => toManifest(schema, values),
    plan(old, wanted) {
      const { edits, result } = diffArguments(schema, old, wanted);
      return { edits: withQuirks(kind, edits, json(old), json(result)), result };
    },
    value: (instance) =>
      opaque(instance.name, instance.name, (key) => {
        const { arguments: values, identity } = instance.applied();
        const known = (path: string): Value =>
          (path === "id" && idOf(schema, values)) ||
          // A revision moves with every update; all else lasts as long as the object.
          computedValue(
            instance,
            path,
            /generation|resource_version/.test(path) ? identity + fingerprint(argumentsValue(values)) : identity,
          );
        const computed = (path: string): Value => pendingIf(instance.isCreated(), known(path));
        return getAttribute(readBack(schema.block, values, { kind, computed }), key);
      }),
    isImportedBy(instance, id) {
      const own = idOf(schema, instance.applied().arguments);
      return own !== undefined && typeof id === "string" && compareText(String(toJson(own)), id) === "same";
    },
  };
}

export function decodeWith(
  schema: BlockSchema,
  { declaration, scope, evaluation, problems }: ResourceInstance,
): Arguments {
  return decodeResource(declaration.bodies, declaration.range, {
    scope,
    shape: shapeOf(schema, problems),
    onDynamic: (guard) => evaluation.guards.record({ ...guard, owner: declaration }),
    onRepeat: ({ inputs }) => {
      for (const input of inputs) evaluation.shapingInputs.add(input);
    },
  });
}

/** `namespace/name`, or the name alone. */
function idOf({ object }: ResourceSchema, values: Arguments): Value | undefined {
  const metadata = values.blocks.get("metadata")?.[0]?.attributes;
  const name = metadata?.get("name");
  if (!name || !object.namespaced) return name;
  const parts = [metadata?.get("namespace") ?? string("default"), name];
  const marks = joinMarks(...parts.map((part) => part.marks));
  return fromJson(parts.map(toJson).join("/"), {
    ...marks,
    formula: marks.formula && `"${parts.map(showValue).join("/")}"`,
  });
}
