/** Follows a deployment's references into the rest of the repository, rendering only the templates that may matter. */

import { brokenReferencesIn, type Held, mayMakeObjects, type Neighbour } from "../apply/broken-references.ts";
import { withBrokenReferences } from "../apply/effects.ts";
import type { Clue } from "../apply/reference-clues.ts";
import { SetupError } from "../core/errors.ts";
import type { JsonObject } from "../core/json.ts";
import { memoized, remembered } from "../core/memo.ts";
import { code, listOf } from "../core/wording.ts";
import type { Context } from "../deployers/deployer.ts";
import { findDeployments, MOST_OF_ONE_TEMPLATE, quotaOf } from "../deployers/find-deployments.ts";
import { isDeclaration } from "../deployers/mentions.ts";
import { renderDeployments } from "../deployers/render-deployments.ts";
import { podTemplatePath } from "../kube/workloads.ts";
import { isUpdate } from "../model/change-queries.ts";
import { type Deployment, declaredName, deploymentLabel } from "../model/deployment.ts";
import type { Gap } from "../model/gap.ts";
import type { Plan, PlannedDeployment } from "../model/plan.ts";
import { hasErrors, type RenderedObject, type Rendering } from "../model/resource.ts";
import { search } from "../selectors/search.ts";
import { withTracesOnly } from "../selectors/source-location.ts";
import { isFixture } from "../source/fixtures.ts";
import { parentOf } from "../source/paths.ts";
import { chartFileIn } from "../tools/helm/find-charts.ts";

/** A name such as `app` is in many files, and each may cost a rendering. */
const MOST_FILES = 30;

interface Nearby extends Neighbour {
  readonly deployment: Deployment;
}

interface Surroundings {
  readonly neighbours: readonly Nearby[];
  /** Those that could not be rendered. */
  readonly unread: readonly string[];
  /** The templates of which only some deployments were rendered. */
  readonly sampled: readonly string[];
}

export async function followReferences(
  planned: PlannedDeployment,
  clues: readonly Clue[],
  context: Context,
): Promise<PlannedDeployment> {
  const { deployment, update } = planned;
  const { path, basePath } = deployment;
  const isOwn = (directory: string): boolean => [path, basePath].includes(directory);
  const isLodged = isLodger(deployment, context);
  const files = filesWith(clues, context, (file) => (isOwn(parentOf(file)) && !isLodged) || isFixture(file));
  // Other deployments of the same template are other environments.
  const isEnvironment = ({ deployment: other }: Nearby): boolean =>
    isOwn(other.path) && (!(isLodged || isLodger(other, context)) || declaredName(other) === declaredName(deployment));
  const apart = (all: readonly Nearby[]): Neighbour[] =>
    [...new Map(all.map((each) => [each.label, each])).values()].filter((each) => !isEnvironment(each));

  const mentioning = await remembered(surveyed(context), files.join("\n"), () =>
    deploymentsReading(files.slice(0, MOST_FILES), context, MOST_OF_ONE_TEMPLATE),
  );
  const isBroken = brokenReferencesIn(update, path, apart(mentioning.neighbours)).length > 0;
  // What takes a target's place need not spell out its name, but it is part of the change.
  const changed = isBroken ? (await changedDeployments(context)).neighbours : [];
  const neighbours = apart([...mentioning.neighbours, ...changed]);
  const gaps = gapsOf(mentioning, files.length - MOST_FILES);
  const follow = (plan: Plan): Plan =>
    isUpdate(plan) && neighbours.length > 0 ? withBrokenReferences(plan, path, neighbours) : plan;
  return {
    ...planned,
    update: { ...follow(update), gaps: [...update.gaps, ...gaps] },
    others: planned.others.map(follow),
  };
}

/** A release whose `path` is only where it is declared. What else that directory holds is deployed beside it. */
function isLodger({ renderer, parent, path }: Deployment, { pair }: Context): boolean {
  return renderer === "helm" && parent !== undefined && ![pair.base, pair.head].some((tree) => chartFileIn(tree, path));
}

