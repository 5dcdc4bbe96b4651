import { posix } from "node:path";
import { LimitError } from "../../core/errors.ts";
import { type Json, stringAt } from "../../core/json.ts";
import { memoized } from "../../core/memo.ts";
import type { SourceRange } from "../../core/source-range.ts";
import { type SourceFile, startOfFile } from "../../core/source-range.ts";
import type { Gap } from "../../model/gap.ts";
import { quoteToolError } from "../../model/masking/tool-errors.ts";
import { hasErrors } from "../../model/resource.ts";
import { nameOf, parentOf } from "../../source/paths.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Tree } from "../../source/tree.ts";
import { manifestsIn } from "../manifests/manifest-documents.ts";
import { isManifestName, manifestSource } from "../manifests/manifest-files.ts";
import { inNamespace, manifestObject } from "../manifests/manifest-object.ts";
import { withPlaceholders } from "../manifests/placeholders.ts";
import type { Outcome } from "../programs/run-program.ts";
import { sourceFilesOf } from "../programs/scratch-folder.ts";
import { blank, failure, type Loaded, type Release, type Request, withoutObjects } from "../release.ts";
import { mayFetch, notAllowed, notFetched } from "../remote/trust.ts";
import { chartEntriesIn } from "./chart-entries.ts";
import { copiedSecrets } from "./copied-secrets.ts";
import type { KustomizationEdit } from "./copy-inputs.ts";
import { Gathering, type RemotePolicy } from "./copy-inputs.ts";
import { loadChart } from "./inflate-chart.ts";
import { configsIn, isRemote, referencesIn } from "./kustomization.ts";
import { kustomizationIn, kustomizationsOf } from "./kustomization-files.ts";
import { Sources } from "./locate-in-overlay.ts";
import { marked, unmarked } from "./marks.ts";
import { asYaml } from "./rewrite.ts";
import { build, objectsBuilt } from "./run-kustomize.ts";

/** What a deployer changes about an overlay. With `edit`, the directory needs no kustomization of its own. */
export interface Adjustments extends KustomizationEdit {
  /** Fills the placeholders in each text of the built objects, in place of the `variables` setting. */
  substitute?(text: string): Json;
  /** All that decides what the deployer does to the built objects, since it does that to those left out as well. */
  readonly afterwards?: Json;
}

export function loadOverlay(request: Request, adjustments?: Adjustments): Loaded {
  const { tree, trust } = request;
  const directory = tree.route(request.directory).real ?? request.directory;
  const own = kustomizationIn(tree, directory);
  const start = (own ? undefined : adjustments?.declaredAt) ?? startOfFile({ path: own ?? directory, text: "" });
  const policy: RemotePolicy = (address, range) =>
    mayFetch(address, trust.allowed, () => addressesIn(trust.tree)) ? undefined : notAllowed(address, range);
  const permission = { allowed: trust.allowed, named: () => addressesIn(trust.tree) };
  let gathering: Gathering;
  let charts: (() => Promise<Release>)[];
  try {
    gathering = new Gathering(tree, directory, policy, adjustments);
    charts = gathering.charts.map((use) => loadChart(use, request, permission));
  } catch (error) {
    const failed = failure(error, start);
    return async () => [failed];
  }
  const render = async (): Promise<Release> => {
    const inflated = await Promise.all(charts.map((chart) => chart()));
    const broken = inflated.find(hasErrors);
    if (broken) return broken;
    const outcome = await buildWith(inflated, gathering, directory).catch((error: unknown) => {
      if (error instanceof LimitError && gathering.remote.length > 0) return { complaint: error.message, isSlow: true };
      throw error;
    });
    const { complaint = "" } = outcome;
    if (!("isSlow" in outcome) && !gathering.remote.some((address) => complaint.includes(address))) {
      return releaseOf(outcome, inflated, gathering, request, adjustments);
    }
    const local = new Gathering(
      tree,
      directory,
      (address, range) => policy(address, range) ?? notFetched(address, complaint, range),
      adjustments,
    );
    return releaseOf(await buildWith(inflated, local, directory), inflated, local, request, adjustments);
  };
  return async () => [await render().catch((error: unknown) => failure(error, start))];
}

