import { FAILSAFE_SCHEMA, type Schema, Type } from "js-yaml";

/** Starts the stand-in for a `<<`. Each is numbered, since one map may have several and their order counts. */
export const MERGE = "\uFDD3";

const NULL = /^(|~|null|Null|NULL)$/;
const TRUE = /^(y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const INTEGER = /^([-+]?)(0[xX][\da-fA-F]+|0[bB][01]+|0[oO]?[0-7]+)$/;
const DECIMAL = /^[-+]?(\.\d+|\d+(\.\d*)?)([eE][-+]?\d+)?$/;

let merges = 0;

/** YAML 1.1 as kubectl has it: `on` is true and `0644` is octal, but `22:22` and dates are text. */
export const KUBECTL_SCHEMA: Schema = FAILSAFE_SCHEMA.extend({
  implicit: [
    scalar(
      "null",
      (text) => NULL.test(text),
      () => null,
    ),
    scalar(
      "bool",
      (text) => TRUE.test(text) || FALSE.test(text),
      (text) => TRUE.test(text),
    ),
    scalar("int", (text) => Number.isFinite(numberIn(text)), numberIn),
    // Under its usual name the library would do the merging, and let an earlier key win.
    scalar(
      "ordered-merge",
      (text) => text === "<<",
      () => `${MERGE}${merges++}`,
    ),
  ],
  explicit: [
    scalar("float", (text) => Number.isFinite(numberIn(text)), numberIn),
    scalar(
      "binary",
      () => true,
      (text) => Buffer.from(text, "base64").toString(),
    ),
    // Any other tag is ignored.
    ...(["scalar", "sequence", "mapping"] as const).map((kind) => new Type("", { kind, multi: true })),
  ],
});

function scalar(name: string, resolve: (text: string) => boolean, construct: (text: string) => unknown): Type {
  return new Type(`tag:yaml.org,2002:${name}`, {
    kind: "scalar",
    resolve: (text: string | null) => resolve(text ?? ""),
    construct: (text: string | null) => construct(text ?? ""),
  });
}

function numberIn(text: string): number {
  if (!/^[-+.\d]/.test(text)) return Number.NaN;
  const bare = text.replaceAll("_", "");
  const [, sign, digits] = INTEGER.exec(bare) ?? [];
  if (digits === undefined) return DECIMAL.test(bare) ? Number(bare) : Number.NaN;
  return (sign === "-" ? -1 : 1) * Number(digits.replace(/^0(?=\d)/, "0o")) || 0;
}
