import { code, listOf } from "../core/wording.ts";
import type { Purpose } from "../kube/references.ts";
import type { BrokenReference, Party } from "../model/effects.ts";
import type { Observation, Rule } from "../model/finding.ts";
import { named, shownValue, when } from "../model/naming.ts";
import type { Change, Plan } from "../model/plan.ts";
import { refusedFor } from "./support/refused.ts";

const CONSEQUENCES: Readonly<Record<Purpose, (source: string) => string>> = {
  pods: (source) => `New pods of ${source} cannot start`,
  traffic: (source) => `Requests through ${source} reach no backend`,
  scaling: (source) => `${source} has nothing to scale`,
  names: (source) => `The pods of ${source} lose their DNS names`,
  endpoints: (source) => `A port of ${source} no longer leads to its pods`,
  storage: (source) => `${source} keeps the storage that it has, and could not get it again`,
  sync: (source) => `${source} is no longer applied`,
};

export const danglingReference: Rule = {
  id: "dangling-reference",
  severity: "warning",
  description:
    "A Secret, ConfigMap, key, account or claim that a pod needs is gone, or a claim's volume or class, or what Flux's `dependsOn` names. An error if a route, a Service's named port, an autoscaler or a StatefulSet loses its target, or if a mount names no volume.",
  remedy: "Put back what is referred to, or change the reference with it.",
  check(plan) {
    const refused = refusedFor(plan, "reference", ({ path, detail }, { after }) => ({
      detail: [detail, ...[shownValue(after, path)].flatMap((name) => (name ? `It asks for ${name}.` : []))].join(" "),
      remedy: "Give the mount the name of one of the pod's volumes, or add that volume.",
    })).map((observation) => ({ ...observation, severity: "error" as const }));
    const broken = plan.changes.flatMap((change) =>
      (change.brokenReferences ?? []).map((each) => observe(plan, change, each)),
    );
    return [...refused, ...broken];
  },
};

function observe(plan: Plan, change: Change, broken: BrokenReference): Observation {
  const { reference, source, missing, isDoubtful } = broken;
  const isPods = reference.purpose === "pods";
  const isMild = isPods || reference.purpose === "storage" || reference.purpose === "sync";
  const doubt =
    isDoubtful && !isMild && !missing ? " That is harmless if something that is not rendered here makes it." : "";
  const own = missing && reference.port ? reference.port.path : reference.path;
  return {
    headline: `${CONSEQUENCES[reference.purpose](partyName(source))}${when(plan)}.`,
    detail: `${isPods ? "They need" : "It needs"} ${need(broken)}.${doubt}`,
    severity: isMild || isDoubtful ? "warning" : "error",
    subjects: (missing ?? [`${reference.kind} ${reference.name}`]).map((each) =>
      source.elsewhere ? `${partyName(source)} ${each}` : each,
    ),
    change,
    paths: source.elsewhere ? [] : [own],
  };
}

function need({ reference, source, target, missing }: BrokenReference): string {
  if (missing) {
    const part = reference.port ? "the port" : "the key";
    const verb = reference.purpose === "endpoints" ? "declare" : "have";
    return `${part} ${listOf(missing.map(code))}, which ${partyName(target)} does not ${verb}`;
  }
  const name = source.elsewhere ? undefined : shownValue(source.object, reference.path);
  const wanted = name && /^\w+$/.test(reference.kind) ? `${reference.kind} ${name}` : partyName(target);
  return wanted === partyName(target)
    ? `${wanted}, which leaves the template`
    : `${wanted}, which no template has. Until now it led to ${partyName(target)}`;
}

function partyName({ object, elsewhere }: Party): string {
  return elsewhere ? `${named(object)} in ${code(elsewhere)}` : named(object);
}
