/** Terraform's own workspaces. Nothing in a repository lists them, but a root that treats them differently names them. */
import { hasErrors } from "../../model/resource.ts";
import { build } from "../../tools/terraform/build.ts";
import { modulesIn } from "../../tools/terraform/config.ts";
import { usesIn } from "../../tools/terraform/expressions.ts";
import { quietly } from "../../tools/terraform/faults.ts";
import type { Template } from "../../tools/terraform/load-template.ts";
import { namedValuesOf } from "../../tools/terraform/named-values.ts";
import { WORKSPACE_INPUT } from "../../tools/terraform/situation.ts";
import type { RootInputs } from "./var-sets.ts";

type Sides = readonly [base: Template | undefined, head: Template | undefined];

/** Both sides in the workspace that is named like their var file, or else in the first one that can be planned. */
export function inUsualWorkspace(sides: Sides, { environment, environments }: RootInputs): Sides {
  const named = [...new Set(sides.flatMap((side) => (side && usesWorkspace(side) ? workspacesNamedIn(side) : [])))];
  const first = sides[0] ?? sides[1];
  if (!first || named.length === 0) return sides;
  const isNamedLikeFiles = named.some((name) => environments.includes(name));
  const candidates = [first.workspace, ...named.filter((name) => !environments.includes(name))];
  const workspace =
    (isNamedLikeFiles ? environment : undefined) ??
    candidates.find((name) => !hasErrors(build({ ...first, workspace: name }))) ??
    first.workspace;
  const [base, head] = sides.map((side) => side && { ...side, workspace });
  return workspace === first.workspace ? sides : [base, head];
}

function usesWorkspace({ root, faults }: Template): boolean {
  if (faults.spoiled) return false;
  const uses = quietly(() => modulesIn(root).flatMap(usesIn)) ?? [];
  const files = new Set(uses.map(({ expression }) => expression.range.file));
  return [...files].some(({ text }) => /\b(terraform|tofu)\.workspace\b/.test(text));
}

function workspacesNamedIn(template: Template): string[] {
  return [...(namedValuesOf(template).get(WORKSPACE_INPUT) ?? [])].filter((name) => name !== "");
}
