/** An Argo CD Application as a child deployment. */
import { type JsonObject, listAt, objectAt, stringAt, valueAt } from "../../core/json.ts";
import { isSymbolic } from "../../core/symbolic.ts";
import { groupOf, kindOf, nameOf, namespaceOf } from "../../kube/manifest.ts";
import { asText, isOpen } from "../../kube/values.ts";
import { locationOf } from "../../model/blame.ts";
import type { RendererName } from "../../model/deployment.ts";
import type { Gap } from "../../model/gap.ts";
import { hasErrors, type RenderedObject } from "../../model/resource.ts";
import { resolveInside } from "../../source/paths.ts";
import { recordReads } from "../../source/recording.ts";
import type { ManifestObject } from "../../tools/manifests/manifest-object.ts";
import { type Loaded, type Release, unrendered, withoutObjects } from "../../tools/release.ts";
import { childName } from "../child-name.ts";
import { addressesOf, branchGaps, hereOn, versionOf } from "../content.ts";
import type { Child, ChildRequest, DeclarationContext } from "../deployer.ts";
import { fixedStartOf } from "./glob.ts";
import { loadSource, toolOf, uncheckedGap } from "./load-source.ts";
import { policyOf } from "./policy.ts";
import { type Application, filesNamedBy, resolveFile, revisionOf, type Source, sourcesOf } from "./sources.ts";

/** The names for the cluster that Argo CD itself runs in. */
const OWN_CLUSTER = /^(in-cluster|https:\/\/kubernetes\.default\.svc(\.cluster\.local)?(:443)?\/?)$/;

export function applicationChild(declaration: RenderedObject, context: DeclarationContext): Child {
  const { manifest } = declaration;
  const name = childName(manifest);
  const namespace = stringAt(manifest, ["spec", "destination", "namespace"]) || undefined;
  const application = { name, declaration, namespace, sources: sourcesOf(manifest, context) };
  const built = application.sources.filter(({ directory }) => directory !== undefined);
  const isUnknown = built.length === 0 || isOpen(objectAt(manifest, ["spec"]));
  const isFollowed = ({ spec }: Source): boolean => !isUnknown && !spec.plugin;
  const places = built.flatMap((source) => placesOf(source, application));
  const own = built.find(({ content, directory }) => content.type === "here" && !isSymbolic(directory));
  // A bump is most likely that of a source which has a version.
  const shown = built.find(({ content }) => content.type !== "here") ?? built[0];
  const renderer = shown ? rendererOf(shown, context) : "yaml";
  return {
    name,
    declaration,
    renderer,
    path: own?.directory ?? context.directory(),
    inputs: JSON.stringify([namespace, isUnknown && manifest.spec, application.sources.map(({ spec }) => spec)]),
    places,
    unfollowed: [
      ...places.filter(isSymbolic),
      ...built.filter((source) => !isFollowed(source)).flatMap((source) => placesOf(source, application)),
    ],
    addresses: application.sources.flatMap(({ spec }) => stringAt(spec, ["repoURL"]) ?? []),
    policy: policyOf(manifest),
    refusesEmpty: valueAt(manifest, ["spec", "syncPolicy", "automated", "allowEmpty"]) !== true,
    destination: destinationOf(manifest),
    source: shown && {
      row: renderer === "helm" ? "Chart" : "Source",
      name: stringAt(shown.spec, ["chart"]) ?? addressesOf(shown.content)[0] ?? shown.directory ?? ".",
      version: versionOf(shown.content),
      by: "Argo CD",
    },
    async load(request) {
      const reason = "the repository does not say what its sources are";
      if (isUnknown) return async () => [unrendered(uncheckedGap(application, ["spec"], reason))];
      const parts = await Promise.all(built.map((source) => loadPart(source, application, request)));
      return async () => {
        const release = combined((await Promise.all(parts.map((part) => part()))).flat());
        const branches = application.sources.flatMap((source) => branchGap(source, application));
        return [{ ...release, gaps: [...release.gaps, ...branches] }];
      };
    },
  };
}

