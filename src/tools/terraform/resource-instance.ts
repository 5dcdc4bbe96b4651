import type { SourceRange } from "../../core/source-range.ts";
import { evaluate } from "../../hcl/evaluate.ts";
import { withOrigin } from "../../hcl/marks.ts";
import type { Scope } from "../../hcl/scope.ts";
import type { Value } from "../../hcl/value.ts";
import type { Problem } from "../../model/resource.ts";
import { type Address, type Key, showAddress } from "./address.ts";
import type { Arguments } from "./arguments.ts";
import { argumentOf, type Call, type Resource } from "./config.ts";
import type { Evaluation } from "./evaluation.ts";
import type { Expansion } from "./expand.ts";
import { quietly } from "./faults.ts";
import { ignoredPaths, keepOld } from "./ignore-changes.ts";
import { importedFrom, importIdOf } from "./imports.ts";
import { lazy } from "./lazy.ts";
import type { ModuleInstance } from "./module-instance.ts";
import { earlierAddresses } from "./moves.ts";
import { typeFor } from "./providers/choose-type.ts";
import type { Edit, ResourceType } from "./providers/resource-type.ts";
import { firedTrigger } from "./triggers.ts";

/** What a build does with one instance. */
export interface Applied {
  /** As they are afterwards: with the old value of whatever is ignored. */
  readonly arguments: Arguments;
  readonly action: "create" | "none" | "update" | "replace" | "unknown";
  readonly edits: readonly Edit[];
  readonly trigger?: SourceRange;
  /** Names the real object for as long as it lives: through moves and updates, and not past a replacement. */
  readonly identity: string;
}

/** One instance of a resource, data source or remote module. Each method does its work once, on first use. */
export class ResourceInstance {
  readonly module: ModuleInstance;
  readonly evaluation: Evaluation;
  readonly declaration: Resource | Call;
  readonly key: Key;
  readonly address: Address;
  readonly name: string;
  readonly scope: Scope;
  /** Its own `count` or `for_each`, after those of the modules above it. */
  readonly expansions: readonly Expansion[];
  readonly type: ResourceType;
  /** Arguments that do not fit the provider's schema. Filled in by `written`. */
  readonly problems: Problem[] = [];
  /** The arguments as the configuration gives them. */
  readonly written: () => Arguments;
  /** The instance that holds the same real object in the prior state. */
  readonly prior: () => ResourceInstance | undefined;
  readonly applied: () => Applied;
  /** What a reference to it gives. */
  readonly value: () => Value;

  constructor(module: ModuleInstance, declaration: Resource | Call, expansion: Expansion, key: Key, scope: Scope) {
    this.module = module;
    this.evaluation = module.evaluation;
    this.declaration = declaration;
    this.key = key;
    this.address = [...module.address, { name: declaration.name, key }];
    this.name = showAddress(this.address);
    this.scope = scope;
    this.expansions = [...module.expansions, expansion];
    this.type = typeFor(declaration, module.evaluation.template.provider);
    const once = <T>(compute: () => T): (() => T) => lazy(this.name, declaration.range, compute);
    this.written = once(() => this.type.decode(this));
    this.prior = once(() => this.moved() ?? importedFrom(this));
    this.applied = once(() => this.apply());
    this.value = once(() => this.type.value(this));
  }

  get ignoresChanges(): boolean {
    return ignoredPaths(this.declaration).length > 0;
  }

  /** Whether a build on top of an earlier one makes the real object anew. */
  isCreated(): boolean {
    const { action } = this.applied();
    if (action !== "create") return action === "replace";
    return this.evaluation.prior !== undefined && !this.prior() && !quietly(() => importIdOf(this));
  }

  /** One argument, leaving the others unevaluated. Undefined if it is unset or null. */
  argument(name: string): Value | undefined {
    const argument = argumentOf(this.declaration, name);
    const value = argument && withOrigin(evaluate(argument.expression, this.scope), argument.range);
    return value?.kind === "null" ? undefined : value;
  }

  /** The instance of the prior state that is at this address, or is moved to it. */
  moved(): ResourceInstance | undefined {
    const { prior, template } = this.evaluation;
    if (!prior) return undefined;
    const isRebuild = prior.template === template;
    for (const address of isRebuild ? [this.address] : earlierAddresses(this.address, template.refactoring)) {
      const found = prior.instanceAt(address);
      if (found) return found;
    }
    return undefined;
  }

  private apply(): Applied {
    const written = this.written();
    const identity = `${this.name} of build ${this.evaluation.generation}`;
    const old = quietly(() => this.prior()?.applied());
    if (!old) return { arguments: written, action: "create", edits: [], identity };

    const wanted = ignoredPaths(this.declaration).reduce((next, path) => keepOld(next, old.arguments, path), written);
    if (wanted !== written && this.type.plan(wanted, written).edits.length > 0) this.evaluation.carriesOver = true;
    const { edits, result } = this.type.plan(old.arguments, wanted);
    const trigger = firedTrigger(this);
    const replacing = edits.filter(({ effect }) => effect === "replace");
    // A replacement is made from the configuration alone, so nothing is ignored in it.
    if (trigger?.certain || replacing.some(({ certain }) => certain)) {
      return {
        arguments: written,
        action: "replace",
        edits,
        identity,
        trigger: trigger?.certain ? trigger.range : undefined,
      };
    }
    if (trigger || replacing.length > 0)
      return { arguments: result, action: "unknown", edits, identity, trigger: trigger?.range };
    return { arguments: result, action: edits.length > 0 ? "update" : "none", edits, identity: old.identity };
  }
}
