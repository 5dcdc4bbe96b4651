/** The `helm_release` resources of a root, as child deployments. test/helm holds this against the real provider. */
import type { ApplyPolicy } from "../../apply/policy.ts";
import type { JsonObject } from "../../core/json.ts";
import { compareText } from "../../core/symbolic.ts";
import { code } from "../../core/wording.ts";
import { showValue } from "../../hcl/describe.ts";
import { toJson } from "../../hcl/json.ts";
import { object, string, type Value } from "../../hcl/value.ts";
import { asText } from "../../kube/values.ts";
import type { Deployment, Side } from "../../model/deployment.ts";
import type { Scenario, UnshippedEdit } from "../../model/plan.ts";
import { hasErrors, type RenderedObject } from "../../model/resource.ts";
import type { TreePair } from "../../source/tree.ts";
import { withShownText } from "../../tools/manifests/manifest-object.ts";
import { type Release, withoutObjects } from "../../tools/release.ts";
import { type Arguments, argumentsValue } from "../../tools/terraform/arguments.ts";
import type { Build, TerraformObject } from "../../tools/terraform/build.ts";
import { argumentOf } from "../../tools/terraform/config.ts";
import { Faults, quietly } from "../../tools/terraform/faults.ts";
import { isHelmRelease } from "../../tools/terraform/guarded-types.ts";
import { importIdOf } from "../../tools/terraform/imports.ts";
import type { ResourceInstance } from "../../tools/terraform/resource-instance.ts";
import { tracerOf } from "../../tools/terraform/trace.ts";
import type { Child, RenderedDeployment } from "../deployer.ts";
import { type ChartDeclaration, chartChild, type DeclaredLayer } from "../helm/chart-child.ts";
import { chartSourceOf } from "../helm/chart-source.ts";
import { helmPolicy } from "../helm/policy.ts";
import { moveBetween } from "./clusters.ts";
import { changeOfDropped } from "./dropped-resource.ts";
import { layersOf, plainText } from "./helm-values.ts";
import { decidersOf, presenceOf } from "./presence.ts";
import type { BuiltRoot, Runner } from "./runner.ts";

/** The arguments whose change uninstalls the release. */
const IDENTITY = ["name", "namespace"];

const TAKE_OVER = { remedy: "Add an `import` block for it, or set `upgrade_install = true`." };

interface Root extends BuiltRoot {
  readonly deployment: Deployment;
  readonly pair: TreePair;
  readonly runner: Runner;
}

export function withHelmReleases(rendered: RenderedDeployment, root: Root): RenderedDeployment {
  const { before, after } = root;
  const instancesIn = (side: Build | undefined): ResourceInstance[] =>
    side && !hasErrors(side) ? side.evaluation.instancesOf(isHelmRelease) : [];
  const now = instancesIn(after);
  const successors = new Map(now.map((instance) => [instance.moved(), instance]));
  const base = instancesIn(before).map((old) => childOf(old, "base", successors.get(old) ?? old, root));
  const head = now.map((instance) => childOf(instance, "head", instance, root));
  const declarations = new Set(base.map(({ declaration }) => declaration));
  const isUninstalled = (declaration: RenderedObject): boolean =>
    before !== undefined &&
    !["forget", "unknown"].includes(changeOfDropped(declaration as TerraformObject, before, after, []).action);
  return {
    ...rendered,
    children: { base, head },
    deletes: (each) => (declarations.has(each) ? isUninstalled(each) : rendered.deletes(each)),
    async plan(facts, neighbours) {
      const planned = await rendered.plan(facts, neighbours);
      const unshippedEdits = [...(planned.update.unshippedEdits ?? []), ...now.flatMap(droppedValues)];
      return { ...planned, update: { ...planned.update, unshippedEdits } };
    },
  };
}

