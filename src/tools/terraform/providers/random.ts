import { LimitError } from "../../../core/errors.ts";
import { field, type Json, type JsonObject } from "../../../core/json.ts";
import { LIMITS } from "../../../core/limits.ts";
import { convert } from "../../../hcl/convert.ts";
import { pendingIf } from "../../../hcl/functions/pending.ts";
import { fromJson, toJson } from "../../../hcl/json.ts";
import { deepMarks, withMarks } from "../../../hcl/marks.ts";
import { isMapping, NO_MARKS, NULL, type Value } from "../../../hcl/value.ts";
import { holdsSymbol } from "../../../kube/values.ts";
import { type Arguments, argumentsValue, withEntry } from "../arguments.ts";
import { at } from "../faults.ts";
import type { ResourceInstance } from "../resource-instance.ts";
import { bytesFrom, sample, uuidFrom } from "./coder/samples.ts";
import { computedValue, decodeAsWritten, opaque, planBy } from "./other-providers.ts";
import type { ResourceType } from "./resource-type.ts";

/** Makes a resource's results from its arguments. */
type Generator = (settings: JsonObject, seed: string) => Record<string, string>;

const TEXT_DEFAULTS = {
  special: true,
  upper: true,
  lower: true,
  numeric: true,
  min_numeric: 0,
  min_upper: 0,
  min_lower: 0,
  min_special: 0,
};
const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const NUMBERS = new Set(["length", "byte_length", "min", "max"]);

export const RANDOM_TYPES: ReadonlyMap<string, ResourceType> = new Map([
  ...["random_uuid", "random_uuid4", "random_uuid7"].map(
    (type) => [type, random((_, seed) => both(uuidFrom(seed)))] as const,
  ),
  ["random_id", random(identifier)],
  ["random_bytes", random(bytes, {}, true)],
  ["random_string", random(text, TEXT_DEFAULTS)],
  ["random_password", random(text, TEXT_DEFAULTS, true)],
  ["random_pet", random(pet, { length: 2, separator: "-" })],
  ["random_integer", random(integer)],
  ["random_shuffle", random(() => ({}))],
]);

/** Every argument forces replacement. Results are samples, so that names and labels made of them can be checked. */
function random(generate: Generator, defaults: JsonObject = {}, sensitive = false): ResourceType {
  const resultsOf = (instance: ResourceInstance): Record<string, string> => {
    const { arguments: values, identity, action } = instance.applied();
    const prior = instance.prior();
    if (prior && action === "none") return resultsOf(prior);
    const { keepers: _, ...settings } = toJson(argumentsValue(values)) as JsonObject;
    if (action === "unknown" || holdsSymbol(settings)) return {};
    // A short result could repeat its predecessor by chance, and so hide a replacement.
    const earlier = JSON.stringify(prior && action === "replace" ? resultsOf(prior) : {});
    const tries = Array.from({ length: prior ? 8 : 1 }, (_, attempt) => generate(settings, `${identity} ${attempt}`));
    return tries.find((results) => JSON.stringify(results) !== earlier) ?? tries[0] ?? {};
  };
  return {
    decode: (instance) => at(instance.declaration.range, () => normalized(decodeAsWritten(instance), defaults)),
    plan: (old, wanted) => ({
      edits: planBy(() => "replace")(withoutIdleKeepers(old), withoutIdleKeepers(wanted)).edits,
      result: wanted,
    }),
    value: (instance) =>
      opaque(instance.name, instance.name, (key) => {
        const { arguments: values, identity } = instance.applied();
        const written = values.attributes.get(key);
        if (written || key === "keepers") return written ?? NULL;
        const { inputs, origin } = deepMarks(argumentsValue(values));
        const result = field(resultsOf(instance), key);
        const value =
          typeof result === "string"
            ? sample(instance, key, result, inputs, origin)
            : computedValue(instance, key, identity, inputs);
        const typed = generate === integer && key === "result" ? convert(value, "number") : value;
        return pendingIf(instance.isCreated(), withMarks(typed, { ...NO_MARKS, sensitive }));
      }),
  };
}

