/** Data sources that read the repository's files, so that manifests which reach a resource through one are rendered. */
import { posix } from "node:path";
import { SourceError } from "../../../core/errors.ts";
import { stringAt } from "../../../core/json.ts";
import { showText } from "../../../core/symbolic.ts";
import { code } from "../../../core/wording.ts";
import { toJson } from "../../../hcl/json.ts";
import { influence, withMarks, withOrigin } from "../../../hcl/marks.ts";
import { getAttribute } from "../../../hcl/traverse.ts";
import { childrenOf, list, NULL, object, string, type Value } from "../../../hcl/value.ts";
import { callFunction } from "../call-function.ts";
import { quietly } from "../faults.ts";
import { lazy } from "../lazy.ts";
import type { ResourceInstance } from "../resource-instance.ts";
import { documentRanges, splitDocuments } from "./kubernetes/yaml-documents.ts";
import { FOREIGN, opaque } from "./other-providers.ts";
import type { ResourceType } from "./resource-type.ts";

/** The attributes that can be worked out. Any other, and one that gives undefined, is a symbol. */
type Attributes = Readonly<Record<string, () => Value | undefined>>;

export const FILE_SOURCES: ReadonlyMap<string, ResourceType> = new Map([
  [
    "data.kubectl_path_documents",
    source((instance) => documentAttributes(instance, () => documentsAtPattern(instance))),
  ],
  [
    "data.kubectl_file_documents",
    source((instance) => documentAttributes(instance, () => splitDocuments(instance.argument("content") ?? NULL))),
  ],
  ["data.kubectl_filename_list", source(filenameAttributes)],
  ["data.local_file", source(localFileAttributes)],
  ["data.local_sensitive_file", source(localFileAttributes)],
  ["data.template_file", source(templateFileAttributes)],
]);

function source(attributesOf: (instance: ResourceInstance) => Attributes): ResourceType {
  const value = (instance: ResourceInstance): Value => {
    const { name, declaration } = instance;
    const entries = Object.entries(attributesOf(instance));
    const known = new Map(entries.map(([key, compute]) => [key, lazy(name, declaration.range, compute)]));
    return opaque(name, name, (key) => known.get(key)?.() ?? getAttribute(FOREIGN.value(instance), key));
  };
  return { ...FOREIGN, value };
}

function call({ scope, declaration }: ResourceInstance, name: string, ...values: Value[]): Value {
  return callFunction({ scope, range: declaration.range }, name, ...values);
}

function documentAttributes(instance: ResourceInstance, read: () => Value[] | undefined): Attributes {
  const documents = lazy(instance.name, instance.declaration.range, read);
  return {
    documents() {
      const found = documents();
      return found && list(found, "string");
    },
    manifests() {
      const found = documents();
      if (!found) return undefined;
      const byLink = new Map<string, Value>();
      for (const document of found) {
        const link = selfLink(call(instance, "yamldecode", document));
        if (link === undefined) return undefined;
        if (byLink.has(link)) throw new SourceError(`Two documents declare ${code(link)}.`, instance.declaration.range);
        byLink.set(link, document);
      }
      return object(byLink);
    },
  };
}

/** The provider's key for a document, which becomes the key of its resource. Its plurals are as naive as these. */
function selfLink(document: Value): string | undefined {
  if (document.kind === "unknown") return undefined;
  const manifest = toJson(document);
  const at = (...path: string[]): string => showText(stringAt(manifest, path) ?? "");
  const [apiVersion, kind, namespace] = [at("apiVersion"), at("kind").toLowerCase(), at("metadata", "namespace")];
  const plural = kind.endsWith("s") ? `${kind}es` : `${kind}s`;
  const steps = [apiVersion, namespace && `namespaces/${namespace}`, plural, at("metadata", "name")];
  return [apiVersion === "v1" ? "/api" : "/apis", ...steps.filter(Boolean)].join("/");
}

function documentsAtPattern(instance: ResourceInstance): Value[] | undefined {
  const paths = matchingPaths(instance);
  const isTemplate = String(toJson(instance.argument("disable_template") ?? NULL)) !== "true";
  const given = ["vars", "sensitive_vars"].map((name) => instance.argument(name) ?? object([]));
  const documents = paths?.map((path) => {
    const content = isTemplate
      ? call(instance, "templatefile", string(path), call(instance, "merge", ...given))
      : call(instance, "file", string(path));
    const file = instance.scope.files.source(path);
    const parts = splitDocuments(content);
    const ranges = file ? documentRanges(file) : [];
    // A template may make more or fewer documents than its file shows.
    return parts?.map((part, index) => {
      const range = ranges[ranges.length === parts.length ? index : 0];
      return range ? withOrigin(part, range) : part;
    });
  });
  return documents?.every((each) => each !== undefined) ? documents.flat() : undefined;
}

/** As Go's `filepath.Glob` gives them, in which `**` is no more than `*`. */
function matchingPaths(instance: ResourceInstance): string[] | undefined {
  const pattern = instance.argument("pattern");
  if (pattern?.kind !== "string") return undefined;
  const steps = posix.normalize(pattern.value).split("/");
  const fixed = steps.findIndex((step, index) => /[*?[]/.test(step) || index === steps.length - 1);
  const directory = steps.slice(0, fixed).join("/") || ".";
  const glob = steps.slice(fixed).join("/").replace(/\*+/g, "*").replace(/[{}]/g, "\\$&");
  const found = call(instance, "fileset", string(directory), string(glob));
  return childrenOf(found).map((name) => posix.join(directory, String(toJson(name))));
}

function filenameAttributes(instance: ResourceInstance): Attributes {
  const named = (nameOf: (path: string) => string) => (): Value | undefined => {
    const names = matchingPaths(instance)?.map((path) => string(nameOf(path)));
    return names && list(names, "string");
  };
  return { matches: named((path) => path), basenames: named((path) => posix.basename(path)) };
}

/** A file that the repository lacks may be written during the apply. */
function localFileAttributes(instance: ResourceInstance): Attributes {
  const readWith = (name: string) => (): Value | undefined =>
    quietly(() => {
      const content = call(instance, name, instance.argument("filename") ?? NULL);
      const isSensitive = instance.declaration.name.startsWith("data.local_sensitive_file.");
      return isSensitive ? call(instance, "sensitive", content) : content;
    });
  return { content: readWith("file"), content_base64: readWith("filebase64") };
}

function templateFileAttributes(instance: ResourceInstance): Attributes {
  return {
    rendered() {
      const template = instance.argument("template");
      if (!template) return undefined;
      const rendered = call(instance, "templatestring", template, instance.argument("vars") ?? object([]));
      return withMarks(rendered, influence(template.marks));
    },
  };
}
