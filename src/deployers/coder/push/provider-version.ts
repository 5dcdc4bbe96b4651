/** Which release of Coder's provider a push installs. */
import { code } from "../../../core/wording.ts";
import type { PushRefusal } from "../../../model/push.ts";
import type { Tree } from "../../../source/tree.ts";
import { argumentOf, type Module } from "../../../tools/terraform/config.ts";
import { LOCK_FILE } from "../../../tools/terraform/config-files.ts";
import { coderTypeOf } from "../../../tools/terraform/providers/coder/schema.ts";
import type { Releases } from "../../../tools/terraform/providers/coder/table.ts";
import {
  type Allowed,
  ANY,
  allowedBy,
  constraintsOn,
  lockedVersion,
  majorOf,
  requirementsOf,
  settingOf,
  versionNumber,
  writtenText,
} from "../../../tools/terraform/requirements.ts";

const CODER = "coder/coder";

export function isInstalled({ since = "0", until }: Releases, { newest }: Allowed): boolean {
  return versionNumber(since) <= newest && (until === undefined || newest < versionNumber(until));
}

/** What a release brought is certain only if the template asks for that release's major version. */
export function unlessOlder(release: string | undefined, { oldest }: Allowed): Pick<PushRefusal, "unless"> {
  const isPinned = majorOf(oldest) >= majorOf(versionNumber(release ?? "0"));
  return isPinned ? {} : { unless: `the provisioner installs a Coder provider older than ${release}` };
}

/** From the `version` constraints in every local module, and the lock file. */
export function allowedVersions(tree: Tree, root: Module): { allowed: Allowed; refusals: PushRefusal[] } {
  const constraints = constraintsOn(CODER, root);
  const texts = constraints.map(writtenText);
  const asked = allowedBy(texts);
  const range = constraints[0]?.range;
  if (asked.oldest > asked.newest) {
    const all = texts.map((each = "") => code(each)).join(" and ");
    const message = `No version of Coder's provider meets ${all}, so \`terraform init\` fails.`;
    return { allowed: ANY, refusals: [{ message, range, remedy: "Make the `version` constraints agree." }] };
  }
  const locked = lockedVersion(CODER, tree, root.directory);
  const allowed = allowedBy([...texts, locked]);
  if (locked === undefined || allowed.oldest <= allowed.newest) return { allowed, refusals: [] };
  const message = `${code(LOCK_FILE)} holds Coder's provider at ${code(locked)}, which \`version\` does not allow, so \`terraform init\` fails.`;
  return {
    allowed: asked,
    refusals: [{ message, range, remedy: "Run `terraform init -upgrade`, and commit the lock file." }],
  };
}

/** Terraform looks for a provider without a `source` under `hashicorp/`. Each module needs its own. */
export function checkProviderSource(module: Module): PushRefusal[] {
  const user = [...module.resources.values()].find((each) => coderTypeOf(each) && !argumentOf(each, "provider"));
  if (!user || settingOf(requirementsOf(module).get("coder"), "source")) return [];
  const message = `The module of ${code(user.name)} does not say where Coder's provider comes from, so \`terraform init\` fails.`;
  const remedy = 'Add `coder = { source = "coder/coder" }` to `required_providers` in that directory.';
  return [{ message, remedy, range: user.range, subject: "provider source" }];
}
