import { SourceError } from "../../core/errors.ts";
import { valueAt } from "../../core/json.ts";
import type { SourceFile } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import { valuesFilesIn } from "../../discover/helm.ts";
import { seemsManifest } from "../../discover/manifest-text.ts";
import { joinPath, resolveInside } from "../../source/paths.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import { parseFile } from "../../yaml/parse.ts";
import type { Request } from "../release.ts";

export interface ValueSet {
  readonly name: string | undefined;
  /** Later ones override earlier ones, and all of them the chart's own. */
  readonly files: readonly SourceFile[];
  /** No setting names it, so it may not be meant to stand alone. */
  readonly isGuess?: boolean;
}

/** The sets that the settings name. Without any: the chart's defaults, and each changed `values-*.yaml` beside them. */
export function valueSetsOf({ tree, directory, settings, change }: Request): ValueSet[] {
  const read = (written: string): SourceFile => {
    const path = resolveInside(directory, written);
    const file = path === undefined ? undefined : tree.source(path);
    if (!file)
      throw new SourceError(`The values file ${code(written)}, which the settings name, is not in the repository.`);
    return file;
  };
  const common = (settings.values ?? []).map(read);
  const named = [...settings.valueSets].map(([name, files]) => ({ name, files: [...common, ...files.map(read)] }));
  if (named.length > 0) return named;
  const isEdited = (path: string): boolean => change?.changed.has(path) === true && !seemsManifest(tree, path);
  const guessed = valuesFilesIn(tree, directory).filter((name) => isEdited(joinPath(directory, name)));
  return [
    { name: undefined, files: common },
    ...(settings.values ? [] : guessed).map((name) => ({ name, files: [read(name)], isGuess: true })),
  ];
}

/** Whether a dependency's `condition` is false. The first of its paths that is set decides. */
export function isSwitchedOff(condition: string | undefined, files: readonly SourceFile[]): boolean {
  const layers = files.map((file) => unlessUnreadable(() => parseFile(file)));
  const values = (condition?.split(",") ?? []).map((path) =>
    layers.map((layer) => valueAt(layer, path.trim().split("."))).findLast((value) => value !== undefined),
  );
  return values.find((value) => typeof value === "boolean") === false;
}
