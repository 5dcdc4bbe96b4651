import type { Path } from "../core/json.ts";
import { code, count } from "../core/wording.ts";
import { builtInKindOf } from "../kube/manifest.ts";
import type { Mount } from "../kube/mounts.ts";
import { hasClaims } from "../kube/workloads.ts";
import { isUpdate } from "../model/change-queries.ts";
import type { Detachment } from "../model/effects.ts";
import type { Observation, Rule } from "../model/finding.ts";
import { named, onceItPlans, shownNamespace, shownValue, subjectOf, when } from "../model/naming.ts";
import type { Change, Plan } from "../model/plan.ts";
import type { RenderedObject } from "../model/resource.ts";

const EXCUSES: Readonly<Record<NonNullable<Detachment["excuse"]>, string>> = {
  "container-changed": "The container's image or settings change too, so this may be meant.",
  "other-mounts": "The container still has another mount of the claim.",
  "other-containers": "Another container of the pod still mounts the claim.",
  "other-pods": "Other pods still mount the claim.",
  "one-off": "Only later runs are affected.",
  "unknown-value": "Whether this happens depends on a value that the repository does not hold.",
};

export const dataDetached: Rule = {
  id: "data-detached",
  severity: "error",
  description:
    "The data survives, and the application no longer sees it: a claim is unmounted or swapped, a mount or `subPath` moves, a StatefulSet or a renamed release starts on new claims, or objects move to another cluster. A warning if a mount moves with the container's image, command or environment.",
  remedy: "Mount the claim as before. If the data has been moved or can go, allow this rule for the change.",
  check(plan) {
    if (!isUpdate(plan)) return [];
    const detached = plan.changes.flatMap((change) =>
      (change.detachments ?? []).map((each) => observe(plan, change, each)),
    );
    return [...otherCluster(plan), ...detached];
  },
};

function observe(plan: Plan, change: Change, detachment: Detachment): Observation {
  const { type, was, excuse } = detachment;
  const { headline, detail, remedy, paths } = describe(detachment, change.after, plan);
  return {
    headline: `${headline}${when(plan, change, paths)}${onceItPlans(plan)}.`,
    detail: excuse ? `${detail} ${EXCUSES[excuse]}` : detail,
    remedy,
    ...((excuse || type === "orphaned") && { severity: "warning" }),
    // Several containers may mount one claim, and scenarios may give it other names.
    subjects: [String(was.volume?.path.join() ?? "")],
    change,
    paths,
    ...(type === "superseded" && { range: plan.predecessor?.range }),
  };
}

