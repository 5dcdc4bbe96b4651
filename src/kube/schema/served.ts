import type { JsonObject } from "../../core/json.ts";
import { didYouMean } from "../../core/suggest.ts";
import { isSymbolic } from "../../core/symbolic.ts";
import { code } from "../../core/wording.ts";
import { apiVersionOf, builtInKindOf, kindOf } from "../manifest.ts";
import type { Violation } from "../violation.ts";
import { type ApiTable, own, type ServedKind } from "./table.ts";

export function servedKindOf(table: ApiTable, manifest: JsonObject): ServedKind | undefined {
  return own(own(table.served, apiVersionOf(manifest)), kindOf(manifest));
}

/** Why the server would not know a kind that is neither in the table nor defined by a CRD at hand. */
export function checkServed(table: ApiTable, manifest: JsonObject): Violation[] {
  const [apiVersion, kind] = [apiVersionOf(manifest), builtInKindOf(manifest)];
  if (kind === "" || isSymbolic(kind) || isSymbolic(apiVersion)) return [];
  const refusal = `Kubernetes ${table.version.replace(/\.\d+$/, "")} does not serve ${code(kind)} in ${code(apiVersion)}.`;
  const home = Object.keys(table.served).findLast((version) => own(table.served[version], kind));
  if (home) return [{ type: "schema", path: ["apiVersion"], detail: `${refusal} Use ${code(home)}.` }];
  if (kind === "PodSecurityPolicy") return [{ type: "schema", path: ["kind"], detail: `${refusal} It was removed.` }];
  // A kind that has only ever been alpha or beta is there on a cluster that turns it on.
  if (/alpha|beta/.test(apiVersion)) return [];
  const kinds = Object.values(table.served).flatMap(Object.keys);
  const suggestion = didYouMean(kind, kinds);
  // Later versions add kinds to the groups that end in `k8s.io`.
  const mayBeNewer = suggestion === "" && apiVersion.includes(".") && own(table.served, apiVersion) !== undefined;
  return mayBeNewer ? [] : [{ type: "schema", path: ["kind"], detail: refusal + suggestion }];
}
