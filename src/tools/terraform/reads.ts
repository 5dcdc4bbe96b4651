import { evaluate } from "../../hcl/evaluate.ts";
import { callsIn } from "../../hcl/references.ts";
import type { Expression } from "../../hcl/syntax.ts";
import { modulesIn } from "./config.ts";
import type { Evaluation } from "./evaluation.ts";
import { usesIn } from "./expressions.ts";
import { quietly } from "./faults.ts";
import { ModuleInstance } from "./module-instance.ts";

/** Looks at the files that any block reads, also one that feeds no Kubernetes object, so that the tree records them. */
export function touchFiles(evaluation: Evaluation): void {
  const { root, files } = evaluation.template;
  for (const module of modulesIn(root)) {
    const { scope } = module === root ? evaluation.root : new ModuleInstance(evaluation, module);
    const touch = (call: Expression & { kind: "call" }): void => {
      const path = call.args[0] && evaluate(call.args[0], scope);
      if (path?.kind !== "string") return;
      if (call.name === "fileset") files.below(path.value);
      else files.bytes(path.value);
    };
    for (const call of usesIn(module).flatMap(({ expression }) => callsIn(expression))) {
      if (/^(file|templatefile$)/.test(call.name)) quietly(() => touch(call));
    }
  }
}
