import { textOf } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import { fingerprint } from "../../hcl/describe.ts";
import type { Gap } from "../../model/gap.ts";
import { argumentsValue } from "./arguments.ts";
import { type Build, isObjectResource } from "./build.ts";
import type { Call, Resource } from "./config.ts";
import { quietly } from "./faults.ts";
import { isCoderRegistry, isKubernetesType } from "./guarded-types.ts";
import type { ResourceInstance } from "./resource-instance.ts";

/** What may hold or change Kubernetes objects, yet cannot be rendered from the repository. */
export function uncheckedIn({ evaluation, opaque }: Build): ResourceInstance[] {
  const isUnchecked = (declaration: Resource | Call): boolean =>
    "type" in declaration
      ? declaration.mode === "resource" &&
        isKubernetesType(declaration.type) &&
        !isObjectResource(declaration, evaluation.template)
      : mayHoldObjects(declaration);
  return [...evaluation.instancesOf(isUnchecked), ...opaque];
}

/** Whether it is a remote module, and not one of Coder's. */
export function mayHoldObjects({ module, source }: Call): boolean {
  return !module && !isCoderRegistry(source);
}

/** For a part that is as it was, or where there is nothing to compare it with. */
export function gapFor(instance: ResourceInstance): Gap {
  const { name, declaration, type } = instance;
  // The provider's own other types, such as `kubernetes_labels`, only edit objects that are there.
  const onlyEdits = "type" in declaration && declaration.type.startsWith("kubernetes_") && !type.manifest;
  return {
    reason: `${code(name)} is not checked, because ${whyUnchecked(instance)}.`,
    address: name,
    range: declaration.range,
    mayHideObjects: !onlyEdits,
    isLeftAlone: true,
  };
}

/** Completes `… is not checked, because`. */
export function whyUnchecked({ declaration, type }: ResourceInstance): string {
  if (!("type" in declaration)) return "it is a remote module, which may hold Kubernetes objects";
  if (declaration.type === "helm_release") return "its chart is only rendered when it is applied";
  return type.manifest
    ? "its manifest is not in the repository"
    : `what ${code(declaration.type)} does is not modelled`;
}

/** Equal when the instance is certainly given the same. */
export function contentOfUnchecked(instance: ResourceInstance): string {
  const evaluated = quietly(() => fingerprint(argumentsValue(instance.applied().arguments)));
  return evaluated ?? instance.declaration.bodies.map(({ range }) => textOf(range).replace(/\s+/g, " ")).join();
}
