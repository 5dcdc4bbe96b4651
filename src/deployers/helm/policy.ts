/** What `helm upgrade` does, and `helm uninstall` for a release that is removed. test/helm holds it against Helm. */
import { isCrd } from "../../apply/find-crds.ts";
import { type AppliedObject, type ApplyPolicy, annotationOf, type Hook } from "../../apply/policy.ts";
import { stringAt } from "../../core/json.ts";
import { compareText } from "../../core/symbolic.ts";
import { isInstalledOnce } from "../../tools/helm/helm-output.ts";
import { KUBECTL_POLICY } from "../kubectl/policy.ts";

export interface HelmOptions {
  readonly releaseName?: string;
  readonly namespace?: string;
  /** What an upgrade does with `crds/`: nothing, as Helm itself; create what is missing; or also update the rest. */
  readonly crds?: "skip" | "create" | "replace";
  readonly overwrites?: ApplyPolicy["overwrites"];
  /** As `--take-ownership`. */
  readonly takesOwnership?: boolean;
  /** It is known to be Helm 3, which never applies server-side. */
  readonly isHelm3?: boolean;
}

export function helmPolicy(options: HelmOptions): ApplyPolicy {
  const { releaseName, namespace, crds = "skip", overwrites, takesOwnership, isHelm3 } = options;
  return {
    merge: isHelm3 ? "client" : "either",
    isOneOff: (object) => hookOf(object) !== undefined,
    hookOf,
    prunes: isDeleted,
    removes: isDeleted,
    forces: () => false,
    overwrites,
    skipsUpdate: (object) => crds !== "replace" && isInCrds(object),
    skipsCreation: (object) => crds === "skip" && isInCrds(object),
    handsOver: false,
    ownership: {
      name: releaseName && `${namespace ?? ""}/${releaseName}`,
      excludes: isInCrds,
      adopts: (existing) => takesOwnership === true || isMarkedFor(existing, options),
    },
  };
}

const PLAIN = helmPolicy({});

/**
 * For a chart that nothing in the repository deploys. Argo CD may apply it from elsewhere, so the marks that an object
 * carries for that count too. An edit to `crds/` is judged, since whoever runs the chart has to apply it somehow.
 */
export const HELM_POLICY: ApplyPolicy = {
  ...PLAIN,
  isOneOff: (object) => PLAIN.isOneOff(object) || annotationOf(object.manifest, "argocd.argoproj.io/hook") !== "",
  forces: KUBECTL_POLICY.forces,
  skipsUpdate: undefined,
};

function isInCrds({ file = "" }: AppliedObject): boolean {
  return isInstalledOnce(file);
}

function isDeleted(object: AppliedObject): boolean {
  return !isInCrds(object) && annotationOf(object.manifest, "helm.sh/resource-policy").toLowerCase() !== "keep";
}

function hookOf(object: AppliedObject): Hook | undefined {
  const [events = [], written = []] = ["helm.sh/hook", "helm.sh/hook-delete-policy"].map(
    (key) =>
      annotationOf(object.manifest, key)
        .toLowerCase()
        .match(/[^\s,]+/g) ?? [],
  );
  if (events.length === 0 || isInCrds(object)) return undefined;
  // Helm never deletes a CRD that is a hook.
  const policies = isCrd(object.manifest) ? [] : written.length > 0 ? written : ["before-hook-creation"];
  return {
    runsOnInstall: events.some((event) => event.endsWith("-install")),
    runsOnUpdate: events.some((event) => event.endsWith("-upgrade")),
    runsLast: !events.some((event) => /^pre-(install|upgrade)$/.test(event)),
    isDeletedBefore: policies.includes("before-hook-creation"),
    isDeletedAfter: policies.includes("hook-succeeded"),
  };
}

function isMarkedFor({ manifest }: AppliedObject, { releaseName, namespace }: HelmOptions): boolean {
  const names = (key: string, wanted: string | undefined): boolean => {
    const written = annotationOf(manifest, `meta.helm.sh/release-${key}`);
    return written !== "" && compareText(written, wanted ?? written) !== "different";
  };
  const manager = stringAt(manifest, ["metadata", "labels", "app.kubernetes.io/managed-by"]);
  return manager === "Helm" && names("name", releaseName) && names("namespace", namespace);
}
