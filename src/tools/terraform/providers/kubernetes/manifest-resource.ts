import { type Path, startsWith, stringAt } from "../../../../core/json.ts";
import { fingerprint } from "../../../../hcl/describe.ts";
import { toJson } from "../../../../hcl/json.ts";
import { withMarks } from "../../../../hcl/marks.ts";
import { isMapping, NULL, object, type Value } from "../../../../hcl/value.ts";
import { differences } from "../../../../kube/compare.ts";
import { type Arguments, withEntry } from "../../arguments.ts";
import { callFunction } from "../../call-function.ts";
import type { ResourceInstance } from "../../resource-instance.ts";
import { computedValue, decodeAsWritten, opaque, planBy } from "../other-providers.ts";
import type { Edit, ResourceType } from "../resource-type.ts";
import { decodeWith } from "./typed-resource.ts";

const IDENTITY: readonly Path[] = [["apiVersion"], ["kind"], ["metadata", "name"], ["metadata", "namespace"]];

const KUBERNETES_MANIFEST: ResourceType = {
  decode(instance) {
    const schema = instance.evaluation.template.provider.block("kubernetes_manifest");
    return schema ? decodeWith(schema, instance) : decodeAsWritten(instance);
  },
  manifest: (values) => ({ value: manifestIn(values), violations: [] }),
  plan: (old, wanted) => ({
    edits: [...editsBetween(old, wanted, false), ...settingEdits(old, wanted)],
    result: wanted,
  }),
  value: (instance) =>
    opaque(instance.name, instance.name, (key) => {
      const { arguments: values } = instance.applied();
      if (key === "object") return withServerFields(instance, manifestIn(values), key);
      return values.attributes.get(key) ?? NULL;
    }),
  isImportedBy(instance, id) {
    const manifest = toJson(manifestIn(instance.applied().arguments));
    const given = new Map(
      String(id)
        .split(",")
        .map((part) => [part.split("=")[0], part.slice(part.indexOf("=") + 1)]),
    );
    return IDENTITY.every((path) => given.get(String(path.at(-1))) === stringAt(manifest, path));
  },
};

/** The manifest is kept under the name that `kubernetes_manifest` gives it, so that the two share the rest. */
const KUBECTL_MANIFEST: ResourceType = {
  decode(instance) {
    const values = decodeAsWritten(instance);
    const body = values.attributes.get("yaml_body");
    if (!body) return values;
    const decoded = callFunction({ scope: instance.scope, range: instance.declaration.range }, "yamldecode", body);
    return {
      ...values,
      attributes: withEntry(
        values.attributes,
        "manifest",
        inNamespace(decoded, values.attributes.get("override_namespace")),
      ),
    };
  },
  manifest: KUBERNETES_MANIFEST.manifest,
  plan(old, wanted) {
    const forcesNew = toJson(wanted.attributes.get("force_new") ?? NULL);
    return { edits: editsBetween(old, wanted, forcesNew === true || forcesNew === "true"), result: wanted };
  },
  value: (instance) =>
    opaque(instance.name, instance.name, (key) => {
      const { arguments: values, identity } = instance.applied();
      const path = IDENTITY.find((each) => String(each.at(-1)).toLowerCase() === key.replace("_", ""));
      const known = path?.reduce(
        (at: Value | undefined, step) => (isMapping(at) ? at.entries.get(String(step)) : undefined),
        manifestIn(values),
      );
      return (
        values.attributes.get(key) ??
        (known ? withMarks(known, manifestIn(values).marks) : computedValue(instance, key, identity))
      );
    }),
};

export const MANIFEST_TYPES: ReadonlyMap<string, ResourceType> = new Map([
  ["kubernetes_manifest", KUBERNETES_MANIFEST],
  ["kubectl_manifest", KUBECTL_MANIFEST],
]);

function manifestIn(values: Arguments): Value {
  return values.attributes.get("manifest") ?? object([]);
}

function editsBetween(old: Arguments, wanted: Arguments, forcesNew: boolean): Edit[] {
  return differences(toJson(manifestIn(old)), toJson(manifestIn(wanted))).map((difference) => {
    const replaces = forcesNew || IDENTITY.some((path) => startsWith(path, difference.path));
    return { ...difference, effect: replaces ? "replace" : "update" };
  });
}

/** `field_manager`, `wait` and the like. */
function settingEdits(old: Arguments, wanted: Arguments): readonly Edit[] {
  const settings = (values: Arguments): Arguments => ({
    ...values,
    attributes: withEntry(values.attributes, "manifest", undefined),
  });
  return planBy(() => "local")(settings(old), settings(wanted)).edits;
}

function inNamespace(manifest: Value, namespace: Value | undefined): Value {
  const metadata = isMapping(manifest) ? manifest.entries.get("metadata") : undefined;
  if (!namespace || !isMapping(manifest) || !isMapping(metadata)) return manifest;
  const placed = { ...metadata, entries: withEntry(metadata.entries, "namespace", namespace) };
  return { ...manifest, entries: withEntry(manifest.entries, "metadata", placed) };
}

/** `object` is the manifest as the server returns it, with fields that are not written anywhere. */
function withServerFields(instance: ResourceInstance, written: Value, path: string): Value {
  if (!isMapping(written) || /\.(labels|annotations|matchLabels|data)$/.test(path)) return written;
  const attribute = (key: string): Value => {
    const value = written.entries.get(key);
    return value
      ? withServerFields(instance, value, `${path}.${key}`)
      : computedValue(instance, `${path}.${key}`, instance.applied().identity);
  };
  return withMarks(opaque(`${instance.name}.${path}`, fingerprint(written), attribute), written.marks);
}
