import { SourceError } from "../../core/errors.ts";
import type { Json } from "../../core/json.ts";
import { symbol } from "../../core/symbolic.ts";
import { code } from "../../core/wording.ts";
import { convert } from "../../hcl/convert.ts";
import { evaluate } from "../../hcl/evaluate.ts";
import { fromJson } from "../../hcl/json.ts";
import { literally, unquote } from "../../hcl/json-syntax.ts";
import { withMarks, withOrigin } from "../../hcl/marks.ts";
import type { Scope } from "../../hcl/scope.ts";
import type { Body } from "../../hcl/syntax.ts";
import { parseType, type Type } from "../../hcl/types.ts";
import { NO_MARKS, unknown, type Value } from "../../hcl/value.ts";
import { hasEnding, joinPath, resolveInside } from "../../source/paths.ts";
import type { Tree } from "../../source/tree.ts";
import { type Argument, argumentOf, contentOf, type Declaration, flagOf } from "./config.ts";
import { isLoadedUnasked, parseConfigFile, VAR_FILE_ENDINGS } from "./config-files.ts";
import type { Faults } from "./faults.ts";

/** The values of the tfvars files that Terraform reads unasked. A later file wins. */
export function readTfvars(tree: Tree, directory: string, faults: Faults): ReadonlyMap<string, Argument> {
  const usual = ["terraform.tfvars", "terraform.tfvars.json"];
  const names = new Set([...usual, ...tree.filesIn(directory).filter(isLoadedUnasked)]);
  const paths = [...names].map((name) => joinPath(directory, name));
  return valuesIn(
    tree,
    paths.filter((path) => tree.has(path)),
    faults,
  );
}

/** The values of the files that are given with `-var-file`, relative to the root. Any other file is a chart's. */
export function readVarFiles(
  tree: Tree,
  directory: string,
  files: readonly string[],
  faults: Faults,
): ReadonlyMap<string, Argument> {
  const paths = files.filter((file) => hasEnding(file, VAR_FILE_ENDINGS));
  return valuesIn(
    tree,
    paths.map((file) => resolveInside(directory, file) ?? file),
    faults,
  );
}

function valuesIn(tree: Tree, paths: readonly string[], faults: Faults): ReadonlyMap<string, Argument> {
  const read = (path: string): Body => {
    const source = tree.source(path);
    if (!source) throw new SourceError(`The file ${code(path)}, which the settings name, is not in the repository.`);
    return parseConfigFile(source);
  };
  return contentOf(paths.flatMap((path) => faults.attempt(() => read(path), { path, spoilsAll: true }) ?? []))
    .attributes;
}

export interface RootValues {
  readonly setting: Json | undefined;
  readonly tfvars: Argument | undefined;
  /** Takes the place of the default. */
  readonly stored: () => Value | undefined;
}

export function rootVariable(declaration: Declaration, name: string, values: RootValues, scope: Scope): Value {
  const { setting, tfvars } = values;
  const given = setting !== undefined ? fromJson(setting) : tfvars ? constant(tfvars, name, scope) : values.stored();
  const value = variableValue(declaration, name, given, scope);
  return withMarks(value, { ...NO_MARKS, inputs: new Set([name]) });
}

/** Applies a variable's default, type and sensitivity to what it was given. With no value at all, it is a symbol. */
export function variableValue(declaration: Declaration, name: string, given: Value | undefined, scope: Scope): Value {
  const fallback = argumentOf(declaration, "default");
  const isUnset = !given || (given.kind === "null" && flagOf(declaration, "nullable") === false);
  const type = typeOfVariable(declaration, scope);
  const chosen = isUnset ? fallback && constant(fallback, name, scope) : given;
  const value = chosen
    ? converted(chosen, type, name, declaration)
    : withOrigin(unknown({ text: symbol(name), type, notNull: true }), declaration.range, name);
  return flagOf(declaration, "sensitive") ? withMarks(value, { ...NO_MARKS, sensitive: true, formula: name }) : value;
}

function typeOfVariable(declaration: Declaration, scope: Scope): Type {
  const argument = argumentOf(declaration, "type");
  return argument ? parseType(unquote(argument.expression, argument.body), scope) : "any";
}

function constant({ expression, body, range }: Argument, name: string, scope: Scope): Value {
  const resolve: Scope["resolve"] = (reference) => {
    throw new SourceError(`The value of ${code(name)} cannot refer to anything.`, reference.range);
  };
  return withOrigin(evaluate(literally(expression, body), { ...scope, resolve }), range, name);
}

function converted(value: Value, type: Type, name: string, declaration: Declaration): Value {
  try {
    return convert(value, type);
  } catch (error) {
    if (!(error instanceof SourceError) || error.constructor !== SourceError) throw error;
    const range = value.marks.origin?.range ?? declaration.range;
    throw new SourceError(`The value of ${code(name)} does not fit its type. ${error.message}`, range);
  }
}
