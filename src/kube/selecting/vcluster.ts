import { digestOf } from "../../core/digest.ts";
import { isSymbolic } from "../../core/symbolic.ts";
import type { Labels } from "./pods.ts";

export interface VirtualCluster {
  readonly name: string;
  /** Unset means the current scheme. */
  readonly version: string | undefined;
  readonly syncLabels: readonly string[];
}

const PREFIX = "vcluster.loft.sh/";
/** The only keys that are still rewritten from v0.21.0. */
const RESERVED = ["release", `${PREFIX}namespace`, `${PREFIX}managed-by`, `${PREFIX}controlled-by`];

/** A pod's labels as the host cluster sees them. */
export function hostLabels(
  vcluster: VirtualCluster,
  labels: Labels,
  namespace: string,
  namespaceLabels: Labels,
): Labels {
  const isOld = rewritesAll(vcluster);
  const taken = isOld ? [] : RESERVED.map((key) => hostKey(vcluster.name, key));
  const keysFor = (key: string): string[] => {
    if (isSymbolic(key)) return [key];
    if (isOld) return [hostKey(vcluster.name, key), ...(isSynced(vcluster, key) ? [key] : [])];
    return RESERVED.includes(key) ? [hostKey(vcluster.name, key)] : taken.includes(key) ? [] : [key];
  };
  return Object.fromEntries([
    ...Object.entries(labels).flatMap(([key, value]) => keysFor(key).map((each) => [each, value])),
    ...Object.entries(namespaceLabels).map(([key, value]) => [hostKey(vcluster.name, key, "ns-label"), value]),
    [`${PREFIX}managed-by`, vcluster.name],
    [`${PREFIX}namespace`, namespace],
  ]);
}

export function hostKey(vclusterName: string, key: string, kind: "label" | "ns-label" = "label"): string {
  const whole = `${PREFIX}${kind}-${vclusterName}-x-${digest(key)}`;
  return whole.length > 63 ? `${whole.slice(0, 52)}-${digest(whole)}`.replaceAll(".-", "-") : whole;
}

/** The setting that keeps a key on the host, in the versions that have one. */
export function syncSetting(vcluster: VirtualCluster, key: string): string | undefined {
  if (!rewritesAll(vcluster) || isBefore(vcluster, 7)) return undefined;
  return isBefore(vcluster, 20) ? `--sync-labels=${key}` : `experimental.syncSettings.syncLabels: [${key}]`;
}

function rewritesAll(vcluster: VirtualCluster): boolean {
  return isBefore(vcluster, 21);
}

function isSynced(vcluster: VirtualCluster, key: string): boolean {
  if (isBefore(vcluster, 7)) return false;
  return vcluster.syncLabels.some((entry) => {
    if (!entry.endsWith("/*") || isBefore(vcluster, 15, 3)) return entry === key;
    // vcluster neither anchors nor escapes the pattern. Of all that a key can hold, only a dot is special.
    return new RegExp(
      entry
        .replaceAll("/*", "/\0")
        .replace(/[^\w./\0-]/g, "\\$&")
        .replaceAll("\0", ".*"),
    ).test(key);
  });
}

/** A version without a patch number stands for its last release. */
function isBefore({ version }: VirtualCluster, minor: number, patch = 0): boolean {
  const [ownMajor = 1, ownMinor = 0, ownPatch = patch] = (version?.match(/\d+/g) ?? []).map(Number);
  return ownMajor === 0 && (ownMinor < minor || (ownMinor === minor && ownPatch < patch));
}

function digest(text: string): string {
  return digestOf(text).slice(0, 10);
}
