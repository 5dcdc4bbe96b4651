import { LimitError, SourceError } from "../../core/errors.ts";
import { type SourceFile, type SourceRange, startOfFile } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import type { Gap } from "../../model/gap.ts";
import type { Problem } from "../../model/resource.ts";
import { UnreadableError } from "../../source/store.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import { newBudget } from "../../yaml/parse.ts";
import { manifestRendererOf } from "../find-templates.ts";
import { errorProblem, type Loaded, leavesUnread, type Request } from "../release.ts";
import { manifestsIn } from "./manifest-documents.ts";
import { manifestFilesIn, manifestSource } from "./manifest-files.ts";
import type { ManifestObject } from "./manifest-object.ts";
import { objectsInFile } from "./read-objects.ts";

/** The files directly in a directory, as `kubectl apply -f` takes them. */
export function loadDirectory(request: Request): Loaded {
  const { tree, directory, change } = request;
  // A manifest that is mangled beyond recognition must fail, and not pass for deleted.
  const former =
    change && manifestRendererOf(change.base, directory) === "yaml" ? manifestFilesIn(change.base, directory) : [];
  return loadFiles(new Set([...manifestFilesIn(tree, directory), ...former]), request);
}

/** A path that does not exist is passed over. */
export function loadFiles(paths: Iterable<string>, { tree, settings }: Request): Loaded {
  const budget = newBudget();
  const objects: ManifestObject[][] = [];
  const problems: Problem[] = [];
  const gaps: Gap[] = [];
  let isUnread = false;
  for (const path of paths) {
    let file: SourceFile | undefined;
    try {
      file = manifestSource(tree, path);
      if (file) objects.push(objectsInFile(file, settings, budget));
    } catch (error) {
      if (!(error instanceof SourceError)) throw error;
      const range = error.range ?? startOfFile(file ?? { path, text: "" });
      if (error instanceof UnreadableError) {
        gaps.push({
          reason: error.message,
          remedy: error.remedy,
          range,
          mayHideObjects: true,
          inputs: error.contentId,
        });
        continue;
      }
      if (file && !(error instanceof LimitError) && isTemplated(file)) gaps.push(templatedGap(file, range));
      else problems.push(errorProblem(error, range));
      isUnread ||= leavesUnread(error);
      if (budget.left < 0) break;
    }
  }
  return async () => [{ objects: objects.flat(), problems, gaps, isUnread, notes: [], later: [] }];
}

function templatedGap(file: SourceFile, range: SourceRange): Gap {
  return {
    reason: `${code(file.path)} is not YAML until another tool fills in its \`{{ }}\`, so it is not checked.`,
    remedy: "Review this file by hand, or list its directory under `exclude` in the settings.",
    range,
    mayHideObjects: true,
    inputs: file.text,
  };
}

/** Whether the file's only fault is the syntax of Jinja or Go templates. */
function isTemplated({ path, text }: SourceFile): boolean {
  const filled = text.replace(/\{\{[^{}\n]*\}\}|\{%[^{}\n]*%\}/g, "\0");
  if (filled === text) return false;
  const plain = filled.replace(/^[ \0]+(?=\r?$)/gm, "").replaceAll("\0", "x");
  return unlessUnreadable(() => manifestsIn({ path, text: plain })) !== undefined;
}
