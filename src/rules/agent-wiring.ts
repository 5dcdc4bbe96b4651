import { listAt, type Path, stringAt, valueAt } from "../core/json.ts";
import { code, listOf } from "../core/wording.ts";
import { DATA_FIELDS, mayName } from "../kube/reference-targets.ts";
import { referencesOf } from "../kube/references.ts";
import { asText, isLiteral } from "../kube/values.ts";
import { containersOf, podTemplatePath } from "../kube/workloads.ts";
import { isUpdate } from "../model/change-queries.ts";
import type { Observation, Rule } from "../model/finding.ts";
import { when } from "../model/naming.ts";
import type { Agent, Plan } from "../model/plan.ts";
import type { RenderedObject } from "../model/resource.ts";

type Part = keyof Agent["inputs"];

const TOKEN_VARIABLE = "CODER_AGENT_TOKEN";

export const AGENT_PARTS: Readonly<Record<Part, string>> = { token: "token", init_script: "init script" };

export const agentWiring: Rule = {
  id: "agent-wiring",
  severity: "error",
  description: "A Coder agent's token or init script reached a pod before and no longer does.",
  remedy: "Run the agent's `init_script` in a container, and give that container its `token` as `CODER_AGENT_TOKEN`.",
  check(plan) {
    const { agents } = plan;
    if (!agents || !isUpdate(plan)) return [];
    const [old, next] = [inputsReachingPods(plan, "before"), inputsReachingPods(plan, "after")];
    const gone = agents.before.filter(({ address }) => !agents.after.some((agent) => agent.address === address));
    // One of several agents may be removed on purpose, but a workspace with none cannot be used.
    if (agents.after.length === 0) return gone.flatMap((agent) => lost(plan, agent, partsIn(old, agent)));
    return agents.after.flatMap((agent) => {
      const earlier = agents.before.find(({ address }) => address === agent.address) ?? gone[0];
      const parts = earlier && !agent.usedElsewhere ? partsIn(old, earlier) : [];
      const missing = parts.filter((part) => !next.has(agent.inputs[part]));
      return missing.length === 0 && parts.includes("token") ? misnamed(plan, agent) : lost(plan, agent, missing);
    });
  },
};

export function partsIn(inputs: ReadonlySet<string>, agent: Agent): Part[] {
  return (["token", "init_script"] as const).filter((part) => inputs.has(agent.inputs[part]));
}

/** Directly, or through a Secret or ConfigMap that a pod uses. */
export function inputsReachingPods({ changes }: Plan, side: "before" | "after"): Set<string> {
  const objects = changes.flatMap((change) => change[side] ?? []);
  const reaching = (pod: RenderedObject): string[] => {
    const template = podTemplatePath(pod.manifest);
    if (!template) return [];
    const references = referencesOf(pod.manifest);
    const used = objects.flatMap((object) =>
      references
        .filter((each) => mayName(pod.manifest, each, object.manifest))
        .flatMap(({ keys }) => partsUsed(object, keys).map((path) => object.trace(path))),
    );
    return [pod.trace([...template, "spec"]), ...used].flatMap(({ inputs }) => [...inputs]);
  };
  return new Set(objects.flatMap(reaching));
}

/** A reference without keys, or to keys that cannot be found, takes the whole object. */
function partsUsed({ manifest }: RenderedObject, keys: readonly string[]): Path[] {
  const paths = keys.map((key) =>
    DATA_FIELDS.map((name) => [name, key]).find((path) => valueAt(manifest, path) !== undefined),
  );
  return keys.length > 0 && paths.every((path) => path !== undefined) ? paths : [[]];
}

/** The agent reads its token from one variable. Under another name it is of no use, unless a script hands it on. */
function misnamed(plan: Plan, agent: Agent): Observation[] {
  const mentions = (side: "before" | "after"): boolean =>
    plan.changes.some((change) => new RegExp(`${TOKEN_VARIABLE}(_FILE)?\\b`).test(asText(change[side]?.manifest)));
  const variables = plan.changes.flatMap((change) =>
    containersOf(change.after?.manifest ?? {}).flatMap(({ container, path }) =>
      listAt(container, ["env"]).map((entry, index) => ({ change, entry, path: [...path, "env", index] })),
    ),
  );
  const carriers = variables.filter(({ change, path }) => change.after?.trace(path).inputs.has(agent.inputs.token));
  const names = carriers.map(({ entry }) => stringAt(entry, ["name"]));
  const [first] = carriers;
  if (!first || !names.every(isLiteral) || names.includes(TOKEN_VARIABLE) || mentions("after") || !mentions("before"))
    return [];
  return [
    {
      headline: `The agent never connects${when(plan)}, so nobody can use the workspace.`,
      detail: `The token of ${code(agent.address)} is now in ${listOf(names.map(code))}, but the agent reads ${code(TOKEN_VARIABLE)}.`,
      subjects: [`${agent.address} token`],
      change: first.change,
      paths: [[...first.path, "name"]],
    },
  ];
}

function lost(plan: Plan, agent: Agent, parts: readonly Part[]): Observation[] {
  if (parts.length === 0) return [];
  const input = agent.inputs[parts[0] as Part];
  const change = plan.changes.find(({ before }) => before?.trace([]).inputs.has(input));
  const template = change?.before && podTemplatePath(change.before.manifest);
  return [
    {
      headline: `The agent never connects${when(plan)}, so nobody can use the workspace.`,
      detail: `The ${listOf(parts.map((part) => AGENT_PARTS[part]))} of ${code(agent.address)} reached a pod before, and no longer ${parts.length === 1 ? "does" : "do"}.`,
      subjects: parts.map((part) => `${agent.address} ${part}`),
      ...(change ? { change, paths: template && [[...template, "spec", "containers", 0]] } : { range: agent.location }),
    },
  ];
}
