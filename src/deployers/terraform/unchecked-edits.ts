import { code } from "../../core/wording.ts";
import type { Gap } from "../../model/gap.ts";
import type { Build } from "../../tools/terraform/build.ts";
import { type Declaration, repetitionOf } from "../../tools/terraform/config.ts";
import { isForgotten } from "../../tools/terraform/moves.ts";
import type { ResourceInstance } from "../../tools/terraform/resource-instance.ts";
import {
  contentOfUnchecked,
  gapFor,
  missingIn,
  uncheckedIn,
  versionAskedBy,
  whyUnchecked,
} from "../../tools/terraform/unchecked.ts";
import { diskGaps } from "./disks.ts";

/** What cannot be rendered, and whether the change touches it. */
export function uncheckedAcross(base: Build | undefined, head: Build): Gap[] {
  const now = uncheckedIn(head);
  const continued = new Set(now.map((instance) => instance.moved()));
  const edited = now.flatMap((instance) => {
    const old = instance.moved();
    if (!old) return base ? [doubt(instance, "new")] : [];
    return contentOfUnchecked(old) === contentOfUnchecked(instance) ? [] : [doubt(instance, changed(old, instance))];
  });
  const removed = (base ? uncheckedIn(base) : [])
    .filter((old) => !continued.has(old) && !isForgotten(old.address, head.evaluation.template.refactoring))
    .map((old) => doubt(old, "removed or rewritten"));
  const named = new Set(edited.map(({ address }) => address));
  const pending = [...head.evaluation.pendingBlocks].map(pendingGap);
  const alone = now.filter(({ name }) => !named.has(name)).map(gapFor);
  return [...edited, ...removed, ...pending, ...diskGaps(head), ...alone];
}

/** Terraform can plan a few such expressions, like `"a-${id}" != ""`, so this is no certain error. */
function pendingGap(block: Declaration): Gap {
  const { name = "", range } = repetitionOf(block) ?? {};
  return {
    reason: `The ${code(name)} of ${code(block.name)} uses a value that is known only after this apply, so the plan most likely fails.`,
    remedy: "Use a value that is written in the configuration, or first apply what it reads in a change of its own.",
    range,
    mayHideObjects: false,
  };
}

function doubt(instance: ResourceInstance, verb: string): Gap {
  const missing = missingIn(instance);
  const reason = `${code(instance.name)} is ${verb}, and cannot be checked because ${whyUnchecked(instance)}.`;
  return {
    ...gapFor(instance),
    isLeftAlone: false,
    inputs: contentOfUnchecked(instance),
    reason: missing ? `${reason} ${missing.message}` : reason,
    remedy: missing?.remedy ?? "Review this part by hand, with a `terraform plan` against real state.",
  };
}

function changed(old: ResourceInstance, now: ResourceInstance): string {
  const [from, to] = [old, now].map(versionAskedBy);
  return from && to && from !== to ? `changed from ${code(from)} to ${code(to)}` : "changed";
}
