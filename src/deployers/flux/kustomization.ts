/** A Flux Kustomization as a child deployment. */
import { type AppliedObject, type ApplyPolicy, hasOnlyGeneratedName } from "../../apply/policy.ts";
import { SourceError } from "../../core/errors.ts";
import { type Json, type JsonObject, listAt, objectAt, stringAt } from "../../core/json.ts";
import { isSymbolic } from "../../core/symbolic.ts";
import { code } from "../../core/wording.ts";
import { nameOf, namespaceOf } from "../../kube/manifest.ts";
import { locationOf } from "../../model/blame.ts";
import type { RenderedObject } from "../../model/resource.ts";
import { isBelow, resolveInside } from "../../source/paths.ts";
import type { Tree } from "../../source/tree.ts";
import { kustomizationIn } from "../../tools/kustomize/kustomization-files.ts";
import { loadOverlay } from "../../tools/kustomize/render-overlay.ts";
import { withImages } from "../../tools/kustomize/transform-objects.ts";
import { failure, type Loaded, unrendered } from "../../tools/release.ts";
import { childName } from "../child-name.ts";
import { addressesOf, branchGaps, type Content, openContent, pathInSource, pointedAt, versionOf } from "../content.ts";
import type { Child, ChildRequest, DeclarationContext } from "../deployer.ts";
import { fluxOption, withCommonMetadata } from "./metadata.ts";
import { resourcesBelow } from "./scan-directory.ts";
import { contentOf, sourceObject } from "./sources.ts";
import { substitute, variablesOf } from "./substitute.ts";

/** The fields of `spec` that go into the build. */
const BUILD_FIELDS = [
  ...["targetNamespace", "namePrefix", "nameSuffix", "patches", "patchesStrategicMerge", "patchesJson6902"],
  ...["images", "components", "ignoreMissingComponents", "commonMetadata"],
];

export function kustomizationChild(declaration: RenderedObject, context: DeclarationContext): Child {
  const { manifest } = declaration;
  const spec = objectAt(manifest, ["spec"]);
  const name = childName(manifest);
  const written = stringAt(spec, ["path"]) ?? ".";
  const path = pathInSource(written) ?? ".";
  const found = contentOf(spec.sourceRef, namespaceOf(manifest), path, context);
  const content: Content = isSymbolic(path)
    ? { type: "unknown", reason: "its `path` depends on a value that the repository does not hold" }
    : found;
  const ignore = stringAt(sourceObject(spec.sourceRef, namespaceOf(manifest), context)?.manifest, ["spec", "ignore"]);
  const variables = variablesOf(manifest, context);
  const components = listAt(spec, ["components"]).flatMap((each) => resolveInside(path, String(each)) ?? []);

  const build = async (request: ChildRequest): Promise<Loaded> => {
    const declaredAt = locationOf(declaration, ["spec", "path"]);
    const opened = await openContent(content, name, request, declaredAt);
    if (opened.gap) return async () => [unrendered(opened.gap)];
    const { tree } = opened;
    // Listing a directory counts as reading all of it, which is wanted only where it has gone.
    const isMissing =
      tree.filesIn(path).length === 0 &&
      !tree.paths().some((file) => isBelow(file, path)) &&
      tree.filesBelow(path).length === 0;
    if (isMissing || pathInSource(written) === undefined) {
      const error = new SourceError(
        `The path ${code(written)} of ${code(name)} is not a directory of its source.`,
        declaredAt,
      );
      return async () => [failure(error, declaredAt)];
    }
    const render = loadOverlay(
      { ...request, tree, directory: path, settings: { ...request.settings, namespace: undefined } },
      {
        declaredAt,
        afterwards: JSON.stringify([variables, spec.commonMetadata]),
        edit: (config) =>
          edited(
            kustomizationIn(tree, path) ? config : { resources: resourcesBelow(tree, path, ignore) },
            spec,
            tree,
            path,
          ),
        substitute: variables && ((text) => substitute(text, variables, request.settings.variables)),
      },
    );
    return async () =>
      (await render()).map((built) => {
        const objects = built.objects.filter((object) => fluxOption(object, "ssa") !== "ignore");
        const applied = { ...built, objects, gaps: [...built.gaps, ...branchGaps(content, declaredAt)] };
        const release = withCommonMetadata(applied, spec.commonMetadata);
        return tree === request.tree ? release : pointedAt(declaredAt, release);
      });
  };

  return {
    name,
    declaration,
    renderer: "kustomize",
    path: content.type === "here" ? path : context.directory(),
    inputs: JSON.stringify([content, path, ignore, variables, BUILD_FIELDS.map((key) => spec[key])]),
    places: found.type === "here" ? [path, ...components] : [],
    addresses: addressesOf(content),
    guessedSource: content.type === "here" ? content.guessedSource : undefined,
    policy: { ...policyOf(spec), order: orderOf(manifest) },
    destination: spec.kubeConfig ? JSON.stringify(spec.kubeConfig) : undefined,
    source: { row: "Source", name: addressesOf(content)[0] ?? path, version: versionOf(content), by: "Flux" },
    load: (request) => (content.type === "here" ? build(request) : async () => (await build(request))()),
  };
}

