/** The values of a `helm_release`, in the order in which the provider lays them over one another. */
import { closure } from "../../core/closure.ts";
import { isObject, type Json } from "../../core/json.ts";
import type { Origin } from "../../core/origin.ts";
import { textOf } from "../../core/source-range.ts";
import { isSymbolic, symbol } from "../../core/symbolic.ts";
import { toJson } from "../../hcl/json.ts";
import { withMarks } from "../../hcl/marks.ts";
import { isMapping, isSequence, NO_MARKS, string, type Value } from "../../hcl/value.ts";
import { asText, entriesOf } from "../../kube/values.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { TextLayer, ValueLayer } from "../../tools/helm/chart-release.ts";
import { readLayer } from "../../tools/helm/values.ts";
import { type Arguments, argumentsValue } from "../../tools/terraform/arguments.ts";
import { flagOf, modulesIn } from "../../tools/terraform/config.ts";
import type { Template } from "../../tools/terraform/load-template.ts";

const SETTERS = ["set", "set_list", "set_sensitive", "set_wo"];

export function layersOf(given: Arguments, template: Template): ValueLayer[] {
  const whole = argumentsValue(given);
  return [
    ...itemsOf(memberOf(whole, "values")).flatMap((item) => documentLayer(item, template)),
    // Version 2 of the provider writes these as blocks and version 3 as lists, which read alike here.
    ...SETTERS.flatMap((setter) => itemsOf(memberOf(whole, setter)).map((entry) => setLayer(setter, entry))),
  ];
}

/** A value as the provider gets it. One that is sensitive becomes a symbol, so that no report can print it. */
export function plainText(value: Value | undefined): string | undefined {
  if (!value || value.kind === "null") return undefined;
  const text = asText(toJson(value));
  return value.marks.sensitive ? hidden(text) : text;
}

function hidden(text: string): string {
  return symbol("sensitive value", `sensitive ${text}`);
}

/** What is not known stands for all that may be in it. */
function itemsOf(list: Value | undefined): Value[] {
  if (!isSequence(list)) return list ? [list] : [];
  const passed = { ...NO_MARKS, sensitive: list.marks.sensitive };
  return list.items
    .filter(({ kind }) => kind !== "null")
    .map((item) => withMarks(item, item.marks.origin && !passed.sensitive ? NO_MARKS : list.marks));
}

function memberOf(holder: Value, key: string): Value | undefined {
  if (!isMapping(holder)) return holder;
  const member = holder.entries.get(key);
  if (!member || member.kind === "null") return undefined;
  return holder.marks.sensitive ? withMarks(member, { ...NO_MARKS, sensitive: true }) : member;
}

function setLayer(setter: string, entry: Value): ValueLayer {
  const key = asText(toJson(memberOf(entry, "name") ?? string("")));
  const value = memberOf(entry, "value");
  const type = asText(toJson(memberOf(entry, "type") ?? string("auto")));
  const written =
    setter === "set_list" && isSequence(value) ? `{${itemsOf(value).map(plainText).join()}}` : (plainText(value) ?? "");
  const text = setter === "set" || setter === "set_list" ? written : hidden(written);
  const origin = (): Origin | undefined => value?.marks.origin ?? entry.marks.origin;
  // Unlike Helm's own `--set-literal`, the provider reads such an entry as one line of YAML.
  if (type === "literal") return { type: "text", text: `${key}: ${text}`, origin };
  return { type: "set", as: type === "string" ? "string" : "auto", key, value: text, origin };
}

function documentLayer(document: Value, template: Template): ValueLayer[] {
  const layer: TextLayer = { type: "text", text: asText(toJson(document)), origin: () => document.marks.origin };
  if (layer.text === "") return [];
  const read = document.marks.sensitive ? unlessUnreadable(() => readLayer(layer)) : undefined;
  if (!read || !isObject(read.values)) return [layer];
  // One secret marks the whole document. Hiding all of it would leave little to check, so the secret is looked for.
  const secrets = secretsBehind(document.marks.origin, template);
  const isSecret = (text: string): boolean => secrets.some((secret) => text.includes(secret));
  const isExplained = secrets.length > 0 ? isSecret(layer.text) : isSymbolic(layer.text);
  const hide = (value: Json): Json => {
    if (Array.isArray(value)) return value.map(hide);
    if (isObject(value)) return Object.fromEntries(entriesOf(value).map(([key, item]) => [key, hide(item)]));
    return isSecret(asText(value)) || (!isExplained && typeof value === "string") ? hidden(asText(value)) : value;
  };
  const origin = (path: Parameters<typeof read.placesOf>[0]): Origin => ({ range: read.placesOf(path)[0], from: [] });
  return [{ type: "json", values: hide(read.values) as typeof read.values, origin }];
}

/** The quoted texts that reach a value through a sensitive variable or through `sensitive()`. */
function secretsBehind(origin: Origin | undefined, { root }: Template): string[] {
  const variables = modulesIn(root).flatMap((module) => [...module.variables]);
  const names = new Set(variables.flatMap(([label, each]) => (flagOf(each, "sensitive") ? `var.${label}` : [])));
  const textAt = ({ range }: Origin): string => (range ? textOf(range) : "");
  const all = [...closure(origin ? [origin] : [], ({ from }) => from)];
  const given = closure(
    all.filter((each) => names.has(each.name ?? "") || names.has(textAt(each))),
    ({ from }) => from,
  );
  const sources = [
    ...[...given].map(textAt).filter((text) => !/^variable\s/.test(text)),
    ...all.flatMap((each) => textAt(each).match(/\bsensitive\([^\n]*?\)/g) ?? []),
  ];
  return sources.flatMap((text) => [...text.matchAll(/"((?:[^"\\\n]|\\.)*)"/g)].flatMap(([, quoted]) => quoted || []));
}
