/** What an edit to a CRD, which the server accepts, does to the resources that exist. */
import { isDeepStrictEqual } from "node:util";
import { field, isObject, type Json, type JsonObject, listAt, objectAt, type Path, valueAt } from "../../core/json.ts";
import { code, listOf } from "../../core/wording.ts";
import { asText, entriesOf, holdsSymbol, isLiteral, isOpen } from "../values.ts";
import { schemaAt } from "./definitions.ts";
import { formatCheck } from "./formats.ts";
import { rulesOf, ruleText } from "./rules.ts";

export interface DefinitionEdit {
  /**
   * `drops`: stored resources lose the field. `narrows`: a resource or client that works today may be refused.
   * `unlikely`: that cannot be ruled out, but the edit is of a kind that CRDs make all the time without harm.
   */
  readonly effect: "drops" | "narrows" | "unlikely";
  /** A field of the resource, such as `spec.disks[].size`, or an API version. */
  readonly subject: string;
  /** Completes a sentence about the subject: `is now required`. */
  readonly predicate: string;
  /** Where it is in the new CRD, or would be. */
  readonly path: Path;
}

/** One place in both schemas. */
interface Pair {
  readonly old: JsonObject;
  readonly next: JsonObject;
  readonly subject: string;
  readonly path: Path;
}

const VERSIONS = ["spec", "versions"];
const SCHEMA = ["schema", "openAPIV3Schema"];
const KEEPS_UNKNOWN = "x-kubernetes-preserve-unknown-fields";
const RESOURCE_FIELDS = ["apiVersion", "kind", "metadata"];
const LOWER_BOUNDS = ["minimum", "minLength", "minItems", "minProperties"];
const UPPER_BOUNDS = ["maximum", "maxLength", "maxItems", "maxProperties"];

export function compareDefinitions(before: JsonObject, after: JsonObject): DefinitionEdit[] {
  const versions = listAt(after, VERSIONS);
  if (isOpen(valueAt(after, VERSIONS)) || holdsSymbol(versions.map((each) => field(each, "name") ?? null))) return [];
  const compare = (old: JsonObject, index: number): DefinitionEdit[] =>
    compareSchemas({
      old: objectAt(old, SCHEMA),
      next: objectAt(versions[index], SCHEMA),
      subject: "",
      path: [...VERSIONS, index, ...SCHEMA],
    });
  const storage = versions.findIndex((version) => field(version, "storage") === true);
  const isConverted = valueAt(after, ["spec", "conversion", "strategy"]) === "Webhook";
  const edits = listAt(before, VERSIONS)
    .filter(isObject)
    .flatMap((old): DefinitionEdit[] => {
      const index = versions.findIndex((version) => field(version, "name") === old.name);
      const own = index >= 0 && (old.served || old.storage) ? compare(old, index) : [];
      // Without a webhook, what is stored moves to the new storage version as it is, less what that does not know.
      const moved = old.storage && storage >= 0 && storage !== index && !isConverted ? compare(old, storage) : [];
      return [
        ...(old.served && !field(versions[index], "served") ? [unserved(before, old)] : []),
        ...[...moved.filter(({ effect }) => effect === "drops"), ...own].map((edit) => weighed(edit, old)),
      ];
    });
  const keyOf = ({ subject, predicate }: DefinitionEdit): string => `${subject} ${predicate}`;
  const dropped = new Set(edits.filter(({ effect }) => effect === "drops").map(keyOf));
  const loudest = edits.filter((edit) => edit.effect === "drops" || !dropped.has(keyOf(edit)));
  return [...new Map(loudest.map((edit) => [keyOf(edit), edit])).values()];
}

/** A controller writes the status again, and a version that is not stored is only a view of the one that is. */
function weighed(edit: DefinitionEdit, version: JsonObject): DefinitionEdit {
  if (/^status($|\.)/.test(edit.subject)) return { ...edit, effect: edit.effect === "drops" ? "narrows" : "unlikely" };
  return edit.effect === "drops" && !version.storage ? { ...edit, effect: "narrows" } : edit;
}

function unserved(crd: JsonObject, { name }: JsonObject): DefinitionEdit {
  const subject = `${asText(valueAt(crd, ["spec", "group"]))}/${asText(name)}`;
  return { effect: "narrows", subject, predicate: "is no longer served", path: VERSIONS };
}

function compareSchemas(pair: Pair): DefinitionEdit[] {
  const { old, next, subject, path } = pair;
  if ([old, next].some((side) => Object.keys(side).length === 0 || isOpen(side) || isOpen(side.properties))) return [];
  const own = narrowings(old, next).map(([key, predicate]): DefinitionEdit => {
    return { effect: "narrows", subject, predicate, path: [...path, key] };
  });
  return [...own, ...newlyRequired(pair), ...newRules(pair), ...compareParts(pair)];
}

function fieldIn(subject: string, key: string): string {
  return subject === "" ? key : `${subject}.${key}`;
}