function filesWith(clues: readonly Clue[], { pair }: Context, skips: (file: string) => boolean): string[] {
  const fits = ({ word, beside }: Clue, words: ReadonlySet<string>): boolean =>
    words.has(word) && [...words].some((each) => beside.test(each));
  const marks = [...new Set(clues.map(({ word }) => word))].filter((word) => word !== "");
  const accepts = (words: ReadonlySet<string>): boolean =>
    !words.has("coder_agent") && clues.some((clue) => fits(clue, words));
  return marks.length > 0 ? search(pair.head, { marks, accepts }, skips) : [];
}

/** The environments of one template ask about the same files. */
const surveyed = memoized((_: Context) => new Map<string, Promise<Surroundings>>());

const changedDeployments = memoized((context: Context) => deploymentsReading([...context.pair.changed], context));

/** The deployments that read these files are those that an edit to them would touch. */
async function deploymentsReading(files: readonly string[], context: Context, most = Infinity): Promise<Surroundings> {
  const [neighbours, unread]: [Nearby[], string[]] = [[], []];
  if (files.length === 0) return { neighbours, unread, sampled: [] };
  const { admits, sampled } = quotaOf(most);
  const asIfEdited = { ...context, pair: { ...context.pair, changed: new Set(files) } };
  const heldIn = (side: Rendering | undefined): Held[] =>
    (side?.objects ?? []).map((object) => ({
      object: detached(object),
      podTemplate: podTemplatePath(object.manifest, context.settings.podTemplates),
    }));
  try {
    const start = { ...(await findDeployments(asIfEdited)), admits };
    for await (const { deployable, base, head } of renderDeployments(start, asIfEdited)) {
      const [label, { path }] = [deploymentLabel(deployable.deployment), deployable.deployment];
      if (head && hasErrors(head)) unread.push(label);
      else
        neighbours.push({
          deployment: deployable.deployment,
          label,
          path,
          before: heldIn(base),
          after: heldIn(head),
          hidesObjects: hidesMore(base, head),
        });
    }
  } catch (error) {
    // A tool that only another template needs must not stop the check.
    if (!(error instanceof SetupError)) throw error;
    unread.push(...new Set(files.map(parentOf)));
  }
  return { neighbours, unread, sampled: sampled() };
}

function hidesMore(base: Rendering | undefined, head: Rendering | undefined): boolean {
  // What a declaration makes is rendered as a deployment of its own.
  const isMaker = (manifest: JsonObject): boolean => mayMakeObjects(manifest) && !isDeclaration(manifest);
  const makersIn = (side: Rendering | undefined): string[] => [
    ...(side?.gaps ?? []).flatMap(({ mayHideObjects, reason, inputs }) => (mayHideObjects ? reason + inputs : [])),
    ...(side?.objects ?? []).flatMap(({ manifest }) => (isMaker(manifest) ? JSON.stringify(manifest) : [])),
  ];
  const known = new Set(makersIn(base));
  return makersIn(head).some((each) => !known.has(each));
}

/** A Terraform object would hold on to its whole evaluation. */
function detached(object: RenderedObject): RenderedObject {
  const copy = withTracesOnly(object, [["metadata", "name"]]);
  return copy && copy !== object ? { ...copy, manifest: object.manifest } : object;
}

function gapsOf({ unread, sampled }: Surroundings, skipped: number): Gap[] {
  const reasons = [
    unread.length > 0 &&
      `References from ${listOf(unread.map(code))} are not followed, because they could not be rendered.`,
    sampled.length > 0 &&
      `References are followed into only ${MOST_OF_ONE_TEMPLATE} of the deployments of ${listOf(sampled.map(code))}.`,
    skipped > 0 &&
      `References are followed into only ${MOST_FILES} of the ${MOST_FILES + skipped} other files that may hold one.`,
  ];
  return reasons.flatMap((reason) =>
    reason ? { reason, range: undefined, mayHideObjects: false, isLeftAlone: true } : [],
  );
}
