/** Two different definitions of one object in one deployment. Whichever is applied last wins, or the apply is refused. */
import { posix } from "node:path";
import { groupBy } from "../core/group.ts";
import { code } from "../core/wording.ts";
import { isSame } from "../kube/compare.ts";
import { clusterIdentity } from "../kube/identity.ts";
import { nameOf } from "../kube/manifest.ts";
import type { Deployment } from "../model/deployment.ts";
import { named, when } from "../model/naming.ts";
import type { Operation, Plan } from "../model/plan.ts";
import type { RenderedObject } from "../model/resource.ts";

const VARIANT_NAME =
  /(^|[-_.])(dev|test|stag(e|ing)|prod(uction)?|local|example|sample|patch|ha|old|new|v\d+)([-_.]|$)/i;

/** Adds a collision to each operation whose object an earlier one defines differently. */
export function withDuplicates(plan: Plan<Operation>, { renderer, name }: Deployment): readonly Operation[] {
  // Terraform resources under a condition may be alternatives, and the deployer refuses those that certainly are not.
  const defined = plan.changes.filter(
    ({ after, condition, collision }) => after && nameOf(after.manifest) !== "" && !condition && !collision,
  );
  const objects = defined.flatMap(({ after }) => after ?? []);
  const groups = [...groupBy(objects, ({ manifest }) => clusterIdentity(manifest)).values()].filter(
    (group) => group.length > 1,
  );
  const rivals = new Map(
    groups.flatMap((group) => {
      const isOld = (object: RenderedObject): boolean => isUnedited(defined.find(({ after }) => after === object));
      const [first, ...rest] = group.toSorted((a, b) => Number(isOld(b)) - Number(isOld(a)));
      return rest.flatMap((object) =>
        first && !isSame(first.manifest, object.manifest) ? [[object, first] as const] : [],
      );
    }),
  );
  if (rivals.size === 0) return plan.changes;
  const isPlainFolder = renderer === "yaml" && name === undefined;
  return plan.changes.map((operation) => {
    const { after } = operation;
    const rival = after && rivals.get(after);
    if (!after || !rival) return operation;
    const isAlternative = isPlainFolder && mayBeAlternatives([after, rival], objects, groups);
    const collision = {
      headline: `${named(after)} has two different definitions${when(plan)}.`,
      detail: `The other one is in ${code(fileOf(rival))}. Whichever is applied last wins, if the tool does not refuse both.`,
      remedy: isAlternative
        ? "Give one of them another name. If they are alternatives, keep them in separate folders."
        : "Give one of them another name, or merge them.",
      range: after.location,
      // Values that were only tried may give two objects one name.
      isUncertain: isAlternative || (renderer === "helm" && plan.scenario.kind !== "update"),
    };
    return { ...operation, collision };
  });
}

/** Nothing says that all the files of a plain folder are applied together. */
function mayBeAlternatives(
  pair: readonly RenderedObject[],
  objects: readonly RenderedObject[],
  groups: readonly (readonly RenderedObject[])[],
): boolean {
  const files = [...new Set(pair.map(fileOf))];
  if (files.length === 1) return false;
  const repeated = new Set(groups.flat());
  const isWholeCopy = (file: string): boolean => {
    const own = objects.filter((object) => fileOf(object) === file);
    return own.length > 1 && own.every((object) => repeated.has(object));
  };
  const hasMany = new Set([...repeated].map(fileOf)).size > 2;
  return hasMany || files.some((file) => VARIANT_NAME.test(posix.basename(file)) || isWholeCopy(file));
}

function isUnedited(operation: Operation | undefined): boolean {
  return operation?.action === "none";
}

function fileOf({ location }: RenderedObject): string {
  return location.file.path;
}