/** Flux edits the kustomization at `path`, and does not wrap it in another. */
function edited(config: JsonObject, spec: JsonObject, tree: Tree, path: string): JsonObject {
  const isThere = (component: Json): boolean =>
    kustomizationIn(tree, resolveInside(path, String(component)) ?? path) !== undefined;
  const components = listAt(spec, ["components"]).filter(
    (each) => spec.ignoreMissingComponents !== true || isThere(each),
  );
  const inline = (patch: Json | undefined): string => JSON.stringify(patch);
  const added = {
    components,
    patches: listAt(spec, ["patches"]),
    patchesStrategicMerge: listAt(spec, ["patchesStrategicMerge"]).map(inline),
    patchesJson6902: listAt(spec, ["patchesJson6902"]).map((each) => ({
      ...objectAt(each, []),
      patch: inline(objectAt(each, []).patch),
    })),
  };
  const lists = Object.entries(added).filter(([, items]) => items.length > 0);
  const set = { namespace: spec.targetNamespace, namePrefix: spec.namePrefix, nameSuffix: spec.nameSuffix };
  return {
    ...withImages(config, listAt(spec, ["images"])),
    ...Object.fromEntries(Object.entries(set).filter(([, value]) => typeof value === "string")),
    ...Object.fromEntries(lists.map(([key, items]) => [key, [...listAt(config, [key]), ...items]])),
  };
}

/** A dependency is waited for at each commit only if it has the same source, and no `readyExpr` replaces that check. */
function orderOf(manifest: JsonObject): ApplyPolicy["order"] {
  const own = namespaceOf(manifest);
  const { kind, name: source, namespace: sourceNamespace = own } = objectAt(manifest, ["spec", "sourceRef"]);
  const idOf = ({ name, namespace = own }: Partial<JsonObject>): string =>
    JSON.stringify([kind, sourceNamespace, source, namespace, name]);
  const dependencies = listAt(manifest, ["spec", "dependsOn"]).map((each) => objectAt(each, []));
  return {
    name: idOf({ name: nameOf(manifest) }),
    after: dependencies.filter(({ readyExpr }) => !readyExpr).map(idOf),
  };
}

function policyOf({ prune, force, suspend, deletionPolicy = "MirrorPrune" }: JsonObject): ApplyPolicy {
  const mayPrune = (object: AppliedObject): boolean =>
    ["prune", "reconcile"].every((name) => fluxOption(object, name) !== "disabled");
  const deletesAll =
    suspend !== true && (deletionPolicy === "MirrorPrune" ? prune === true : deletionPolicy !== "Orphan");
  return {
    merge: "server",
    isOneOff: ({ manifest }) => hasOnlyGeneratedName(manifest),
    prunes: (object) => prune === true && mayPrune(object),
    forces: (object) => force === true || fluxOption(object, "force") === "enabled",
    removes: deletesAll ? mayPrune : undefined,
    skipsUpdate: (object) =>
      fluxOption(object, "ssa") === "ifnotpresent" || fluxOption(object, "reconcile") === "disabled",
    mayExist: (object) => fluxOption(object, "ssa") === "merge",
    handsOver: true,
  };
}
