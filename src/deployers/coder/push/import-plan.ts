import { LimitError, SourceError } from "../../../core/errors.ts";
import type { SourceRange } from "../../../core/source-range.ts";
import { symbol } from "../../../core/symbolic.ts";
import { evaluate } from "../../../hcl/evaluate.ts";
import { callsIn } from "../../../hcl/references.ts";
import type { Scope } from "../../../hcl/scope.ts";
import type { Body } from "../../../hcl/syntax.ts";
import { unknown } from "../../../hcl/value.ts";
import type { PushRefusal } from "../../../model/push.ts";
import type { Problem } from "../../../model/resource.ts";
import { showAddress, withoutKeys } from "../../../tools/terraform/address.ts";
import type { Arguments } from "../../../tools/terraform/arguments.ts";
import { isObjectResource } from "../../../tools/terraform/build.ts";
import { unmetConditions } from "../../../tools/terraform/conditions.ts";
import {
  argumentOf,
  type Call,
  type Declaration,
  lifecycleOf,
  type Module,
  modulesIn,
  type Resource,
} from "../../../tools/terraform/config.ts";
import { decodeResource, type Shape } from "../../../tools/terraform/decode.ts";
import { Evaluation } from "../../../tools/terraform/evaluation.ts";
import type { Expansion } from "../../../tools/terraform/expand.ts";
import { usesIn } from "../../../tools/terraform/expressions.ts";
import type { Template } from "../../../tools/terraform/load-template.ts";
import { ModuleInstance } from "../../../tools/terraform/module-instance.ts";
import { configurationName, configurationOf } from "../../../tools/terraform/provider-blocks.ts";
import { coderTypeOf, entryFor, schemaOf } from "../../../tools/terraform/providers/coder/schema.ts";
import { shapeOf } from "../../../tools/terraform/providers/kubernetes/shape.ts";
import type { Allowed } from "../../../tools/terraform/requirements.ts";
import type { Situation } from "../../../tools/terraform/situation.ts";
import { variableValue } from "../../../tools/terraform/variables.ts";
import { type CoderBlock, expressionsOf } from "./coder-block.ts";
import { checkInstance, checkValues } from "./provider-values.ts";

/** These differ between deployments, so a sample of one must not decide anything. */
const UNKNOWN_INPUTS = `workspace.access_url workspace.access_port workspace.template_name workspace.template_version
  owner.login_type owner.session_token owner.oidc_access_token provisioner.os provisioner.arch`.split(/\s+/);

const REMEDY =
  "Correct the source at this place. If it only fails with a default that nobody uses, give the real value in the settings.";

/** An import has no workspace and no owner, so the provider fills in names of its own. */
export function importSituation(transition: "start" | "stop"): Situation {
  const samples = {
    ...Object.fromEntries(UNKNOWN_INPUTS.map((input) => [input, symbol(input)])),
    "workspace.transition": transition,
    "workspace.start_count": transition === "start" ? 1 : 0,
    "workspace.name": "default",
    "owner.name": "default",
    "owner.full_name": "default",
    "owner.email": "default@example.com",
  };
  return { isImport: true, samples };
}

/** One of the two plans that Coder makes of a pushed template. Unlike a build, it evaluates every block. */
export class ImportPlan {
  readonly evaluation: Evaluation;
  readonly blocks: CoderBlock[] = [];
  /** What the provider or a condition refuses. */
  readonly refusals: PushRefusal[] = [];
  /** What cannot be evaluated. */
  readonly failures: PushRefusal[] = [];
  /** Unset if the provider is too old for its blocks to be checked. */
  private readonly allowed: Allowed | undefined;

  constructor(template: Template, situation: Situation, allowed: Allowed | undefined) {
    this.evaluation = new Evaluation(template, situation);
    this.allowed = allowed;
    this.visit(this.evaluation.root);
  }

  /** `terraform validate` also looks at blocks without instances, and at provisioners, with every reference unknown. */
  validate(): PushRefusal[] {
    const known = this.failures.length;
    const planned = new Set(this.blocks.map(({ instance }) => instance.declaration));
    for (const module of modulesIn(this.evaluation.template.root)) {
      const scope = withUnknownReferences(new ModuleInstance(this.evaluation, module).scope);
      const idle = this.idleProviders(module);
      for (const [label, variable] of module.variables)
        this.attempt(() => variableValue(variable, `var.${label}`, undefined, scope));
      for (const { expression } of usesIn(module)) {
        if (callsIn(expression).length > 0 && !idle.some((body) => holds(body, expression.range)))
          this.attempt(() => evaluate(expression, scope));
      }
      for (const resource of module.resources.values()) {
        if (entryFor(resource) && !planned.has(resource)) this.decodeCoderBlock(resource, scope, resource.name);
      }
    }
    return this.failures.splice(known);
  }

