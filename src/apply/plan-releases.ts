import { code } from "../core/wording.ts";
import { differences } from "../kube/compare.ts";
import { editAt } from "../kube/defaults/edit.ts";
import { nameOf } from "../kube/manifest.ts";
import { sharedStart } from "../kube/names.ts";
import { type Change, type Plan, type PlannedDeployment, type Scenario, UPDATE } from "../model/plan.ts";
import { hasErrors, type Problem, type RenderedObject } from "../model/resource.ts";
import type { RendererName, TemplateDirectory } from "../model/template.ts";
import type { Later, Release } from "../tools/release.ts";
import type { Server } from "./api-server.ts";
import { creation, unchanged, update } from "./apply-object.ts";
import { changesBetween, isLasting } from "./apply-objects.ts";
import { destruction, storageClassesIn } from "./effects.ts";
import { notesOn } from "./notes.ts";
import type { Transfer } from "./transfers.ts";

/** One template, rendered on both sides. A side that does not exist has no releases. */
export interface Sides {
  readonly deployment: TemplateDirectory;
  readonly baseRenderer: RendererName | undefined;
  readonly base: readonly Release[];
  readonly head: readonly Release[];
}

const NOTHING: Release = { objects: [], problems: [], notes: [], later: [] };
const ANEW: Scenario = { id: "anew", kind: "event", phrase: "wherever it does not exist yet", unusual: true };

export function planTemplate(sides: Sides, transfer: Transfer, server: Server): PlannedDeployment {
  const { deployment, baseRenderer: renderer } = sides;
  const baseOf = (head: Release): Release | undefined => sides.base.find(({ name }) => name === head.name);
  const heads = sides.head.length > 0 ? sides.head.map((head) => excused(head, baseOf(head))) : [NOTHING];
  const updates = heads.map((head, index) => {
    const base = baseOf(head) ?? (index === 0 ? sides.base[0] : undefined);
    const stayed = (base?.objects ?? []).filter(({ manifest }) => !transfer.left.has(server.identityOf(manifest)));
    const comparison = {
      renderer,
      before: index === 0 ? [...stayed, ...transfer.arrived] : stayed,
      after: head.reapplied ?? head.objects,
      baseHasGaps: lacksMore(base, head),
      headHasGaps: lacksMore(head, base),
    };
    const changes = hasErrors(head) ? [] : changesBetween(comparison, server);
    const plan = planOf(scenarioOf(head, index), changes, [...head.problems, ...doubtsOfBase(base, head)]);
    return { plan, base, notes: hasErrors(head) ? [] : [...head.notes, ...notesOn(changes, base, head, server)] };
  });
  const [first, ...variants] = updates.map(({ plan }) => plan);
  const isGone = deployment.removed && renderer === "helm";
  return {
    deployment,
    update: first ?? planOf(UPDATE, [], []),
    others: [
      ...variants,
      ...anew(first, server),
      ...heads.flatMap((head, index) => eventsOf(head, scenarioOf(head, index), server)),
    ],
    notes: [
      ...(isGone ? ["The chart is removed. Its releases stay installed, and nothing is destroyed."] : []),
      ...transfer.notes,
      ...new Set(updates.flatMap(({ notes }) => notes)),
    ],
    baseline: (ids) =>
      updates
        .flatMap(({ plan: { scenario }, base = sides.base[0] ?? NOTHING }, index) => {
          const arrived = index === 0 ? transfer.arrived : [];
          const [before, after] = [base.objects, base.reapplied ?? base.objects].map((own) => [...own, ...arrived]);
          const changes = changesBetween({ renderer, before: before ?? [], after: after ?? [] }, server.earlier);
          return [planOf(scenario, changes, []), ...eventsOf(base, scenario, server.earlier)];
        })
        .filter(({ scenario }) => scenario === UPDATE || ids.has(scenario.id)),
  };
}

/** A values file that did not render by itself in base either is only a layer of some release. */
function excused(head: Release, base: Release | undefined): Release {
  if (!head.isGuess || !hasErrors(head) || (base && !hasErrors(base))) return head;
  const note = `${code(head.name ?? "")} does not render by itself, so it is not checked. Name its release under \`value-sets\` in the settings.`;
  return { ...NOTHING, name: head.name, isBlank: true, notes: [note] };
}

/** Gaps that both sides have hide the same objects, and leave the rest comparable. */
function lacksMore(side: Release | undefined, other: Release | undefined): boolean {
  if (!side) return false;
  return side.isBlank === true || side.problems.some((problem) => problem.type === "error" || !isAmong(problem, other));
}

/** A base that is broken was never applied, but one that only could not be read here was. */
function doubtsOfBase(base: Release | undefined, head: Release): Problem[] {
  if (head.problems.length > 0) return [];
  return (base?.problems ?? [])
    .filter(({ type }) => type === "undecidable" || base?.isUnread)
    .map(({ message, remedy }) => ({ type: "undecidable", message: `In base: ${message}`, remedy, range: undefined }));
}

function isAmong(problem: Problem, side: Release | undefined): boolean {
  return side?.problems.some(({ message }) => message === problem.message) ?? false;
}

function scenarioOf({ name }: Release, index: number): Scenario {
  if (index === 0 || name === undefined) return UPDATE;
  return { id: `values ${name}`, kind: "variant", phrase: `with the values ${code(name)}` };
}

/** The objects whose update passes with a value that a new one could not have. */
function anew(plan: Plan | undefined, server: Server): Plan[] {
  const spared = (plan?.changes ?? []).flatMap(({ after, defects }) =>
    after && server.defectsOf(after.manifest).length > defects.length ? creation(after, server) : [],
  );
  return spared.length > 0 ? [planOf(ANEW, spared, [])] : [];
}

function eventsOf(release: Release, { id, kind, phrase }: Scenario, server: Server): Plan[] {
  return release.later.map((later) => {
    const own = kind === "update" ? later : { id: `${later.id}, ${id}`, phrase: `${later.phrase}, ${phrase}` };
    return planOf({ id: own.id, kind: "event", phrase: own.phrase }, changesOf(later, server), []);
  });
}

/** Here an object is followed through a change of its name. */
function changesOf({ pairs }: Later, server: Server): Change[] {
  const context = storageClassesIn(pairs.map(([before]) => before));
  return pairs
    .filter(([before]) => isLasting(before))
    .map(([before, after]): Change => {
      if (server.identityOf(before.manifest) === server.identityOf(after.manifest)) {
        return update(before, after, server, context);
      }
      const fields = differences(before.manifest, after.manifest).map(({ path, certain }) => {
        const isIdentity = path[0] === "metadata" && (path[1] === "name" || path[1] === "namespace");
        return { path, certain, effect: isIdentity ? ("replace" as const) : ("update" as const) };
      });
      const renamed = { ...unchanged(before, after, server), after: underStem(before, after) };
      return { ...renamed, ...destruction(before, []), action: "replace", fields };
    });
}

/** Named by the part of its name that stays, so that the same object is recognised in base and in head. */
function underStem(before: RenderedObject, after: RenderedObject): RenderedObject {
  const name = sharedStart(nameOf(before.manifest), nameOf(after.manifest));
  return {
    manifest: editAt(after.manifest, "metadata", (metadata) => ({ ...metadata, name })),
    trace: after.trace,
    get location() {
      return after.location;
    },
  };
}

function planOf(scenario: Scenario, changes: readonly Change[], problems: readonly Problem[]): Plan {
  return { scenario, applier: "kubectl", changes, problems };
}
