import type { Call, Resource } from "../config.ts";
import type { Provider } from "../provider/schema.ts";
import { CODER_TYPES } from "./coder.ts";
import { FOREIGN, TERRAFORM_DATA } from "./foreign.ts";
import { kubernetesType } from "./kubernetes.ts";
import { MANIFEST_TYPES } from "./manifest.ts";
import { PARAMETER } from "./parameter.ts";
import { RANDOM_TYPES } from "./random.ts";
import type { ResourceType } from "./resource-type.ts";

export function typeFor(declaration: Resource | Call, provider: Provider): ResourceType {
  if (!("type" in declaration)) return FOREIGN;
  const { mode, type } = declaration;
  const name = mode === "resource" ? type : `${mode}.${type}`;
  if (name === "data.coder_parameter") return PARAMETER;
  if (name === "terraform_data" || name === "null_resource") return TERRAFORM_DATA;
  const schema = provider.resource(name);
  return (
    CODER_TYPES.get(name) ??
    RANDOM_TYPES.get(name) ??
    MANIFEST_TYPES.get(name) ??
    (schema ? kubernetesType(schema) : FOREIGN)
  );
}