/** Both sides of a release that a `moved` block renames go by the address of `latest`. */
function childOf(instance: ResourceInstance, side: Side, latest: ResourceInstance, root: Root): Child {
  const { deployment, pair, runner } = root;
  const { declaration } = instance;
  const given = argumentsOf(instance);
  const text = (key: string): string | undefined => plainText(given?.attributes.get(key)) || undefined;
  const isOn = (key: string): boolean => isSet(instance, key);
  const [releaseName = "", namespace = "default"] = IDENTITY.map(text);
  const path = (side === "base" && deployment.basePath) || deployment.path;
  const reference = { chart: text("chart") ?? "", repository: text("repository"), version: text("version") };
  const source = chartSourceOf(reference, pair[side], path);
  const old = side === "head" ? instance.moved() : undefined;
  const uninstalledWhen = runner.endOf?.(instance);
  const isDeferred = old && source.content.type === "here" && !uninstalledWhen && isUnchanged(instance);
  const policy: ApplyPolicy = {
    ...helmPolicy({
      ...{ releaseName, namespace, isHelm3: true, takesOwnership: isOn("take_ownership") },
      overwrites: isOn("force_update") ? "always" : undefined,
    }),
    uninstalledWhen,
    onlyInstalls: mayTakeOver(instance) ? undefined : TAKE_OVER,
  };
  const samples = samplesIn(given);
  const declared: ChartDeclaration = {
    ...{ ...source, path, policy, by: "Terraform", declaration: declarationOf(instance, given, path) },
    name: latest.name,
    waitsForVersion: isDeferred ? { detail: "Terraform plans no change while the chart's version stays." } : undefined,
    destination: deployment.name,
    layers: [...reusedLayers(instance), ...ownLayers(instance), ...doubtsAbout(instance, old)],
    release: {
      ...{ releaseName, namespace, isUpgrade: true },
      ...{ skipsCrds: isOn("skip_crds"), skipsHooks: isOn("disable_webhooks") },
    },
    options: [isOn("force_update"), uninstalledWhen !== undefined],
    versionAt: () => (argumentOf(declaration, "version") ?? argumentOf(declaration, "chart") ?? declaration).range,
    afterwards: {
      inputs: null,
      apply: async (release) => ({ ...release, objects: release.objects.map((each) => withShownText(each, samples)) }),
    },
  };
  const child = { ...chartChild(declared), isBound: true, whyReinstalled: old && whyReplaced(old, instance) };
  if (!given) return { ...child, load: () => async () => [unevaluated(instance)] };
  const later = runner.laterFormOf?.(instance);
  return later ? withLaterValues(child, later.scenario, { ...declared, layers: ownLayers(later.instance) }) : child;
}

function mayTakeOver(instance: ResourceInstance): boolean {
  const upgrades = plainText(argumentsOf(instance)?.attributes.get("upgrade_install")) ?? "false";
  return upgrades !== "false" || instance.moved() !== undefined || Boolean(quietly(() => importIdOf(instance)));
}

function unevaluated(instance: ResourceInstance): Release {
  const faults = new Faults();
  faults.attempt(() => instance.applied(), { range: instance.declaration.range });
  return { ...withoutObjects(faults.problems), isUnread: faults.isUnread };
}

/** Also renders it with the values that it is bound to get later. */
function withLaterValues(child: Child, scenario: Scenario, declared: ChartDeclaration): Child {
  const later = chartChild(declared);
  return {
    ...child,
    inputs: [child.inputs, later.inputs],
    async load(request) {
      const [render, renderLater] = [await child.load(request), await later.load(request)];
      return async () => {
        const [[usual, ...others], [next]] = await Promise.all([render(), renderLater()]);
        if (!usual) return [];
        const isKnown = next && !next.isBlank && !hasErrors(usual);
        return [isKnown ? { ...usual, upgraded: { scenario, release: next } } : usual, ...others];
      };
    },
  };
}

function argumentsOf(instance: ResourceInstance): Arguments | undefined {
  return quietly(() => instance.applied().arguments);
}

function isSet(instance: ResourceInstance, flag: string): boolean {
  return plainText(argumentsOf(instance)?.attributes.get(flag)) === "true";
}

function isUnchanged(instance: ResourceInstance): boolean {
  return quietly(() => instance.applied().action) === "none";
}

