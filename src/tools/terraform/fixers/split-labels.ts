import { textOf } from "../../../core/source-range.ts";
import type { Attribute, Expression } from "../../../hcl/syntax.ts";
import type { Fixer, Proposal, Splice } from "../../../model/fixer.ts";
import { readsSame } from "../editing/containers.ts";
import { localNamed, partsOf, podLabelsLocal } from "../editing/locals.ts";
import { podLabelsOf, selectorLabelsOf } from "../editing/selector.ts";
import { type Site, siteOf, sitesIn } from "../editing/site.ts";
import { undo } from "../editing/undo.ts";

/** A local that feeds the selector gets its old value back, and what was added to it goes to the pods alone. */
export const splitLabels: Fixer = ({ change }) => {
  const [old, site] = [siteOf(change?.before), siteOf(change?.after)];
  const [oldSelector, selector] = [old && selectorLabelsOf(old), site && selectorLabelsOf(site)];
  if (!old || !site || !oldSelector || !selector) return [];
  const oldValue = localNamed(oldSelector, old.module)?.expression ?? oldSelector;
  return partsOf(selector, site.module).flatMap((part) => {
    const local = localNamed(part, site.module);
    // A local that the change brings or renames stands for the old selector as a whole.
    const was = local && (old.module.locals.get(local.name)?.expression ?? (part === selector && oldValue));
    return local && was && !readsSame(local.expression.range, was.range) ? split(site, local, was) : [];
  });
};

function split(site: Site, local: Attribute, was: Expression): Proposal[] {
  const { splices, additions } = undo(local.expression, was);
  if (additions.length === 0) return [splices];
  const old = `local.${local.name}`;
  // In the second order, old values win over changed ones.
  return [
    [old, ...additions],
    [...additions, old],
  ].map((parts) => {
    const pods = podLabelsLocal(site, local, `merge(${parts.join(", ")})`);
    return [
      ...splices,
      ...pods.splices,
      ...sitesIn(site.module).flatMap((each) => redirect(each, local, pods.reference)),
    ];
  });
}

/** Pods that had the additions by way of the local keep them. */
function redirect(site: Site, local: Attribute, reference: string): Splice[] {
  const { module } = site;
  const [labels, selector] = [podLabelsOf(site), selectorLabelsOf(site)];
  const uses = labels ? partsOf(labels, module).filter((part) => localNamed(part, module) === local) : [];
  if (!labels || uses.length === 0) return [];
  const selectorParts = selector ? partsOf(selector, module) : [];
  const own = uses.filter((use) => !selectorParts.includes(use));
  if (own.length > 0) return own.map(({ range }) => ({ range, text: reference }));
  return [{ range: labels.range, text: `merge(${reference}, ${textOf(labels.range)})` }];
}
