/** A Flux HelmRelease as a child deployment. */
import type { ApplyPolicy } from "../../apply/policy.ts";
import { digestOf } from "../../core/digest.ts";
import { type Json, type JsonObject, listAt, objectAt, stringAt, valueAt } from "../../core/json.ts";
import { isSymbolic, symbol } from "../../core/symbolic.ts";
import { code } from "../../core/wording.ts";
import { dataOf } from "../../kube/data.ts";
import { nameOf, namespaceOf } from "../../kube/manifest.ts";
import { asText } from "../../kube/values.ts";
import { locationOf } from "../../model/blame.ts";
import type { RenderedObject } from "../../model/resource.ts";
import { joinPath } from "../../source/paths.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import { valuesIn } from "../../tools/helm/values.ts";
import { transformed } from "../../tools/kustomize/transform-objects.ts";
import { childName } from "../child-name.ts";
import { pathInSource } from "../content.ts";
import type { Child, DeclarationContext } from "../deployer.ts";
import { type ChartDeclaration, chartChild, type DeclaredLayer } from "../helm/chart-child.ts";
import { helmPolicy } from "../helm/policy.ts";
import { withCommonMetadata } from "./metadata.ts";
import { contentOf, notHeld, sourceObject } from "./sources.ts";

const LONGEST_RELEASE_NAME = 53;
const BY_VERSION = {
  detail: "Flux packs a chart from git again only when its version changes.",
  alternative: "set `reconcileStrategy: Revision` beside the release's `chart`",
};

type Chart = Pick<ChartDeclaration, "content" | "directory" | "layers" | "versionAt" | "waitsForVersion" | "packing">;

export function helmReleaseChild(declaration: RenderedObject, context: DeclarationContext): Child {
  const { manifest } = declaration;
  const spec = objectAt(manifest, ["spec"]);
  const own = namespaceOf(manifest);
  const [target, storage] = ["targetNamespace", "storageNamespace"].map((key) => stringAt(spec, [key]));
  const releaseName = shortened(stringAt(spec, ["releaseName"]) || [target || [], nameOf(manifest)].flat().join("-"));
  const chart = chartOf(declaration, context);
  const renderers = listAt(spec, ["postRenderers"]).map((each) => objectAt(each, ["kustomize"]));
  const keepsRelease = stringAt(spec, ["upgrade", "chartNameChangeStrategy"]) === "InPlaceUpdate";
  return chartChild({
    ...chart,
    ...{ name: childName(manifest), declaration, path: context.directory(), by: "Flux" },
    policy: policyOf(spec, releaseName, target || own),
    options: [spec.install ?? null, spec.upgrade ?? null].map(applyOptionsIn),
    layers: [...chart.layers, ...valuesOf(declaration, context)],
    release: {
      releaseName,
      namespace: target || own,
      replacesDefaults: chart.layers.length > 0,
      isUpgrade: true,
      skipsCrds: skipsCrds(spec),
    },
    installation: {
      "release name": releaseName,
      namespace: target || own,
      "storage namespace": storage || own,
      chart: keepsRelease ? undefined : chartNameOf(chart, context),
    },
    destination: spec.kubeConfig ? JSON.stringify(spec.kubeConfig) : undefined,
    afterwards: {
      inputs: [renderers, spec.commonMetadata ?? null],
      async apply(rendered) {
        let release = rendered;
        for (const renderer of renderers)
          release = await transformed(release, renderer, locationOf(declaration, ["spec", "postRenderers"]));
        return withCommonMetadata(release, spec.commonMetadata);
      },
    },
  });
}

/** The name that the chart gives itself, where that is known without fetching it. */
function chartNameOf({ content, directory }: Chart, { tree }: DeclarationContext): string | undefined {
  if (content.type === "chart") return content.name?.split("/").at(-1);
  if (content.type !== "here") return undefined;
  return stringAt(valuesIn(unlessUnreadable(() => tree.source(joinPath(directory, "Chart.yaml")))), ["name"]);
}

function shortened(name: string): string {
  if (name.length <= LONGEST_RELEASE_NAME || isSymbolic(name)) return name;
  return `${name.slice(0, 40)}-${digestOf(name).slice(0, 12)}`;
}

function chartOf(release: RenderedObject, context: DeclarationContext): Chart {
  const reference = valueAt(release.manifest, ["spec", "chartRef"]);
  if (!reference) return chartFromSpec(release, ["spec", "chart", "spec"], context);
  const namespace = namespaceOf(release.manifest);
  const source = sourceObject(reference, namespace, context);
  if (source && stringAt(reference, ["kind"]) === "HelmChart") return chartFromSpec(source, ["spec"], context);
  const content = source ? contentOf(reference, namespace, ".", context) : notHeld(reference);
  const key = ["digest", "semver", "tag"].find((each) => valueAt(source?.manifest, ["spec", "ref", each]));
  return {
    content: content.type === "artifact" ? { ...content, type: "chart artifact" } : content,
    directory: ".",
    layers: [],
    versionAt: () =>
      source ? locationOf(source, ["spec", "ref", key ?? "tag"]) : locationOf(release, ["spec", "chartRef"]),
  };
}

