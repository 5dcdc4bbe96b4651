import { code } from "../../core/wording.ts";
import type { Gap } from "../../model/gap.ts";
import type { Build } from "../../tools/terraform/build.ts";
import { isForgotten } from "../../tools/terraform/moves.ts";
import type { ResourceInstance } from "../../tools/terraform/resource-instance.ts";
import { contentOfUnchecked, gapFor, uncheckedIn, whyUnchecked } from "../../tools/terraform/unchecked.ts";
import { diskGaps } from "./disks.ts";

/** What cannot be rendered, and whether the change touches it. */
export function uncheckedAcross(base: Build | undefined, head: Build): Gap[] {
  const now = uncheckedIn(head);
  const doubt = (instance: ResourceInstance, verb: string): Gap => ({
    ...gapFor(instance),
    isLeftAlone: false,
    reason: `${code(instance.name)} is ${verb}, and cannot be checked because ${whyUnchecked(instance)}.`,
    remedy: "Review this part by hand, with a `terraform plan` against real state.",
  });
  const continued = new Set(now.map((instance) => instance.moved()));
  const edited = now.flatMap((instance) => {
    const old = instance.moved();
    if (!old) return base ? [doubt(instance, "new")] : [];
    return contentOfUnchecked(old) === contentOfUnchecked(instance) ? [] : [doubt(instance, "changed")];
  });
  const removed = (base ? uncheckedIn(base) : [])
    .filter((old) => !continued.has(old) && !isForgotten(old.address, head.evaluation.template.refactoring))
    .map((old) => doubt(old, "removed or rewritten"));
  const named = new Set(edited.map(({ address }) => address));
  return [...edited, ...removed, ...diskGaps(head), ...now.filter(({ name }) => !named.has(name)).map(gapFor)];
}
