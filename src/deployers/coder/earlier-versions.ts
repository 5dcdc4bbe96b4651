/** A workspace updates straight from whichever version it runs, so it needs every guard that was added since. */
import { holdsData } from "../../apply/effects.ts";
import { startsWith } from "../../core/json.ts";
import { code } from "../../core/wording.ts";
import { labelOf, subjectOf } from "../../model/naming.ts";
import { type Operation, type Plan, type PlannedDeployment, type Scenario, untouched } from "../../model/plan.ts";
import { hasErrors } from "../../model/resource.ts";
import { type Address, showAddress, withoutKeys } from "../../tools/terraform/address.ts";
import type { Build, TerraformObject } from "../../tools/terraform/build.ts";
import { modulesIn } from "../../tools/terraform/config.ts";
import { CONFIG_ENDINGS, configFilesIn } from "../../tools/terraform/config-files.ts";
import { quietly } from "../../tools/terraform/faults.ts";
import { DISK_TYPES } from "../../tools/terraform/guarded-types.ts";
import { ignoredPaths } from "../../tools/terraform/ignore-changes.ts";
import { earlierAddresses, isForgotten } from "../../tools/terraform/moves.ts";
import type { ResourceInstance } from "../../tools/terraform/resource-instance.ts";
import type { Context } from "../deployer.ts";
import { diskObject } from "../terraform/disks.ts";
import { destroysData } from "../terraform/dropped-resource.ts";
import type { BuiltRoot } from "../terraform/runner.ts";
import type { Baselines } from "./baselines.ts";

const MOST_VERSIONS = 30;
const MAY_HOLD_DATA = /^(module\.|kubernetes_(persistent_volume|namespace|stateful_set|manifest)|kubectl_manifest)/;

/** Something that base has and head lacks, and that may be all that keeps an older workspace's data. */
interface DroppedGuard {
  readonly kind: "moved" | "removed" | "ignore_changes";
  /** What it protects in head. Unset if only an older version has that, or if it protects a name's random part. */
  readonly object?: TerraformObject;
  /** The address that a `moved` or `removed` block starts from. */
  readonly from?: Address;
}

/** Adds the losses that base would have spared a workspace on an older version. History is read only if head drops a guard. */
export async function withEarlierVersions(
  planned: PlannedDeployment<Operation>,
  { before, after }: BuiltRoot,
  baselines: Baselines,
  { pair }: Context,
): Promise<PlannedDeployment<Operation>> {
  if (!before || hasErrors(before) || hasErrors(planned.update)) return planned;
  const guards = droppedGuards(before, after);
  const [first] = guards;
  if (!first) return planned;
  const base = before.evaluation.template;
  const { directory } = base.root;
  const plans: Plan<Operation>[] = [];
  const lost = new Set(planned.update.changes.filter(destroysData).map(keyOf));
  const places = modulesIn(base.root).map((module) => module.directory);
  let [seen, isComplete] = [0, false];
  for (const { commit, tree } of pair.earlier?.(places, MOST_VERSIONS) ?? []) {
    if (configFilesIn(tree, directory).length === 0) {
      // The template begins here, unless it only moved.
      isComplete = tree.grep(["coder_agent"], CONFIG_ENDINGS).every((file) => pair.base.has(file));
      break;
    }
    seen++;
    const id = commit.slice(0, 7);
    const phrase = `for a workspace that was last built from ${code(id)}`;
    const baseline = {
      version: { tree, directory },
      scenario: { id: `version ${id}`, kind: "variant", phrase },
    } as const;
    const [plan, onBase] = [await baselines.plan(baseline), await baselines.plan(baseline, base)];
    const lostAnyway = new Set(onBase.changes.filter(destroysData).map(originOf));
    const losses = plan.changes.filter(
      (each) => destroysData(each) && !lostAnyway.has(originOf(each)) && !lost.has(keyOf(each)),
    );
    if (losses.length === 0 || hasErrors(onBase)) continue;
    for (const loss of losses) lost.add(keyOf(loss));
    const explained = (operation: Operation): Operation => ({
      ...operation,
      cause: causeOf(guardOf(operation, guards) ?? first, operation),
    });
    plans.push(withOnly(plan, new Map(losses.map((loss) => [loss, explained(loss)]))));
  }
  // A history that never shows the old address does not go back far enough.
  const isSettled = ({ kind }: DroppedGuard): boolean =>
    isComplete || plans.length > 0 || (kind === "ignore_changes" && seen > 0 && seen < MOST_VERSIONS);
  const assumed = guards.filter((guard) => !isSettled(guard) && !(guard.object && lost.has(guard.object.address)));
  return {
    ...planned,
    others: [...planned.others, ...plans, ...assumed.flatMap((guard) => assumedLoss(guard, planned.update))],
  };
}

