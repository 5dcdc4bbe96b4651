import type { SourceRange } from "../../../core/source-range.ts";
import type { Definition } from "../../../hcl/functions/define.ts";
import { FILE_FUNCTIONS } from "../../../hcl/functions/files.ts";
import { resolveInside } from "../../../source/paths.ts";
import { unlessUnreadable } from "../../../source/store-tree.ts";
import type { Tree } from "../../../source/tree.ts";
import type { Template } from "../../../tools/terraform/load-template.ts";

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
