import { referencesIn, staticPath } from "../../../hcl/references.ts";
import type { Fixer } from "../../../model/fixer.ts";
import { isVolume } from "../../../tools/terraform/editing/claims.ts";
import { entryIn } from "../../../tools/terraform/editing/containers.ts";
import { remove } from "../../../tools/terraform/editing/edit.ts";
import { mentionsOf } from "../../../tools/terraform/editing/references.ts";
import { siteOf } from "../../../tools/terraform/editing/site.ts";

/** A claim's `count` stops depending on `start_count`. Terraform itself moves `[0]` to the address without a key. */
export const keepClaimOnStop: Fixer = ({ change, plan }) => {
  const site = plan.scenario.kind === "stop" ? siteOf(change?.before) : undefined;
  const count = entryIn(site?.body, "count");
  if (!site || !count || !change?.before || !isVolume(change.before)) return [];
  const starts = referencesIn(count.expression).filter(({ names }) => names.at(-1) === "start_count");
  const constant = starts.map(({ range }) => ({ range, text: "1" }));
  const { name } = site.resource;
  const firsts = mentionsOf(`${name}.0`, site.module);
  const isOnlyIndexed = firsts.length === mentionsOf(name, site.module).length;
  if (starts.length === 0 || !staticPath(count.expression) || !isOnlyIndexed) return [constant];
  return [[remove(count.range), ...firsts.map(({ range }) => ({ range, text: name }))], constant];
};
