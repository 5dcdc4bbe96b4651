import { code, listOf } from "../core/wording.ts";
import { referencesOf } from "../kube/references.ts";
import { podTemplatePath } from "../kube/workloads.ts";
import type { Agent, Plan } from "../plan/plan.ts";
import type { RenderedObject } from "../render/rendered.ts";
import type { Observation, Rule } from "./rule.ts";
import { when } from "./support/naming.ts";
import { isUpdate } from "./support/selecting.ts";
import { mayName } from "./support/targets.ts";

type Part = keyof Agent["inputs"];

export const AGENT_PARTS: Readonly<Record<Part, string>> = { token: "token", init_script: "init script" };

export const agentWiring: Rule = {
  id: "agent-wiring",
  severity: "error",
  description: "A Coder agent's token or init script reached a pod before and no longer does.",
  remedy: "Run the agent's `init_script` in a container, and give that container its `token` as `CODER_AGENT_TOKEN`.",
  check(plan) {
    const { coder } = plan;
    if (!coder || !isUpdate(plan)) return [];
    const [old, next] = [inputsReachingPods(plan, "before"), inputsReachingPods(plan, "after")];
    const gone = coder.before.filter(({ address }) => !coder.after.some((agent) => agent.address === address));
    // One of several agents may be removed on purpose, but a workspace with none cannot be used.
    if (coder.after.length === 0) return gone.flatMap((agent) => lost(plan, agent, partsIn(old, agent)));
    return coder.after.flatMap((agent) => {
      const earlier = coder.before.find(({ address }) => address === agent.address) ?? gone[0];
      const parts = earlier && !agent.usedElsewhere ? partsIn(old, earlier) : [];
      return lost(
        plan,
        agent,
        parts.filter((part) => !next.has(agent.inputs[part])),
      );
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
    const used = objects.filter(({ manifest }) => references.some((each) => mayName(pod.manifest, each, manifest)));
    return [pod.trace([...template, "spec"]), ...used.map((each) => each.trace([]))].flatMap(({ inputs }) => [
      ...inputs,
    ]);
  };
  return new Set(objects.flatMap(reaching));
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
