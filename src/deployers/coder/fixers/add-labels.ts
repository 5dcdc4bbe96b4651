import { textOf } from "../../../core/source-range.ts";
import { podTemplatePath } from "../../../kube/workloads.ts";
import type { Fixer, Proposal } from "../../../model/fixer.ts";
import type { Change } from "../../../model/plan.ts";
import { quoted } from "../../../tools/terraform/editing/edit.ts";
import { entryFeeding } from "../../../tools/terraform/editing/locals.ts";
import { addToMetadata } from "../../../tools/terraform/editing/metadata.ts";
import { podLabelsOf } from "../../../tools/terraform/editing/selector.ts";
import { entryAt, isTerraform, siteOf } from "../../../tools/terraform/editing/site.ts";
import { CoderSources } from "./label-sources.ts";

/** As Coder's own Kubernetes template writes them. */
const STANDARD = new Map<string, (coder: CoderSources) => string>([
  ["app.kubernetes.io/name", () => '"coder-workspace"'],
  ["app.kubernetes.io/instance", (coder) => `"coder-workspace-\${${coder.reference("workspace.id")}}"`],
  ["app.kubernetes.io/part-of", () => '"coder"'],
  ["com.coder.resource", () => '"true"'],
  ["com.coder.workspace.id", (coder) => coder.reference("workspace.id")],
  ["com.coder.workspace.name", (coder) => coder.reference("workspace.name")],
  ["com.coder.user.id", (coder) => coder.reference("owner.id")],
  ["com.coder.user.username", (coder) => coder.reference("owner.name")],
]);

/**
 * Missing labels go on the pod template. A value is the one in base, else Coder's standard one,
 * else that of an annotation or of the workload's own label with the same key. None is made up.
 */
export const addLabels: Fixer = ({ change, subjects = [] }) =>
  change ? [change, { ...change, before: undefined }].flatMap((each) => adding(each, subjects)) : [];

function adding({ before, after }: Change, keys: readonly string[]): Proposal[] {
  const [old, site] = [siteOf(before), siteOf(after)];
  const path = after && podTemplatePath(after.manifest);
  if (!site || !path || !isTerraform(after)) return [];
  const { root, isCoder } = after.instance.evaluation.template;
  const coder = new CoderSources(site, root);
  const nearby = [
    [...path, "metadata", "annotations"],
    ["metadata", "labels"],
    ["metadata", "annotations"],
  ].map((each) => entryAt(site, each)?.expression);
  const valueFor = (key: string): string | undefined => {
    const former = old && entryFeeding(podLabelsOf(old), old.module, key);
    const standard = !former && isCoder ? STANDARD.get(key)?.(coder) : undefined;
    const written = former ?? nearby.map((map) => entryFeeding(map, site.module, key)).find(Boolean);
    return standard ?? (written && textOf(written.expression.range));
  };
  const values = keys.map(valueFor);
  if (values.includes(undefined)) return [];
  const lines = keys.map((key, index) => `${quoted(key)} = ${values[index]}`);
  const splices = addToMetadata(site, path, "labels", lines);
  return splices ? [[...splices, ...coder.declarations()]] : [];
}
