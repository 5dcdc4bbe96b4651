import { type JsonObject, stringAt } from "../core/json.ts";
import { nameOf } from "../kube/manifest.ts";
import type { RendererName } from "../model/template.ts";
import type { ManifestObject } from "../tools/manifests/manifest-object.ts";

/** A hook, or an object with only a `generateName`, is made anew each time and is never updated or pruned. */
export function isOneOff(manifest: JsonObject): boolean {
  const isGenerated = nameOf(manifest) === "" && stringAt(manifest, ["metadata", "generateName"]) !== undefined;
  return isGenerated || ["helm.sh/hook", "argocd.argoproj.io/hook"].some((key) => annotation(manifest, key) !== "");
}

/** Whether the object stays in the cluster when it leaves its template. */
export function isKept({ manifest, file }: ManifestObject, renderer: RendererName | undefined): boolean {
  if (renderer === "helm") {
    return isInstalledOnce(file) || annotation(manifest, "helm.sh/resource-policy").toLowerCase() === "keep";
  }
  return fluxOption(manifest, "prune") === "disabled" || argoOptions(manifest).includes("Prune=false");
}

/** Whether Flux or Argo CD is told to delete and create the object when an update is refused. */
export function isForced(manifest: JsonObject): boolean {
  const options = argoOptions(manifest);
  return (
    fluxOption(manifest, "force") === "enabled" || ["Force=true", "Replace=true"].every((o) => options.includes(o))
  );
}

/** Helm neither upgrades nor deletes what is in a chart's `crds` directory. */
export function isInstalledOnce(file: string): boolean {
  return /^(charts\/[^/]+\/)*crds\//.test(file);
}

function fluxOption(manifest: JsonObject, name: string): string {
  const key = `kustomize.toolkit.fluxcd.io/${name}`;
  return (annotation(manifest, key) || stringAt(manifest, ["metadata", "labels", key]) || "").toLowerCase();
}

function argoOptions(manifest: JsonObject): string[] {
  return annotation(manifest, "argocd.argoproj.io/sync-options").split(/\s*,\s*/);
}

function annotation(manifest: JsonObject, key: string): string {
  return stringAt(manifest, ["metadata", "annotations", key])?.trim() ?? "";
}