  private visit(holder: ModuleInstance): void {
    const { module, scope } = holder;
    const { template } = this.evaluation;
    for (const [label, variable] of module.variables) {
      this.attempt(() => holder.variable(label, variable));
      // Coder hands a root variable without a type to Terraform as a string, whatever its default is.
      if (holder.caller || argumentOf(variable, "type"))
        this.checkConditions(variable, "validation", scope, `var.${label}`);
    }
    for (const [name, { range }] of module.locals) this.attempt(() => scope.resolve({ names: ["local", name], range }));
    for (const resource of module.resources.values()) {
      // Builds have evaluated the Kubernetes objects already, but they do not note which files are read.
      if (!isObjectResource(resource, template) || readsFiles(module, resource)) this.visitResource(holder, resource);
    }
    for (const call of module.calls.values()) {
      if (!call.module) this.visitResource(holder, call);
      else for (const child of certain(this.attempt(() => holder.children(call), call))) this.visit(child);
    }
    for (const output of module.outputs.values()) {
      const value = argumentOf(output, "value");
      if (value) this.attempt(() => evaluate(value.expression, scope));
      this.checkConditions(output, "precondition", scope, output.name);
    }
    const idle = this.idleProviders(module);
    for (const { type, body, range } of module.blocks) {
      if (type === "provider" && !idle.includes(body)) this.decode({ name: type, bodies: [body], range }, scope);
    }
  }

  private visitResource(holder: ModuleInstance, declaration: Resource | Call): void {
    for (const instance of certain(this.attempt(() => holder.resources(declaration), declaration))) {
      const address = showAddress(withoutKeys(instance.address));
      const type = coderTypeOf(declaration);
      this.checkConditions(lifecycleOf(declaration), "precondition", instance.scope, address);
      if (!type || !entryFor(declaration) || !this.allowed) {
        if ("type" in declaration) this.attempt(instance.written);
        else this.decode(withoutProviders(declaration), instance.scope);
        continue;
      }
      const values = this.decodeCoderBlock(declaration, instance.scope, address);
      if (!values) continue;
      const block = { type, address, instance, values };
      this.blocks.push(block);
      this.refuse(checkInstance(block, this.allowed), address);
    }
  }

  /** Undefined if some argument cannot be evaluated or has the wrong type. */
  private decodeCoderBlock(declaration: Resource | Call, scope: Scope, address: string): Arguments | undefined {
    const entry = entryFor(declaration);
    if (!entry || !this.allowed) return undefined;
    const problems: Problem[] = [];
    const values = this.decode(declaration, scope, shapeOf(schemaOf(entry), problems));
    this.refuse(problems, address);
    if (values) this.refuse(checkValues(values, entry, this.allowed), address);
    return problems.length === 0 ? values : undefined;
  }

  private decode({ bodies, range }: Declaration, scope: Scope, shape?: Shape): Arguments | undefined {
    return this.attempt(() => decodeResource(bodies, range, { scope, shape, onRepeat: () => {} }));
  }

  private checkConditions(
    holder: Pick<Declaration, "bodies">,
    type: "validation" | "precondition",
    scope: Scope,
    address: string,
  ): void {
    this.refuse(unmetConditions(holder, type, scope, this.evaluation), address);
  }

  /** Terraform does not evaluate a `provider` block that nothing uses. One with `for_each` is OpenTofu's. */
  private idleProviders({ blocks }: Module): Body[] {
    const used = new Set(this.evaluation.template.resources.map(configurationOf));
    return blocks
      .filter(({ type }) => type === "provider")
      .filter((block) => !used.has(configurationName(block)) || argumentOf({ bodies: [block.body] }, "for_each"))
      .map(({ body }) => body);
  }

  private refuse(found: readonly PushRefusal[], address: string): void {
    for (const each of found) this.refusals.push({ ...each, address });
  }

  private attempt<T>(work: () => T, owner?: Declaration): T | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof SourceError)) throw error;
      const { message, range = owner?.range } = error;
      // The limits are ours, and Terraform has none of them.
      if (error instanceof LimitError) this.refusals.push({ message, range, isUnchecked: true });
      else this.failures.push({ message, range, remedy: REMEDY });
      return undefined;
    }
  }
}

/** An instance that may not exist is left to `validate`. */
function certain<T>(instances: { expansion: Expansion; all: readonly T[] } | undefined): readonly T[] {
  return instances && instances.expansion.unknown === undefined ? instances.all : [];
}

function readsFiles(module: Module, { name }: Resource): boolean {
  return expressionsOf(module, name)
    .flatMap(callsIn)
    .some((call) => call.name.includes("file"));
}

/** A call's `providers` holds names, not values. */
function withoutProviders(call: Call): Declaration {
  const strip = (body: Body): Body => ({
    ...body,
    attributes: body.attributes.filter(({ name }) => name !== "providers"),
  });
  return { ...call, bodies: call.bodies.map(strip) };
}

function holds({ range }: Body, inner: SourceRange): boolean {
  return range.file === inner.file && range.start <= inner.start && inner.end <= range.end;
}

function withUnknownReferences(scope: Scope): Scope {
  const resolve: Scope["resolve"] = (reference) =>
    reference.names[0] === "path"
      ? scope.resolve(reference)
      : { value: unknown({ text: symbol(reference.names.join(".")) }), used: reference.names.length };
  return { ...scope, resolve };
}
