import { isAlias, isMap, isScalar, isSeq, type Scalar, type YAMLMap } from "yaml";
import { syntaxTreeOf } from "../../core/yaml-tree.ts";
import { checkCount, checkDepth, sizeOf } from "../budget.ts";
import { required } from "../convert.ts";
import { fail } from "../failure.ts";
import { fromFloat, fromInteger, numberValue, PRECISION, parseNumber } from "../number.ts";
import { bool, isMapping, NULL, object, tuple, type Value } from "../value.ts";
import { asString, text } from "./define.ts";

const TAG = "tag:yaml.org,2002:";
const TRUE = /^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const TIMESTAMP = /^(\d{4})-(\d\d?)-(\d\d?)(?:([Tt ])(\d\d?):(\d\d?):(\d\d?)(?:\.\d+)?(Z|[-+]\d\d:\d\d)?)?$/;

/** The library only finds the structure: Terraform has its own rules for what a scalar means. */
export function decodeYaml(source: string): Value | undefined {
  const document = syntaxTreeOf(source, { schema: "failsafe", uniqueKeys: false, prettyErrors: false });
  if (!document || document.errors.some(({ code }) => code === "RESOURCE_EXHAUSTION")) {
    checkDepth(Infinity);
    return undefined;
  }
  const [error] = document.errors;
  // Terraform allows these to be indented less than YAML does, so they may well be valid.
  const isMidway = error && error.pos[0] < source.trimEnd().length;
  if (isMidway && /^Flow .* sufficiently indented|^Missing closing .quote/.test(error.message)) return undefined;
  if (error) fail(`The text is not one valid YAML document, near character ${error.pos[0] + 1}.`);
  if (document.contents === null) fail("The text holds no YAML document.");
  const anchors = new Map<string, Value>();
  let merged = 0;

  const read = (node: unknown, depth: number): Value => {
    checkDepth(depth);
    if (isAlias(node)) return anchors.get(node.source) ?? fail("An alias names no earlier anchor.");
    if (!isScalar(node) && !isSeq(node) && !isMap(node)) return NULL;
    const value = isScalar(node)
      ? readScalar(node)
      : isSeq(node)
        ? tuple(node.items.map((item) => read(item, depth + 1)))
        : readMap(node, depth + 1);
    if (!isScalar(node) && node.tag && node.tag !== TAG + (isSeq(node) ? "seq" : "map"))
      fail("A tag is not supported.");
    sizeOf(value);
    if (node.anchor) anchors.set(node.anchor, value);
    return value;
  };

  const readMap = ({ items }: YAMLMap, depth: number): Value =>
    object(
      items.flatMap((pair): [string, Value][] => {
        const [key, value] = [read(pair.key, depth), read(pair.value, depth)];
        const isMerge = isScalar(pair.key) && pair.key.type === "PLAIN" && pair.key.source === "<<";
        if (!isMerge) return [[asString(required(key, "string")), value]];
        if (!isMapping(value)) return fail("Only a mapping can be merged with `<<`.");
        merged += value.entries.size;
        checkCount(merged);
        return [...value.entries];
      }),
    );

  return read(document.contents, 0);
}

function readScalar({ source = "", tag, type }: Scalar): Value {
  const wanted = tag?.replace(TAG, "");
  if (wanted === "str" || wanted === "binary" || type?.startsWith("QUOTE") || (!wanted && type !== "PLAIN"))
    return text(source);
  const value = resolvePlain(source);
  const fitting = { number: ["int", "float"], string: timestamp(source) ? ["timestamp"] : [] };
  const allowed = value.kind === "number" || value.kind === "string" ? fitting[value.kind] : [value.kind];
  return wanted === undefined || allowed.includes(wanted)
    ? value
    : fail("A tag is not supported, or does not fit its value.");
}

function resolvePlain(source: string): Value {
  if (/^(|~|null|Null|NULL)$/.test(source)) return NULL;
  if (TRUE.test(source) || FALSE.test(source)) return bool(TRUE.test(source));
  if (/^[-+]?\.(inf|Inf|INF)$/.test(source))
    return numberValue(fromFloat(source.startsWith("-") ? -Infinity : Infinity));
  if (/^\.(nan|NaN|NAN)$/.test(source)) return fail("Terraform has no NaN.");
  if (/^(0x[\dA-Fa-f]{1,16}|0o[0-7]{1,21})$/.test(source))
    return numberValue(fromInteger(BigInt(source), PRECISION.count));
  const parsed = /^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$/.test(source) ? parseNumber(source) : undefined;
  return parsed ? numberValue(parsed) : text(timestamp(source) ?? source);
}

function timestamp(source: string): string | undefined {
  const [, year, month, day, separator = " ", hour, minute, second, zone] = TIMESTAMP.exec(source) ?? [];
  if (year === undefined || (separator === " ") !== (zone === undefined)) return undefined;
  const two = (digits = ""): string => digits.padStart(2, "0");
  const local = `${year}-${two(month)}-${two(day)}T${two(hour)}:${two(minute)}:${two(second)}`;
  const isReal = new Date(`${local}Z`).toJSON()?.startsWith(local);
  return isReal ? local + (zone ?? "Z").replace(/[-+]00:00/, "Z") : undefined;
}
