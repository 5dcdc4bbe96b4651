import { convert } from "../convert.ts";
import type { Type } from "../types.ts";
import { bool, type Value } from "../value.ts";
import { ANY_LIST, ANY_SET, type Definition, type Definitions } from "./define.ts";

function unary(run: (value: Value) => Value | undefined): Definition {
  return { parameters: ["any"], nullableFrom: 0, reads: "raw", run: ([value]) => run(value) };
}

function conversion(type: Type): Definition {
  return unary((value) => convert(value, type));
}

/** A report must not print a secret just because the template unmarks it, so its formula stays. */
function nonsensitive(value: Value): Value {
  if (!value.marks.sensitive) return value;
  const formula = value.marks.formula ?? "sensitive";
  return { ...value, marks: { ...value.marks, sensitive: false, formula } };
}

export const CONVERSION_FUNCTIONS: Definitions = {
  tostring: conversion("string"),
  tonumber: conversion("number"),
  tobool: conversion("bool"),
  tolist: conversion(ANY_LIST),
  toset: conversion(ANY_SET),
  tomap: conversion({ kind: "map", element: "any" }),
  sensitive: unary((value) => ({ ...value, marks: { ...value.marks, sensitive: true } })),
  nonsensitive: unary(nonsensitive),
  issensitive: unary(({ kind, marks }) =>
    kind === "unknown" && !marks.sensitive
      ? undefined
      : bool(marks.sensitive, { ...marks, sensitive: false, formula: undefined }),
  ),
  ephemeralasnull: unary((value) => value),
};
