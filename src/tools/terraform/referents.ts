import { SourceError } from "../../core/errors.ts";
import { didYouMean } from "../../core/suggest.ts";
import { code } from "../../core/wording.ts";
import { escapeHint } from "../../hcl/references.ts";
import type { Reference } from "../../hcl/scope.ts";
import type { Attribute } from "../../hcl/syntax.ts";
import type { Call, Declaration, Module, Resource } from "./config.ts";

/** What a reference names. `used` is how many of its names that takes. */
export type Referent = { readonly name: string; readonly used: number } & (
  | { readonly kind: "variable"; readonly label: string; readonly declaration: Declaration }
  | { readonly kind: "local"; readonly attribute: Attribute }
  | { readonly kind: "resource"; readonly resource: Resource }
  | { readonly kind: "call"; readonly call: Call }
  | { readonly kind: "built-in" }
);

const BUILT_IN = [
  "path.module",
  "path.root",
  "path.cwd",
  "terraform.workspace",
  "terraform.applying",
  "tofu.workspace",
];
const OUT_OF_PLACE = new Map([
  ["count", "in a block that sets `count`"],
  ["each", "in a block that sets `for_each`"],
  ["self", "in a provisioner or a postcondition"],
]);

/** Throws a `SourceError` if the module declares no such thing. */
export function referentOf(module: Module, reference: Reference): Referent {
  const { names, range } = reference;
  const [root, label = ""] = names;
  const used = root === "data" || root === "ephemeral" || root === "resource" ? 3 : 2;
  const name = names.slice(root === "resource" ? 1 : 0, used).join(".");
  const declaration = root === "var" ? module.variables.get(label) : undefined;
  if (declaration) return { kind: "variable", name, used, label, declaration };
  const attribute = root === "local" ? module.locals.get(label) : undefined;
  if (attribute) return { kind: "local", name, used, attribute };
  const resource = module.resources.get(name);
  if (resource) return { kind: "resource", name, used, resource };
  const call = module.calls.get(name);
  if (call) return { kind: "call", name, used, call };
  if (BUILT_IN.includes(name)) return { kind: "built-in", name, used };

  const place = OUT_OF_PLACE.get(root);
  if (place) throw new SourceError(`${code(name)} can only be used ${place}.`, range);
  if (names.length === 1) {
    const hint = escapeHint(reference) || " If it is text, put it in quotes.";
    throw new SourceError(`${code(root)} is not declared.${hint}`, range);
  }
  throw new SourceError(`${code(name)} is not declared.${didYouMean(name, namesIn(module))}`, range);
}

function namesIn({ variables, locals, resources, calls }: Module): string[] {
  return [
    ...[...variables.keys()].map((name) => `var.${name}`),
    ...[...locals.keys()].map((name) => `local.${name}`),
    ...resources.keys(),
    ...calls.keys(),
    ...BUILT_IN,
  ];
}
