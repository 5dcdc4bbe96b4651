/** An ApplicationSet as a child deployment, whose objects are the Applications that it generates. */
import type { ApplyPolicy } from "../../../apply/policy.ts";
import { SourceError } from "../../../core/errors.ts";
import { isObject, type JsonObject, listAt, objectAt, type Path, stringAt, valueAt } from "../../../core/json.ts";
import type { Origin } from "../../../core/origin.ts";
import { compareText, isSymbolic } from "../../../core/symbolic.ts";
import { code } from "../../../core/wording.ts";
import { nameOf, namespaceOf } from "../../../kube/manifest.ts";
import { asText } from "../../../kube/values.ts";
import { locationOf } from "../../../model/blame.ts";
import type { Gap } from "../../../model/gap.ts";
import type { RenderedObject } from "../../../model/resource.ts";
import { leavesOf } from "../../../tools/helm/values.ts";
import { type ManifestObject, manifestObject } from "../../../tools/manifests/manifest-object.ts";
import { failure, type Release, withoutObjects } from "../../../tools/release.ts";
import { childName } from "../../child-name.ts";
import type { Child, DeclarationContext } from "../../deployer.ts";
import { applicationChild } from "../application.ts";
import { mergePatch } from "../merge-patch.ts";
import { FINALIZER, hasFinalizer } from "../policy.ts";
import { type Element, Generators } from "./generators.ts";
import { Templating } from "./templating.ts";

export function applicationSetChild(declaration: RenderedObject, context: DeclarationContext): Child {
  const name = childName(declaration.manifest);
  const templating = new Templating(objectAt(declaration.manifest, ["spec"]));
  const generators = new Generators(declaration, templating, context);
  const release = generate(declaration, generators, templating);
  const { objects, gaps, problems } = release;
  // Its own directory is asked for only if it is rendered, since that may be slow to find.
  const applications = objects.map((object) => applicationChild(object, { ...context, directory: () => "." }));
  return {
    name,
    declaration,
    renderer: "yaml",
    path: context.directory(),
    inputs: JSON.stringify([
      objects.map(({ manifest }) => manifest),
      gaps.map(({ inputs }) => inputs),
      problems.map(({ message }) => message),
    ]),
    places: [...new Set([...generators.places, ...applications.flatMap(({ places }) => places)])],
    unfollowed: generators.unfollowed,
    addresses: applications.flatMap(({ addresses }) => addresses),
    policy: policyOf(declaration.manifest, objects),
    onlyDeclares: true,
    load: () => async () => [release],
  };
}

function generate(set: RenderedObject, generators: Generators, templating: Templating): Release {
  try {
    const objects = listAt(set.manifest, ["spec", "generators"]).flatMap((generator, index) => {
      const at = ["spec", "generators", index];
      const [own] = Object.keys(objectAt(generator, [])).filter((key) => valueAt(generator, [key, "template"]));
      const templates = [["spec", "template"], ...(own ? [[...at, own, "template"]] : [])];
      return generators.elementsOf(generator, at).map((element) => generated(set, templates, element, templating));
    });
    return { ...withoutObjects([]), objects, gaps: [...generators.gaps, ...templateGaps(set, templating)] };
  } catch (error) {
    if (!(error instanceof SourceError)) throw error;
    return failure(error, locationOf(set, ["spec", "generators"]));
  }
}

/** `templates` are the places of the set's template and of the generator's, which overrides it. */
function generated(
  set: RenderedObject,
  templates: readonly Path[],
  element: Element,
  templating: Templating,
): ManifestObject {
  const template = templates
    .map((at) => objectAt(set.manifest, at))
    .reduce((low, high) => mergePatch(low, given(high)));
  const filled = objectAt(templating.fill(template, element), []);
  const isPreserved = valueAt(set.manifest, ["spec", "syncPolicy", "preserveResourcesOnDeletion"]) === true;
  const patch = templating.patch(stringAt(set.manifest, ["spec", "templatePatch"]) ?? "", element);
  const [named = [], patched = []] = [filled, patch].map((each) => listAt(each, ["metadata", "finalizers"]));
  // A patch replaces any other list, and adds to this one.
  const finalizers = [...new Set([...(isPreserved || named.length > 0 ? named : [FINALIZER]), ...patched])];
  const { metadata, spec } = mergePatch(filled, patch);
  const manifest = mergePatch(
    { apiVersion: "argoproj.io/v1alpha1", kind: "Application", metadata, spec },
    { metadata: { namespace: namespaceOf(set.manifest) ?? null, finalizers } },
  );
  const origin = (path: Path): Origin | undefined => {
    const at = templates.findLast((each) => valueAt(set.manifest, [...each, ...path]) !== undefined);
    const isPatched = valueAt(patch, path) !== undefined;
    const own = set.trace(isPatched ? ["spec", "templatePatch"] : [...(at ?? ["spec", "template"]), ...path]).origin;
    const value = asText(valueAt(manifest, path));
    const isFilled = isPatched || value !== asText(valueAt(template, path));
    const parameters = element.written.flatMap(({ values, origin }) =>
      leavesOf(values).flatMap(
        (leaf) => (isFilled && value.includes(asText(valueAt(values, leaf))) && origin(leaf)) || [],
      ),
    );
    return { range: own?.range, from: [...(own?.from ?? []), ...parameters] };
  };
  const location = (): RenderedObject["location"] => element.written[0]?.origin([])?.range ?? set.location;
  return manifestObject(manifest, "", { location, origin });
}

/** A generator's template must name some fields, and those that it leaves empty come from the set's. */
function given(template: JsonObject): JsonObject {
  const entries = Object.entries(template).filter(([, value]) => value && asText(value) !== "[]");
  return Object.fromEntries(entries.map(([key, value]) => [key, isObject(value) ? given(value) : value]));
}

function templateGaps(set: RenderedObject, { unevaluated }: Templating): Gap[] {
  const [first] = unevaluated;
  if (!first) return [];
  return [
    {
      reason: `A Go template in ${code(childName(set.manifest))} is not evaluated, because ${first.reason}.`,
      remedy: "Review the Applications that it generates by hand, for example with `argocd appset generate`.",
      range: locationOf(set, ["spec", "goTemplate"]),
      mayHideObjects: false,
      inputs: JSON.stringify([...new Set(unevaluated.map(({ standIn }) => standIn))].sort()),
    },
  ];
}

/** The controller's own `--policy` wins over `applicationsSync`, but it is unset unless somebody sets it. */
function policyOf(set: JsonObject, applications: readonly ManifestObject[]): ApplyPolicy {
  const mayDelete = !/^create-(only|update)$/.test(stringAt(set, ["spec", "syncPolicy", "applicationsSync"]) ?? "");
  const names = applications.map(({ manifest }) => nameOf(manifest));
  // Where a name is not known, the Application may well be generated still.
  const mayRemain = (name: string): boolean =>
    isSymbolic(name) || names.some((other) => compareText(name, other) !== "different");
  return {
    merge: "client",
    isOneOff: () => false,
    prunes: ({ manifest }) => mayDelete && !mayRemain(nameOf(manifest)),
    forces: () => false,
    // Without a finalizer, the set is gone before its controller can release the Applications that it owns.
    removes: mayDelete || !hasFinalizer(set) ? () => true : undefined,
    handsOver: true,
  };
}
