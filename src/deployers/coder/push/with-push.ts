import { type SourceRange, textOf } from "../../../core/source-range.ts";
import { code } from "../../../core/wording.ts";
import { type Gap, gapsAcross } from "../../../model/gap.ts";
import {
  type BlockedUpdate,
  type Operation,
  type Plan,
  type PlannedDeployment,
  UPDATE,
  withUpdateGaps,
} from "../../../model/plan.ts";
import type { PushRefusal } from "../../../model/push.ts";
import { hasErrors } from "../../../model/resource.ts";
import { isBelow } from "../../../source/paths.ts";
import { bareLines } from "../../../tools/terraform/bare-text.ts";
import { type Build, build } from "../../../tools/terraform/build.ts";
import { modulesIn } from "../../../tools/terraform/config.ts";
import { lazy } from "../../../tools/terraform/lazy.ts";
import type { Template } from "../../../tools/terraform/load-template.ts";
import type { Context, Deployable, ReadDeployment, RenderedDeployment } from "../../deployer.ts";
import { blockedIn } from "../blocked-updates.ts";
import { viewsOf } from "../parameter-views.ts";
import { checkPush } from "./check-push.ts";

/** Each side is checked only when asked: base is needed only if head has a refusal. */
interface Refusals {
  head(): readonly PushRefusal[];
  base(): readonly PushRefusal[];
}

/**
 * Adds the push checks to a Coder template. One that `read` would pass over, because it has no objects or reads no
 * changed file, is reported only if the change brings a refusal or blocks an update.
 */
export function withPush(
  read: ReadDeployment,
  deployable: Deployable,
  { before, after }: { readonly before: Build | undefined; readonly after: Build },
  { pair, settings }: Context,
): ReadDeployment {
  const [base, head] = [before?.evaluation.template, after.evaluation.template];
  const active = pair.base === pair.head ? undefined : base;
  const refusals: Refusals = {
    head: lazy("push", undefined, () => checkPush(head, pair.head, active)),
    base: lazy("push", undefined, () => (base?.isCoder ? checkPush(base, pair.base) : [])),
  };
  const isOld = (refusal: PushRefusal): boolean => refusals.base().some((old) => keyOf(old) === keyOf(refusal));
  const blocked = lazy("blocked updates", undefined, (): BlockedUpdate[] =>
    active?.isCoder && before && !hasErrors(before) && !hasErrors(after)
      ? blockedIn(viewsOf(build(head), { before, after }))
      : [],
  );
  const gaps = (): Gap[] => {
    const own = settings.severities["push-refused"] === "off" ? [] : limitGaps(refusals.head(), head);
    if (own.length === 0 || !base) return own;
    return gapsAcross(limitGaps(refusals.base(), base), own).slice(0, own.length);
  };
  // Without an agent, a directory is a module for other templates to call.
  const hasNews = (): boolean =>
    [base, head].some((side) => side?.resources.some(({ type }) => type === "coder_agent")) &&
    (!refusals.head().every(isOld) || gaps().some(({ isLeftAlone }) => !isLeftAlone) || blocked().length > 0);
  return {
    reads: (files, side) =>
      read.reads(files, side) || ([...files].some((path) => isBelow(path, head.root.directory)) && hasNews()),
    async render() {
      const rendered = (await read.render()) ?? (hasNews() ? withoutObjects(deployable, blocked()) : undefined);
      if (!rendered || (rendered.head && hasErrors(rendered.head))) return rendered;
      return {
        ...rendered,
        plan: async (...given) => withUpdateGaps(withRefusals(await rendered.plan(...given), refusals), gaps()),
      };
    },
  };
}

function keyOf({ address, subject, message }: PushRefusal): string {
  return `${address}\n${subject ?? message}`;
}

/** The blocks that pass one of our limits. The change leaves one alone if it is written the same on both sides. */
function limitGaps(refusals: readonly PushRefusal[], { root }: Template): Gap[] {
  const declarations = modulesIn(root).flatMap(({ resources, calls }) => [...resources.values(), ...calls.values()]);
  return refusals
    .filter(({ isUnchecked }) => isUnchecked)
    .map(({ message, range }) => {
      const holds = (outer: SourceRange): boolean =>
        outer.file === range?.file && outer.start <= range.start && range.end <= outer.end;
      const owner = declarations.find((each) => [each, ...each.bodies].some((part) => holds(part.range)));
      const written = owner?.bodies.map((body) => body.range) ?? (range && [range]);
      return {
        reason: `${owner ? code(owner.name) : "Part of the template"} is too large to check whether Coder takes it. ${message}`,
        remedy: "Try it with `coder templates push --activate=false`.",
        range,
        mayHideObjects: false,
        inputs: written?.flatMap((each) => bareLines(textOf(each))).join("\n"),
      };
    });
}

function withoutObjects(deployable: Deployable, blockedUpdates: readonly BlockedUpdate[]): RenderedDeployment {
  const update = { scenario: UPDATE, applier: "terraform", changes: [], problems: [], gaps: [] } as const;
  const nothing = { objects: [], problems: [], gaps: [] };
  return {
    deployable,
    base: nothing,
    head: nothing,
    deletes: () => false,
    plan: async () => ({
      deployment: deployable.deployment,
      update: { ...update, blockedUpdates },
      others: [],
      baseline: () => [update],
      notes: [],
    }),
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
  const ofHead = (): PushRefusal[] =>
    refusals.head().filter(({ range, isUnchecked }) => !isUnchecked && !isReported(range));
  return {
    ...planned,
    update: attach(update, ofHead),
    baseline: (scenarios) =>
      planned.baseline(scenarios).map((plan) => attach(plan, () => (ofHead().length > 0 ? refusals.base() : []))),
  };
}
