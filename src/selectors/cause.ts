import { showText } from "../core/symbolic.ts";
import { NAMESPACE_NAME, oneOf, type Requirement, satisfies, showRequirement } from "../kube/selecting/requirements.ts";
import { hostKey, syncSetting } from "../kube/selecting/vcluster.ts";
import type { Cause } from "../model/reach.ts";
import { either, labelOf, type Selector, type Side, type Sides, type Subject } from "./inventory.ts";
import type { Matcher } from "./match-selectors.ts";

/** Why a selector misses a subject on one side. Of several alternatives, the one that comes closest is explained. */
export function causeOf(
  matcher: Matcher,
  selector: Sides<Selector>,
  subject: Sides<Subject>,
  side: Side,
): Cause | undefined {
  const selecting = selector[side];
  if (!selecting) return undefined;
  const onHost = matcher.isOnHost(selector);
  const labels = matcher.labelsOf(subject, side, onHost);
  const other = side === "after" ? "before" : "after";
  const misses = selecting.terms.map((term, at) => {
    const shown = selecting.shown[at] ?? term;
    const unmet = shown.labels.filter((_, index) => satisfies(labels, term.labels.slice(index, index + 1)) !== true);
    const matched = ["yes", "assumed", "faint"].includes(matcher.matchTerm(selector, term, subject, { side: other }));
    const isMisplaced = ["no", "unlikely"].includes(matcher.placement(selector, term, subject, side));
    return { term, shown, unmet, distance: matched ? -1 : unmet.length + Number(isMisplaced) };
  });
  const closest = misses.sort((a, b) => a.distance - b.distance)[0];
  if (!closest) return undefined;
  const { annotations } = either(subject);
  const wanted = closest.unmet.find(({ key }) => annotations.includes(key)) ?? closest.unmet[0];
  if (wanted) {
    const real = closest.term.labels[closest.shown.labels.indexOf(wanted)] ?? wanted;
    const isRewritten = onHost && satisfies(matcher.labelsOf(subject, side, false), [real]) === true;
    const { vcluster } = matcher;
    const { refused, target } = either(subject);
    const inside = Object.keys({ ...subject.before?.labels, ...subject.after?.labels });
    const key = inside.find((each) => onHost && vcluster && hostKey(vcluster.name, each) === real.key) ?? real.key;
    return {
      ...labelCause(target === "pods" ? "pods" : "object", wanted, subject, key),
      isRefused: refused !== undefined && satisfies(refused, [real]) === true,
      ...(isRewritten &&
        vcluster && { host: { key: hostKey(vcluster.name, real.key), setting: syncSetting(vcluster, real.key) } }),
    };
  }
  const { namespaces } = closest.term;
  const { namespace } = subject[side] ?? either(subject);
  const known = matcher.namespaces.labels(namespace, subject.home, side);
  const at = namespaces === "own" ? -1 : namespaces.findIndex((each) => satisfies(known, [each]) !== true);
  const requirement = closest.shown.namespaces === "own" ? undefined : closest.shown.namespaces[at];
  if (requirement && requirement.key !== NAMESPACE_NAME) {
    return labelCause("namespace", requirement, matcher.namespaces.find(namespace, subject.home));
  }
  const [before, after] = [subject.before, subject.after].map((each) => each && (each.shownNamespace ?? "default"));
  const place = requirement ?? oneOf(NAMESPACE_NAME, [selecting.shownNamespace ?? "default"]);
  return { ...labelCause("namespace", place, undefined), before, after };
}

function labelCause(of: Cause["of"], wanted: Requirement, holder: Sides<Subject> | undefined, key = wanted.key): Cause {
  const [before, after] = [holder?.before, holder?.after].map((each) => labelOf(each?.shown, key));
  const isAnnotation = after === undefined && (holder?.after?.annotations.includes(key) ?? false);
  return { of, key: showText(key), wanted: showRequirement(wanted), before, after, isAnnotation, isRefused: false };
}

/** Undefined for a selector that selects nothing, whatever the labels. */
export function selectorText({ shown }: Selector): string | undefined {
  if (shown.length === 0) return undefined;
  const texts = shown.map(({ labels, namespaces }) => {
    const where =
      namespaces === "own" || namespaces.length === 0
        ? ""
        : `in namespaces with ${namespaces.map(showRequirement).join()}`;
    return `${labels.map(showRequirement).join()} ${where}`.trim();
  });
  return texts.includes("") ? "" : texts.join(" or ");
}
