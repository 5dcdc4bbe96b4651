import { memoized } from "../../core/memo.ts";
import { deepMarks } from "../../hcl/marks.ts";
import { referencesIn } from "../../hcl/references.ts";
import type { Agent } from "../../model/plan.ts";
import { showAddress, withoutKeys } from "../../tools/terraform/address.ts";
import { argumentsValue } from "../../tools/terraform/arguments.ts";
import type { Build } from "../../tools/terraform/build.ts";
import type { Module } from "../../tools/terraform/config.ts";
import type { Evaluation } from "../../tools/terraform/evaluation.ts";
import { usesIn } from "../../tools/terraform/expressions.ts";
import { quietly } from "../../tools/terraform/faults.ts";
import { agentInput } from "../../tools/terraform/providers/coder/coder-resources.ts";
import type { ResourceInstance } from "../../tools/terraform/resource-instance.ts";
import { contentOfUnchecked, uncheckedIn } from "../../tools/terraform/unchecked.ts";

/** These only hand the token on, so they do not show that an agent runs elsewhere. */
const PASSES_ON = /^(local\.|data\.|coder_|kubernetes_|kubectl_|envbuilder_)/;

export function agentsOf(build: Build): Agent[] {
  const unchecked = uncheckedIn(build);
  const handedOn = new Set(unchecked.flatMap(inputsOf));
  const agents = declaredAgents(build.evaluation).map((agent) =>
    handedOn.has(agent.inputs.token) ? { ...agent, usedElsewhere: true } : agent,
  );
  const { prior } = build.evaluation;
  // An agent that leaves the template may now be declared in a remote module.
  return agents.length === 0 && prior && unchecked.some(isNewOrEditedModule)
    ? declaredAgents(prior).map((agent) => ({ ...agent, usedElsewhere: true }))
    : agents;
}

function inputsOf(instance: ResourceInstance): string[] {
  return quietly(() => [...deepMarks(argumentsValue(instance.written())).inputs]) ?? [];
}

function isNewOrEditedModule(instance: ResourceInstance): boolean {
  const old = instance.moved();
  return "source" in instance.declaration && (!old || contentOfUnchecked(old) !== contentOfUnchecked(instance));
}

function declaredAgents(evaluation: Evaluation): Agent[] {
  const instances = evaluation.instancesOf((each) => "type" in each && each.type === "coder_agent");
  const agents = instances.map((instance): Agent => {
    const address = showAddress(withoutKeys(instance.address));
    return {
      address,
      location: instance.declaration.range,
      inputs: { token: agentInput(address, "token"), init_script: agentInput(address, "init_script") },
      usedElsewhere: usedElsewhere(instance.module.module).has(instance.declaration.name),
    };
  });
  return [...new Map(agents.map((agent) => [agent.address, agent])).values()];
}

/** The agents whose token or script another provider's resource refers to, directly or through locals and data. */
const usedElsewhere = memoized((module: Module): ReadonlySet<string> => {
  const uses = usesIn(module);
  const agents = new Set<string>();
  const reached = new Set([...module.resources.keys()].filter((name) => !PASSES_ON.test(name)));
  for (const name of reached) {
    for (const { names } of uses
      .filter(({ owner }) => owner === name)
      .flatMap(({ expression }) => referencesIn(expression))) {
      const target = names.slice(0, names[0] === "data" ? 3 : 2).join(".");
      if (names[0] === "coder_agent" && names[2] !== "id") agents.add(target);
      else if (names[0] === "local" || names[0] === "data") reached.add(target);
    }
  }
  return agents;
});
