import { valueAt } from "../../../../core/json.ts";
import { code } from "../../../../core/wording.ts";
import { apiVersionOf } from "../../../../kube/manifest.ts";
import type { Violation } from "../../../../kube/violation.ts";
import type { TerraformObject } from "../../build.ts";

/** The beta versions that the provider's typed resources still send, and the Kubernetes release that dropped each. */
export const RETIRED_APIS: ReadonlyMap<string, string> = new Map([
  ["autoscaling/v2beta2", "1.26"],
  ["batch/v1beta1", "1.25"],
  ["certificates.k8s.io/v1beta1", "1.22"],
  ["extensions/v1beta1", "1.22"],
  ["policy/v1beta1", "1.25"],
  ["storage.k8s.io/v1beta1", "1.22"],
]);

const AUTOSCALER = "kubernetes_horizontal_pod_autoscaler";

/** Such a resource plans without complaint, and fails when it is applied. */
export function retiredApiOf({ manifest, instance: { declaration } }: TerraformObject): Violation | undefined {
  if (!("type" in declaration)) return undefined;
  const { type } = declaration;
  // The unversioned autoscaler changes over to the beta API as soon as it uses more than `autoscaling/v1` has.
  const field =
    type === AUTOSCALER ? ["metrics", "behavior"].find((name) => valueAt(manifest, ["spec", name])) : undefined;
  const release = RETIRED_APIS.get(field ? "autoscaling/v2beta2" : apiVersionOf(manifest));
  if (release === undefined) return undefined;
  const successor = type.startsWith(AUTOSCALER) ? `${AUTOSCALER}_v2` : `${type}_v1`;
  const detail = `${code(type)} sends ${field ? "it with " : ""}an API version that Kubernetes has not served since ${release}. Use ${code(successor)}.`;
  return { type: "schema", path: field ? ["spec", field] : ["apiVersion"], detail };
}