/** A HelmChart's `spec`, or the one that a HelmRelease holds in its place. */
function chartFromSpec(holder: RenderedObject, at: readonly string[], context: DeclarationContext): Chart {
  const spec = objectAt(holder.manifest, at);
  const namespace = namespaceOf(holder.manifest);
  const name = stringAt(spec, ["chart"]) ?? "";
  const version = spec.version === undefined || spec.version === null ? undefined : asText(spec.version);
  const isOptional = spec.ignoreMissingValuesFiles === true;
  const packed = listAt(spec, ["valuesFiles"]).map((file) => pathInSource(String(file)) ?? "");
  const layers = packed.map((path): DeclaredLayer => ({ type: "path", path, isOptional }));
  const versionAt: Chart["versionAt"] = () => locationOf(holder, [...at, version === undefined ? "chart" : "version"]);
  if (stringAt(spec, ["sourceRef", "kind"]) !== "HelmRepository") {
    const directory = pathInSource(name) ?? name;
    const content = contentOf(spec.sourceRef, namespace, directory, context);
    const waitsForVersion = spec.reconcileStrategy === "Revision" ? undefined : { ...BY_VERSION, packed };
    return { content, directory, layers, versionAt, waitsForVersion, packing: JSON.stringify(spec) };
  }
  const { url, insecure } = objectAt(sourceObject(spec.sourceRef, namespace, context)?.manifest, ["spec"]);
  const content: Chart["content"] =
    typeof url === "string"
      ? { type: "chart", repository: url, name, version, insecure: insecure === true }
      : notHeld(spec.sourceRef, false, version);
  return { content, directory: ".", layers, versionAt };
}

/** Whole files of values, then the inline ones, then the entries that set one value each. */
function valuesOf(release: RenderedObject, context: DeclarationContext): DeclaredLayer[] {
  const { manifest } = release;
  const references = listAt(manifest, ["spec", "valuesFrom"]);
  const layersOf = (setsOne: boolean): DeclaredLayer[] =>
    references
      .filter((each) => Boolean(stringAt(each, ["targetPath"])) === setsOne)
      .flatMap((each) => referredValues(each, release, context));
  const inline: DeclaredLayer = {
    type: "json",
    values: objectAt(manifest, ["spec", "values"]),
    origin: (path) => release.trace(["spec", "values", ...path]).origin,
  };
  const preserved: DeclaredLayer = { type: "unknown", what: "the running release, which `preserveValues` keeps," };
  return [
    ...(valueAt(manifest, ["spec", "upgrade", "preserveValues"]) === true ? [preserved] : []),
    ...layersOf(false),
    inline,
    ...layersOf(true),
  ];
}

function referredValues(reference: Json, release: RenderedObject, context: DeclarationContext): DeclaredLayer[] {
  const [kind = "", name = "", key = "values.yaml", target] = ["kind", "name", "valuesKey", "targetPath"].map((each) =>
    stringAt(reference, [each]),
  );
  const source = context.lookup(kind, name, namespaceOf(release.manifest));
  const text = source && dataOf(source.manifest).get(key);
  const isOptional = valueAt(reference, ["optional"]) === true;
  const origin = (): ReturnType<RenderedObject["trace"]>["origin"] => source?.trace(["data", key]).origin;
  if (target) {
    // A Secret's value must not reach a report by way of a name or a label.
    const value =
      text !== undefined && kind !== "Secret"
        ? text
        : symbol(`${kind}/${name} ${key}`, `${kind}/${name} ${key} ${text}`);
    return [
      { type: "set", as: valueAt(reference, ["literal"]) === true ? "literal" : "auto", key: target, value, origin },
    ];
  }
  const isEncrypted = text !== undefined && isSymbolic(text) && !text.includes(":");
  if (text !== undefined && !isEncrypted)
    return [{ type: "text", text, origin, ...(kind === "Secret" && { isSecret: true }) }];
  return [{ type: "unknown", what: code(`${kind}/${name}`), identity: text, isOptional: isOptional && !source }];
}

/** The fields of `install` or `upgrade` that change what is done to the objects. */
function applyOptionsIn(action: Json): Json {
  return ["crds", "force", "serverSideApply"].map((key) => valueAt(action, [key]) ?? null);
}

function skipsCrds(spec: JsonObject): boolean {
  const { crds, skipCRDs } = objectAt(spec, ["install"]);
  return (crds ? crds === "Skip" : skipCRDs === true) && (stringAt(spec, ["upgrade", "crds"]) ?? "Skip") === "Skip";
}

function policyOf(spec: JsonObject, releaseName: string, namespace: string | undefined): ApplyPolicy {
  const { crds, force, serverSideApply, disableTakeOwnership } = objectAt(spec, ["upgrade"]);
  // Unless it is told, an upgrade applies as the release was last applied, which the repository does not show.
  const forced = serverSideApply === "disabled" ? "always" : serverSideApply === "enabled" ? undefined : "client-side";
  const policy = helmPolicy({
    ...{ releaseName, namespace, takesOwnership: disableTakeOwnership !== true },
    crds: crds === "CreateReplace" ? "replace" : crds === "Create" ? "create" : "skip",
    overwrites: force === true ? forced : undefined,
  });
  const remediation = objectAt(spec, ["upgrade", "remediation"]);
  const remediates = (remediation.retries ?? 0) !== 0 || remediation.remediateLastFailure === true;
  return {
    ...policy,
    removes: spec.suspend === true ? undefined : policy.removes,
    uninstallsOnFailure: remediates && remediation.strategy === "uninstall",
  };
}
