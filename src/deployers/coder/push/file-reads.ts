import type { SourceRange } from "../../../core/source-range.ts";
import type { Definition } from "../../../hcl/functions/define.ts";
import { FILE_FUNCTIONS } from "../../../hcl/functions/files.ts";
import { resolveInside } from "../../../source/paths.ts";
import { unlessUnreadable } from "../../../source/store-tree.ts";
import type { Tree } from "../../../source/tree.ts";
import { argumentOf } from "../../../tools/terraform/config.ts";
import { Evaluation } from "../../../tools/terraform/evaluation.ts";
import { quietly } from "../../../tools/terraform/faults.ts";
import { isHelmRelease } from "../../../tools/terraform/guarded-types.ts";
import type { Template } from "../../../tools/terraform/load-template.ts";
import { knownText } from "../parameter-form.ts";

/** Data sources that write files during the plan. */
const WRITES_FILES = new Set(["archive_file", "external"]);

/**
 * The template with file functions that add each file they read to `reads`.
 * A file that only the provisioner may have, or that cannot be read here, gives an unknown value, where a build would fail.
 */
export function notingReads(template: Template, tree: Tree, reads: Map<string, SourceRange>): Template {
  const mayWriteFiles = template.resources.some(({ mode, type }) => mode === "data" && WRITES_FILES.has(type));
  const noting = (name: string, definition: Definition): Definition => ({
    ...definition,
    run(args, call) {
      const [given] = args;
      if (given.kind !== "string") return definition.run(args, call);
      const path = given.value.startsWith("~") ? undefined : resolveInside(template.root.directory, given.value);
      if (path === undefined) return undefined;
      if (name === "fileset") return definition.run(args, call);
      if (!tree.has(path)) return mayWriteFiles ? undefined : definition.run(args, call);
      if (!reads.has(path)) reads.set(path, call.range);
      return unlessUnreadable(() => tree.bytes(path)) ? definition.run(args, call) : undefined;
    },
  });
  const readers = Object.entries(FILE_FUNCTIONS).filter(([name]) => name.includes("file"));
  const noted = readers.map(([name, definition]) => [name, noting(name, definition)] as const);
  return { ...template, functions: new Map([...template.functions, ...noted]) };
}

/** The chart file of each local chart that a `helm_release` installs, and where it is named. */
export function chartsRead(template: Template, tree: Tree): [string, SourceRange][] {
  if (!template.resources.some(isHelmRelease)) return [];
  return new Evaluation(template).instancesOf(isHelmRelease).flatMap((release): [string, SourceRange][] => {
    const chart = knownText(quietly(() => release.argument("chart")));
    const file = chart && resolveInside(template.root.directory, `${chart}/Chart.yaml`);
    const range = argumentOf(release.declaration, "chart")?.range;
    return file && range && tree.has(file) ? [[file, range]] : [];
  });
}
