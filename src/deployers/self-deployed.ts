/** A root that deploys its own declaration, as Flux's bootstrap and Argo CD's app of apps do, also applies edits to it. */
import { code } from "../core/wording.ts";
import type { Gap } from "../model/gap.ts";
import { hasErrors, type RenderedObject } from "../model/resource.ts";
import { isBelow } from "../source/paths.ts";
import type { Release } from "../tools/release.ts";
import { childName } from "./child-name.ts";
import type { ChildPair } from "./children.ts";
import { isDeclaration } from "./mentions.ts";

/** Whether it stops making its own declaration, so that it deletes that and then all that it deployed. */
export function prunesItself({ base, head }: ChildPair, old: readonly Release[], next: readonly Release[]): boolean {
  const [release] = next;
  if (!base?.policy.removes || !head || head.parent.above || !release || hasErrors(release)) return false;
  const own = objectNamed(base.name, old);
  const mayBeHidden = release.gaps.some(({ mayHideObjects }) => mayHideObjects);
  return own !== undefined && head.policy.prunes(own) && !mayBeHidden && !objectNamed(base.name, next);
}

/** It learns of a new path only from the old one. */
export function strandedGaps({ base, head }: ChildPair, old: readonly Release[]): Gap[] {
  if (!base || !head || base.path === head.path || !objectNamed(base.name, old)) return [];
  const [from, to] = [base, head].map(({ declaration }) => isBelow(declaration.location.file.path, base.path));
  if (!from || to) return [];
  return [
    {
      reason: `${code(base.name)} deploys itself from ${code(base.path)}, and its declaration leaves that directory. So it never learns its new path: it stops syncing, or prunes itself if the directory stays.`,
      remedy: "Suspend it before merging, then apply the new declaration by hand.",
      range: head.declaration.location,
      mayHideObjects: false,
    },
  ];
}

function objectNamed(name: string, [release]: readonly Release[]): RenderedObject | undefined {
  return release?.objects.find(({ manifest }) => isDeclaration(manifest) && childName(manifest) === name);
}
