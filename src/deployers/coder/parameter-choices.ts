import { isObject } from "../../core/json.ts";
import { toJson } from "../../hcl/json.ts";
import type { Build } from "../../tools/terraform/build.ts";
import { contentOf, typeOf } from "../../tools/terraform/config.ts";
import { quietly } from "../../tools/terraform/faults.ts";
import type { ResourceInstance } from "../../tools/terraform/resource-instance.ts";
import { valuesLike } from "./made-up-values.ts";
import { accepts, formOf, isText, knownText } from "./parameter-form.ts";

/** The values that stand for all that a workspace's owner may choose for one parameter. */
export interface Choices {
  /** The value that the usual workspace has. */
  readonly current: string | undefined;
  /** Its options, or both truth values. */
  readonly listed: readonly string[];
  /** The ends of its range. */
  readonly bounds: readonly string[];
  /** Legal values like the usual one, where the template leaves the choice open. */
  readonly madeUp: readonly string[];
  /** What an existing workspace may change it to. */
  readonly later: readonly string[];
}

export interface Preset {
  readonly name: string;
  readonly parameters: ReadonlyMap<string, string>;
  readonly hasPrebuilds: boolean;
}

export function choicesOf(build: Pick<Build, "evaluation">, name: string): Choices | undefined {
  const form = formOf(build, name);
  if (!form) return undefined;
  const { current, type, options, hasOptions, isMultiple, min, max, monotonic } = form;
  const fits = (value: string): boolean => accepts(form, value);
  const listed = (type === "bool" ? ["true", "false"] : isMultiple ? [] : options).filter(fits);
  const bounds = listed.length > 0 ? [] : [min, max].filter((end) => end !== undefined);
  const isOpen = type !== "bool" && (!hasOptions || isMultiple) && bounds.length < 2 && current !== undefined;
  const similar = isOpen ? valuesLike(current, type, isMultiple ? options : undefined).filter(fits) : [];
  const larger = isOpen ? multiplesOf(current).filter(fits) : [];
  const isAllowed = (value: string): boolean =>
    value !== current && (monotonic === undefined || Number(value) > Number(current) === (monotonic === "increasing"));
  const named = [...listed, ...bounds].filter(isAllowed);
  return {
    current,
    listed,
    bounds,
    madeUp: [...similar, ...larger].filter((value) => value !== current),
    later: form.isMutable ? [...named, ...similar.filter(isAllowed).slice(0, 1)] : [],
  };
}

/** Every value of a parameter that is worth trying. */
export function valuesOf(choices: Choices | undefined): string[] {
  return choices ? [...new Set([...choices.listed, ...choices.bounds, ...choices.madeUp])] : [];
}

/** A size far above the usual one, which a new cap would hit. */
function multiplesOf(value: string): string[] {
  const [, digits, unit] = /^([1-9]\d{0,8})([KMGT]i?)?$/.exec(value) ?? [];
  return digits ? [`${Number(digits) * 100}${unit ?? ""}`] : [];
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
    name: knownText(instance.argument("name")) ?? instance.name,
    parameters: new Map(entries.map(([name, value]) => [name, String(value)])),
    hasPrebuilds: contentOf(instance.declaration.bodies, (name) => name === "prebuilds").blocks.some(
      (block) => typeOf(block) === "prebuilds",
    ),
  };
}
