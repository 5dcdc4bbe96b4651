/** A source that Argo CD builds with Kustomize, after writing the Application's overrides into its kustomization. */
import { SourceError } from "../../core/errors.ts";
import { field, type Json, type JsonObject, listAt, objectAt, stringAt } from "../../core/json.ts";
import { isSymbolic } from "../../core/symbolic.ts";
import { code } from "../../core/wording.ts";
import { asText, entriesOf } from "../../kube/values.ts";
import { locationOf } from "../../model/blame.ts";
import { joinPath, resolveInside } from "../../source/paths.ts";
import { kustomizationIn } from "../../tools/kustomize/kustomization-files.ts";
import { loadOverlay } from "../../tools/kustomize/render-overlay.ts";
import type { Loaded, Request } from "../../tools/release.ts";
import { type Application, type Source, withVariables } from "./sources.ts";

type Expand = (text: string) => string;

export function loadKustomizeSource(source: Source, application: Application, request: Request): Loaded {
  const { tree, directory } = request;
  const { name, declaration } = application;
  if (!kustomizationIn(tree, directory) && !tree.has(joinPath(directory, "kustomization.yaml")))
    throw new SourceError(`${code(name)} asks for Kustomize, and ${code(directory)} has no kustomization.`);
  const options = objectAt(source.spec, ["kustomize"]);
  const isThere = (component: Json): boolean =>
    kustomizationIn(tree, resolveInside(directory, asText(component)) ?? directory) !== undefined;
  const components = listAt(options, ["components"]).filter(
    (each) => !options.ignoreMissingComponents || isThere(each),
  );
  return loadOverlay(request, {
    get declaredAt() {
      return locationOf(declaration, [...source.at, "kustomize"]);
    },
    afterwards: application.namespace,
    edit: (config) => edited(config, { ...options, components }, (text) => withVariables(text, source, application)),
  });
}

/** What the `kustomize edit` commands that Argo CD runs would leave. */
function edited(config: JsonObject, options: JsonObject, expand: Expand): JsonObject {
  const own = (key: string): readonly Json[] => listAt(config, [key]);
  const given = (key: string): readonly Json[] => listAt(options, [key]);
  const replicas = given("replicas").map((each) => {
    const { name, count = 0 } = objectAt(each, []);
    return { name, count: isSymbolic(count) ? count : Number(count) };
  });
  const lists = {
    images: byName(
      own("images"),
      given("images").map((image) => imageEntry(expand(asText(image)), own("images"))),
    ),
    replicas: byName(own("replicas"), replicas),
    patches: [...own("patches"), ...given("patches")],
    components: [...new Set([...own("components"), ...given("components")])],
  };
  const texts = ["namePrefix", "nameSuffix", "namespace"].filter((key) => options[key]);
  const annotations = textsOf(options.commonAnnotations, options.commonAnnotationsEnvsubst ? expand : (text) => text);
  return {
    ...config,
    ...Object.fromEntries(texts.map((key) => [key, options[key]])),
    ...Object.fromEntries(Object.entries(lists).filter(([key]) => given(key).length > 0)),
    ...added(config, "commonAnnotations", annotations, options.forceCommonAnnotations === true),
    ...labelsOf(config, options, textsOf(options.commonLabels, expand)),
  };
}

function labelsOf(config: JsonObject, options: JsonObject, pairs: JsonObject): JsonObject {
  if (options.labelWithoutSelector !== true || Object.keys(pairs).length === 0)
    return added(config, "commonLabels", pairs, options.forceCommonLabels === true);
  const entry = { pairs, includeTemplates: options.labelIncludeTemplates === true };
  return { labels: [...listAt(config, ["labels"]), entry] };
}

function added(config: JsonObject, key: string, entries: JsonObject, isForced: boolean): JsonObject {
  const own = objectAt(config, [key]);
  const taken = Object.keys(entries).find((name) => field(own, name) !== undefined);
  if (taken !== undefined && !isForced) {
    const option = `forceC${key.slice(1)}`;
    throw new SourceError(`The kustomization already has ${code(taken)} in ${code(key)}. Set ${code(option)}.`);
  }
  return Object.keys(entries).length > 0 ? { [key]: { ...own, ...entries } } : {};
}

function textsOf(map: Json | undefined, expand: Expand): JsonObject {
  return Object.fromEntries(entriesOf(map).map(([key, value]) => [key, expand(asText(value))]));
}

function byName(own: readonly Json[], given: readonly Json[]): Json[] {
  return [...new Map([...own, ...given].map((entry) => [stringAt(entry, ["name"]), entry])).values()];
}

/** `NAME[=NEW][:TAG][@DIGEST]`. It replaces the kustomization's entry, except for the parts that are `*`. */
function imageEntry(text: string, own: readonly Json[]): JsonObject {
  const [, old, image, newTag, digest] = /^(?:([^=]*)=)?(.*?)(?::([^:/@]*))?(?:@(.*))?$/s.exec(text) ?? [];
  const name = old ?? image;
  const earlier = own.find((entry) => stringAt(entry, ["name"]) === name);
  const parts = Object.entries({ newName: old === undefined ? undefined : image, newTag, digest })
    .map(([key, value]) => [key, value === "*" ? field(earlier, key) : value])
    .filter(([, value]) => value);
  return { name, ...Object.fromEntries(parts) };
}
