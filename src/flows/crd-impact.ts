/** Adds to each edited CRD of a plan what the edit does, rendering the other templates that use its kind. */

import { type Deployed, type EditedCrd, governedBy, holdAgainst } from "../apply/crd-impact.ts";
import { isCrd } from "../apply/find-crds.ts";
import { SetupError } from "../core/errors.ts";
import { stringAt } from "../core/json.ts";
import { code, listOf } from "../core/wording.ts";
import type { Context, Deployable } from "../deployers/deployer.ts";
import { findDeployments } from "../deployers/find-deployments.ts";
import { renderDeployments } from "../deployers/render-deployments.ts";
import { compareDefinitions } from "../kube/custom/compare-definitions.ts";
import { isUpdate } from "../model/change-queries.ts";
import { type Deployment, deploymentLabel } from "../model/deployment.ts";
import type { Gap } from "../model/gap.ts";
import type { Change, Plan, PlannedDeployment } from "../model/plan.ts";
import { hasErrors } from "../model/resource.ts";
import { isFixture } from "../source/fixtures.ts";
import { unlessUnreadable } from "../source/store-tree.ts";
import type { Tree } from "../source/tree.ts";
import { MANIFEST_ENDINGS } from "../tools/manifests/manifest-files.ts";

const ENDINGS = [...MANIFEST_ENDINGS, ".tpl", ".tf", ".tofu", ".tftpl"];

export async function assessCrds(planned: PlannedDeployment, context: Context): Promise<PlannedDeployment> {
  const { deployment } = planned;
  // Rendering other templates is slow, so the further scenarios are held only against their own resources.
  const update = await assess(planned.update, deployment, context, (crds) => usersOf(crds, deployment, context));
  const alone = async (): Promise<Users> => ({ deployed: [], gaps: [] });
  const others = planned.others.map((plan) => (isUpdate(plan) ? assess(plan, deployment, context, alone) : plan));
  return { ...planned, update, others: await Promise.all(others) };
}

interface Users {
  readonly deployed: readonly Deployed[];
  readonly gaps: readonly Gap[];
}

async function assess(
  plan: Plan,
  { path }: Deployment,
  { pair, settings }: Context,
  findUsers: (crds: readonly EditedCrd[]) => Promise<Users>,
): Promise<Plan> {
  const edited = plan.changes.flatMap((change) => {
    const [before, after] = [change.before?.manifest, change.after?.manifest];
    // An edit that is refused leaves the old CRD in force.
    if (!before || !after || !isCrd(after) || change.action === "rejected") return [];
    const edits = compareDefinitions(before, after);
    return edits.length > 0 ? [{ change, edits, before, after, path }] : [];
  });
  if (edited.length === 0) return plan;
  const users = await findUsers(edited);
  const own = { path, objects: plan.changes.flatMap(({ after }) => after ?? []) };
  const assessed = new Map<Change, Change>();
  const gaps = [...plan.gaps, ...users.gaps];
  for (const crd of edited) {
    const held = await holdAgainst(crd, [own, ...governedBy(crd, users.deployed, pair, settings)]);
    // Nothing lasting is stored under a CRD that only tests install.
    const edits = crd.edits.map((edit) =>
      edit.effect === "drops" && isFixture(path) ? { ...edit, effect: "narrows" as const } : edit,
    );
    assessed.set(crd.change, { ...crd.change, crdImpact: { edits, invalidated: held.invalidated } });
    gaps.push(...held.gaps);
  }
  return { ...plan, gaps, changes: plan.changes.map((change) => assessed.get(change) ?? change) };
}

async function usersOf(crds: readonly EditedCrd[], own: Deployment, context: Context): Promise<Users> {
  const files = new Set(crds.flatMap((crd) => filesUsing(crd, context.pair.head)));
  // The deployments that read these files are those that an edit to them would touch.
  // What may be fetched is still decided by `context.trusted`.
  const search = { ...context, pair: { base: context.pair.head, head: context.pair.head, changed: files } };
  // A template that is told of no change is rendered once, and not for each side.
  const still = { ...context, pair: { ...search.pair, changed: new Set<string>() } };
  const once = (each: Deployable): Deployable => ({ ...each, read: () => each.read(still) });
  const [deployed, unread]: [Deployed[], string[]] = [[], []];
  try {
    const start = await findDeployments(search);
    const groups = start.groups.map((group) => group.map(once));
    for await (const { deployable, head } of renderDeployments({ ...start, groups }, search)) {
      const label = deploymentLabel(deployable.deployment);
      if (!head || label === deploymentLabel(own)) continue;
      if (hasErrors(head)) unread.push(label);
      else deployed.push({ path: deployable.deployment.path, objects: head.objects });
    }
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    const reason = `The repository's other resources are not held against the edited CRD. ${error.message}`;
    return { deployed, gaps: [{ reason, range: undefined, mayHideObjects: false }] };
  }
  const reason = `The resources in ${listOf(unread.map(code))} are not held against the edited CRD, because they could not be rendered.`;
  return {
    deployed,
    gaps: unread.length > 0 ? [{ reason, range: undefined, mayHideObjects: false, isLeftAlone: true }] : [],
  };
}

function filesUsing({ after }: EditedCrd, tree: Tree): string[] {
  const [group, kind] = [["group"], ["names", "kind"]].map((path) => stringAt(after.spec, path));
  if (!group || !kind || !/^\w+$/.test(kind)) return [];
  const files = tree.grep([`${group}/`], ENDINGS);
  tree.prefetch(files);
  const declaration = new RegExp(`kind["']? *[:=] *["']?${kind}\\b`);
  return files.filter((path) => declaration.test(unlessUnreadable(() => tree.source(path))?.text ?? ""));
}