function compareParts({ old, next, subject, path }: Pair): DefinitionEdit[] {
  const keepsAnything = next[KEEPS_UNKNOWN] === true || next.additionalProperties === true;
  const compare = (before: Json | undefined, after: Json | undefined, name: string, steps: Path): DefinitionEdit[] => {
    const at = { subject: name, path: [...path, ...steps] };
    if (isObject(before) && isObject(after)) return compareSchemas({ old: before, next: after, ...at });
    return before && !after && !keepsAnything ? [{ effect: "drops", predicate: "is removed", ...at }] : [];
  };
  const isResource = subject === "" || next["x-kubernetes-embedded-resource"] === true;
  const fields = entriesOf(old.properties).filter(([key]) => !isResource || !RESOURCE_FIELDS.includes(key));
  const anyField = old.additionalProperties || (old[KEEPS_UNKNOWN] === true && old.type !== "array");
  return [
    ...fields.flatMap(([key, part]) =>
      compare(part, valueAt(next, ["properties", key]) ?? next.additionalProperties, fieldIn(subject, key), [
        "properties",
        key,
      ]),
    ),
    ...(next.items ? compare(old.items, next.items, `${subject}[]`, ["items"]) : []),
    // Where free-form content gets a schema, that schema usually lists what was in use.
    ...compare(anyField, next.additionalProperties, fieldIn(subject, "*"), ["additionalProperties"]).map(
      (edit): DefinitionEdit =>
        next.properties && !next.additionalProperties
          ? { ...edit, effect: "narrows", predicate: "is dropped, unless the schema now lists it" }
          : edit,
    ),
  ];
}

/** Each keyword that allows less than it did, and how to say so. */
function narrowings(old: JsonObject, next: JsonObject): [keyword: string, predicate: string][] {
  const isNew = (key: string): boolean =>
    next[key] !== undefined &&
    !holdsSymbol([old[key] ?? null, next[key] ?? null]) &&
    !isDeepStrictEqual(old[key], next[key]);
  const isTighter = (key: string): boolean => {
    const [before, after] = [old[key], Number(next[key])];
    if (LOWER_BOUNDS.includes(key)) return after > Number(before ?? (key === "minimum" ? -Infinity : 0));
    return after < Number(before ?? Infinity);
  };
  const choices = listAt(next, ["enum"]);
  const lost = listAt(old, ["enum"]).filter((choice) => !choices.some((each) => isDeepStrictEqual(each, choice)));
  const shown = (list: readonly Json[]): string => listOf(list.map((choice) => code(asText(choice))));
  const isWider = old.type === "integer" && next.type === "number";
  const isKeyed = ["set", "map"].includes(asText(next["x-kubernetes-list-type"]));
  const found: [keyword: string, applies: unknown, predicate: () => string][] = [
    ["type", isNew("type") && !isWider, () => `must now be of type ${code(asText(next.type))}`],
    ["enum", isNew("enum") && lost.length > 0, () => `no longer allows ${shown(lost)}`],
    ["enum", isNew("enum") && !old.enum, () => `now allows only ${shown(choices)}`],
    ["pattern", isNew("pattern"), () => `must now match ${code(asText(next.pattern))}`],
    [
      "format",
      isNew("format") && isLiteral(next.format) && formatCheck(next.format),
      () => `must now have the format ${code(asText(next.format))}`,
    ],
    [
      "x-kubernetes-list-type",
      isKeyed && ["x-kubernetes-list-type", "x-kubernetes-list-map-keys"].some(isNew),
      () => "may no longer repeat an item",
    ],
  ];
  const limits = [
    ...[...LOWER_BOUNDS, ...UPPER_BOUNDS].filter((key) => isNew(key) && isTighter(key)),
    ...["exclusiveMinimum", "exclusiveMaximum", "multipleOf"].filter((key) => isNew(key) && next[key]),
  ];
  // A value that is a number or text has `anyOf` only to say so.
  const forms = next["x-kubernetes-int-or-string"] ? [] : ["allOf", "anyOf", "oneOf", "not"].filter(isNew);
  return [
    ...found.flatMap(([key, applies, predicate]): [string, string][] => (applies ? [[key, predicate()]] : [])),
    ...limits.map((key): [string, string] => [key, `now has ${code(`${key}: ${asText(next[key])}`)}`]),
    ...forms.map((key): [string, string] => [key, `has a new ${code(key)} to meet`]),
  ];
}

function newlyRequired({ old, next, subject, path }: Pair): DefinitionEdit[] {
  const mustBeGiven = (schema: JsonObject): string[] =>
    listAt(schema, ["required"])
      .filter(isLiteral)
      .filter((key) => schemaAt(schema, key)?.default === undefined);
  const before = mustBeGiven(old);
  return mustBeGiven(next)
    .filter((key) => !before.includes(key))
    .map((key) => ({
      effect: "narrows",
      subject: fieldIn(subject, key),
      predicate: "is now required",
      path: [...path, "required"],
    }));
}

function newRules({ old, next, subject, path }: Pair): DefinitionEdit[] {
  const known = new Set(rulesOf(old).map(ruleText));
  const added = entriesOf(next.properties).flatMap(([key]) => (field(old.properties, key) === undefined ? [key] : []));
  // No resource has a field that is new, and a rule about one is written with that in mind.
  const isAboutNewField = (text: string): boolean => text.split(/\W+/).some((word) => added.includes(word));
  return rulesOf(next)
    .map(ruleText)
    .filter((text) => !known.has(text))
    .map((text) => ({
      effect: isAboutNewField(text) ? "unlikely" : "narrows",
      subject,
      predicate: `must now meet the rule ${code(text)}`,
      path: [...path, "x-kubernetes-validations"],
    }));
}
