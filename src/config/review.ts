import { positionOf } from "../core/source-range.ts";
import { code } from "../core/wording.ts";
import type { Tree, TreePair } from "../source/tree.ts";
import { SettingsError } from "./error.ts";
import { covers } from "./glob.ts";
import { loadSettings, settingsPaths } from "./load.ts";
import type { Settings } from "./settings.ts";

export function tryLoading(tree: Tree, file: string | undefined): Promise<Settings | SettingsError> {
  return loadSettings(tree, file).catch((error: unknown) => {
    if (error instanceof SettingsError) return error;
    throw error;
  });
}

/** Why the settings could no longer be used once the change is merged: it breaks them, or removes what they name. */
export async function faultAfter(pair: TreePair, file: string | undefined): Promise<SettingsError | undefined> {
  const { head, changed } = pair;
  // Whoever deletes a named file may be changing the workflow that names it as well.
  const path = settingsPaths(file).find((each) => head.has(each));
  if (path === undefined) return undefined;
  const removed = [...changed].filter((each) => !head.has(each));
  if (!changed.has(path) && removed.length === 0) return undefined;
  const next = await tryLoading(head, file);
  if (next instanceof SettingsError) return changed.has(path) ? next : undefined;

  const named = [...next.crds, ...next.policies.flatMap((policy) => ("path" in policy ? [policy.path] : []))];
  const coversAny = (glob: string, paths: readonly string[]): boolean => paths.some((each) => covers(glob, each));
  const empty = named.find((glob) => (changed.has(path) || coversAny(glob, removed)) && !coversAny(glob, head.paths()));
  const source = head.source(path);
  if (empty === undefined || source === undefined) return undefined;
  const start = Math.max(0, source.text.indexOf(empty));
  const { line } = positionOf({ file: source, start, end: start });
  return new SettingsError(`They name ${code(empty)}, and there is no file there.`, path, line);
}
