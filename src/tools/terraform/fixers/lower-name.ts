import { stringAt } from "../../../core/json.ts";
import { textOf } from "../../../core/source-range.ts";
import type { Judgement } from "../../../model/finding.ts";
import type { Fixer, Splice } from "../../../model/fixer.ts";
import { followingClaim } from "../editing/claims.ts";
import { entryAt, siteOf } from "../editing/site.ts";

/** A name with capitals goes through `lower()`, which changes no name that is legal today. */
export const lowerName: Fixer = (finding) => {
  const splices = [finding, ...(finding.alike ?? [])].flatMap(lowered);
  const distinct = new Map(splices.map((splice) => [`${splice.range.file.path}:${splice.range.start}`, splice]));
  return distinct.size > 0 ? [[...distinct.values()]] : [];
};

function lowered({ change, plan, paths: [path = []] = [] }: Judgement): Splice[] {
  const site = siteOf(change?.after);
  const name = site && entryAt(site, path)?.expression;
  if (!change?.after || !name || !/[A-Z]/.test(stringAt(change.after.manifest, path) ?? "")) return [];
  const written = textOf(name.range);
  const text = name.kind === "string" ? written.toLowerCase() : `lower(${written})`;
  const followers = followingClaim(plan, change.after);
  return followers ? [{ range: name.range, text }, ...followers] : [];
}
