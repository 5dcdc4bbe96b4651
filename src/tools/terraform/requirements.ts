/** Which releases of a provider a template allows, by its `required_providers` and its lock file. */
import { textOf } from "../../core/source-range.ts";
import type { Block, Expression } from "../../hcl/syntax.ts";
import { joinPath } from "../../source/paths.ts";
import type { Tree } from "../../source/tree.ts";
import { argumentOf, contentOf, type Module, modulesIn } from "./config.ts";
import { LOCK_FILE, parseConfigFile } from "./config-files.ts";
import { quietly } from "./faults.ts";

/** A range of releases. Terraform installs the newest. */
export interface Allowed {
  readonly oldest: number;
  readonly newest: number;
}

/** Versions are compared as numbers: 2.4.1 is 2,004,001. */
const [MAJOR, MINOR] = [1_000_000, 1_000];
export const ANY: Allowed = { oldest: 0, newest: Number.POSITIVE_INFINITY };

export function versionNumber(text: string): number {
  const [major = 0, minor = 0, patch = 0] = text.split(".").map(Number);
  return major * MAJOR + minor * MINOR + patch;
}

export function majorOf(version: number): number {
  return Math.floor(version / MAJOR);
}

export function requirementBlocksOf({ blocks }: Module): Block[] {
  return blocks
    .filter(({ type }) => type === "terraform")
    .flatMap(({ body }) => contentOf([body], (name) => name === "required_providers").blocks)
    .filter(({ type }) => type === "required_providers");
}

/** The entries of a module's `required_providers`. An override file's entry wins. */
export function requirementsOf(module: Module): Map<string, Expression> {
  const entries = requirementBlocksOf(module).flatMap(({ body }) => body.attributes);
  return new Map(entries.map(({ name, expression }) => [name, expression]));
}

/** One setting of such an entry. */
export function settingOf(requirement: Expression | undefined, name: string): Expression | undefined {
  if (requirement?.kind !== "object") return undefined;
  return requirement.items.find(({ key }) => writtenText(key) === name)?.value;
}

/** The `version` settings for a provider such as `coder/coder`, in every module that is at hand. */
export function constraintsOn(provider: string, root: Module): Expression[] {
  return modulesIn(root)
    .flatMap((module) => [...requirementsOf(module)])
    .filter(([name, entry]) => isProvider(provider, writtenText(settingOf(entry, "source")) ?? `hashicorp/${name}`))
    .flatMap(([, entry]) => (entry.kind === "object" ? (settingOf(entry, "version") ?? []) : entry));
}

export function lockedVersion(provider: string, tree: Tree, directory: string): string | undefined {
  const file = quietly(() => tree.source(joinPath(directory, LOCK_FILE)));
  const blocks = (file && quietly(() => parseConfigFile(file).blocks)) ?? [];
  const block = blocks.find(({ type, labels }) => type === "provider" && isProvider(provider, labels[0]));
  return block && writtenText(argumentOf({ bodies: [block.body] }, "version")?.expression);
}

/** What meets all of these. If nothing does, `oldest` is above `newest`. */
export function allowedBy(constraints: readonly (string | undefined)[]): Allowed {
  return constraints
    .flatMap((each) => each?.split(",") ?? [])
    .map(boundsOf)
    .reduce((a, b) => ({ oldest: Math.max(a.oldest, b.oldest), newest: Math.min(a.newest, b.newest) }), ANY);
}

/** A source may start with its registry's host. */
function isProvider(provider: string, source = ""): boolean {
  return `/${source.toLowerCase()}`.endsWith(`/${provider}`);
}

/** The text of a quoted string, in either syntax. */
export function writtenText(expression: Expression | undefined): string | undefined {
  if (expression?.kind === "string") return expression.value;
  return expression && /^"([^"\\$%]*)"$/.exec(textOf(expression.range))?.[1];
}

function boundsOf(constraint: string): Allowed {
  const [, operator = "=", text] =
    /^(~>|[<>!]?=|[<>])?\s*v?(\d+(?:\.\d+){0,2})(?:[-+].*)?$/.exec(constraint.trim()) ?? [];
  if (text === undefined || operator === "!=") return ANY;
  const version = versionNumber(text);
  if (operator === "=") return { oldest: version, newest: version };
  if (operator.startsWith(">")) return { ...ANY, oldest: version + Number(operator === ">") };
  if (operator.startsWith("<")) return { ...ANY, newest: version - Number(operator === "<") };
  const unit = text.split(".").length === 3 ? MINOR : MAJOR;
  return { oldest: version, newest: (Math.floor(version / unit) + 1) * unit - 1 };
}
