import { parentOf } from "../source/paths.ts";
import { findTemplates } from "../tools/find-templates.ts";
import type { Texts } from "./overlay.ts";
import { type Checked, isNoWorse, recheck, type Surroundings } from "./verify.ts";

/** A file that more templates read than this gets no patch. */
export const MOST_NEIGHBOURS = 8;

export function reachesOutside(texts: Texts, directory: string): boolean {
  return [...texts.keys()].some((file) => parentOf(file) !== directory);
}

/** An edit outside the template's own directory, as in a shared module, must suit all who read the file. */
export async function sparesNeighbours(
  before: Checked,
  after: Checked,
  texts: Texts,
  surroundings: Surroundings,
): Promise<boolean> {
  const { path } = before.planned.deployment;
  if (!reachesOutside(texts, path)) return true;
  const edit = { base: before.pair.head, head: after.pair.head, changed: new Set(texts.keys()) };
  const others = (await findTemplates(edit, surroundings.settings, [])).filter((each) => each.path !== path);
  if (others.length > MOST_NEIGHBOURS) return false;
  if (others.length === 0) return true;
  const paths = others.map((each) => each.path);
  for (const deployment of await findTemplates(before.pair, surroundings.settings, paths)) {
    const old = await recheck(deployment, before.pair, surroundings);
    const next = old && (await recheck(deployment, after.pair, surroundings));
    if (old && !(next && isNoWorse(old, next, surroundings.settings))) return false;
  }
  return true;
}
