import type { Call, Resource } from "../config.ts";
import { CODER_TYPES } from "./coder/coder-resources.ts";
import { PARAMETER } from "./coder/parameter.ts";
import { FILE_SOURCES } from "./file-sources.ts";
import { MANIFEST_TYPES } from "./kubernetes/manifest-resource.ts";
import type { Provider } from "./kubernetes/schema.ts";
import { kubernetesType } from "./kubernetes/typed-resource.ts";
import { FOREIGN, TERRAFORM_DATA } from "./other-providers.ts";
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
    FILE_SOURCES.get(name) ??
    MANIFEST_TYPES.get(name) ??
    (schema ? kubernetesType(schema) : FOREIGN)
  );
}
