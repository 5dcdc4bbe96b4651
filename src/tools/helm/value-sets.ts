import { posix } from "node:path";
import { SourceError } from "../../core/errors.ts";
import { type Json, valueAt } from "../../core/json.ts";
import type { SourceFile } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import { isBelow, joinPath, resolveInside } from "../../source/paths.ts";
import { seemsManifest } from "../manifests/manifest-files.ts";
import type { Request } from "../release.ts";
import { valuesFilesIn } from "./find-charts.ts";

/** Each costs a run of Helm on both sides. */
const MOST_UNEDITED = 8;

export interface ValueSet {
  readonly name: string | undefined;
  /** Later ones override earlier ones, and all of them the chart's own. */
  readonly files: readonly SourceFile[];
  /** No setting names it, so it may not be meant to stand alone. */
  readonly isGuess?: boolean;
}

/** The sets that the settings name. Without any: the chart's defaults, and each `values-*.yaml` that the change may affect. */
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
  const changed = change?.changed ?? new Set<string>();
  const beside = valuesFilesIn(tree, directory).filter((name) => !seemsManifest(tree, joinPath(directory, name)));
  const edited = beside.filter((name) => changed.has(joinPath(directory, name)));
  const isShared = (path: string): boolean =>
    isBelow(path, directory) &&
    /^(values\.yaml$|Chart\.yaml$|templates\/|charts\/)/.test(posix.relative(directory, path));
  const others = beside.length > 0 && [...changed].some(isShared) ? beside.slice(0, MOST_UNEDITED) : [];
  const guessed = [...new Set([...edited, ...others])];
  return [
    { name: undefined, files: common },
    ...(settings.values ? [] : guessed).map((name) => ({ name, files: [read(name)], isGuess: true })),
  ];
}

/** Whether a dependency's `condition` is false. The first of its paths that is set decides. */
export function isSwitchedOff(condition: string | undefined, values: Json): boolean {
  const found = (condition?.split(",") ?? []).map((path) => valueAt(values, path.trim().split(".")));
  return found.find((value) => typeof value === "boolean") === false;
}
