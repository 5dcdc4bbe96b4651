import { holdsData } from "../../apply/effects.ts";
import { settingsFor } from "../../config/settings.ts";
import { compareText } from "../../core/symbolic.ts";
import { code } from "../../core/wording.ts";
import { kindOf, nameOf } from "../../kube/manifest.ts";
import type { Deployment } from "../../model/deployment.ts";
import type { Gap } from "../../model/gap.ts";
import { type Operation, type PlannedDeployment, UPDATE } from "../../model/plan.ts";
import { type Build, build, type TerraformObject } from "../../tools/terraform/build.ts";
import { configFilesIn } from "../../tools/terraform/config-files.ts";
import { terraformFinder } from "../../tools/terraform/find/find-roots.ts";
import { loadTemplate } from "../../tools/terraform/load-template.ts";
import { uncheckedIn } from "../../tools/terraform/unchecked.ts";
import type { Context } from "../deployer.ts";
import type { ChooseRunner } from "./runner.ts";

/** Nothing is ever applied from a root that is gone, unless it lives on elsewhere in a form that was not recognised. */
export async function removal(
  deployment: Deployment,
  before: Build | undefined,
  chooseRunner: ChooseRunner,
  context: Context,
): Promise<PlannedDeployment<Operation>> {
  const runner = await chooseRunner(before?.evaluation.template);
  const gaps =
    before && deployment.name === undefined ? await successorGaps(deployment, before, chooseRunner, context) : [];
  const subject = deployment.name === undefined ? "The template" : code(deployment.name);
  return {
    deployment,
    update: { scenario: UPDATE, applier: "terraform", changes: [], problems: [], gaps },
    others: [],
    baseline: () => [],
    notes: gaps.length > 0 ? [] : [`${subject} is removed. ${runner.remains}, and nothing is destroyed.`],
  };
}

async function successorGaps(
  { path }: Deployment,
  before: Build,
  chooseRunner: ChooseRunner,
  { pair, settings }: Context,
): Promise<Gap[]> {
  const runner = await chooseRunner(before.evaluation.template);
  const touched = await terraformFinder.touched(pair, settings);
  for (const root of touched.head) {
    if (configFilesIn(pair.head, root).length === 0) continue;
    if (!runner.mayTakeOver(root, path)) continue;
    const isNew = !touched.base.includes(root);
    const load = async (tree: typeof pair.head): Promise<Build> =>
      build(await loadTemplate(tree, root, settingsFor(settings, root)));
    const other = await load(pair.head);
    // A state stays with whatever runs Terraform on it.
    if ((await chooseRunner(other.evaluation.template)) !== runner) continue;
    if (!mayContinue(before, other, isNew ? undefined : await load(pair.base))) continue;
    return [
      {
        reason: `${code(path)} is removed, and ${code(root)} may take over its objects. If the state moves too, whatever has a new address there is destroyed.`,
        remedy: "Move the root in one change, and restructure it in another, with `moved` blocks.",
        range: undefined,
        mayHideObjects: true,
      },
    ];
  }
  return [];
}

/** Whether `other` gains an object of the removed root, or is new and may hold one where it cannot be seen. */
function mayContinue(removed: Build, other: Build, otherBefore: Build | undefined): boolean {
  const mayHave = (side: Build | undefined, { manifest }: TerraformObject): boolean =>
    (side?.objects ?? []).some(
      (each) =>
        kindOf(each.manifest) === kindOf(manifest) &&
        compareText(nameOf(each.manifest), nameOf(manifest)) !== "different",
    );
  const hasData = removed.disks.length > 0 || removed.objects.some(({ manifest }) => holdsData(manifest, []));
  const hidesObjects = uncheckedIn(other).some(({ declaration }) => "source" in declaration);
  return (
    removed.objects.some((object) => mayHave(other, object) && !mayHave(otherBefore, object)) ||
    (!otherBefore && hasData && (hidesObjects || other.disks.length > 0))
  );
}
