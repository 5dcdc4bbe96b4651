import { field, type Json, showPath } from "../../core/json.ts";
import { withoutLogins } from "../../core/mask.ts";
import type { SourceRange } from "../../core/source-range.ts";
import { asText } from "../../kube/values.ts";
import type { Gap } from "../../model/gap.ts";
import { isBelow } from "../../source/paths.ts";
import type { Tree } from "../../source/tree.ts";
import type { Reference } from "./kustomization.ts";

/** `what` is a plural. */
export function leftOut(what: string, range: SourceRange): Gap {
  return {
    mayHideObjects: true,
    reason: `${what} are left out, so what they make or change is not checked.`,
    remedy: "Review this part by hand, with `kustomize build`.",
    range,
  };
}

/**
 * What a gap is called on both sides, and the version that it asks for: a `?ref=`, or a step such as `/v1.2.3/`.
 * `place` is the directory of the kustomization that lists it, from the overlay's.
 */
export function namesOf({ target, role, path }: Reference, place: string): Pick<Gap, "address" | "version"> {
  const [location = "", query = ""] = withoutLogins(target).split("?");
  const ref = /[?&](?:ref|version)=([^&]+)/.exec(target)?.[1];
  const version = ref ?? (query === "" ? /\/(v?\d+\.\d+[\w.+-]*)\//.exec(location)?.[1] : undefined);
  const name = role === "inline" ? showPath(path) : ref || !version ? location : location.replaceAll(version, "*");
  return { address: place === "" ? name : `${name} in ${place}`, version: role === "inline" ? undefined : version };
}

/** Other plugins run programs, and a list could hide one. */
export function isBuiltIn(plugin: Json): boolean {
  return field(plugin, "apiVersion") === "builtin" && !/^Helm|List$/.test(asText(field(plugin, "kind")));
}

export function isInSubmodule(tree: Tree, path: string): boolean {
  const modules = [...(tree.source(".gitmodules")?.text ?? "").matchAll(/^[ \t]*path *= *(.*\S)/gm)];
  return modules.some(([, module = ""]) => isBelow(`${path}/`, module));
}