/** So that a default spelled out, or a number in quotes, is no change. */
function normalized(values: Arguments, defaults: JsonObject): Arguments {
  const attributes = new Map(
    Object.entries(defaults).map(([name, value]): [string, Value] => [name, fromJson(value ?? null)]),
  );
  for (const [written, value] of values.attributes) {
    const name = written === "number" ? "numeric" : written;
    const kind = NUMBERS.has(name) ? "number" : attributes.get(name)?.kind;
    const type =
      name === "keepers"
        ? ({ kind: "map", element: "string" } as const)
        : kind === "number" || kind === "bool"
          ? kind
          : "any";
    attributes.set(name, convert(value, type));
  }
  return { ...values, attributes };
}

/** A keeper that is null replaces nothing. */
function withoutIdleKeepers(values: Arguments): Arguments {
  const keepers = values.attributes.get("keepers");
  if (!isMapping(keepers)) return values;
  const entries = new Map([...keepers.entries].filter(([, value]) => value.kind !== "null"));
  const kept = entries.size > 0 ? { ...keepers, entries } : undefined;
  return { ...values, attributes: withEntry(values.attributes, "keepers", kept) };
}

function lengthOf(value: Json | undefined): number {
  const length = Math.max(1, Math.floor(Number(value ?? 1)));
  if (length > LIMITS.collectionItems)
    throw new LimitError(`A random value cannot be longer than ${LIMITS.collectionItems}.`);
  return length;
}

function both(result: string): Record<string, string> {
  return { result, id: result };
}

function identifier({ byte_length, prefix = "" }: JsonObject, seed: string): Record<string, string> {
  const raw = bytesFrom(seed, lengthOf(byte_length));
  return {
    id: raw.toString("base64url"),
    b64_url: `${prefix}${raw.toString("base64url")}`,
    b64_std: `${prefix}${raw.toString("base64")}`,
    hex: `${prefix}${raw.toString("hex")}`,
    dec: `${prefix}${BigInt(`0x${raw.toString("hex")}`)}`,
  };
}

function bytes({ length }: JsonObject, seed: string): Record<string, string> {
  const raw = bytesFrom(seed, lengthOf(length));
  return { base64: raw.toString("base64"), hex: raw.toString("hex") };
}

/** Takes a character from each allowed class in turn, since sooner or later a real result holds each. */
function text(settings: JsonObject, seed: string): Record<string, string> {
  const classes = [
    settings.lower && LETTERS,
    settings.upper && LETTERS.toUpperCase(),
    settings.special && String(settings.override_special ?? "!@#$%&*"),
    settings.numeric && "0123456789",
  ].filter((characters) => typeof characters === "string" && characters !== "") as string[];
  const characters = [...bytesFrom(seed, lengthOf(settings.length))].map((byte, index, all) => {
    const choices = classes[index === all.length - 1 && index > 1 ? 0 : index % classes.length] ?? LETTERS;
    return choices[byte % choices.length];
  });
  return both(characters.join(""));
}

function pet({ length, prefix, separator }: JsonObject, seed: string): Record<string, string> {
  const word = (index: number): string =>
    [...bytesFrom(`${seed} ${index}`, 6)].map((byte) => LETTERS[byte % 26]).join("");
  const words = Array.from({ length: lengthOf(length) }, (_, index) => word(index));
  return { id: [...(prefix ? [prefix] : []), ...words].join(String(separator)) };
}

function integer({ min = 0, max = 0 }: JsonObject, seed: string): Record<string, string> {
  const span = Math.max(1, Number(max) - Number(min) + 1);
  return both(String(Number(min) + (bytesFrom(seed, 4).readUInt32BE() % span)));
}
