import { isObject, type Json } from "../../core/json.ts";
import { isSymbolic } from "../../core/symbolic.ts";
import { toJson } from "../../hcl/json.ts";
import { getAttribute } from "../../hcl/traverse.ts";
import type { Value } from "../../hcl/value.ts";
import type { Build } from "../../tools/terraform/build.ts";
import { contentOf, typeOf } from "../../tools/terraform/config.ts";
import { quietly } from "../../tools/terraform/faults.ts";
import { parametersOf } from "../../tools/terraform/providers/coder/parameter.ts";
import type { ResourceInstance } from "../../tools/terraform/resource-instance.ts";

/** What a workspace's owner may choose for one parameter. */
export interface Choices {
  /** The value that the usual workspace has. */
  readonly current: string | undefined;
  /** Its options, or both truth values. */
  readonly listed: readonly string[];
  /** The ends of its range. */
  readonly bounds: readonly string[];
  /** Where it has neither options nor a range, a number above the usual one. */
  readonly larger: readonly string[];
  /** What an existing workspace may change it to. */
  readonly later: readonly string[];
}

export interface Preset {
  readonly name: string;
  readonly parameters: ReadonlyMap<string, string>;
  readonly hasPrebuilds: boolean;
}

export function choicesOf(build: Build, name: string): Choices | undefined {
  const instance = parametersOf(build.evaluation).get(name);
  return instance && quietly(() => readChoices(instance));
}

function readChoices(instance: ResourceInstance): Choices {
  const { attributes, blocks } = instance.written();
  const rules = blocks.get("validation")?.[0]?.attributes;
  const current = textOf(getAttribute(instance.value(), "value"));
  const type = textOf(attributes.get("type"));
  const options = (blocks.get("option") ?? []).flatMap((option) => textOf(option.attributes.get("value")) ?? []);
  const listed = type === "bool" ? ["true", "false"] : type === "list(string)" ? [] : options;
  const bounds = listed.length > 0 ? [] : ["min", "max"].flatMap((end) => textOf(rules?.get(end)) ?? []);
  const isMutable = ["mutable", "ephemeral"].some((flag) => textOf(attributes.get(flag)) === "true");
  const direction = textOf(rules?.get("monotonic"));
  const isAllowed = (value: string): boolean =>
    direction === undefined || Number(value) > Number(current) === (direction === "increasing");
  const free =
    current === undefined ? [] : [/^\d+$/.test(current) ? String(Math.abs(Number(current) - 1)) : `${current}2`];
  const isFreeNumber = listed.length === 0 && !rules?.has("max") && /^[1-9]\d*$/.test(current ?? "");
  const others = [listed, bounds, free].find((values) => values.length > 0) ?? [];
  return {
    current,
    listed,
    bounds,
    larger: isFreeNumber ? [String(Number(current) * 2)] : [],
    later: isMutable ? others.filter((value) => value !== current && isAllowed(value)) : [],
  };
}

export function presetsOf({ evaluation }: Build): Preset[] {
  const instances = evaluation.instancesOf((each) => "type" in each && each.type === "coder_workspace_preset");
  return instances.flatMap((instance) => quietly(() => readPreset(instance)) ?? []);
}

function readPreset(instance: ResourceInstance): Preset {
  const given = instance.argument("parameters");
  const values = given && toJson(given);
  const entries = Object.entries(isObject(values) ? values : {}).filter(([, value]) => isText(value));
  return {
    name: textOf(instance.argument("name")) ?? instance.name,
    parameters: new Map(entries.map(([name, value]) => [name, String(value)])),
    hasPrebuilds: contentOf(instance.declaration.bodies, (name) => name === "prebuilds").blocks.some(
      (block) => typeOf(block) === "prebuilds",
    ),
  };
}

function textOf(value: Value | undefined): string | undefined {
  const json = value && toJson(value);
  return isText(json) ? String(json) : undefined;
}

function isText(json: Json | undefined): boolean {
  return json !== undefined && typeof json !== "object" && !isSymbolic(json);
}
