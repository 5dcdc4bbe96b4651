import type { Path } from "../../../core/json.ts";
import type { Expression } from "../../../hcl/syntax.ts";
import type { Fixer, Splice } from "../../../model/fixer.ts";
import { entryIn, type Literal } from "../editing/containers.ts";
import { cut } from "../editing/edit.ts";
import { entryFeeding, literalsOf } from "../editing/locals.ts";
import { addToMetadata } from "../editing/metadata.ts";
import { entryAt, podPathOf, type Site, siteOf, sitesIn } from "../editing/site.ts";

/** An object, or the pod template in one. */
interface Bearer {
  readonly site: Site;
  readonly path: Path;
}

/** A label whose value no label may have becomes an annotation, on all that carried it. */
export const labelToAnnotation: Fixer = ({ change, plan, subjects: [key] = [] }) => {
  const site = siteOf(change?.after);
  // A label that is legal for nearly everyone may well be selected on.
  if (!site || key === undefined || plan.scenario.unusual) return [];
  const holding = (bearer: Bearer): Literal[] =>
    literalsOf(mapOf(bearer, "labels"), site.module).filter((literal) => entryIn(literal, key));
  const cuts = new Map(
    bearersOf(site)
      .flatMap(holding)
      .map((literal) => [literal, cut(literal, ({ name }) => name === key)]),
  );
  const additions = sitesIn(site.module)
    .flatMap(bearersOf)
    .flatMap((bearer): (Splice | undefined)[] => {
      const lines = holding(bearer).flatMap((literal) => cuts.get(literal)?.lines.slice(-1) ?? []);
      if (lines.length === 0 || entryFeeding(mapOf(bearer, "annotations"), site.module, key)) return [];
      return addToMetadata(bearer.site, bearer.path, "annotations", lines.slice(-1)) ?? [undefined];
    });
  const isWhole = cuts.size > 0 && additions.every((splice) => splice !== undefined);
  return isWhole ? [[...[...cuts.values()].flatMap(({ splices }) => splices), ...additions]] : [];
};

function bearersOf(site: Site): Bearer[] {
  const pods = podPathOf(site);
  return [{ site, path: [] }, ...(pods?.length ? [{ site, path: pods }] : [])];
}

function mapOf({ site, path }: Bearer, name: string): Expression | undefined {
  return entryAt(site, [...path, "metadata", name])?.expression;
}
