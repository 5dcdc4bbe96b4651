/** Builds a root again with its remote modules in place. They are fetched only for a root that the change touches. */

import type { CheckRow } from "../../model/plan.ts";
import { hasErrors } from "../../model/resource.ts";
import type { Tree } from "../../source/tree.ts";
import type { Build } from "../../tools/terraform/build.ts";
import { type Call, modulesIn } from "../../tools/terraform/config.ts";
import { mayHoldObjects } from "../../tools/terraform/unchecked.ts";
import type { Context } from "../deployer.ts";
import type { Builds } from "./runner.ts";
import { uncheckedAcross } from "./unchecked-edits.ts";

export interface BuildsWithModules extends Builds {
  readonly modulesHoldObjects?: boolean;
  /** A row for the modules whose version changes. */
  readonly checks?: readonly CheckRow[];
}

interface Root {
  readonly trees: { readonly base: Tree; readonly head: Tree };
  buildBoth(trees: Root["trees"]): Promise<Builds>;
  /** What `buildBoth` gave for `trees`. */
  readonly plain: Builds;
  /** The repository alone shows that the root has to do with Kubernetes or Coder. */
  readonly namesKubernetes: boolean;
}

export async function withRemoteModules(root: Root, { pair, settings, trusted }: Context): Promise<BuildsWithModules> {
  const { trees, buildBoth, plain, namesKubernetes } = root;
  const isWanted = (call: Call): boolean => mayHoldObjects(call) || (!call.module && settings.modules.length > 0);
  if (!plain.after || !callsIn(plain).some(isWanted)) return plain;
  const base = plain.before && { tree: trees.base, root: plain.before.evaluation.template.root };
  const head = { tree: trees.head, root: plain.after.evaluation.template.root };
  const gaps = uncheckedAcross(plain.before, plain.after);
  const touched = new Set(gaps.flatMap(({ isLeftAlone, range }) => (isLeftAlone ? [] : [range])));
  // A new root and an audit, where nothing changes, have no call that is left alone.
  const isAwaited = (call: Call): boolean => !base || pair.changed.size === 0 || touched.has(call.range);
  // A root that is most likely about something else is worth a fetch only when a call changes.
  if (!namesKubernetes && !callsIn(plain).some(isAwaited)) return plain;

  const { giveUpOn, installSides, versionChanges } = await import("../../tools/terraform/remote/install-sides.ts");
  const sides = await installSides(base, head, { settings, trusted, changed: pair.changed, isAwaited });
  const modulesHoldObjects = sides.head.foundObjects || sides.base?.foundObjects;
  for (;;) {
    const builds = await buildBoth({ base: sides.base?.tree ?? trees.base, head: sides.head.tree });
    const wasSound = plain.before !== undefined && !hasErrors(plain.before);
    const error = wasSound ? builds.before?.problems.find(({ type }) => type === "error") : undefined;
    if (error && giveUpOn(error, sides)) continue;
    const result = versionChanges(sides).join(", ");
    return {
      ...builds,
      modulesHoldObjects,
      checks: result === "" ? [] : [{ name: "Modules", result }],
    };
  }
}

export function sidesOf({ before, after }: Builds): Build[] {
  return [before, after].filter((side) => side !== undefined);
}

function callsIn(builds: Builds): Call[] {
  const modules = sidesOf(builds).flatMap(({ evaluation }) => modulesIn(evaluation.template.root));
  return modules.flatMap(({ calls }) => [...calls.values()]);
}
