import { objectAt, valueAt } from "../../../core/json.ts";
import { podTemplatePath } from "../../../kube/workloads.ts";
import { SELECTOR } from "../../../model/change-queries.ts";
import type { Fixer } from "../../../model/fixer.ts";
import { replaceEntry, yamlEntry } from "./yaml-entries.ts";

/** In plain YAML, the selector is written as in base, and so are the pod labels that it asks for. */
export const restoreYamlSelector: Fixer = ({ change }) => {
  const { before, after } = change ?? {};
  const [was, is] = [yamlEntry(before, SELECTOR), yamlEntry(after, SELECTOR)];
  if (!before || !after || !was || !is) return [];
  const labels = [...(podTemplatePath(after.manifest) ?? []), "metadata", "labels"];
  const pods = Object.keys(objectAt(before.manifest, [...SELECTOR, "matchLabels"])).flatMap((key) => {
    const path = [...labels, key];
    const [old, edited] = [yamlEntry(before, path), yamlEntry(after, path)];
    const isChanged = valueAt(before.manifest, path) !== valueAt(after.manifest, path);
    return old && edited && isChanged ? replaceEntry(edited, old) : [];
  });
  return [[...replaceEntry(is, was), ...pods]];
};
