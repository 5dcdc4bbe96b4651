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

/** Such a resource plans without complaint, and fails when it is applied. */
export function retiredApiOf({ manifest, instance: { declaration } }: TerraformObject): Violation | undefined {
  const apiVersion = apiVersionOf(manifest);
  const release = RETIRED_APIS.get(apiVersion);
  if (release === undefined || !("type" in declaration)) return undefined;
  const { type } = declaration;
  const successor = type.endsWith("beta2") ? type.replace(/beta2$/, "") : `${type}_v1`;
  const detail = `${code(type)} sends an API version that Kubernetes has not served since ${release}. Use ${code(successor)}.`;
  return { type: "schema", path: ["apiVersion"], detail };
}