function describe(
  { type, workload, was, now, claim }: Detachment,
  next: RenderedObject | undefined,
  { predecessor }: Plan,
): { headline: string; detail: string; remedy?: string; paths: Path[] } {
  const data = claim ? named(claim) : claimOf(workload, was);
  const [from, to] = [pathOf(workload, was), pathOf(next, now)];
  const unseen = `${named(workload)} no longer sees ${data} at ${from}`;
  const fieldOf = (key: string): Path[] => (now ? [[...now.path, key]] : []);
  switch (type) {
    case "orphaned":
      return {
        headline: `${data} is no longer mounted`,
        detail: `Its data is kept, but ${named(workload)} is deleted and no other pod of the template mounts it.`,
        remedy: "Mount the claim again. If its data has moved, remove the claim in a later change.",
        paths: [],
      };
    case "unmounted":
      return {
        headline: unseen,
        detail: "The data is kept, but it is no longer mounted there, and what is written there goes with the pod.",
        paths: [was.path],
      };
    case "swapped":
      return {
        headline: unseen,
        detail: now?.claim
          ? `The data is kept, but ${claimOf(next, now)} is mounted there instead.`
          : "The data is kept, but a volume that is no claim is mounted there instead.",
        paths: [now?.claim?.path ?? now?.volume?.path ?? was.path],
      };
    case "moved":
      return {
        headline: unseen,
        detail: `The claim is mounted at ${to} instead, so what is written to the old path goes with the pod.`,
        remedy: `Keep the mount at ${from}, or tell the application of the new path in the same change.`,
        paths: fieldOf("mountPath"),
      };
    case "sub-path":
      return {
        headline: `${named(workload)} no longer sees its files at ${from}`,
        detail: `The mount shows ${directoryOf(next, now)} of ${data} in place of ${directoryOf(workload, was)}.`,
        remedy: "Keep the `subPath` as it was, or move the files within the volume first and allow this rule.",
        paths: fieldOf("subPath"),
      };
    case "set-renamed":
      return {
        headline: `${named(next ?? workload)} starts on new, empty claims`,
        detail: `The claims of ${named(workload)} are kept, but a pod finds its claim by the names of the StatefulSet and of the claim template, and by its ordinal.`,
        remedy: "Keep both names and the namespace, or copy the data to the new claims.",
        paths: [["metadata", "name"], ...(now?.claim ? [now.claim.path] : [])],
      };
    case "left-behind":
      return {
        headline: unseen,
        detail: "The workload moves to another namespace, and a pod can mount only the claims of its own.",
        remedy: "Keep the namespace, or copy the data to a claim in the new one.",
        paths: [["metadata", "namespace"]],
      };
    case "superseded": {
      const [from, to] = [workload, next].map((each) => each && shownNamespace(each));
      const place = from !== undefined && from !== to ? ` in ${code(from)}` : "";
      return {
        headline: `${named(next ?? workload)} starts without the data of ${named(workload)}${place}`,
        detail: `${predecessor ? `It takes the place of ${code(predecessor.name)}. ` : ""}The data stays behind in ${data}, and ${now?.claim ? "another claim" : "a volume that is no claim"} is mounted instead.`,
        remedy:
          "Keep the names and the namespace, mount the old claim, or copy the data. If a fresh start is meant, allow this rule.",
        paths: [["metadata", "name"]],
      };
    }
  }
}

function claimOf(object: RenderedObject | undefined, { claim }: Mount): string {
  const name = claim && shownValue(object, claim.path);
  return claim?.isTemplate ? `the claim of template ${name}` : name ? `the claim ${name}` : "its claim";
}

function pathOf(object: RenderedObject | undefined, mount: Mount | undefined): string {
  const shown = (key: string): string | undefined => mount && shownValue(object, [...mount.path, key]);
  return shown("mountPath") ?? shown("devicePath") ?? "its path";
}

function directoryOf(object: RenderedObject | undefined, mount: Mount | undefined): string {
  if (!mount?.subPath) return "the root";
  const [name] = ["subPath", "subPathExpr"].flatMap((key) => shownValue(object, [...mount.path, key]) ?? []);
  return name ? `the directory ${name}` : "a directory";
}

/** One finding for all that moves, about an object with data if there is one. */
function otherCluster(plan: Plan): Observation[] {
  const moving = plan.changes.filter(({ otherCluster }) => otherCluster);
  const weight = (change: Change): number =>
    Number(change.otherCluster?.isCertain) * 2 + Number(hasClaims(subjectOf(change).manifest));
  const [change] = moving.toSorted((a, b) => weight(b) - weight(a));
  if (!change?.otherCluster) return [];
  const { setting, range, isCertain } = change.otherCluster;
  const object = subjectOf(change);
  const subject =
    moving.length > 1 ? `${named(object)} and ${count(moving.length - 1, "other object")}` : named(object);
  const verb = isCertain ? (moving.length > 1 ? "move" : "moves") : "may move";
  const isData = hasClaims(object.manifest) || builtInKindOf(object.manifest) === "PersistentVolume";
  return [
    {
      headline: `${subject} ${verb} to another cluster${when(plan)}.`,
      detail: `The ${code(setting)} that they are applied with changes. What runs today is left behind, unmanaged${isData ? ", and the new claim starts empty" : ""}.`,
      remedy: "Keep the cluster for what already exists. If it is the same cluster under a new name, allow this rule.",
      ...(!isCertain && { severity: "warning" }),
      subjects: ["cluster"],
      range,
      change,
    },
  ];
}
