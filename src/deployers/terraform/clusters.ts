/** Which cluster a resource is sent to. Terraform does not notice a change of it: it finds nothing there, and creates. */
import { field } from "../../core/json.ts";
import { memoized, remembered } from "../../core/memo.ts";
import type { SourceRange } from "../../core/source-range.ts";
import { textOf } from "../../core/source-range.ts";
import { compareText, isSymbolic, symbolNames } from "../../core/symbolic.ts";
import { evaluate } from "../../hcl/evaluate.ts";
import { toJson } from "../../hcl/json.ts";
import type { Block } from "../../hcl/syntax.ts";
import type { ClusterMove, Operation } from "../../model/plan.ts";
import type { TerraformObject } from "../../tools/terraform/build.ts";
import { argumentOf, contentOf } from "../../tools/terraform/config.ts";
import { quietly } from "../../tools/terraform/faults.ts";
import type { ModuleInstance } from "../../tools/terraform/module-instance.ts";
import { configurationFor } from "../../tools/terraform/provider-blocks.ts";
import type { ResourceInstance } from "../../tools/terraform/resource-instance.ts";

/** The provider's settings that choose the cluster, most decisive first. A kubeconfig may only have moved. */
const SETTINGS = ["host", "config_context_cluster", "config_context", "config_path"];

/** The arguments by which cloud providers, their modules and remote state say which cluster is meant. */
const NAMING_ARGUMENTS = new Set<unknown>(
  "name cluster_name cluster_id location region project project_id resource_group_name workspace".split(" "),
);

type Sent = Pick<TerraformObject, "instance">;

interface Target {
  /** `kubernetes.west`, as the module with the `provider` block calls it. */
  readonly name: string;
  readonly settings: ReadonlyMap<string, Setting>;
}

interface Setting {
  readonly value: string;
  readonly range: SourceRange;
}

export function withClusterMove(operation: Operation): Operation {
  const { before, after } = operation as { before?: TerraformObject; after?: TerraformObject };
  const otherCluster = before && after && moveBetween(before, after);
  return otherCluster ? { ...operation, otherCluster } : operation;
}

export function moveBetween(before: Sent, after: Sent): ClusterMove | undefined {
  if (before.instance.evaluation.template === after.instance.evaluation.template) return undefined;
  const [old, next] = [targetOf(before), targetOf(after)];
  if (!old || !next) return undefined;
  const isOtherProvider = old.name.split(".")[1] !== next.name.split(".")[1];
  const choice = isOtherProvider ? argumentOf(after.instance.declaration, "provider")?.range : undefined;
  let doubt: ClusterMove | undefined;
  for (const setting of SETTINGS) {
    const [a, b] = [old.settings.get(setting), next.settings.get(setting)];
    // The same kubeconfig leads elsewhere once a context is named, unless that is its current one.
    const lone = a && b ? undefined : (a ?? b);
    if (lone && setting !== "config_path" && !isSymbolic(lone.value))
      doubt ??= { setting, range: choice ?? b?.range, isCertain: false };
    if (!a || !b) continue;
    const comparison = compareText(a.value, b.value);
    if (comparison === "same") return setting === "config_path" ? doubt : undefined;
    // An address that is read from elsewhere may be worked out anew and still be the same.
    const isAlike = comparison === "unknown" && !isOtherProvider && textOf(a.range) === textOf(b.range);
    if (isAlike && !isReadElsewhere(b.value, after.instance)) return doubt;
    const isCertain = comparison === "different" && (setting !== "config_path" || isOtherProvider);
    return { setting, range: choice ?? b.range, isCertain: isCertain && !isSymbolic(a.value + b.value) };
  }
  const saysWhere = old.settings.size + next.settings.size > 0;
  return isOtherProvider && saysWhere ? { setting: "provider", range: choice, isCertain: false } : doubt;
}

/** Whether the address is read from a block that now stands for another cluster, as a data source with a new `name` does. */
function isReadElsewhere(address: string, { evaluation }: ResourceInstance): boolean {
  const read = symbolNames(address).flatMap((shown) => shown.match(/(data\.)?[\w-]+\.[\w-]+/g) ?? []);
  return evaluation.instancesOf(({ name }) => read.includes(name)).some((source) => quietly(() => isRenamed(source)));
}

/** An argument that is only now spelt out may have had that value by default. */
function isRenamed(source: ResourceInstance): boolean {
  const isInBoth = (name: string): boolean => [source, source.prior()].every((each) => each?.argument(name));
  return source
    .applied()
    .edits.some(({ path: [name], certain }) => certain && NAMING_ARGUMENTS.has(name) && isInBoth(String(name)));
}

function targetOf({ instance }: Sent): Target | undefined {
  const { module, name, blocks } = configurationFor(instance);
  if (blocks.length === 0 && name.includes(".")) return undefined;
  const settings = blocks.flatMap((block) => remembered(knownSettings(module), block, () => settingsIn(block, module)));
  return { name, settings: new Map(settings) };
}

const knownSettings = memoized((_: ModuleInstance) => new Map<Block, [string, Setting][]>());

function settingsIn({ body }: Block, { scope }: ModuleInstance): [string, Setting][] {
  // The helm provider has these under `kubernetes`: a block in version 2, and a map in version 3.
  const nested = contentOf([body], (name) => name === "kubernetes").blocks.filter(({ type }) => type === "kubernetes");
  return SETTINGS.flatMap((key): [string, Setting][] => {
    const direct = argumentOf({ bodies: [body, ...nested.map((each) => each.body)] }, key);
    const argument = direct ?? argumentOf({ bodies: [body] }, "kubernetes");
    const whole = argument && quietly(() => toJson(evaluate(argument.expression, scope)));
    const value = direct ? whole : field(whole, key);
    return argument && typeof value === "string" && value !== "" ? [[key, { value, range: argument.range }]] : [];
  });
}
