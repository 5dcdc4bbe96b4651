import { code } from "../../core/wording.ts";
import type { Problem } from "../../model/resource.ts";
import type { Build } from "../../tools/terraform/build.ts";
import { isForgotten } from "../../tools/terraform/moves.ts";
import type { ResourceInstance } from "../../tools/terraform/resource-instance.ts";
import { contentOfUnchecked, noteOn, uncheckedIn, whyUnchecked } from "../../tools/terraform/unchecked.ts";

/** Names what cannot be rendered. When that is also what changed, the template is undecidable. */
export function reviewUnchecked(base: Build | undefined, head: Build): { notes: string[]; problems: Problem[] } {
  const now = uncheckedIn(head);
  const doubt = (instance: ResourceInstance, verb: string): Problem => ({
    type: "undecidable",
    address: instance.name,
    message: `${code(instance.name)} is ${verb}, and cannot be checked because ${whyUnchecked(instance)}.`,
    remedy: "Review this part by hand, with a `terraform plan` against real state.",
    range: instance.declaration.range,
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
  return {
    problems: [...edited, ...removed],
    notes: now.filter(({ name }) => !named.has(name)).map(noteOn),
  };
}
