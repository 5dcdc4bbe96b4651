/** What a deployer gives the flows. `deployers.ts` lists the deployers. */
import type { ClusterFacts } from "../apply/cluster-facts.ts";
import type { ReleasePair } from "../apply/plan-releases.ts";
import type { ApplyPolicy } from "../apply/policy.ts";
import type { Settings } from "../config/settings.ts";
import type { Json, JsonObject } from "../core/json.ts";
import type { Deployment, RendererName, Side } from "../model/deployment.ts";
import type { Operation, PlannedDeployment } from "../model/plan.ts";
import type { RenderedObject, Rendering } from "../model/resource.ts";
import type { Tree, TreePair } from "../source/tree.ts";
import type { Loaded, Request } from "../tools/release.ts";

/** The change that is being checked. */
export interface Context {
  readonly pair: TreePair;
  readonly settings: Settings;
  /** Decides what may be fetched. It stays the real base while `pair.base` is an older commit. */
  readonly trusted: Tree;
  /** From a live cluster. */
  readonly crds: readonly JsonObject[];
  /** A new template is asked for its deployer's standard labels even if no other template has them. */
  readonly wantsStandardLabels?: boolean;
}

/** A deployment that can be read from any pair of trees: the change's, one with an older base, or one with a patch. */
export interface Deployable {
  readonly deployment: Deployment;
  /** Runs no program and fetches nothing that it can do without, since the change may not touch the deployment. */
  read(context: Context): Promise<ReadDeployment>;
}

export interface ReadDeployment {
  /** Whether it reads any of these files, on this side or else on either. */
  reads(files: ReadonlySet<string>, side?: Side): boolean;
  /** Undefined if there is nothing to check in it. */
  render(): Promise<RenderedDeployment | undefined>;
}

export interface RenderedDeployment {
  readonly deployable: Deployable;
  /** Each is unset where the deployment does not exist. */
  readonly base: Rendering | undefined;
  readonly head: Rendering | undefined;
  /** Children that no Kubernetes object declares, such as Terraform's `helm_release`. */
  readonly children?: Readonly<Record<Side, readonly Child[]>>;
  /** Set if the Kubernetes planner applies it. Those are planned together, since objects may move between them. */
  readonly releases?: ReleasePair;
  /** As for a `ReadDeployment`. `renderOnBaseline` sets it. */
  readonly reads?: ReadDeployment["reads"];
  /** Set for a child: the `inputs` that each side declares. */
  readonly declared?: Readonly<Record<Side, Json | undefined>>;
  /** The values that it or a parent takes from Secrets, on either side. */
  readonly secrets?: readonly string[];
  /** Whether the apply deletes this object of base, or this child's declaration, given that head lacks it. */
  deletes(object: RenderedObject): boolean;
  plan(facts: ClusterFacts, neighbours?: readonly RenderedDeployment[]): Promise<PlannedDeployment<Operation>>;
}

/** A deployer that is told what to deploy by objects, as Flux is by a HelmRelease. */
export interface ChildDeployer {
  /** None if the object is not one of its declarations. Never throws for bad input: the child's `load` reports that. */
  childrenOf(object: RenderedObject, context: DeclarationContext): Child[];
  /** Whether the declarations in a chart's template can only be for remote sources, whatever its values are. */
  isRemoteOnly?(template: string): boolean;
}

/** One side of the change, as a declaration sees it. */
export interface DeclarationContext {
  readonly tree: Tree;
  readonly settings: Settings;
  /** The directory that the declaration is written in, or the chart that writes it. */
  directory(): string;
  /** Whether a git source is the repository that is being checked. `path` is what is wanted of the source. */
  isThisRepository(url: string | undefined, path: string): boolean;
  /** An object that the declaration refers to: among those rendered with it, or else as the repository writes it. */
  lookup(kind: string, name: string, namespace: string | undefined): RenderedObject | undefined;
}

/** One side of a deployment that another one declares. */
export interface Child {
  /** `HelmRelease/team/notes`. Base and head pair by it. */
  readonly name: string;
  readonly declaration: RenderedObject;
  /** The objects that the declaration refers to. `lookup` notes them, so a deployer need not. */
  readonly referred?: readonly RenderedObject[];
  /** The values that it takes from Secrets and is rendered with. No report may show them, whatever field they land in. */
  secrets?(): readonly string[];
  readonly renderer: RendererName;
  /** A directory that settings and waivers can name: the one that is deployed, or else the declaration's. */
  readonly path: string;
  /** All but the repository's files that decides what it renders. If that and the files are unchanged, it is skipped. */
  readonly inputs: Json;
  /** The files and directories of this repository that rendering starts from. They may hold symbols. */
  readonly places: readonly string[];
  /** Those that it deploys in a way that cannot be followed. An edit there reports its gap, beside the default check. */
  readonly unfollowed?: readonly string[];
  /** The remote sources that it names. Base's may be fetched. */
  readonly addresses: readonly string[];
  /** The name of its source, if the repository does not hold that and it is only taken to be this repository. */
  readonly guessedSource?: string;
  readonly policy: ApplyPolicy;
  /** If it comes to hold no object at all, it is not applied. */
  readonly refusesEmpty?: boolean;
  /** Its objects only declare further children, and making them runs no program. */
  readonly onlyDeclares?: boolean;
  /** By what messages call it, such as `release name`. If one that both sides know differs, it is installed anew. */
  readonly installation?: Readonly<Record<string, string | undefined>>;
  /** Set in head if the deployer knows that for another reason. Completes "It is installed again, because". */
  readonly whyReinstalled?: string;
  /** It is in its parent's own state, so a child of this name under another parent is not the same one. */
  readonly isBound?: boolean;
  /** If this differs between the sides, its deployer packs the chart anew whatever the chart's version is. */
  readonly packing?: string;
  /** The cluster that it goes to, where that may be another than its parent's. */
  readonly destination?: string;
  /** For the comment's table, as in "Chart: `notes` 1.4.0 → 1.5.0, by Flux". */
  readonly source?: { readonly row: string; readonly name: string; readonly version?: string; readonly by: string };
  /** Reads its files from `request.tree`. */
  load(request: ChildRequest): Promise<Loaded> | Loaded;
}

export interface ChildRequest extends Request {
  /** The remote sources that base's declarations name. */
  namedInBase(): readonly string[];
  /** The two sides differ in their `packing`. */
  readonly isRepacked?: boolean;
}
