import { textOf } from "../../../core/source-range.ts";
import { code } from "../../../core/wording.ts";
import type { Expression } from "../../../hcl/syntax.ts";
import type { PushRefusal } from "../../../model/push.ts";
import { joinPath } from "../../../source/paths.ts";
import type { Tree } from "../../../source/tree.ts";
import { argumentOf, contentOf, type Module, modulesIn } from "../../../tools/terraform/config.ts";
import { LOCK_FILE, parseConfigFile } from "../../../tools/terraform/config-files.ts";
import { quietly } from "../../../tools/terraform/faults.ts";
import type { Releases } from "../../../tools/terraform/providers/coder/table.ts";

/** The releases of Coder's provider that a template allows. Terraform installs the newest. */
export interface Allowed {
  readonly oldest: number;
  readonly newest: number;
}

/** Versions are compared as numbers: 2.4.1 is 2,004,001. */
const [MAJOR, MINOR] = [1_000_000, 1_000];
const ANY: Allowed = { oldest: 0, newest: Number.POSITIVE_INFINITY };

export function versionNumber(text: string): number {
  const [major = 0, minor = 0, patch = 0] = text.split(".").map(Number);
  return major * MAJOR + minor * MINOR + patch;
}

export function isInstalled({ since = "0", until }: Releases, { newest }: Allowed): boolean {
  return versionNumber(since) <= newest && (until === undefined || newest < versionNumber(until));
}

/** What a release brought is certain only if the template asks for that release's major version. */
export function unlessOlder(release: string | undefined, { oldest }: Allowed): Pick<PushRefusal, "unless"> {
  const isPinned = Math.floor(oldest / MAJOR) >= Math.floor(versionNumber(release ?? "0") / MAJOR);
  return isPinned ? {} : { unless: `the provisioner installs a Coder provider older than ${release}` };
}

/** The entries of a module's `required_providers`. An override file's entry wins. */
export function requirementsOf({ blocks }: Module): Map<string, Expression> {
  const lists = blocks
    .filter(({ type }) => type === "terraform")
    .flatMap(({ body }) => contentOf([body], (name) => name === "required_providers").blocks)
    .filter(({ type }) => type === "required_providers");
  return new Map(lists.flatMap(({ body }) => body.attributes.map(({ name, expression }) => [name, expression])));
}

/** One setting of such an entry. */
export function settingOf(requirement: Expression | undefined, name: string): Expression | undefined {
  if (requirement?.kind !== "object") return undefined;
  return requirement.items.find(({ key }) => writtenText(key) === name)?.value;
}

/** From the `version` constraints in every local module, and the lock file. */
export function allowedVersions(tree: Tree, root: Module): { allowed: Allowed; refusals: PushRefusal[] } {
  const constraints = modulesIn(root)
    .flatMap((module) => [...requirementsOf(module).values()])
    .filter((requirement) => isCoders(writtenText(settingOf(requirement, "source"))))
    .flatMap((requirement) => settingOf(requirement, "version") ?? []);
  const asked = narrowest(constraints.flatMap((each) => (writtenText(each) ?? "").split(",")).map(boundsOf));
  const range = constraints[0]?.range;
  if (asked.oldest > asked.newest) {
    const all = constraints.map((each) => code(writtenText(each) ?? "")).join(" and ");
    const message = `No version of Coder's provider meets ${all}, so \`terraform init\` fails.`;
    return { allowed: ANY, refusals: [{ message, range, remedy: "Make the `version` constraints agree." }] };
  }
  const locked = lockedVersion(tree, root.directory);
  if (locked === undefined) return { allowed: asked, refusals: [] };
  const allowed = narrowest([asked, boundsOf(locked)]);
  if (allowed.oldest <= allowed.newest) return { allowed, refusals: [] };
  const message = `${code(LOCK_FILE)} holds Coder's provider at ${code(locked)}, which \`version\` does not allow, so \`terraform init\` fails.`;
  return {
    allowed: asked,
    refusals: [{ message, range, remedy: "Run `terraform init -upgrade`, and commit the lock file." }],
  };
}

function lockedVersion(tree: Tree, directory: string): string | undefined {
  const file = quietly(() => tree.source(joinPath(directory, LOCK_FILE)));
  const blocks = (file && quietly(() => parseConfigFile(file).blocks)) ?? [];
  const block = blocks.find(({ type, labels }) => type === "provider" && isCoders(labels[0]));
  return block && writtenText(argumentOf({ bodies: [block.body] }, "version")?.expression);
}

function isCoders(source = ""): boolean {
  return /(^|\/)coder\/coder$/i.test(source);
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

function narrowest(all: readonly Allowed[]): Allowed {
  return all.reduce((a, b) => ({ oldest: Math.max(a.oldest, b.oldest), newest: Math.min(a.newest, b.newest) }), ANY);
}
