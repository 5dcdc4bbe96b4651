import { isDeepStrictEqual } from "node:util";
import { type Json, type JsonObject, type Path, startsWith, valueAt } from "../../core/json.ts";
import type { Origin } from "../../core/origin.ts";
import type { SourceRange } from "../../core/source-range.ts";
import { symbolNames } from "../../core/symbolic.ts";
import { editAt } from "../../kube/defaults/edit.ts";
import { isClusterScoped, kindOf, namespaceOf } from "../../kube/manifest.ts";
import { printableValue } from "../../kube/printable.ts";
import { asText, entriesOf, isAbsent } from "../../kube/values.ts";
import type { RenderedObject, Rendering, Trace } from "../../model/resource.ts";

/** An object from YAML, Helm or Kustomize. */
export interface ManifestObject extends RenderedObject {
  /** The file that made it, from the template's directory. Empty where the tool does not say. */
  readonly file: string;
  /** Its chart leaves it out once it exists, by `lookup` or the release's revision. */
  readonly isMadeOnce?: boolean;
}

export interface ManifestRendering extends Rendering<ManifestObject> {
  readonly notes: readonly string[];
}

/** Where an object is written. Asking is slow, and only findings do. */
export interface Whereabouts {
  location(): SourceRange;
  origin(path: Path): Origin | undefined;
}

/** A field that is known to follow an input. */
export interface Dependence {
  readonly path: Path;
  readonly input: string;
  /** How to print it, where its value is only a sample. */
  readonly shown?: string;
}

export function manifestObject(
  manifest: JsonObject,
  file: string,
  whereabouts: Whereabouts,
  dependences: readonly Dependence[] = [],
): ManifestObject {
  const show = (value: Json, path: Path): string => {
    const sample = dependences.find((each) => each.shown !== undefined && startsWith(path, each.path));
    const own = typeof value === "object" ? value : (sample?.shown ?? value);
    return printableValue(kindOf(manifest), path, own, valueAt(manifest, path.slice(0, -1)));
  };
  return {
    manifest,
    file,
    get location() {
      return whereabouts.location();
    },
    trace(path): Trace {
      const value = valueAt(manifest, path);
      const followed = dependences.filter((each) => startsWith(each.path, path) || startsWith(path, each.path));
      return {
        get origin() {
          return whereabouts.origin(path);
        },
        get shown() {
          return isAbsent(value) ? undefined : show(value, path);
        },
        inputs: new Set([...followed.map(({ input }) => input), ...variablesIn(value)]),
        sensitive: false,
      };
    },
  };
}

/** The object after a deployer has edited it. Its fields are still traced to where the tool found them. */
export function withManifest(object: ManifestObject, manifest: JsonObject): ManifestObject {
  const edited = manifestObject(manifest, object.file, {
    location: () => object.location,
    origin: (path) => object.trace(path).origin,
  });
  const trace = (path: Path): Trace =>
    (isDeepStrictEqual(valueAt(manifest, path), valueAt(object.manifest, path)) ? object : edited).trace(path);
  return {
    manifest,
    file: object.file,
    isMadeOnce: object.isMadeOnce,
    trace,
    get location() {
      return object.location;
    },
  };
}

/** The same object, with other words printed in place of some texts. */
export function withShownText(object: ManifestObject, texts: readonly (readonly [string, string])[]): ManifestObject {
  if (texts.length === 0) return object;
  const reworded = (shown: string): string => texts.reduce((all, [text, words]) => all.split(text).join(words), shown);
  return {
    manifest: object.manifest,
    file: object.file,
    isMadeOnce: object.isMadeOnce,
    get location() {
      return object.location;
    },
    trace(path): Trace {
      const trace = object.trace(path);
      return {
        inputs: trace.inputs,
        sensitive: trace.sensitive,
        get origin() {
          return trace.origin;
        },
        get shown() {
          return trace.shown && reworded(trace.shown);
        },
      };
    },
  };
}

export function inNamespace(manifest: JsonObject, namespace: string | undefined): JsonObject {
  if (namespace === undefined || namespaceOf(manifest) !== undefined || isClusterScoped(manifest)) return manifest;
  return editAt(manifest, "metadata", (metadata) => ({ ...metadata, namespace }));
}

export function childrenOf(value: Json | undefined): [string | number, Json][] {
  return Array.isArray(value) ? [...value.entries()] : entriesOf(value);
}

function variablesIn(value: Json | undefined): string[] {
  return symbolNames(asText(value)).map((name) => `var.${/^\w*/.exec(name)?.[0]}`);
}
