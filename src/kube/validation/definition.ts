import { isObject, type JsonObject, listAt, objectAt, stringAt } from "../../core/json.ts";
import { code } from "../../core/wording.ts";
import { nameOf } from "../manifest.ts";
import { entriesOf, holdsSymbol, isLiteral, isOpen, type Place, placesAt } from "../values.ts";
import type { Violation } from "../violation.ts";
import { isMissing, refuse } from "./checks.ts";

/** The usual slips in a CRD that is edited by hand. */
export function validateDefinition(root: Place): Violation[] {
  if (root.value.apiVersion !== "apiextensions.k8s.io/v1") return [];
  const [plural, group] = [["names", "plural"], ["group"]].map((path) => stringAt(root.value.spec, path));
  const isMisnamed =
    [plural, group, nameOf(root.value)].every(isLiteral) && nameOf(root.value) !== `${plural}.${group}`;
  const flags = listAt(root.value, ["spec", "versions"]).map((each) =>
    isOpen(each) ? each : (objectAt(each, []).storage ?? false),
  );
  const isStorageUnclear = flags.length > 0 && !holdsSymbol(flags) && flags.filter(Boolean).length !== 1;
  return [
    ...(isMisnamed ? fault(root, ["metadata", "name"], `Its name must be ${code(`${plural}.${group}`)}.`) : []),
    ...(isStorageUnclear ? fault(root, ["spec", "versions"], "Exactly one version must have `storage: true`.") : []),
    ...placesAt(root, "spec", "versions", "*").flatMap((version) =>
      isMissing(version, "schema", "openAPIV3Schema")
        ? fault(version, ["schema"], "Every version needs a `schema.openAPIV3Schema`.")
        : placesAt(version, "schema", "openAPIV3Schema").flatMap(untyped),
    ),
  ];
}

function fault(place: Place, steps: string[], detail: string): Violation[] {
  return refuse(place, steps, detail, "definition");
}

function untyped(place: Place): Violation[] {
  const schema: JsonObject = place.value;
  if (isOpen(schema)) return [];
  const isTyped = schema.type || schema["x-kubernetes-int-or-string"] || schema["x-kubernetes-preserve-unknown-fields"];
  const parts = [
    ["items"],
    ["additionalProperties"],
    ...entriesOf(schema.properties).map(([key]) => ["properties", key]),
  ];
  return [
    ...(isTyped ? [] : fault(place, ["type"], "Every field of a schema needs a `type`.")),
    ...(schema.type === "array" && !isObject(schema.items) && !isOpen(schema.items)
      ? fault(place, ["items"], "A list needs `items`.")
      : []),
    ...parts.flatMap((steps) => (steps.includes("*") ? [] : placesAt(place, ...steps))).flatMap(untyped),
  ];
}
