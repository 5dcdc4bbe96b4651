import type { TemplateSettings } from "../../config/settings.ts";
import type { SourceFile } from "../../core/source-range.ts";
import { nameOf } from "../../source/paths.ts";
import { locate } from "../../yaml/locate.ts";
import type { Budget } from "../../yaml/parse.ts";
import { manifestsIn } from "./manifest-documents.ts";
import { inNamespace, type ManifestObject, manifestObject } from "./manifest-object.ts";
import { withPlaceholders } from "./placeholders.ts";

const NO_SETTINGS = { variables: new Map(), namespace: undefined };

/** The Kubernetes objects of a YAML or JSON file. Throws a `SourceError` if it cannot be read. */
export function objectsInFile(
  file: SourceFile,
  settings: Pick<TemplateSettings, "variables" | "namespace"> = NO_SETTINGS,
  budget?: Budget,
): ManifestObject[] {
  return manifestsIn(file, budget).map(({ manifest, document, path: top }) =>
    manifestObject(inNamespace(withPlaceholders(manifest, settings.variables), settings.namespace), nameOf(file.path), {
      location: () => locate(document, top).range,
      origin: (path) => ({ range: locate(document, [...top, ...path]).range, from: [] }),
    }),
  );
}
