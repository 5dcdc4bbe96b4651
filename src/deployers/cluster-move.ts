/** A child that is sent to another cluster starts afresh there, and leaves behind what it had deployed. */
import { showPath, valueAt } from "../core/json.ts";
import { compareText } from "../core/symbolic.ts";
import { locationOf } from "../model/blame.ts";
import { type Operation, untouched } from "../model/plan.ts";
import type { Child, RenderedDeployment } from "./deployer.ts";

/** The fields that choose the cluster, in Argo CD, Flux and helmfile. */
const FIELDS = [
  ["spec", "destination", "name"],
  ["spec", "destination", "server"],
  ["spec", "kubeConfig"],
  ["kubeContext"],
];

export function withClusterMove(rendered: RenderedDeployment, base: Child, head: Child): RenderedDeployment {
  const comparison = compareText(base.destination ?? "", head.destination ?? "");
  if (comparison === "same") return rendered;
  const [old, next] = [base, head].map(({ declaration }) => FIELDS.find((at) => valueAt(declaration.manifest, at)));
  const field = next ?? old ?? [];
  // A name and an address, or two Secrets, may well mean one cluster.
  const isOtherSpelling = old !== undefined && next !== undefined && old !== next;
  const isOtherSecret = old === next && field.includes("kubeConfig");
  const otherCluster = {
    // helmfile may give it for all releases at once.
    setting: field.length > 0 ? showPath(field) : "kubeContext",
    range: locationOf(head.declaration, field),
    isCertain: comparison === "different" && !isOtherSpelling && !isOtherSecret,
  };
  const moved = (change: Operation): Operation => {
    const { before, after } = change;
    if (!before || !otherCluster.isCertain) return before && after ? { ...change, otherCluster } : change;
    return after ? { ...change, otherCluster } : { ...untouched(before, undefined), action: "forget", otherCluster };
  };
  return {
    ...rendered,
    async plan(facts, neighbours) {
      const planned = await rendered.plan(facts, neighbours);
      return { ...planned, update: { ...planned.update, changes: planned.update.changes.map(moved) } };
    },
  };
}
