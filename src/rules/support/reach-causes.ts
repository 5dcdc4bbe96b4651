/** Why a selector's reach changes, and what to do about it. */
import { code } from "../../core/wording.ts";
import { NAMESPACE_NAME } from "../../kube/selecting/requirements.ts";
import type { Cause, ReachChange } from "../../model/reach.ts";
import { partiesPhrase, partyPhrase } from "./reach-headlines.ts";

const HOLDERS: Readonly<Record<Cause["of"], string>> = {
  pods: "the pods'",
  object: "its",
  namespace: "the namespace's",
};

export function detailOf(reach: ReachChange): string {
  const { type, selector, others, cause, assumesNamespace } = reach;
  const sentences = [
    selector.was &&
      selector.was.text !== selector.text &&
      `Its selector changes from ${selection(selector.was.text)} to ${selection(selector.text)}.`,
    cause ? explain(cause, reach) : !selector.was && `It selects ${selection(selector.text)}.`,
    cause?.isAnnotation && `${code(cause.key)} is only an annotation, which no selector can see.`,
    cause?.isRefused && "The edit that would give them this label is refused, so the old pods keep running.",
    cause?.host && `On the host, that key is ${code(cause.host.key)}.`,
    type === "doubtful" && "That depends on a value that is not in the repository.",
    type === "lingering" && "This update restarts no pod, so those that run keep their old labels.",
    type === "shared" && "Nothing in that is particular to one workspace or its owner.",
    type !== "emptied" &&
      others.length > 0 &&
      `It ${type === "lost" ? "still" : "also"} selects ${partiesPhrase(others)}.`,
    assumesNamespace && "This holds if it covers their namespace, which the repository does not settle.",
  ];
  return sentences.filter(Boolean).join(" ");
}

function selection(text: string | undefined): string {
  return text === undefined ? "none" : text === "" ? "everything in its scope" : code(text);
}

function explain(cause: Cause, { type, selector, workloads, others }: ReachChange): string | undefined {
  const { of, key, wanted, before, after, host } = cause;
  const [example] = type === "emptied" ? others : workloads;
  const isNamed = example && (workloads.length > 1 || ["emptied", "unmatched", "unseen"].includes(type));
  const where = isNamed ? ` on ${partyPhrase(example)}` : "";
  const asks = `It asks for ${code(wanted)}`;
  if (host) return `${asks}, which they carry inside the vcluster.`;
  if (of === "namespace" && key === NAMESPACE_NAME) {
    const isMoved = before !== undefined && after !== undefined && before !== after;
    if (isMoved) return `The namespace${where} changes from ${code(before)} to ${code(after)}.`;
    return `It looks in namespaces with ${code(wanted)}, and the namespace${where} is ${code(after ?? before ?? "")}.`;
  }
  const label = `${isNamed && of !== "namespace" ? "the" : HOLDERS[of]} label ${code(key)}${of === "namespace" ? "" : where}`;
  if (before === after || ["emptied", "unmatched", "unseen"].includes(type)) {
    if (type === "gained") return selector.was ? undefined : `${asks}.`;
    return `${asks}, and ${label} is ${after === undefined ? "not set" : code(after)}.`;
  }
  if (before === undefined) return `${asks}, and ${label} is added as ${code(after ?? "")}.`;
  return `${asks}, and ${label} ${after === undefined ? "is removed" : `changes from ${code(before)} to ${code(after)}`}.`;
}

export function remedyOf({ type, selector, cause }: ReachChange): string | undefined {
  if (cause?.host) {
    const { key, setting } = cause.host;
    return setting
      ? `Start the vcluster with ${code(setting)} and list the key under ${code("vcluster.syncLabels")}, or select on ${code(key)}.`
      : `This version of vcluster has no setting to keep the key. Select on ${code(key)}, or use another label.`;
  }
  switch (type) {
    case "gained":
    case "joined":
      return "Nothing, if this is meant. Otherwise narrow the selector, or change the label.";
    case "shared":
      return selector.role === "owner"
        ? `Add ${code("com.coder.workspace.id")} to the selector and the pod labels. For a workload that exists, that replaces it.`
        : `Add ${code("com.coder.workspace.id")}, with the workspace's id, to the selector and the pod labels.`;
    case "doubtful":
      return "Give the value in the settings, so that this can be decided.";
    case "lingering":
      return "Change the labels first, replace the pods, and change the selector in a later step.";
    case "emptied":
      return "Point the Service at the pods that take over, or delete it too.";
    case "removed":
      return "Nothing, if this is meant. Otherwise keep it, or add one that selects the same pods.";
    case "missed":
      return "Set the label on the pod template, and leave the workload's own selector alone.";
    case "unseen":
      return "Nothing, if an operator or another repository makes what it selects. Otherwise correct the selector.";
    default:
      return cause && remedyFor(cause, selector.was !== undefined);
  }
}

function remedyFor({ of, key, before, after, isAnnotation, isRefused }: Cause, isEdited: boolean): string | undefined {
  if (isRefused) return "Leave this selector as it was until the pods carry the new labels.";
  if (isAnnotation)
    return `Set ${code(key)} as a label${of === "pods" ? " of the pod template" : ""}. It can stay an annotation too.`;
  if (of === "namespace" && key === NAMESPACE_NAME)
    return "Keep the selector and what it selects in matching namespaces.";
  if (before === after)
    return isEdited ? "Put the selector back, or first add the labels that it now asks for." : undefined;
  const undo = before === undefined ? `Leave out the label ${code(key)}` : `Keep the label ${code(`${key}=${before}`)}`;
  return `${undo}, or change the selector along with it.`;
}
