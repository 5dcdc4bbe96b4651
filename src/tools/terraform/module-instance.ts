import { posix } from "node:path";
import { evaluate } from "../../hcl/evaluate.ts";
import { withMarks, withOrigin } from "../../hcl/marks.ts";
import type { Reference, Scope } from "../../hcl/scope.ts";
import { bool, NO_MARKS, NULL, string, type Value } from "../../hcl/value.ts";
import { type Address, showAddress } from "./address.ts";
import { argumentOf, type Call, type Declaration, flagOf, type Module, type Resource } from "./config.ts";
import type { Evaluation } from "./evaluation.ts";
import { collect, type Expansion, expand } from "./expand.ts";
import { LazyMap, Memo } from "./lazy.ts";
import { type Referent, referentOf } from "./referents.ts";
import { ResourceInstance } from "./resource-instance.ts";
import { WORKSPACE_INPUT } from "./situation.ts";
import { rootVariable, variableValue } from "./variables.ts";

/** The call that made a module instance. */
interface Caller {
  readonly module: ModuleInstance;
  readonly call: Call;
  readonly scope: Scope;
  /** The `count` and `for_each` of this call and of those above it. */
  readonly expansions: readonly Expansion[];
}

interface Instances<T> {
  readonly expansion: Expansion;
  readonly all: readonly T[];
}

/** A module at one address. Everything in it is evaluated when it is first referred to, and only then. */
export class ModuleInstance {
  readonly evaluation: Evaluation;
  readonly module: Module;
  readonly address: Address;
  readonly scope: Scope;
  readonly expansions: readonly Expansion[];
  readonly caller: Caller | undefined;
  private readonly made: ModuleInstance[] = [];
  private readonly values = new Memo<Value>();
  private readonly resourceInstances = new Memo<Instances<ResourceInstance>>();
  private readonly moduleInstances = new Memo<Instances<ModuleInstance>>();

  constructor(evaluation: Evaluation, module: Module, address: Address = [], caller?: Caller) {
    this.evaluation = evaluation;
    this.module = module;
    this.address = address;
    this.caller = caller;
    this.expansions = caller?.expansions ?? [];
    const { files, functions } = evaluation.template;
    const build = evaluation.situation.build ?? (evaluation.situation.isLater ? "later" : "");
    this.scope = { files, functions, build, budget: evaluation.budget, resolve: (name) => this.resolve(name) };
  }

  /** The instances of a resource, or of a call of a remote module, which is as opaque as another provider's resource. */
  resources(declaration: Resource | Call): Instances<ResourceInstance> {
    return this.resourceInstances.get(declaration.name, declaration.range, () => {
      const expansion = this.expand(declaration);
      const all = expansion.instances.map(
        ({ key, scope }) => new ResourceInstance(this, declaration, expansion, key, scope),
      );
      return { expansion, all };
    });
  }

  children(call: Call): Instances<ModuleInstance> {
    return this.moduleInstances.get(call.name, call.range, () => {
      const { module, name } = call;
      const expansion = this.expand(call);
      const expansions = [...this.expansions, expansion];
      const all = expansion.instances.flatMap(({ key, scope }) =>
        module
          ? new ModuleInstance(this.evaluation, module, [...this.address, { name, key }], {
              module: this,
              call,
              scope,
              expansions,
            })
          : [],
      );
      this.made.push(...all);
      return { expansion, all };
    });
  }

  variable(label: string, declaration: Declaration): Value {
    const name = `var.${label}`;
    return this.values.get(name, declaration.range, () => {
      const { caller, evaluation, scope } = this;
      if (!caller) return rootVariable(declaration, name, evaluation.rootValues(label), scope);
      const argument = argumentOf(caller.call, label);
      const given = argument && withOrigin(evaluate(argument.expression, caller.scope), argument.range);
      return variableValue(declaration, name, given, scope);
    });
  }

  /** This module and those below it, as far as anything has needed them. */
  evaluated(): ModuleInstance[] {
    return [this, ...this.made.flatMap((child) => child.evaluated())];
  }

  private expand(declaration: Resource | Call): Expansion {
    const expansion = expand(declaration, this.scope);
    this.evaluation.countInstances(expansion.instances.length, expansion.range ?? declaration.range);
    const { repeats, instances, marks } = expansion;
    if (repeats)
      this.evaluation.guards.record({ owner: declaration, isOpen: instances.length > 0, inputs: marks.inputs });
    for (const input of marks.inputs) this.evaluation.shapingInputs.add(input);
    if (expansion.isPending) this.evaluation.pendingBlocks.add(declaration);
    return expansion;
  }

  private resolve(reference: Reference): { value: Value; used: number } {
    const referent = referentOf(this.module, reference);
    const value =
      referent.kind === "variable"
        ? this.variable(referent.label, referent.declaration)
        : this.values.get(referent.name, reference.range, () => this.valueOf(referent));
    return { value, used: referent.used };
  }

  private valueOf(referent: Exclude<Referent, { kind: "variable" }>): Value {
    const { name } = referent;
    if (referent.kind === "built-in") return this.builtIn(name);
    if (referent.kind === "local") {
      return withOrigin(evaluate(referent.attribute.expression, this.scope), referent.attribute.range, name);
    }
    if (referent.kind === "call" && referent.call.module) {
      const { expansion, all } = this.children(referent.call);
      return collect(
        expansion,
        all.map((child) => child.outputs()),
        name,
      );
    }
    const { expansion, all } = this.resources(referent.kind === "call" ? referent.call : referent.resource);
    return collect(
      expansion,
      all.map((instance) => instance.value()),
      name,
    );
  }

  private outputs(): Value {
    const entries = new LazyMap(this.module.outputs.keys(), (label) => {
      const output = this.module.outputs.get(label);
      const argument = output && argumentOf(output, "value");
      if (!argument) return NULL;
      const name = `${showAddress(this.address)}.${label}`;
      return this.values.get(name, argument.range, () => {
        const value = withOrigin(evaluate(argument.expression, this.scope), argument.range, name);
        return flagOf(output, "sensitive") ? withMarks(value, { ...NO_MARKS, sensitive: true, formula: name }) : value;
      });
    });
    return { kind: "object", entries, marks: NO_MARKS };
  }

  private builtIn(name: string): Value {
    if (name === "terraform.applying") return bool(false);
    const { situation, template } = this.evaluation;
    if (name.endsWith(".workspace")) {
      const workspace = String(situation.samples?.[WORKSPACE_INPUT] ?? template.workspace);
      return string(workspace, { ...NO_MARKS, inputs: new Set([WORKSPACE_INPUT]) });
    }
    const { directory } = template.root;
    return string((name === "path.module" && posix.relative(`/${directory}`, `/${this.module.directory}`)) || ".");
  }
}
