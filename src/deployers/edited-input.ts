/** A finding that a tool places in a file which the change leaves alone is of little use to a reviewer. */
import type { SourceRange } from "../core/source-range.ts";
import type { Relocation } from "../model/plan.ts";
import { firstEdit } from "../source/edited-lines.ts";
import { nameOf } from "../source/paths.ts";
import type { TreePair } from "../source/tree.ts";
import type { ReadDeployment, RenderedDeployment } from "./deployer.ts";

/** If the only edited file that a deployment reads is its values or its kustomization, such findings point there. */
export function pointedAtEdit(rendered: RenderedDeployment, read: ReadDeployment, pair: TreePair): RenderedDeployment {
  if (!rendered.releases || !rendered.base || !rendered.head) return rendered;
  const atEdit = (range: SourceRange): Relocation | undefined => {
    if (pair.changed.has(range.file.path)) return undefined;
    const [only = "", ...others] = [...pair.changed].filter(
      (path) => !path.endsWith(".md") && nameOf(path) !== "Chart.yaml" && read.reads(new Set([path])),
    );
    const isInput = /\.ya?ml$/.test(only) && !/(^|\/)templates\//.test(only);
    return isInput && others.length === 0 ? firstEdit(only, pair) : undefined;
  };
  return {
    ...rendered,
    async plan(facts, neighbours) {
      const planned = await rendered.plan(facts, neighbours);
      return { ...planned, relocate: planned.relocate ?? atEdit };
    },
  };
}
