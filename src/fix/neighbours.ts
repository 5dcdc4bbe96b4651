import { deploymentsOf } from "../deployers/find-deployments.ts";
import { deploymentLabel } from "../model/deployment.ts";
import { parentOf } from "../source/paths.ts";
import { findTemplates } from "../tools/find-templates.ts";
import type { Texts } from "./overlay.ts";
import { type Checked, isNoWorse, recheck } from "./verify.ts";

/** A file that more templates read than this gets no patch. */
export const MOST_NEIGHBOURS = 8;

export function reachesOutside(texts: Texts, directory: string): boolean {
  return [...texts.keys()].some((file) => parentOf(file) !== directory);
}

/** An edit must suit all who read the file: the root's other deployments, and every user of a shared module. */
export async function sparesNeighbours(before: Checked, after: Checked, texts: Texts): Promise<boolean> {
  const { context, deployable } = before;
  const { deployment } = deployable;
  const edit = { base: context.pair.head, head: after.context.pair.head, changed: new Set(texts.keys()) };
  const readers = reachesOutside(texts, deployment.path) ? await findTemplates(edit, context.settings, []) : [];
  const paths = readers.map(({ path }) => path).filter((path) => path !== deployment.path);
  if (paths.length > MOST_NEIGHBOURS) return false;
  const templates = [
    ...(paths.length > 0 ? await findTemplates(context.pair, context.settings, paths) : []),
    ...(deployment.renderer === "terraform" ? [{ ...deployment, name: undefined }] : []),
  ];
  for (const neighbour of await deploymentsOf(templates, context)) {
    if (deploymentLabel(neighbour.deployment) === deploymentLabel(deployment)) continue;
    const old = await recheck(neighbour, context);
    const next = old && (await recheck(neighbour, after.context));
    if (old && !(next && isNoWorse(old, next))) return false;
  }
  return true;
}
