/** `provider` blocks, and which of them a resource uses. A configuration is named `kubernetes` or `kubernetes.west`. */
import type { SourceRange } from "../../core/source-range.ts";
import { unquote } from "../../hcl/json-syntax.ts";
import { staticPath } from "../../hcl/references.ts";
import type { Block, Body, Expression } from "../../hcl/syntax.ts";
import { argumentOf, type Call, type Declaration, type Module, type Resource } from "./config.ts";
import type { ModuleInstance } from "./module-instance.ts";
import { writtenText } from "./requirements.ts";
import type { ResourceInstance } from "./resource-instance.ts";

export interface Configuration {
  /** The module that has its block, or else the root. */
  readonly module: ModuleInstance;
  /** As that module calls it. */
  readonly name: string;
  /** Its own block, then those of override files. None if it is left to the provider's defaults. */
  readonly blocks: readonly Block[];
}

export function providersIn({ blocks }: Module): Block[] {
  return blocks.filter(({ type }) => type === "provider");
}

export function configurationName({ labels, body }: Block): string {
  const alias = writtenText(argumentOf({ bodies: [body] }, "alias")?.expression);
  return alias === undefined ? `${labels[0]}` : `${labels[0]}.${alias}`;
}

/** The configuration that a resource names, in its own module. */
export function configurationOf(resource: Resource | Call): string {
  const argument = argumentOf(resource, "provider");
  if (argument) return configurationIn(argument.expression, argument.body);
  return "type" in resource ? resource.type.replace(/_.*/s, "") : "";
}

/** OpenTofu may add an instance's key to it. */
export function configurationIn(expression: Expression, body: Body): string {
  const reference = unquote(expression, body);
  const path = staticPath(reference.kind === "index" ? reference.target : reference);
  return path?.slice(0, 2).join(".") ?? writtenText(expression) ?? "";
}

/** A call's `providers`: what the module calls each, and what its caller does. */
export function passedProviders(call: Declaration): { inner: string; outer: string; range: SourceRange }[] {
  const argument = argumentOf(call, "providers");
  if (argument?.expression.kind !== "object") return [];
  return argument.expression.items.map(({ key, value }) => ({
    inner: configurationIn(key, argument.body),
    outer: configurationIn(value, argument.body),
    range: value.range,
  }));
}

export function configurationFor({ module, declaration }: ResourceInstance): Configuration {
  return follow(module, configurationOf(declaration));
}

function follow(module: ModuleInstance, name: string): Configuration {
  const blocks = providersIn(module.module).filter((block) => configurationName(block) === name);
  const { caller } = module;
  if (!caller || blocks.some(isConfigured)) return { module, name, blocks };
  return follow(caller.module, passedProviders(caller.call).find(({ inner }) => inner === name)?.outer ?? name);
}

/** In a module, an empty block only stands for what its caller passes. */
export function isConfigured({ body }: Block): boolean {
  return body.blocks.length > 0 || body.attributes.some(({ name }) => name !== "alias" && name !== "version");
}
