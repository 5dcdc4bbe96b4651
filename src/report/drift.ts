import type { JsonObject } from "../core/json.ts";
import { groupOf, kindOf, nameOf, namespaceOf } from "../kube/manifest.ts";

/** What `drift --format json` prints. */
export interface DriftReport {
  readonly schemaVersion: 1;
  readonly verdict: "passed" | "failed";
  readonly templates: readonly TemplateDrift[];
}

export interface TemplateDrift {
  readonly path: string;
  /** How many live objects were held against it. */
  readonly compared: number;
  readonly drifted: readonly DriftedObject[];
  /** Why it does not render. */
  readonly errors: readonly { readonly message: string; readonly file: string; readonly line: number }[];
  readonly notes: readonly string[];
}

export interface DriftedObject {
  readonly kind: string;
  readonly name: string;
  readonly namespace: string | undefined;
  /** Where the template declares it. */
  readonly file: string;
  readonly line: number;
  readonly differences: readonly KeyDrift[];
  /** `reapply`: only the template's own tool knows the values. `ambiguous`: any of `templates` may have made it. */
  readonly repair: "patch" | "recreate" | "reapply" | "ambiguous";
  readonly templates?: readonly string[];
  /** A JSON merge patch, and the command that sends it. */
  readonly patch?: JsonObject;
  readonly command?: string;
  readonly restartsPods?: boolean;
}

export interface KeyDrift {
  readonly place: "labels" | "pod labels" | "selector";
  readonly key: string;
  readonly live: string | undefined;
  readonly wanted: string | undefined;
  /** Whether the wanted value can be told from the repository and the live object. */
  readonly known: boolean;
}

export function patchCommand(live: JsonObject, patch: JsonObject, kubeconfig: string | undefined): string {
  const resource = [kindOf(live).toLowerCase(), groupOf(live)].filter(Boolean).join(".");
  const options = Object.entries({ "--namespace": namespaceOf(live), "--kubeconfig": kubeconfig, "--type": "merge" });
  const words = [resource, nameOf(live), ...options.flatMap(([flag, value]) => (value ? [flag, value] : []))];
  const quoted = (word: string): string =>
    /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
  return ["kubectl", "patch", ...words, "-p", JSON.stringify(patch)].map(quoted).join(" ");
}
