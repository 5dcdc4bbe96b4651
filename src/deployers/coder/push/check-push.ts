import type { SourceRange } from "../../../core/source-range.ts";
import { code, listOf } from "../../../core/wording.ts";
import type { PushRefusal } from "../../../model/push.ts";
import type { Tree } from "../../../source/tree.ts";
import { modulesIn } from "../../../tools/terraform/config.ts";
import { checkDeclarations } from "../../../tools/terraform/declarations.ts";
import type { Template } from "../../../tools/terraform/load-template.ts";
import { OLDEST_RELEASE } from "../../../tools/terraform/providers/coder/table.ts";
import { type Allowed, requirementsOf } from "../../../tools/terraform/requirements.ts";
import { checkImportBlocks, checkObjects, requiredParameters } from "./empty-state.ts";
import { chartsRead, notingReads } from "./file-reads.ts";
import { ImportPlan, importSituation } from "./import-plan.ts";
import { checkProviderNames } from "./provider-names.ts";
import { allowedVersions, checkProviderSource, isInstalled } from "./provider-version.ts";
import { checkServerRules } from "./server-rules.ts";
import { checkUpload } from "./upload.ts";
import { checkVariables } from "./variables.ts";

/**
 * Why pushing a Coder template would fail: at the upload, in Terraform, in Coder's provider or on the server.
 * `active` is the version that Coder already has, if any.
 */
export function checkPush(template: Template, tree: Tree, active?: Template): PushRefusal[] {
  const { root, faults } = template;
  if (faults.problems.length > 0) return faults.problems;
  const modules = modulesIn(root);
  const versions = allowedVersions(tree, root);
  const allowed = isInstalled({ since: OLDEST_RELEASE }, versions.allowed) ? versions.allowed : undefined;
  // A template that never had `required_providers` must be getting that file from its pipeline.
  const declaresProviders = [template, active].some((side) => side && requirementsOf(side.root).size > 0);
  const reads = new Map<string, SourceRange>(chartsRead(template, tree));
  return distinct([
    ...versions.refusals,
    ...(declaresProviders ? modules.flatMap(checkProviderSource) : []),
    ...checkDeclarations(template, true),
    ...(allowed ? modules.flatMap((module) => checkProviderNames(module, allowed)) : []),
    ...checkVariables(template, active),
    ...checkWithEitherValues(notingReads(template, tree, reads), allowed),
    ...checkUpload(tree, root, reads),
  ]);
}

/** A push keeps a variable's stored value unless the pipeline sends another, so only what fails with both is certain. */
function checkWithEitherValues(template: Template, allowed: Allowed | undefined): PushRefusal[] {
  if (template.stored.size === 0) return checkPlans(template, allowed);
  const withDefaults = checkPlans({ ...template, stored: new Map() }, allowed);
  const withStored = checkPlans(template, allowed);
  const hedged = (own: PushRefusal[], other: PushRefusal[], unless: string): PushRefusal[] => {
    const shared = new Set(other.map(placeKey));
    return own.map((each) => (shared.has(placeKey(each)) ? each : { unless, ...each }));
  };
  return [
    ...hedged(withStored, withDefaults, "the pipeline sends new values for the variables, whose stored values remain"),
    ...hedged(withDefaults, withStored, "the variables keep their stored values"),
  ];
}

function placeKey({ range }: PushRefusal): string {
  return `${range?.file.path}:${range?.start}`;
}

/** Coder plans a start and a stop, both on an empty state. */
function checkPlans(template: Template, allowed: Allowed | undefined): PushRefusal[] {
  const start = new ImportPlan(template, importSituation("start"), allowed);
  const stop = new ImportPlan(template, importSituation("stop"), allowed);
  return [
    ...start.validate(),
    ...start.refusals,
    ...failuresAtStart(start, allowed),
    ...checkImportBlocks(start.evaluation),
    ...checkServerRules(start.blocks),
    ...[...stop.refusals, ...stop.failures, ...checkServerRules(stop.blocks)].map((each) =>
      explained(each, "This is in the plan of a stopped workspace, where `start_count` is 0."),
    ),
  ];
}

/** Builds give every parameter a value. So where the import leaves one empty, the objects need a second look. */
function failuresAtStart(start: ImportPlan, allowed: Allowed | undefined): PushRefusal[] {
  const required = requiredParameters(start.blocks);
  if (required.length === 0) return start.failures;
  const failuresOf = (plan: ImportPlan): PushRefusal[] => [
    ...plan.failures,
    ...checkObjects(plan.evaluation, required),
  ];
  const failures = failuresOf(start);
  if (failures.length === 0) return [];
  const { template, situation } = start.evaluation;
  const answered = new ImportPlan(template, { ...situation, isImport: false }, allowed);
  const anyway = new Set(failuresOf(answered).map(placeKey));
  const cause = `The import leaves a parameter without a default empty, as it does ${listOf(required.map(code))}.`;
  return failures.map((each) =>
    anyway.has(placeKey(each)) ? each : { ...explained(each, cause), remedy: "Give the parameter a default." },
  );
}

function explained(refusal: PushRefusal, context: string): PushRefusal {
  return { ...refusal, subject: refusal.subject ?? refusal.message, message: `${refusal.message} ${context}` };
}

/** A fault is met again in each instance, in each plan and by each reference to it. The first is kept. */
function distinct(refusals: readonly PushRefusal[]): PushRefusal[] {
  const seen = new Set<string>();
  return refusals.filter((refusal) => {
    const key = `${placeKey(refusal)}:${refusal.subject ?? refusal.message}`;
    return !seen.has(key) && seen.add(key);
  });
}
