import { type Path, stringAt } from "../../../core/json.ts";
import { compareText } from "../../../core/symbolic.ts";
import { lineEnd } from "../../../core/text-lines.ts";
import { builtInKindOf, namespaceOf } from "../../../kube/manifest.ts";
import { mayName } from "../../../kube/reference-targets.ts";
import { referencesOf } from "../../../kube/references.ts";
import { originsOf } from "../../../model/blame.ts";
import { isDisk } from "../../../model/disk.ts";
import { insertAt, type Splice } from "../../../model/fixer.ts";
import type { Plan } from "../../../model/plan.ts";
import type { RenderedObject } from "../../../model/resource.ts";
import { childIn, entriesBelow, entryIn, spelt } from "./containers.ts";
import { append, literalOf } from "./edit.ts";
import { entryAt, isTerraform, type Site, siteOf } from "./site.ts";

export const NAME: Path = ["metadata", "name"];

export const MUST_STAY_COMMENT = "This must stay: a workspace may update from any older version.";

export function isVolume({ manifest }: RenderedObject): boolean {
  return isDisk(manifest) || builtInKindOf(manifest).startsWith("PersistentVolume");
}

/** Ways to make an existing claim keep these fields: first no others, so that it can still grow. None if pods would lose it. */
export function guardsOf(plan: Plan, old: RenderedObject, claim: RenderedObject, paths: readonly Path[]): Splice[][] {
  const site = siteOf(claim);
  // A pod cannot mount a claim that stays behind in another namespace.
  const staysPut = compareText(namespaceOf(old.manifest) ?? "", namespaceOf(claim.manifest) ?? "") === "same";
  if (!site || !isVolume(claim) || !staysPut) return [];
  const keepsName = stringAt(old.manifest, NAME) === stringAt(claim.manifest, NAME);
  const followers = keepsName ? [] : followingClaim(plan, claim);
  const fields = [...new Set(paths.map((path) => argumentAt(site, path)))];
  const choices = fields.every((each) => each !== undefined) ? [fields, "all" as const] : ["all" as const];
  return followers ? choices.map((ignored) => [ignoring(site, ignored, mustStay(claim)), ...followers]) : [];
}

/** The comment above a guard in a Coder template, where no one apply brings every state up to date. */
export function mustStay(object: RenderedObject): string[] {
  const isPerWorkspace = isTerraform(object) && object.instance.evaluation.template.isCoder;
  return isPerWorkspace ? [`# ${MUST_STAY_COMMENT}`] : [];
}

/** Pods that spell out a claim's name a second time are made to ask the claim. Undefined if one cannot be. */
export function followingClaim({ changes }: Plan, claim: RenderedObject): Splice[] | undefined {
  const site = siteOf(claim);
  const name = site && entryAt(site, NAME)?.range;
  const splices = changes.flatMap(({ after: pod }) => {
    const mounts = pod ? referencesOf(pod.manifest).filter((each) => mayName(pod.manifest, each, claim.manifest)) : [];
    return mounts.flatMap(({ kind, path }): (Splice | undefined)[] => {
      const ranges =
        pod && kind === "PersistentVolumeClaim" ? originsOf(pod, path).flatMap(({ range }) => range ?? []) : [];
      if (ranges.length === 0 || ranges.some(({ file, start }) => file === name?.file && start === name.start))
        return [];
      const user = siteOf(pod);
      const entry = user && entriesBelow(user.body).find(({ range }) => range.start === ranges[0]?.start);
      const canAsk =
        site && user?.module === site.module && childIn(site.body, "metadata") && !claim.address?.endsWith("]");
      return [
        canAsk && entry ? { range: entry.expression.range, text: `${site.resource.name}.metadata[0].name` } : undefined,
      ];
    });
  });
  return splices.every((each) => each !== undefined) ? splices : undefined;
}

/** Such as `metadata[0].name`. */
function argumentAt(site: Site, [block, name]: Path): string | undefined {
  const holder = childIn(site.body, String(block));
  return holder && typeof name === "string" ? `${block}[0].${spelt(holder, name)}` : undefined;
}

function ignoring({ body }: Site, ignored: readonly string[] | "all", comment: readonly string[]): Splice {
  const value = ignored === "all" ? ignored : `[${ignored.join(", ")}]`;
  const lifecycle = childIn(body, "lifecycle");
  const list = entryIn(lifecycle, "ignore_changes")?.expression;
  if (!lifecycle) return append(body, ["", `lifecycle ${literalOf([...comment, `ignore_changes = ${value}`])}`]);
  if (!list) return append(lifecycle, [...comment, `ignore_changes = ${value}`]);
  const first = list.kind === "tuple" ? list.items[0] : undefined;
  if (!first || ignored === "all") return { range: list.range, text: value };
  // At the front, where no comma has to go between an item and its comment.
  const second = lineEnd(list.range.file.text, list.range.start);
  return second <= first.range.start
    ? insertAt(list.range, second, ignored.map((each) => `${each},\n`).join(""))
    : insertAt(list.range, first.range.start, ignored.map((each) => `${each}, `).join(""));
}