/** `inflated` has one release for each of the gathering's charts. */
async function buildWith(inflated: readonly Release[], gathering: Gathering, directory: string): Promise<Outcome> {
  let index = 0;
  for (const [at, { output }] of gathering.charts.entries()) {
    const manifests = (inflated[at]?.objects ?? []).map(({ manifest }) => marked(manifest, index++));
    gathering.files.set(output, asYaml(manifests));
  }
  return build(gathering, directory);
}

function releaseOf(
  outcome: Outcome,
  inflated: readonly Release[],
  gathering: Gathering,
  { tree, settings }: Request,
  adjustments?: Adjustments,
): Release {
  const gaps = [...gathering.gaps, ...chartGaps(inflated, gathering)].map((gap) => ({
    ...gap,
    inputs: gap.inputs && JSON.stringify([gap.inputs, adjustments?.afterwards]),
  }));
  if (outcome.complaint !== undefined)
    return refusal(outcome.complaint, gaps, gathering, tree, adjustments?.declaredAt);
  const sources = new Sources(tree, gathering);
  const fromCharts = inflated.flatMap(({ objects }) => objects);
  const objects = objectsBuilt(outcome.output).map((each) => {
    const { manifest: built, index } = unmarked(each);
    const manifest = inNamespace(
      withPlaceholders(built, settings.variables, adjustments?.substitute),
      settings.namespace,
    );
    return manifestObject(manifest, "", sources.whereabouts(built, fromCharts[index]));
  });
  const notes = [...new Set(inflated.flatMap((each) => each.notes))];
  const secrets = copiedSecrets(
    objects.map(({ manifest }) => manifest),
    gathering,
  );
  return { objects, problems: [], gaps, notes, secrets, later: [], charts: gathering.charts.map(({ entry }) => entry) };
}

function chartGaps(inflated: readonly Release[], { charts, inputs, kustomizations }: Gathering): Gap[] {
  const overlay = parentOf(kustomizations[0]?.path ?? ".");
  return charts.flatMap(({ entry, directory }, at) => {
    const { gaps = [], isBlank } = inflated[at] ?? {};
    const name = [stringAt(entry.fields, ["releaseName"]) ?? entry.name, posix.relative(overlay, directory)];
    return gaps.map((gap) => {
      const own = isBlank ? inputs.ofChart(entry, directory) : gap.inputs;
      const address = [gap.address, ...name].filter(Boolean).join(" in ");
      return { ...gap, address, inputs: own && own + inputs.above(directory) };
    });
  });
}

function refusal(
  complaint: string,
  gaps: readonly Gap[],
  { files, sources, kustomizations }: Gathering,
  tree: Tree,
  declaredAt?: SourceRange,
): Release {
  // Where a file is not YAML at all, its own line says more than Kustomize does.
  const suspects = [...sources].filter((path) => isManifestName(path) && complaint.includes(nameOf(path)));
  for (const path of suspects) manifestsIn(manifestSource(tree, path) as SourceFile);
  const message = `Kustomize says: ${quoteToolError(complaint, { files: sourceFilesOf(files) })}.`;
  // A patch fails when its target is among what was left out.
  if (gaps.length > 0) return blank(gaps, message);
  const own = kustomizations[0] as SourceFile;
  const range = { ...((own.text === "" && declaredAt) || startOfFile(own)), approximate: true };
  return withoutObjects([{ type: "error", message, range }]);
}

const addressesIn = memoized((tree: Tree): readonly string[] => {
  const files = kustomizationsOf(tree);
  tree.prefetch(files);
  const configs = files.flatMap((path) => unlessUnreadable(() => configsIn(tree.source(path) as SourceFile)) ?? []);
  return [
    ...configs
      .flatMap(referencesIn)
      .filter(isRemote)
      .map(({ target }) => target),
    ...configs.flatMap(chartEntriesIn).flatMap(({ repository }) => repository ?? []),
  ];
});
