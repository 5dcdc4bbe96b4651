import { textOf } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import { fingerprint } from "../../hcl/describe.ts";
import type { Gap } from "../../model/gap.ts";
import type { NotFetched } from "../remote/trust.ts";
import { argumentsValue } from "./arguments.ts";
import { type Build, isObjectResource } from "./build.ts";
import type { Call, Resource } from "./config.ts";
import { quietly } from "./faults.ts";
import { isCoderRegistry, isKubernetesType } from "./guarded-types.ts";
import { sourceOfCall } from "./remote/calls.ts";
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

/** Whether it is a remote module that is not at hand, and not known to hold none. */
export function mayHoldObjects({ module, source, installed }: Call): boolean {
  return !module && !(installed ? installed.holdsNoObjects : isCoderRegistry(source));
}

/** For a part that is as it was, or where there is nothing to compare it with. */
export function gapFor(instance: ResourceInstance): Gap {
  const { name, declaration, type } = instance;
  // The provider's own other types, such as `kubernetes_labels`, only edit objects that are there.
  const onlyEdits = "type" in declaration && declaration.type.startsWith("kubernetes_") && !type.manifest;
  const missing = missingIn(instance);
  return {
    reason: `${code(name)} is not checked, because ${whyUnchecked(instance)}.${missing ? ` ${missing.message}` : ""}`,
    remedy: missing?.remedy,
    address: name,
    range: declaration.range,
    mayHideObjects: !onlyEdits,
    isLeftAlone: true,
  };
}

/** Why a remote module is not at hand. */
export function missingIn({ declaration }: ResourceInstance): NotFetched | undefined {
  return "source" in declaration ? declaration.installed?.missing : undefined;
}

/** The version or ref that a call of a remote module asks for. */
export function versionAskedBy({ declaration }: ResourceInstance): string | undefined {
  return "source" in declaration ? sourceOfCall(declaration)?.version : undefined;
}

/** Completes `… is not checked, because`. */
export function whyUnchecked({ declaration, type }: ResourceInstance): string {
  if (!("type" in declaration)) return "it is a remote module, which may hold Kubernetes objects";
  if (declaration.type === "helm_release")
    return "a chart is rendered only for a change, and only with the template's usual values";
  return type.manifest
    ? "its manifest is not in the repository"
    : `what ${code(declaration.type)} does is not modelled`;
}

/** Equal when the instance is certainly given the same. */
export function contentOfUnchecked(instance: ResourceInstance): string {
  const evaluated = quietly(() => fingerprint(argumentsValue(instance.applied().arguments)));
  return evaluated ?? instance.declaration.bodies.map(({ range }) => textOf(range).replace(/\s+/g, " ")).join();
}
