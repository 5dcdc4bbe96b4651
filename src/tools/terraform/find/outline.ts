import { literally, withBlocks } from "../../../hcl/json-syntax.ts";
import type { Block, Body } from "../../../hcl/syntax.ts";
import { unlessUnreadable } from "../../../source/store-tree.ts";
import type { Tree } from "../../../source/tree.ts";
import { parseConfigFile } from "../config-files.ts";

/** The little that discovery needs to know of a configuration file. */
export interface Outline {
  /** The `source` of each call of a local module. */
  readonly localSources: readonly string[];
  readonly declaresKubernetes: boolean;
}

export const KUBERNETES_PREFIXES = ["kubernetes_", "kubectl_", "helm_release"];

const LOCAL_SOURCE = /^\.\.?(?:[/\\]|$)/;
const LABEL_COUNTS = new Map([
  ["module", 1],
  ["resource", 2],
]);

/** A cheap first look: a comment can fool it, and rendering then finds no object. */
export function seemsKubernetes(tree: Tree, path: string): boolean {
  return /^resource "kubernetes_/m.test(unlessUnreadable(() => tree.source(path))?.text ?? "");
}

/** A file that cannot be read or parsed is guessed at generously, so that its template is rendered and says why. */
export function outlineOf(tree: Tree, path: string): Outline {
  const source = unlessUnreadable(() => tree.source(path));
  if (!source) return { localSources: [], declaresKubernetes: true };
  // Escapes and UTF-16 could spell these words too.
  if (!/module|kube|helm_|\\u|\0/.test(source.text)) return { localSources: [], declaresKubernetes: false };
  return unlessUnreadable(() => parsedOutline(parseConfigFile(source))) ?? guessedOutline(source.text);
}

function parsedOutline(body: Body): Outline {
  const { blocks } = withBlocks(body, (name) => LABEL_COUNTS.get(name));
  return {
    localSources: blocks.flatMap(sourceOf).filter((source) => LOCAL_SOURCE.test(source)),
    declaresKubernetes: blocks.some(({ type, labels: [kind = ""] }) => type === "resource" && isKubernetes(kind)),
  };
}

function sourceOf({ type, body }: Block): string[] {
  const attribute = type === "module" ? body.attributes.find(({ name }) => name === "source") : undefined;
  const source = attribute && literally(attribute.expression, body);
  return source?.kind === "string" ? [source.value] : [];
}

function guessedOutline(text: string): Outline {
  // A file saved as UTF-16 has a zero byte beside each letter.
  const letters = text.replaceAll("\0", "");
  const sources = [...letters.matchAll(/\bsource"?\s*[=:]\s*"([^"\n]*)/g)].map(([, source = ""]) => source);
  return {
    localSources: sources.filter((source) => LOCAL_SOURCE.test(source)),
    declaresKubernetes: letters.split(/\W+/).some(isKubernetes),
  };
}

function isKubernetes(type: string): boolean {
  return KUBERNETES_PREFIXES.some((prefix) => type.startsWith(prefix));
}