function droppedGuards(before: Build, after: Build): DroppedGuard[] {
  const [old, next] = [before.evaluation.template.refactoring, after.evaluation.template.refactoring];
  const holders = [
    ...after.objects.filter(({ manifest }) => holdsData(manifest, after.objects)),
    ...after.disks.map(diskObject),
  ];
  const guardsOf = (instance: ResourceInstance, object?: TerraformObject): DroppedGuard[] => {
    const earlier = instance.moved();
    if (!earlier) return [];
    const kept = new Set(earlierAddresses(instance.address, next).map((address) => showAddress(withoutKeys(address))));
    const [from] = earlierAddresses(earlier.address, old).filter(
      (address) => !kept.has(showAddress(withoutKeys(address))),
    );
    const [was = [], is = []] = [earlier, instance].map(({ declaration }) => quietly(() => ignoredPaths(declaration)));
    const ignoresLess = was.some((path) => !is.some((other) => startsWith(path, other)) && mayReplace(path, object));
    return [
      ...(from ? [{ kind: "moved", object, from } as const] : []),
      ...(ignoresLess ? [{ kind: "ignore_changes", object } as const] : []),
    ];
  };
  const randoms = holders.length === 0 ? [] : after.evaluation.instancesOf(({ name }) => name.startsWith("random_"));
  const forgotten = old.forgotten
    .map(({ within, from }): Address => [...within.map((name) => ({ name, key: undefined })), ...from])
    .filter((address) => mayHoldData(address) && !isForgotten(address, next));
  return [
    ...holders.flatMap((object) => guardsOf(object.instance, object)),
    ...forgotten.map((from): DroppedGuard => ({ kind: "removed", from })),
    ...randoms.flatMap((instance) => guardsOf(instance)),
  ];
}

/** Labels and annotations change in place, so ignoring them protects nothing. */
function mayReplace(path: readonly (string | number)[], object: TerraformObject | undefined): boolean {
  return !object || !path.some((step) => /^(labels|annotations|tags)$/.test(String(step)));
}

function mayHoldData(address: Address): boolean {
  const name = address.at(-1)?.name ?? "";
  return MAY_HOLD_DATA.test(name) || DISK_TYPES.includes(name.split(".")[0] ?? "");
}

function guardOf({ after, successor }: Operation, guards: readonly DroppedGuard[]): DroppedGuard | undefined {
  const kind = after ? "ignore_changes" : successor ? "moved" : "removed";
  const fitting = guards.filter((guard) => guard.kind === kind);
  return fitting.find(({ object }) => object?.address === (after ?? successor)?.address) ?? fitting[0];
}

function causeOf({ kind, object, from }: DroppedGuard, { fields, after, successor }: Operation): Operation["cause"] {
  const what = from ? `the ${code(kind)} block for ${code(showAddress(from))}` : "`ignore_changes`";
  return {
    detail: `The change drops ${what}, which kept it. A workspace updates straight from its own version, however old.`,
    remedy: "Put it back, and keep it for as long as such a workspace may exist.",
    range: (object ?? after ?? successor)?.location,
    paths: fields.filter(({ effect }) => effect === "replace").map(({ path }) => path),
  };
}

/** Without the versions that a guard protected, it is taken to have been there for a reason. */
function assumedLoss(guard: DroppedGuard, update: Plan<Operation>): Plan<Operation>[] {
  const { kind, object, from } = guard;
  if (!object) {
    if (kind !== "removed" || !from) return [];
    const reason = `The change drops the \`removed\` block for ${code(showAddress(from))}, and the versions that had that resource are not at hand. A workspace that still runs one of them loses it.`;
    const gaps = [{ reason, remedy: "Keep the block.", range: undefined, mayHideObjects: false }];
    const scenario: Scenario = { id: "older version", kind: "variant", phrase: "" };
    return [{ ...withOnly({ ...update, scenario }, new Map()), gaps }];
  }
  const scenario: Scenario = from
    ? { id: "older version", kind: "variant", phrase: "for a workspace from before the `moved` block" }
    : { id: "older version", kind: "variant", phrase: "if an older version made it with other values", unusual: true };
  const loss: Operation = from
    ? {
        ...untouched({ ...object, address: showAddress(from) }, undefined),
        action: "delete",
        successor: object,
        outcome: undefined,
      }
    : { ...untouched(object, object), action: "replace" };
  const plan = withOnly({ ...update, scenario }, new Map());
  const rest = plan.changes.filter(({ after }) => from || after?.address !== object.address);
  return [{ ...plan, changes: [...rest, { ...loss, destroys: true, cause: causeOf(guard, loss) }] }];
}

/** The plan with just these operations. What else an old version differs in was reported when it was changed. */
function withOnly(plan: Plan<Operation>, wanted: ReadonlyMap<Operation, Operation>): Plan<Operation> {
  const changes = plan.changes.flatMap(
    (each) => wanted.get(each) ?? (each.after ? untouched(each.after, each.after) : []),
  );
  return { scenario: plan.scenario, applier: plan.applier, isPerWorkspace: true, changes, problems: [], gaps: [] };
}

/** Where head has the object, or else where the older version had it. */
function keyOf(operation: Operation): string {
  return labelOf(operation.after ?? operation.successor ?? subjectOf(operation));
}

/** The older version's own address, which `moved` blocks do not alter. */
function originOf({ before }: Operation): string {
  return (before as TerraformObject).instance.name;
}
