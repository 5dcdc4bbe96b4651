/** The plan assumes base's state. If head leads to another, what it does depends on what somebody has put there. */
import type { SourceRange } from "../../core/source-range.ts";
import { code, listOf } from "../../core/wording.ts";
import type { Gap } from "../../model/gap.ts";
import { hasErrors } from "../../model/resource.ts";
import type { TreePair } from "../../source/tree.ts";
import { type StateAddress, statesOf } from "../../tools/terraform/backends.ts";
import type { Build } from "../../tools/terraform/build.ts";
import { isKubernetesType } from "../../tools/terraform/guarded-types.ts";
import { uncheckedIn } from "../../tools/terraform/unchecked.ts";
import type { BuiltRoot } from "./runner.ts";

export function otherStateGaps({ before, after }: BuiltRoot, pair: TreePair): Gap[] {
  if (!before || pair.base === pair.head || hasErrors(before) || hasErrors(after) || !mayHaveObjects(before)) return [];
  const next = statesOf(after.evaluation, pair.head);
  return statesOf(before.evaluation, pair.base).flatMap((old) => {
    if (next.some((each) => each.type === old.type && differing(old, each).length === 0)) return [];
    // A file that is deleted beside others is an environment that ends.
    const heir = next.find(({ file }) => file === old.file || file === undefined || old.file === undefined);
    return heir ? [gapFor(old, heir)] : [];
  });
}

function mayHaveObjects(side: Build): boolean {
  return side.evaluation.template.resources.some(({ type }) => isKubernetesType(type)) || uncheckedIn(side).length > 0;
}

function differing(a: StateAddress, b: StateAddress): string[] {
  return [...a.settings].flatMap(([name, { value }]) => (b.settings.get(name)?.value === value ? [] : name));
}

function gapFor(old: StateAddress, next: StateAddress): Gap {
  const names = old.type === next.type ? differing(old, next) : [];
  const edit =
    names.length > 0
      ? `the backend's ${listOf(names.map(code))} ${names.length > 1 ? "change" : "changes"}`
      : `its backend changes from ${code(old.type)} to ${code(next.type)}`;
  const ranges = names.flatMap((name): SourceRange | [] => next.settings.get(name)?.range ?? []);
  return {
    reason: `The root may start on another state, because ${edit}${next.file ? ` with ${code(next.file)}` : ""}. Unless the state moves too, what runs today is left unmanaged, and Terraform tries to create it all again.`,
    remedy:
      "Move the state with `terraform init -migrate-state`, and check that `terraform plan` creates nothing that exists. Then allow this rule for the change.",
    range: ranges[0] ?? next.range,
    mayHideObjects: false,
  };
}
