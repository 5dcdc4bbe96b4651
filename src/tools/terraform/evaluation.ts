import { LimitError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import type { SourceRange } from "../../core/source-range.ts";
import type { Address } from "./address.ts";
import { argumentOf, type Call, type Module, type Resource } from "./config.ts";
import { Faults, quietly } from "./faults.ts";
import { Guards } from "./guards.ts";
import type { Template } from "./load-template.ts";
import { ModuleInstance } from "./module-instance.ts";
import type { ResourceInstance } from "./resource-instance.ts";
import type { Situation } from "./situation.ts";
import type { RootValues } from "./variables.ts";

export type Wanted = (declaration: Resource | Call) => boolean;

/** One build of a template: what Terraform would make of it in a situation, on top of the state that `prior` left. */
export class Evaluation {
  readonly template: Template;
  readonly situation: Situation;
  readonly prior: Evaluation | undefined;
  readonly root: ModuleInstance;
  /** How many builds came before it. */
  readonly generation: number;
  readonly budget = { steps: LIMITS.evaluationSteps };
  /** The inputs that decide which Kubernetes objects, blocks and arguments there are. */
  readonly shapingInputs = new Set<string>();
  /** The blocks whose instances rest on a value that is known only after the apply. */
  readonly pendingBlocks = new Set<Resource | Call>();
  readonly guards = new Guards();
  /** A `validation` or `precondition` refuses the values that the situation gives its variables. */
  refusesVariables = false;
  /** Something that `prior` left, an ignored argument or a parameter's value, is not what a first build would have. */
  carriesOver = false;
  private instances = 0;

  constructor(template: Template, situation: Situation = {}, prior?: Evaluation) {
    this.template = template;
    this.situation = situation;
    this.prior = prior;
    this.generation = prior ? prior.generation + 1 : 0;
    this.root = new ModuleInstance(this, template.root);
  }

  /** The instances of the wanted resources, in every module. Modules that hold none are not evaluated. */
  instancesOf(wanted: Wanted, faults = new Faults()): ResourceInstance[] {
    const holding = new Map<Module, boolean>();
    const holds = (module: Module): boolean => {
      const answer =
        holding.get(module) ??
        (declarationsIn(module).some(wanted) ||
          [...module.calls.values()].some((call) => call.module && holds(call.module)));
      holding.set(module, answer);
      return answer;
    };
    const expanded = <T>(range: SourceRange, expand: () => { all: readonly T[] }): readonly T[] =>
      faults.attempt(expand, { range })?.all ?? [];
    const visit = (instance: ModuleInstance): ResourceInstance[] => [
      ...declarationsIn(instance.module)
        .filter(wanted)
        .flatMap((declaration) => expanded(declaration.range, () => instance.resources(declaration))),
      ...[...instance.module.calls.values()]
        .filter((call) => call.module && holds(call.module))
        .flatMap((call) => expanded(call.range, () => instance.children(call)).flatMap(visit)),
    ];
    return visit(this.root);
  }

  /** Undefined if there is none, or if it cannot be worked out whether there is. */
  instanceAt(address: Address): ResourceInstance | undefined {
    return quietly(() => {
      let holder: ModuleInstance | undefined = this.root;
      for (const { name, key } of address.slice(0, -1)) {
        const call: Call | undefined = holder?.module.calls.get(name);
        holder = call && holder?.children(call).all.find((child) => child.address.at(-1)?.key === key);
      }
      const { name = "", key } = address.at(-1) ?? {};
      const declaration = holder && declarationNamed(holder.module, name);
      return declaration && holder?.resources(declaration).all.find((instance) => instance.key === key);
    });
  }

  rootValues(label: string): RootValues {
    const { prior, situation, template } = this;
    const earlier = prior?.template.root.variables.get(label);
    // What had no default was given from outside the repository, and that still wins over a new default.
    const wasGiven = earlier && !argumentOf(earlier, "default") && !prior?.template.tfvars.has(label);
    const now = template.root.variables.get(label);
    if (wasGiven && now && argumentOf(now, "default")) this.carriesOver = true;
    const declaration = wasGiven ? earlier : undefined;
    return {
      setting: situation.variables?.get(label) ?? template.settings.variables.get(label),
      tfvars: template.tfvars.get(label),
      stored: () =>
        template.sent.get(label) ??
        template.stored.get(label) ??
        (declaration && quietly(() => prior?.root.variable(label, declaration))),
    };
  }

  countInstances(amount: number, range: SourceRange): void {
    this.instances += amount;
    if (this.instances > LIMITS.instances * 2) {
      throw new LimitError(`The template has more than ${LIMITS.instances * 2} instances in all.`, range);
    }
  }
}

function declarationsIn({ resources, calls }: Module): (Resource | Call)[] {
  return [...resources.values(), ...[...calls.values()].filter((call) => !call.module)];
}

function declarationNamed({ resources, calls }: Module, name: string): Resource | Call | undefined {
  const call = calls.get(name);
  return call?.module ? undefined : (call ?? resources.get(name));
}
