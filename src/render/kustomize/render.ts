import { LimitError, SourceError } from "../../core/errors.ts";
import { type SourceFile, startOfFile } from "../../core/source-range.ts";
import { configsIn, isRemote, referencesIn } from "../../discover/kustomization.ts";
import { kustomizationIn, kustomizationsOf } from "../../discover/kustomize-files.ts";
import { isManifestName, manifestSource, seemsManifest } from "../../discover/manifest-text.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Tree } from "../../source/tree.ts";
import { documentsOf, newBudget } from "../../yaml/parse.ts";
import { failure, type Loaded, type Release, type Request, withoutObjects } from "../release.ts";
import { mayFetch, notAllowed, notFetched } from "../tools/remote.ts";
import { MissingTool, type Outcome, quoted, runTool } from "../tools/run.ts";
import { appliedObjectsIn, manifestsIn } from "../yaml/documents.ts";
import { inNamespace, manifestObject } from "../yaml/object.ts";
import { withPlaceholders } from "../yaml/placeholders.ts";
import { Gathering, type RemotePolicy } from "./gather.ts";
import { Sources } from "./sources.ts";

const INSTALL =
  "An overlay needs `kustomize` or `kubectl`, and neither could be started. Install one (https://kubectl.docs.kubernetes.io/installation/) and put it on the PATH.";

export function loadOverlay(request: Request): Loaded {
  const { tree, trust } = request;
  const directory = tree.route(request.directory).real ?? request.directory;
  const start = startOfFile({ path: kustomizationIn(tree, directory) ?? directory, text: "" });
  const policy: RemotePolicy = (address, range) =>
    mayFetch(address, trust.allowed, () => addressesIn(trust.tree)) ? undefined : notAllowed(address, range);
  let gathering: Gathering;
  try {
    gathering = new Gathering(tree, directory, policy);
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
      return releaseOf(outcome, gathering, request);
    }
    const local = new Gathering(
      tree,
      directory,
      (address, range) => policy(address, range) ?? notFetched(address, complaint, range),
    );
    return releaseOf(await build(local, directory), local, request);
  };
  return async () => [await render().catch((error: unknown) => failure(error, start))];
}

async function build({ files, remote }: Gathering, directory: string): Promise<Outcome> {
  const run = {
    files: new Map([...files].map(([path, content]) => [`repository/${path}`, content])),
    fetches: remote.length > 0,
  };
  for (const [program = "", command = ""] of [
    ["kustomize", "build"],
    ["kubectl", "kustomize"],
  ]) {
    try {
      return await runTool({ ...run, program, args: [command, `./repository/${directory}`] });
    } catch (error) {
      if (!(error instanceof MissingTool)) throw error;
    }
  }
  throw new MissingTool(INSTALL);
}

function releaseOf(outcome: Outcome, gathering: Gathering, { tree, settings }: Request): Release {
  const { gaps } = gathering;
  if (outcome.complaint !== undefined) {
    // Where a file is not YAML at all, its own line says more than Kustomize does.
    for (const path of [...gathering.sources].filter((each) => isManifestName(each) && seemsManifest(tree, each))) {
      if (outcome.complaint.includes(path.slice(path.lastIndexOf("/") + 1)))
        manifestsIn(manifestSource(tree, path) as SourceFile);
    }
    // A patch fails when its target is among what was left out.
    if (gaps.length > 0) return { ...withoutObjects(gaps), isBlank: true };
    const said = outcome.complaint.replace(/(\.\/)?\brepository\/|\.copies\/\d+\//g, "");
    throw new SourceError(`Kustomize says: ${quoted(said)}.`, {
      ...startOfFile(gathering.kustomizations[0] as SourceFile),
      approximate: true,
    });
  }
  const sources = new Sources(tree, gathering);
  const budget = newBudget();
  const built = documentsOf({ path: gathering.kustomizations[0]?.path ?? "", text: outcome.output }).flatMap(
    (document) => {
      try {
        return appliedObjectsIn(document, budget);
      } catch (error) {
        throw error instanceof SourceError ? new SourceError(`In what Kustomize builds: ${error.message}`) : error;
      }
    },
  );
  const objects = built.map((manifest) =>
    manifestObject(
      inNamespace(withPlaceholders(manifest, settings.variables), settings.namespace),
      "",
      sources.whereabouts(manifest),
    ),
  );
  return { objects, problems: gaps, notes: [], later: [] };
}

const addresses = new WeakMap<Tree, readonly string[]>();

function addressesIn(tree: Tree): readonly string[] {
  const known = addresses.get(tree);
  if (known) return known;
  const files = kustomizationsOf(tree);
  tree.prefetch(files);
  const found = files
    .flatMap((path) => unlessUnreadable(() => configsIn(tree.source(path) as SourceFile).flatMap(referencesIn)) ?? [])
    .filter(isRemote)
    .map(({ target }) => target);
  addresses.set(tree, found);
  return found;
}
