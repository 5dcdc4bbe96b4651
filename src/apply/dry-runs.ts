import { symbolNames } from "../core/symbolic.ts";
import { code, listOf } from "../core/wording.ts";
import { kindOf, nameOf, namespaceOf } from "../kube/manifest.ts";
import { printableSymbol } from "../kube/printable.ts";
import type { DryRun, LiveCluster } from "../model/live-cluster.ts";
import type { Action, Operation, Plan, PlannedDeployment } from "../model/plan.ts";
import type { RenderedObject } from "../model/resource.ts";
import { quoteRefusal, sendable } from "./dry-run-values.ts";

const SENDING: readonly Action[] = ["create", "update", "replace", "unknown"];
/** An object that is offered as new competes with its own running self. */
const COUNTED_TWICE = /exceeded quota|already allocated/;
const MISSING = /not found|was found/;

interface Tried {
  readonly change: Operation;
  readonly answer?: DryRun["answer"];
  readonly note?: string;
}

/** The plan once the cluster's admission has had its say on each object that the update sends. */
export async function askCluster(
  planned: PlannedDeployment<Operation>,
  cluster: LiveCluster,
): Promise<PlannedDeployment<Operation>> {
  const { update } = planned;
  if (update.changes.some(({ failsPlan }) => failsPlan)) return planned;
  const tried = await Promise.all(update.changes.map((change) => tryChange(change, update, cluster)));
  const tally = (answer: DryRun["answer"], word: string): string[] => {
    const { length } = tried.filter((each) => each.answer === answer);
    return length === 0 ? [] : [`${length} ${word}`];
  };
  const results = [...tally("accepted", "accepted"), ...tally("refused", "refused"), ...tally("untried", "not tried")];
  if (results.length === 0) return planned;
  const admitted = { ...update, changes: tried.map(({ change }) => change) };
  return {
    ...planned,
    update: admitted,
    notes: [...planned.notes, ...new Set(tried.flatMap(({ note }) => note ?? []))],
    checks: [...(planned.checks ?? []), { name: "Cluster dry run", result: results.join(", ") }],
  };
}

async function tryChange(change: Operation, plan: Plan<Operation>, cluster: LiveCluster): Promise<Tried> {
  const { after } = change;
  const isSent = change.action !== "update" || change.fields.some(({ effect }) => effect === "update");
  if (!after || !SENDING.includes(change.action) || (plan.applier === "terraform" && !isSent)) return { change };
  const untried = (why: string): Tried => ({
    change,
    answer: "untried",
    note: `The cluster was not asked about ${titleOf(after)}: ${why}.`,
  });
  const manifest = sendable(after.manifest);
  const unknown = new Set(symbolNames(JSON.stringify(manifest)).map(printableSymbol));
  if (unknown.size > 0) return untried(`it needs a value for ${listOf([...unknown].map(code))}`);

  // Terraform patches from its own state, which kubectl does not have.
  const verb = plan.applier === "terraform" || nameOf(manifest) === "" ? "create" : "apply";
  const result = await cluster.dryRun(manifest, verb);
  const note = namespaceOf(manifest) === namespaceOf(after.manifest) ? undefined : elsewhere(after);
  if (result.answer === "accepted") return { change, answer: "accepted", note };
  const reason = quoteRefusal(result.reason, after);
  const isInconclusive =
    result.answer === "untried" ||
    (change.before !== undefined && COUNTED_TWICE.test(result.reason)) ||
    waitsForSibling(result.reason, change, plan);
  if (isInconclusive) return { ...untried(""), note: `The cluster could not try ${titleOf(after)}: ${reason}.` };
  const refusal = `The cluster refuses it in a dry run: ${reason}.`;
  return { change: refused(change, refusal), answer: "refused", note };
}

function elsewhere({ manifest }: RenderedObject): string {
  const unknown = listOf(symbolNames(namespaceOf(manifest) ?? "").map(code));
  return `The settings give no value for ${unknown}, so the dry run used the kubeconfig's namespace.`;
}

/** A dry run stores nothing, so a Pod cannot find the ServiceAccount that the same change creates. */
function waitsForSibling(reason: string, change: Operation, { changes }: Plan<Operation>): boolean {
  const words = new Set(reason.split(/[\s"/]+/));
  const isAwaited = (other: Operation): boolean =>
    other !== change && other.action === "create" && words.has(nameOf(other.after?.manifest ?? {}));
  return MISSING.test(reason) && changes.some(isAwaited);
}

/** Terraform destroys the old object before it learns that the new one is refused. */
function refused(change: Operation, detail: string): Operation {
  const { destroys, before } = change;
  return {
    ...change,
    action: "rejected",
    defects: [...change.defects, { type: "schema", path: [], detail }],
    write: undefined,
    outcome: destroys ? undefined : before?.manifest,
  };
}

function titleOf(object: RenderedObject): string {
  return code(object.address ?? `${kindOf(object.manifest)}/${object.trace(["metadata", "name"]).shown ?? ""}`);
}
