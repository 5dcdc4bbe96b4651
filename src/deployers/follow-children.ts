/** Decides which children are rendered and in what order, and which templates they account for. */

import { isIncluded } from "../config/settings.ts";
import { LimitError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { remembered } from "../core/memo.ts";
import { compareText, replaceSymbols } from "../core/symbolic.ts";
import { code } from "../core/wording.ts";
import { asText } from "../kube/values.ts";
import { deploymentLabel, type Side } from "../model/deployment.ts";
import { hasErrors } from "../model/resource.ts";
import { ancestorsOf, isBelow, resolveInside } from "../source/paths.ts";
import { definingFiles, manifestRendererOf } from "../tools/find-templates.ts";
import { failure } from "../tools/release.ts";
import { namesStage } from "../tools/stages.ts";
import { renderOnBaseline } from "./baselines.ts";
import { deployableOf } from "./child-deployment.ts";
import {
  type ChildPair,
  childOf,
  childPairsOf,
  clusterOf,
  type Declared,
  fingerprintOf,
  isRedeclared,
  joinMoved,
  lineageOf,
  mayDeployItsParent,
  type Parent,
  withRenames,
} from "./children.ts";
import { knownStartOf } from "./content.ts";
import type { Context, Deployable, ReadDeployment, RenderedDeployment } from "./deployer.ts";
import type { Start } from "./find-deployments.ts";
import { placesReading } from "./find-parents.ts";
import { hasDefaultName } from "./helmfile/find-helmfiles.ts";
import { KUBECTL_POLICY } from "./kubectl/policy.ts";
import { declaringFiles } from "./mentions.ts";
import { renderedReleases } from "./rendered-releases.ts";

const SIDES: readonly Side[] = ["base", "head"];

export class ChildWalk {
  readonly #start: Start;
  readonly #context: Context;
  readonly #leads: ReadonlySet<string>;
  /** The files that make up the templates which were asked for by name. */
  readonly #wantedFiles: ReadonlySet<string>;
  /** The directories that hold a changed declaration. What deploys one may be where a child moves from or to. */
  readonly #declaringPlaces: ReadonlySet<string>;
  readonly #places = new Map<Side, Promise<ReadonlySet<string>>>();
  readonly #edited = new Map<Side, Promise<ReadonlySet<string>>>();
  readonly #seen = new Set<string>();
  readonly #labels = new Set<string>();
  readonly #read: ReadDeployment[] = [];
  /** Those whose values are a guess. They do not show that a chart's other values files are unused. */
  readonly #guessed = new Set<ReadDeployment>();
  readonly #reported: { read: ReadDeployment; rendered: RenderedDeployment; child: Declared }[] = [];
  #pending: ChildPair[] = [];

  constructor(start: Start, context: Context) {
    this.#start = start;
    this.#context = context;
    this.#leads = start.leads ?? context.pair.changed;
    const declaring = SIDES.flatMap((side) => declaringFiles(context.pair[side]).manifests);
    this.#declaringPlaces = new Set(declaring.filter((file) => context.pair.changed.has(file)).flatMap(ancestorsOf));
    this.#wantedFiles = new Set([...start.wanted].flatMap((each) => this.#filesOf(each, "head")));
  }

  async add(parent: Parent): Promise<void> {
    this.#pending.push(...(await childPairsOf(parent, this.#context)));
  }

  /** Until `isLast`, a child that only one side has may yet turn up under another parent, so it waits if it can. */
  async renderChildren({ isLast }: { readonly isLast: boolean }): Promise<void> {
    const turns: ((pair: ChildPair) => boolean)[] = [
      mayDeployItsParent,
      (pair) => childOf(pair).onlyDeclares === true,
      ({ base, head }) => base !== undefined && head !== undefined,
      (pair) => childOf(pair).places.some((place) => this.#declaringPlaces.has(place)),
      (pair) => childOf(pair).places.length > 0 && childOf(pair).renderer !== "helm",
      (pair) => childOf(pair).places.length > 0,
      () => isLast,
    ];
    for (;;) {
      const pending = withRenames(joinMoved(this.#pending));
      const turn = turns.find((each) => pending.some(each));
      if (!turn) return;
      const parents = await Promise.all(pending.filter(turn).map((pair) => this.#render(pair)));
      // A template that turns out to deploy itself declares the same children again, under its real deployer.
      const defaults = new Set(pending.map((pair) => childOf(pair).parent).filter(({ above }) => !above));
      const replaced = new Set([...defaults].filter(({ rendered }) => this.deploys(rendered.deployable)));
      this.#pending = pending.filter((pair) => !turn(pair) && !replaced.has(childOf(pair).parent));
      for (const parent of parents) if (parent) await this.add(parent);
    }
  }

  /** Whether children deploy this template on each side that has it, so that its default deployment is not needed. */
  deploys(deployable: Deployable): boolean {
    if (deployable.deployment.renderer === "terraform") return false;
    const files = SIDES.flatMap((side) => this.#filesOf(deployable, side).map((file) => ({ file, side })));
    const relevant =
      deployable.deployment.renderer === "yaml" ? files.filter(({ file }) => this.#leads.has(file)) : files;
    const { name, path } = deployable.deployment;
    const valuesFile = name === undefined ? undefined : (resolveInside(path, name) ?? name);
    // Whoever edits the values for `prod`, which no child reads, has some other way of deploying them.
    const speaksFor = (child: ReadDeployment): boolean =>
      valuesFile === undefined ||
      !(this.#guessed.has(child) || this.#isEditedStage(valuesFile)) ||
      child.reads(new Set([valuesFile]));
    const children = this.#read.filter(speaksFor);
    const isRead = ({ file, side }: (typeof files)[number]): boolean => {
      const one = new Set([file]);
      return children.some((child) => child.reads(one, side));
    };
    return relevant.length > 0 && relevant.every(isRead);
  }

  /** The children that the change touches, and a word on each edited template whose edit none of them runs. */
  async reported(): Promise<RenderedDeployment[]> {
    const { changed } = this.#context.pair;
    const unused = new Map<string, RenderedDeployment>();
    for (const deployable of this.#start.groups.flat().filter((each) => this.deploys(each))) {
      const files = new Set(SIDES.flatMap((side) => this.#filesOf(deployable, side)));
      if (this.#read.some((child) => child.reads(files) && child.reads(changed))) continue;
      if (this.#reported.some(({ read }) => read.reads(files))) continue;
      if (!(await deployable.read(this.#context)).reads(changed)) continue;
      const deployment = { ...deployable.deployment, name: undefined };
      unused.set(
        deployment.path,
        renderedReleases({ ...deployable, deployment }, this.#context, {
          ...{ base: [], head: [], policy: { base: KUBECTL_POLICY, head: KUBECTL_POLICY } },
          notes: ["No deployment in the repository uses the edited files, so nothing that runs changes."],
        }),
      );
    }
    return [...this.#withoutStandIns(), ...unused.values()];
  }

  /** A template may have been taken for a root before its deployer was found. Its children then came up twice. */
  #withoutStandIns(): RenderedDeployment[] {
    const isStandIn = ({ parent }: Declared): boolean => !parent.above && this.deploys(parent.rendered.deployable);
    const idOf = ({ name, path }: Declared): string => deploymentLabel({ name, path });
    const real = new Set(this.#reported.flatMap(({ child }) => (isStandIn(child) ? [] : idOf(child))));
    return this.#reported
      .filter(({ child }) => !isStandIn(child) || !real.has(idOf(child)))
      .map(({ rendered }) => rendered);
  }

  async #render(pair: ChildPair): Promise<Parent | undefined> {
    const { pair: trees, settings } = this.#context;
    const { name, parent, path, places, renderer, inputs, onlyDeclares, unfollowed = [] } = childOf(pair);
    const lineage = lineageOf(parent);
    if (lineage.some(({ cluster, childName }) => childName === name && cluster === clusterOf(pair))) return undefined;
    const isWanted = renderer === "helm" && (this.#start.wantsValues?.(asText(inputs)) ?? false);
    if (!isRedeclared(pair) && !isWanted && !(await this.#mayReadLeads(pair))) return undefined;
    const fingerprint = fingerprintOf(pair);
    if (this.#seen.has(fingerprint) || this.#seen.size > LIMITS.instances) return undefined;
    this.#seen.add(fingerprint);
    const isPastLimit = lineage.length > LIMITS.moduleDepth || this.#seen.size > LIMITS.instances;
    const read = await deployableOf(isPastLimit ? pastLimit(pair) : pair, this.#uniqueName(pair)).read(this.#context);
    const isTouched =
      isRedeclared(pair) || isWanted || read.reads(trees.changed) || (await this.#editsUnfollowed(pair));
    const isReported =
      isPastLimit ||
      (this.#start.wanted.size > 0
        ? read.reads(this.#wantedFiles) || (isTouched && parent.isReported)
        : isTouched && isIncluded(settings, path));
    const isNeighbour = isReported && !isRedeclared(pair) && !isWanted;
    if (isNeighbour && this.#start.admits?.(places[0] ?? path) === false) return undefined;
    const isFromDefaults = lineage.some(isChartWithDefaults);
    const isNeeded = isReported || isTouched || isFromDefaults || onlyDeclares || read.reads(this.#leads);
    const rendered = isNeeded ? await renderOnBaseline(read, this.#context) : undefined;
    // A chart's defaults may be blanks that a pipeline fills in. A child that they never could have installed is not real.
    const isBroken = SIDES.every((side) => rendered?.[side] && hasErrors(rendered[side]));
    if (isFromDefaults && isBroken && isCheckedAnyway(pair, read, trees.changed)) return undefined;
    this.#read.push(read);
    if (isFromDefaults || unfollowed.length > 0) this.#guessed.add(read);
    if (rendered && isReported) this.#reported.push({ read, rendered, child: childOf(pair) });
    // What it declares is its parent's as far as the cluster goes, so that a child may move in or out of it.
    const cluster = onlyDeclares ? parent.cluster : clusterOf(pair);
    return rendered && { rendered, above: parent, cluster, childName: name, isReported };
  }

  async #mayReadLeads(pair: ChildPair): Promise<boolean> {
    for (const side of SIDES) {
      const places = await remembered(this.#places, side, () =>
        placesReading(this.#leads, this.#context.pair[side], this.#context),
      );
      if (pair[side]?.places.some((place) => places.has(knownStartOf(place)))) return true;
    }
    return false;
  }

  async #editsUnfollowed(pair: ChildPair): Promise<boolean> {
    const { pair: trees } = this.#context;
    for (const side of SIDES) {
      // A place that is wholly unknown could be anything, and would make every change inconclusive.
      const unfollowed = (pair[side]?.unfollowed ?? []).filter((place) => /[^/]/.test(replaceSymbols(place, () => "")));
      if (unfollowed.length === 0) continue;
      const files = new Set([...trees.changed].filter((path) => !path.endsWith(".md")));
      const edited = [
        ...(await remembered(this.#edited, side, () => placesReading(files, trees[side], this.#context))),
      ];
      if (unfollowed.some((place) => edited.some((each) => compareText(place, each) !== "different"))) return true;
    }
    return false;
  }

  /** Two clusters may deploy one directory under one name. */
  #uniqueName(pair: ChildPair): string {
    const { name, path, parent } = childOf(pair);
    const environment = lineageOf(parent).at(-1)?.rendered.deployable.deployment.name;
    const names = [
      environment === undefined || hasDefaultName(environment) ? name : `${name} with ${environment}`,
      `${name} in ${clusterOf(pair)}`,
      `${name} of ${deploymentLabel(parent.rendered.deployable.deployment)}`,
    ];
    const unique =
      names.find((each) => !this.#labels.has(deploymentLabel({ path, name: each }))) ?? `${name} ${this.#labels.size}`;
    this.#labels.add(deploymentLabel({ path, name: unique }));
    return unique;
  }

  #isEditedStage(file: string): boolean {
    const { base, head, changed } = this.#context.pair;
    return changed.has(file) && base.has(file) && head.has(file) && namesStage(file);
  }

  #filesOf({ deployment: { renderer, path, basePath } }: Deployable, side: Side): string[] {
    const directory = side === "base" ? basePath : path;
    if (directory === undefined) return [];
    const tree = this.#context.pair[side];
    // A directory of plain YAML may have been an overlay in base.
    return definingFiles(
      tree,
      renderer === "yaml" ? (manifestRendererOf(tree, directory) ?? renderer) : renderer,
      directory,
    );
  }
}

/** Whether the default check of the directory that a child deploys sees all that the change does to the child. */
function isCheckedAnyway(pair: ChildPair, read: ReadDeployment, changed: ReadonlySet<string>): boolean {
  const { path, places } = childOf(pair);
  const elsewhere = [...changed].filter((file) => !places.includes(path) || !isBelow(file, path));
  return !isRedeclared(pair) && !read.reads(new Set(elsewhere));
}

function isChartWithDefaults({ above, rendered }: Parent): boolean {
  const { renderer, name } = rendered.deployable.deployment;
  return !above && renderer === "helm" && name === undefined;
}

function pastLimit(pair: ChildPair): ChildPair {
  const child = childOf(pair);
  const limit = `${LIMITS.instances} deployments, nested at most ${LIMITS.moduleDepth} deep`;
  const error = new LimitError(`${code(child.name)} is past the limit of ${limit}.`);
  return { head: { ...child, load: () => async () => [failure(error, child.declaration.location)] } };
}
