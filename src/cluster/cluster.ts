import { existsSync, statSync } from "node:fs";
import { SetupError } from "../core/errors.ts";
import { isObject, type JsonObject, listAt, stringAt } from "../core/json.ts";
import { code } from "../core/wording.ts";
import { builtInKindOf } from "../kube/manifest.ts";
import { SELECTING_KINDS } from "../kube/selecting/table.ts";
import type { DryRun, Kind, Listing, LiveCluster, Scope } from "../model/live-cluster.ts";
import { clusterError, dryRunOf, isUnknownKind } from "./answers.ts";
import { type Access, Kubectl } from "./kubectl.ts";

const CRD: Kind = { group: "apiextensions.k8s.io", kind: "CustomResourceDefinition" };
const NAMESPACE: Kind = { group: "", kind: "Namespace" };
const RESOURCE = /^[a-z][a-z0-9.-]*$/;
/** Without this record, `apply` cannot remove a field, and so sends a mixture of old and new that nobody will. */
const NEVER_APPLIED = /^Warning: .* is missing the kubectl\.kubernetes\.io\/last-applied-configuration annotation/m;

export function openCluster(access: Access): LiveCluster {
  const { kubeconfig } = access;
  // Given an empty file, kubectl would try a server on this machine.
  if (kubeconfig !== undefined && !hasContent(kubeconfig)) {
    throw new SetupError(`The kubeconfig ${code(kubeconfig)} is missing, empty or not a file.`);
  }
  const kubectl = new Kubectl(access);
  const lists = new Map<string, Promise<Listing>>();

  function list({ group, kind }: Kind, scope: Scope): Promise<Listing> {
    const resource = [kind.toLowerCase(), group].filter(Boolean).join(".");
    const key = JSON.stringify([resource, scope]);
    const listing = lists.get(key) ?? read(kubectl, resource, scope);
    lists.set(key, listing);
    return listing;
  }

  async function crds(): Promise<JsonObject[]> {
    const found = await list(CRD, "all");
    if (found === undefined) throw new SetupError("The cluster does not serve CustomResourceDefinitions.");
    return found;
  }

  return {
    list,
    crds,
    async selectors() {
      const kinds = selectingKinds(await crds());
      return (await Promise.all(kinds.map((kind) => list(kind, "all")))).flatMap((objects) => objects ?? []);
    },
    dryRun: (manifest, verb) => dryRun(kubectl, manifest, verb),
  };
}

function hasContent(path: string): boolean {
  const stats = existsSync(path) ? statSync(path) : undefined;
  return stats?.isFile() === true && stats.size > 0;
}

/** Each request starts a process, so kinds that no CRD defines are not asked for. */
function selectingKinds(crds: readonly JsonObject[]): Kind[] {
  const groups = new Set(crds.map((crd) => stringAt(crd, ["spec", "group"])));
  const mayExist = ({ group, kind }: Kind): boolean =>
    groups.has(group) || builtInKindOf({ apiVersion: `${group}/`, kind }) !== "";
  const selecting = SELECTING_KINDS.filter(({ fields }) => fields.some(({ role }) => role !== "owner"));
  return [NAMESPACE, ...selecting.flatMap(({ group, kinds }) => kinds.map((kind) => ({ group, kind })))].filter(
    mayExist,
  );
}

async function read(kubectl: Kubectl, resource: string, scope: Scope): Promise<Listing> {
  // A kind comes from a template, and kubectl gives commas and slashes a meaning.
  if (!RESOURCE.test(resource)) return undefined;
  const where = scope === "all" ? ["--all-namespaces"] : scope.namespace ? [`--namespace=${scope.namespace}`] : [];
  const { ok, out, err } = await kubectl.get(resource, where);
  if (ok) return listAt(JSON.parse(out), ["items"]).filter(isObject);
  if (isUnknownKind(err)) return undefined;
  throw clusterError(err);
}

async function dryRun(kubectl: Kubectl, manifest: JsonObject, verb: "apply" | "create"): Promise<DryRun> {
  const { ok, err } = await kubectl.dryRun(verb, JSON.stringify(manifest));
  if (ok) return { answer: "accepted" };
  const result = dryRunOf(err, [manifest]);
  return verb === "apply" && NEVER_APPLIED.test(err) ? dryRun(kubectl, manifest, "create") : result;
}
