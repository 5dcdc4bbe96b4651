import type { Labels } from "../kube/selecting/pods.ts";
import { isPositive, satisfies } from "../kube/selecting/requirements.ts";
import type { Term } from "../kube/selecting/selections.ts";
import { hostLabels, type VirtualCluster } from "../kube/selecting/vcluster.ts";
import { Environments } from "./environments.ts";
import { either, isChanged, type Selector, type Side, type Sides, type Subject } from "./inventory.ts";
import { LabelIndex } from "./label-index.ts";
import { Namespaces, type Placement } from "./namespaces.ts";

/**
 * From best to worst. `assumed`: the labels match, and the namespace may. `faint`: likewise, but it asks for no label,
 * so nothing suggests that the two belong together. `open`: a symbol decides.
 */
const MATCHES = ["yes", "assumed", "faint", "open", "unlikely", "no"] as const;
export type Match = (typeof MATCHES)[number];

export interface Surroundings {
  readonly vcluster: VirtualCluster | undefined;
  hasDirectory(path: string): boolean;
}

/** Which side of the selector meets which side of the subject, and whether a vcluster's rewriting is ignored. */
export interface Viewpoint {
  readonly side: Side;
  readonly labelsFrom?: Side;
  readonly virtual?: boolean;
}

/** Every selector and everything selectable, before the change and after the apply. */
export class Matcher {
  readonly selectors: readonly Sides<Selector>[];
  readonly subjects: readonly Sides<Subject>[];
  readonly namespaces: Namespaces;
  readonly vcluster: VirtualCluster | undefined;
  readonly #index = new LabelIndex();
  readonly #environments: Environments;
  readonly #hostLabels = { before: new Map<Subject, Labels>(), after: new Map<Subject, Labels>() };

  constructor(
    selectors: readonly Sides<Selector>[],
    subjects: readonly Sides<Subject>[],
    { vcluster, hasDirectory }: Surroundings,
  ) {
    this.selectors = selectors;
    this.subjects = subjects;
    this.vcluster = vcluster;
    this.namespaces = new Namespaces(subjects);
    this.#environments = new Environments(hasDirectory);
    for (const entry of subjects.filter(({ home }) => home.source === "template")) {
      const { home, before, after } = entry;
      const views = (side: Side): Labels[] =>
        (vcluster ? [false, true] : [false]).map((onHost) => this.labelsOf(entry, side, onHost));
      const namespace = this.namespaces.find(either(entry).namespace, home);
      const isMoved = !before || !after || before.namespace !== after.namespace || (namespace && isChanged(namespace));
      this.#index.add(entry, views, isMoved ?? false);
    }
  }

  /** What a selector may select on one side or the other. */
  *candidates(selector: Sides<Selector>, { changedOnly = false } = {}): Generator<Sides<Subject>> {
    const within = this.staysHome(selector) ? selector.home : undefined;
    const seen = new Set<Sides<Subject>>();
    for (const side of new Set([selector.before, selector.after])) {
      const placed = side && this.isOnHost(selector) ? { ...side, terms: side.terms.map(anywhere) } : side;
      for (const subject of placed ? this.#index.candidates(placed, within, changedOnly) : []) {
        const applies = subject.home === selector.home || (!within && this.#appliesAbroad(selector, subject));
        if (applies && !seen.has(subject) && seen.add(subject)) yield subject;
      }
    }
  }

  /** New objects anywhere that the selector's labels fit, as when a workload moves to another template. */
  hasNewcomer(selector: Selector): boolean {
    const fits = ({ labels }: Subject): boolean => selector.terms.some((term) => satisfies(labels, term.labels));
    return [...this.#index.candidates(selector, undefined, false)].some(
      ({ before, after }) => !before && after && fits(after),
    );
  }

  match(selector: Sides<Selector>, subject: Sides<Subject>, viewpoint: Viewpoint): Match {
    const [selecting, selected] = [selector[viewpoint.side], subject[viewpoint.side]];
    if (!selecting || !selected || !selecting.targets.includes(selected.target)) return "no";
    const matches = selecting.terms.map((term) => this.matchTerm(selector, term, subject, viewpoint));
    return MATCHES.find((match) => matches.includes(match)) ?? "no";
  }

  matchTerm(selector: Sides<Selector>, term: Term, subject: Sides<Subject>, viewpoint: Viewpoint): Match {
    const { side, labelsFrom = side, virtual = false } = viewpoint;
    const fits = satisfies(this.labelsOf(subject, labelsFrom, this.isOnHost(selector) && !virtual), term.labels);
    const placement = fits === false ? "no" : this.placement(selector, term, subject, side);
    if (placement === "no" || placement === "unlikely") return placement;
    if (fits === undefined) return "open";
    if (placement === "yes") return placement;
    const isForAll = selector.home.source === "policy" && term.namespaces === "own";
    return isForAll || term.labels.some(isPositive) ? "assumed" : "faint";
  }

  placement(selector: Sides<Selector>, { namespaces }: Term, subject: Sides<Subject>, side: Side): Placement {
    // Every pod of a vcluster runs in one namespace of the host, and the settings do not name it.
    if (this.isOnHost(selector)) return namespaces === "own" || namespaces.length === 0 ? "yes" : "perhaps";
    const isLocal = subject.home === selector.home;
    const { namespace } = subject[side] ?? either(subject);
    if (namespaces !== "own") return this.namespaces.meets(namespaces, namespace, subject.home, side, isLocal);
    return this.namespaces.areSame(selector[side]?.namespace, namespace, isLocal ? subject.home : undefined);
  }

  isOnHost({ home }: Sides<Selector>): boolean {
    return this.vcluster !== undefined && home.source === "policy";
  }

  labelsOf(entry: Sides<Subject>, side: Side, onHost: boolean): Labels {
    const subject = entry[side];
    if (!subject || !onHost || !this.vcluster) return subject?.labels ?? {};
    const { labels, namespace = "default" } = subject;
    const seen =
      this.#hostLabels[side].get(subject) ??
      hostLabels(this.vcluster, labels, namespace, this.namespaces.labels(namespace, entry.home, side));
    this.#hostLabels[side].set(subject, seen);
    return seen;
  }

  /** A workspace's selectors are about that workspace, and a Service that has pods beside it is about those. */
  staysHome(selector: Sides<Selector>): boolean {
    const { home } = selector;
    if (home.isCoder) return true;
    if (either(selector).role !== "service" || home.source !== "template") return false;
    for (const side of ["before", "after"] as const) {
      const own = selector[side];
      for (const each of own ? this.#index.candidates(own, home, false) : []) {
        if (each.home === home && this.match(selector, each, { side }) !== "no") return true;
      }
    }
    return false;
  }

  #appliesAbroad(selector: Sides<Selector>, subject: Sides<Subject>): boolean {
    const { home } = selector;
    const environments = this.#environments;
    if (home.source === "policy") return true;
    if (environments.hasCopyOf(home, subject) || environments.hasSelector(subject.home, either(selector))) return false;
    return (
      home.source === "cluster" ||
      !environments.areParallel(home.deployment?.path ?? home.name, subject.home.deployment?.path ?? subject.home.name)
    );
  }
}

function anywhere({ labels }: Term): Term {
  return { labels, namespaces: [] };
}

export function isSelected(match: Match): boolean {
  return match === "yes" || match === "assumed";
}
