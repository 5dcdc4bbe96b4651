import { field, type Json } from "../../core/json.ts";
import type { SourceRange } from "../../core/source-range.ts";
import { asText } from "../../kube/values.ts";
import type { Gap } from "../../model/gap.ts";
import { isBelow } from "../../source/paths.ts";
import type { Tree } from "../../source/tree.ts";

/** `what` is a plural. */
export function leftOut(what: string, range: SourceRange): Gap {
  return {
    mayHideObjects: true,
    reason: `${what} are left out, so what they make or change is not checked.`,
    remedy: "Review this part by hand, with `kustomize build`.",
    range,
  };
}

/** Other plugins run programs, and a list could hide one. */
export function isBuiltIn(plugin: Json): boolean {
  return field(plugin, "apiVersion") === "builtin" && !/^Helm|List$/.test(asText(field(plugin, "kind")));
}

export function isInSubmodule(tree: Tree, path: string): boolean {
  const modules = [...(tree.source(".gitmodules")?.text ?? "").matchAll(/^[ \t]*path *= *(.*\S)/gm)];
  return modules.some(([, module = ""]) => isBelow(`${path}/`, module));
}
