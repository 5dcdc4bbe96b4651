import type { SourceRange } from "../../../core/source-range.ts";
import { type Operation, type Plan, type PlannedDeployment, UPDATE } from "../../../model/plan.ts";
import type { PushRefusal } from "../../../model/push.ts";
import { hasErrors } from "../../../model/resource.ts";
import { isBelow } from "../../../source/paths.ts";
import type { Build } from "../../../tools/terraform/build.ts";
import { lazy } from "../../../tools/terraform/lazy.ts";
import type { Context, Deployable, ReadDeployment, RenderedDeployment } from "../../deployer.ts";
import { checkPush } from "./check-push.ts";

/** Each side is checked only when asked: base is needed only if head has a refusal. */
interface Refusals {
  head(): readonly PushRefusal[];
  base(): readonly PushRefusal[];
}

/**
 * Adds the push checks to a Coder template. One that `read` would pass over, because it has no objects or reads no
 * changed file, is reported only if the change brings a refusal.
 */
export function withPush(
  read: ReadDeployment,
  deployable: Deployable,
  { before, after }: { readonly before: Build | undefined; readonly after: Build },
  { pair }: Context,
): ReadDeployment {
  const [base, head] = [before?.evaluation.template, after.evaluation.template];
  const active = pair.base === pair.head ? undefined : base;
  const refusals: Refusals = {
    head: lazy("push", undefined, () => checkPush(head, pair.head, active)),
    base: lazy("push", undefined, () => (base?.isCoder ? checkPush(base, pair.base) : [])),
  };
  const isOld = (refusal: PushRefusal): boolean => refusals.base().some((old) => keyOf(old) === keyOf(refusal));
  // Without an agent, a directory is a module for other templates to call.
  const hasNews = (): boolean =>
    [base, head].some((side) => side?.resources.some(({ type }) => type === "coder_agent")) &&
    !refusals.head().every(isOld);
  return {
    reads: (files, side) =>
      read.reads(files, side) || ([...files].some((path) => isBelow(path, head.root.directory)) && hasNews()),
    async render() {
      const rendered = (await read.render()) ?? (hasNews() ? withoutObjects(deployable) : undefined);
      if (!rendered || (rendered.head && hasErrors(rendered.head))) return rendered;
      return { ...rendered, plan: async (...given) => withRefusals(await rendered.plan(...given), refusals) };
    },
  };
}

function keyOf({ address, subject, message }: PushRefusal): string {
  return `${address}\n${subject ?? message}`;
}

function withoutObjects(deployable: Deployable): RenderedDeployment {
  const update = { scenario: UPDATE, applier: "terraform", changes: [], problems: [], gaps: [] } as const;
  const nothing = { objects: [], problems: [], gaps: [] };
  return {
    deployable,
    base: nothing,
    head: nothing,
    deletes: () => false,
    plan: async () => ({ deployment: deployable.deployment, update, others: [], baseline: () => [update], notes: [] }),
  };
}

function withRefusals(planned: PlannedDeployment<Operation>, refusals: Refusals): PlannedDeployment<Operation> {
  const { update, others } = planned;
  const isReported = (range: SourceRange | undefined): boolean =>
    [update, ...others].some(
      ({ problems, scenario }) =>
        !scenario.unusual &&
        problems.some((each) => each.range?.file === range?.file && each.range?.start === range?.start),
    );
  const attach = (plan: Plan<Operation>, pushRefusals: Refusals["head"]): Plan<Operation> =>
    plan.scenario.id === UPDATE.id ? { ...plan, pushRefusals } : plan;
  const ofHead = (): PushRefusal[] => refusals.head().filter(({ range }) => !isReported(range));
  return {
    ...planned,
    update: attach(update, ofHead),
    baseline: (scenarios) =>
      planned.baseline(scenarios).map((plan) => attach(plan, () => (ofHead().length > 0 ? refusals.base() : []))),
  };
}