function declarationOf(instance: ResourceInstance, given: Arguments | undefined, path: string): TerraformObject {
  const value = object([
    ["kind", string("helm_release")],
    ["root", string(path)],
    ["spec", given ? argumentsValue(given) : object([])],
  ]);
  return {
    ...{ instance, address: instance.name, location: instance.declaration.range },
    ...{ violations: [], unsendable: [], doubtful: [], isMalformed: false },
    manifest: toJson(value) as JsonObject,
    trace: tracerOf(value),
  };
}

function identityChanges(old: ResourceInstance, now: ResourceInstance): { isCertain: boolean; edit: string }[] {
  const [before, after] = [old, now].map(argumentsOf);
  if (!before || !after) return [];
  return IDENTITY.flatMap((key) => {
    const [from, to] = [before, after].map(({ attributes }) => attributes.get(key) ?? string("default")) as [
      Value,
      Value,
    ];
    const comparison = compareText(asText(toJson(from)), asText(toJson(to)));
    const edit = `its ${code(key)} changes from ${code(showValue(from))} to ${code(showValue(to))}`;
    return comparison === "same" ? [] : [{ isCertain: comparison === "different", edit }];
  });
}

function whyReplaced(old: ResourceInstance, now: ResourceInstance): string | undefined {
  if (quietly(() => now.applied().action) === "replace") return "something in its `replace_triggered_by` changes";
  return identityChanges(old, now).find(({ isCertain }) => isCertain)?.edit;
}

function ownLayers(instance: ResourceInstance): DeclaredLayer[] {
  const given = argumentsOf(instance);
  return given ? layersOf(given, instance.evaluation.template) : [];
}

/** The old values that an upgrade keeps: with `reuse_values`, and also when it is given none at all. */
function reusedLayers(now: ResourceInstance): DeclaredLayer[] {
  const old = now.moved();
  if (!old || isUnchanged(now) || whyReplaced(old, now) || isSet(now, "reset_values")) return [];
  return isSet(now, "reuse_values") || ownLayers(now).length === 0 ? ownLayers(old) : [];
}

function droppedValues(now: ResourceInstance): UnshippedEdit[] {
  if (!argumentsOf(now) || isSet(now, "reuse_values") || reusedLayers(now).length === 0) return [];
  return [
    {
      headline: `${code(now.name)} keeps its old values.`,
      detail: "All of its values are removed, and Helm reuses the last ones when an upgrade is given none.",
      remedy: "Set `reset_values = true`.",
      address: now.name,
      range: now.declaration.range,
    },
  ];
}

function doubtsAbout(instance: ResourceInstance, old: ResourceInstance | undefined): DeclaredLayer[] {
  const name = code(instance.name);
  const given = argumentsOf(instance);
  const [block] = given?.blocks.get("postrender") ?? [];
  const postrender = block ? argumentsValue(block) : given?.attributes.get("postrender");
  const move = old && moveBetween({ instance: old }, { instance });
  const doubts = [
    move &&
      `${name} may go to another cluster, since its provider's ${code(move.setting)} changes. It would start there on empty claims.`,
    postrender && `${name} has a \`postrender\` program, which is never run, so its edits are not checked.`,
    old &&
      ![presenceOf(old), ""].includes(presenceOf(instance)) &&
      `Whether ${name} stays installed depends on ${decidersOf(instance)}.`,
    old &&
      quietly(() => instance.applied().action) === "unknown" &&
      `${name} is uninstalled if what its \`replace_triggered_by\` names changes, which is not known.`,
    ...(old ? identityChanges(old, instance) : []).map(
      ({ isCertain, edit }) => !isCertain && `${name} may be uninstalled, since ${edit}, which may be the same text.`,
    ),
  ];
  const identity = postrender && asText(toJson(postrender));
  const remedy = "Review this by hand, with a `terraform plan` against real state.";
  return doubts.flatMap((reason) => (reason ? [{ type: "unchecked", reason, remedy, identity }] : []));
}

/** A name that is made from Coder's values holds samples. This gives what reports print for each. */
function samplesIn(given: Arguments | undefined): [string, string][] {
  return IDENTITY.flatMap((key): [string, string][] => {
    const value = given?.attributes.get(key);
    const isSampled = value?.kind === "string" && value.value !== "" && value.marks.formula;
    return isSampled ? [[value.value, showValue(value)]] : [];
  });
}
