import { isIncluded } from "../config/settings.ts";
import type { Gap } from "../model/gap.ts";
import type { Operation, Plan } from "../model/plan.ts";
import { renderOnBaseline } from "./baselines.ts";
import type { Parent } from "./children.ts";
import type { Context, Deployable, RenderedDeployment } from "./deployer.ts";
import type { Start } from "./find-deployments.ts";
import type { ChildWalk } from "./follow-children.ts";
import { isDeclaration } from "./mentions.ts";

/**
 * Renders deployments from the top down, and their children as far as those lead to the change. A Terraform root is
 * yielded at once, since its evaluation is large. The others follow when all are rendered, to be planned together.
 */
export async function* renderDeployments(start: Start, context: Context): AsyncGenerator<RenderedDeployment> {
  let walk: ChildWalk | undefined;
  const follow = async (parent: Parent | undefined): Promise<void> => {
    if (!parent || !start.leads || !declaresChildren(parent.rendered)) return;
    walk ??= new (await import("./follow-children.ts")).ChildWalk(start, context);
    await walk.add(parent);
  };
  const held: RenderedDeployment[] = [];
  for (const group of start.groups) {
    const open = group.filter((each) => !walk?.deploys(each));
    for (const root of open.filter(isTerraform)) {
      const parent = await renderDefault(root, start, context);
      await follow(parent);
      if (parent?.isReported) yield start.leads ? withoutChildGaps(parent.rendered) : parent.rendered;
    }
    const others = open.filter((each) => !isTerraform(each));
    for (const parent of await Promise.all(others.map((each) => renderDefault(each, start, context)))) {
      await follow(parent);
      if (parent?.isReported) held.push(parent.rendered);
    }
    await walk?.renderChildren({ isLast: group === start.groups.at(-1) });
  }
  const all = [...held.filter(({ deployable }) => !walk?.deploys(deployable)), ...((await walk?.reported()) ?? [])];
  for (const rendered of all) yield { ...rendered, plan: (facts) => rendered.plan(facts, all) };
}

async function renderDefault(deployable: Deployable, start: Start, context: Context): Promise<Parent | undefined> {
  const { pair, settings } = context;
  const { path, basePath = path } = deployable.deployment;
  const read = await deployable.read(context);
  const isReported =
    start.wanted.size > 0
      ? start.wanted.has(deployable)
      : read.reads(pair.changed) && (isIncluded(settings, path) || isIncluded(settings, basePath));
  if (!isReported && !(start.leads && read.reads(start.leads))) return undefined;
  const rendered = await renderOnBaseline(read, context);
  return rendered && { rendered, above: undefined, cluster: undefined, isReported };
}

/** A root calls its `helm_release`s unchecked, which holds only where children are not followed. */
function withoutChildGaps(rendered: RenderedDeployment): RenderedDeployment {
  if (!rendered.children) return rendered;
  const { base, head } = rendered.children;
  const addresses = new Set([...base, ...head].flatMap(({ declaration }) => declaration.address ?? []));
  return {
    ...rendered,
    async plan(facts, neighbours) {
      const planned = await rendered.plan(facts, neighbours);
      const { update, others, against } = planned;
      // A child is rendered with the usual values, so an edit that shows only with others stays a gap.
      const isSettled = ({ address = "", reason, isLeftAlone }: Gap): boolean =>
        addresses.has(address) && (isLeftAlone || update.gaps.some((usual) => usual.reason === reason));
      const settled = (plan: Plan<Operation>): Plan<Operation> => ({
        ...plan,
        gaps: plan.gaps.map((gap) => (isSettled(gap) ? { ...gap, isLeftAlone: true, isChild: true } : gap)),
      });
      return {
        ...planned,
        update: settled(update),
        others: others.map(settled),
        against: against && (async (baseline) => settled(await against(baseline))),
      };
    },
  };
}

function isTerraform({ deployment }: Deployable): boolean {
  return deployment.renderer === "terraform";
}

function declaresChildren({ base, head, children }: RenderedDeployment): boolean {
  return (
    (children !== undefined && children.base.length + children.head.length > 0) ||
    [base, head].some((side) => side?.objects.some(({ manifest }) => isDeclaration(manifest)))
  );
}
