import { LimitError } from "../../core/errors.ts";
import type { Json } from "../../core/json.ts";
import { memoized } from "../../core/memo.ts";
import type { SourceRange } from "../../core/source-range.ts";
import { type SourceFile, startOfFile } from "../../core/source-range.ts";
import { quoteToolError } from "../../model/masking/tool-errors.ts";
import { nameOf } from "../../source/paths.ts";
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
import type { KustomizationEdit } from "./copy-inputs.ts";
import { Gathering, type RemotePolicy } from "./copy-inputs.ts";
import { configsIn, isRemote, referencesIn } from "./kustomization.ts";
import { kustomizationIn, kustomizationsOf } from "./kustomization-files.ts";
import { Sources } from "./locate-in-overlay.ts";
import { build, objectsBuilt } from "./run-kustomize.ts";

/** What a deployer changes about an overlay. With `edit`, the directory needs no kustomization of its own. */
export interface Adjustments extends KustomizationEdit {
  /** Fills the placeholders in each text of the built objects, in place of the `variables` setting. */
  substitute?(text: string): Json;
}

export function loadOverlay(request: Request, adjustments?: Adjustments): Loaded {
  const { tree, trust } = request;
  const directory = tree.route(request.directory).real ?? request.directory;
  const own = kustomizationIn(tree, directory);
  const start = (own ? undefined : adjustments?.declaredAt) ?? startOfFile({ path: own ?? directory, text: "" });
  const policy: RemotePolicy = (address, range) =>
    mayFetch(address, trust.allowed, () => addressesIn(trust.tree)) ? undefined : notAllowed(address, range);
  let gathering: Gathering;
  try {
    gathering = new Gathering(tree, directory, policy, adjustments);
  } catch (error) {
    const failed = failure(error, start);
    return async () => [failed];
  }
  const render = async (): Promise<Release> => {
    const outcome = await build(gathering, directory).catch((error: unknown) => {
      if (error instanceof LimitError && gathering.remote.length > 0) return { complaint: error.message, isSlow: true };
      throw error;
    });
    const { complaint = "" } = outcome;
    if (!("isSlow" in outcome) && !gathering.remote.some((address) => complaint.includes(address))) {
      return releaseOf(outcome, gathering, request, adjustments);
    }
    const local = new Gathering(
      tree,
      directory,
      (address, range) => policy(address, range) ?? notFetched(address, complaint, range),
      adjustments,
    );
    return releaseOf(await build(local, directory), local, request, adjustments);
  };
  return async () => [await render().catch((error: unknown) => failure(error, start))];
}

function releaseOf(
  outcome: Outcome,
  gathering: Gathering,
  { tree, settings }: Request,
  adjustments?: Adjustments,
): Release {
  if (outcome.complaint !== undefined) return refusal(outcome.complaint, gathering, tree, adjustments?.declaredAt);
  const sources = new Sources(tree, gathering);
  const objects = objectsBuilt(outcome.output).map((built) => {
    const manifest = inNamespace(
      withPlaceholders(built, settings.variables, adjustments?.substitute),
      settings.namespace,
    );
    return manifestObject(manifest, "", sources.whereabouts(built));
  });
  return { objects, problems: [], gaps: gathering.gaps, notes: [], later: [] };
}

function refusal(
  complaint: string,
  { gaps, files, sources, kustomizations }: Gathering,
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
  return files
    .flatMap((path) => unlessUnreadable(() => configsIn(tree.source(path) as SourceFile).flatMap(referencesIn)) ?? [])
    .filter(isRemote)
    .map(({ target }) => target);
});