function destinationOf(manifest: JsonObject): string | undefined {
  const { name, server } = objectAt(manifest, ["spec", "destination"]);
  const cluster = asText(name || server || "");
  return cluster === "" || OWN_CLUSTER.test(cluster) ? undefined : cluster;
}

function rendererOf({ spec, content, directory = "." }: Source, { tree }: DeclarationContext): RendererName {
  const tool = toolOf(spec, content.type === "here" ? tree : undefined, directory);
  return tool === "helm" || tool === "kustomize" ? tool : "yaml";
}

function placesOf(source: Source, application: Application): string[] {
  const { spec, content, directory = "." } = source;
  const files = filesNamedBy(spec).map((written) => resolveFile(written, source, application));
  const own = [
    directory,
    ...listAt(spec, ["kustomize", "components"]).flatMap((each) => resolveInside(directory, asText(each)) ?? []),
    ...listAt(spec, ["directory", "jsonnet", "libs"]).map(asText),
  ];
  return [
    ...(content.type === "here" ? own : []),
    ...files.flatMap(({ from, path }) => (from?.type === "here" ? fixedStartOf(path) : [])),
  ];
}

/** One of several sources that cannot be rendered matters only if the change touches that one. */
async function loadPart(source: Source, application: Application, request: ChildRequest): Promise<Loaded> {
  const recorded = recordReads(request.tree);
  const render = await loadSource(source, application, { ...request, tree: recorded.tree });
  const others = application.sources.filter((each) => each !== source && each.directory !== undefined);
  if (others.length === 0) return render;
  const lenders = application.sources.filter(({ spec }) => spec.ref).map(({ content }) => content);
  const isTouched = source.content.type === "here" || recorded.touches(request.change?.changed ?? new Set());
  const inputs = isTouched ? undefined : JSON.stringify([source.spec, application.namespace, lenders]);
  const address = `${application.name} ${JSON.stringify([source.spec.repoURL, source.spec.chart, source.directory])}`;
  const own = (gap: Gap): Gap => (gap.address === application.name ? { ...gap, address, inputs } : gap);
  return async () => (await render()).map((release) => ({ ...release, gaps: release.gaps.map(own) }));
}

/** If two sources make the same object, the later one counts. */
function combined(parts: readonly Release[]): Release {
  const [first] = parts;
  if (first && parts.length === 1) return first;
  if (parts.some(hasErrors)) {
    const isUnread = parts.every((part) => part.isUnread || !hasErrors(part));
    return { ...withoutObjects(parts.flatMap(({ problems }) => problems)), isUnread };
  }
  const keyOf = ({ manifest }: ManifestObject): string =>
    [groupOf(manifest), kindOf(manifest), namespaceOf(manifest), nameOf(manifest)].join("/");
  const lastPart = new Map(parts.flatMap((part) => part.objects.map((object) => [keyOf(object), part])));
  const kept = (pick: (part: Release) => readonly ManifestObject[]): ManifestObject[] =>
    parts.flatMap((part) =>
      pick(part).filter((object) => nameOf(object.manifest) === "" || (lastPart.get(keyOf(object)) ?? part) === part),
    );
  return {
    objects: kept(({ objects }) => objects),
    reapplied: parts.some(({ reapplied }) => reapplied) ? kept((part) => part.reapplied ?? part.objects) : undefined,
    problems: parts.flatMap(({ problems }) => problems),
    gaps: parts.flatMap(({ gaps }) => gaps),
    notes: [...new Set(parts.flatMap(({ notes }) => notes))],
    later: parts.flatMap(({ later }) => later),
    isBlank: parts.every(({ isBlank }) => isBlank),
  };
}

function branchGap({ spec, at, content }: Source, { declaration }: Application): Gap[] {
  const followed = content.type === "here" ? hereOn(revisionOf(spec)) : content;
  // Finding a line in a chart is slow.
  return "branch" in followed && followed.branch
    ? branchGaps(followed, locationOf(declaration, [...at, "targetRevision"]))
    : [];
}
