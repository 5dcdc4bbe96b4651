import { literally, withBlocks } from "../../../hcl/json-syntax.ts";
import type { Block, Body } from "../../../hcl/syntax.ts";
import { unlessUnreadable } from "../../../source/store-tree.ts";
import type { Tree } from "../../../source/tree.ts";
import { parseConfigFile } from "../config-files.ts";
import {
  CODER_TYPES,
  DISK_TYPES,
  isCoderRegistry,
  isKubernetesType,
  KUBERNETES_PREFIXES,
  KUBERNETES_PROVIDERS,
} from "../guarded-types.ts";
import { parseModuleSource, providerOf } from "../remote/module-source.ts";

/** The little that discovery needs to know of a configuration file. */
export interface Outline {
  /** The `source` of each call of a local module. */
  readonly localSources: readonly string[];
  /** And of a remote one, where it is written out. */
  readonly remoteSources?: readonly string[];
  readonly declaresKubernetes?: boolean;
  readonly declaresCoder?: boolean;
  readonly declaresDisk?: boolean;
  readonly usesKubernetesProvider?: boolean;
  /** Coder's own modules do not count. */
  readonly callsRemoteModule?: boolean;
}

/** Every root that `isGuarded` has one of these in its files, or in those of its local modules. */
export const GUARDED_HINTS = [...KUBERNETES_PREFIXES, ...KUBERNETES_PROVIDERS, ...CODER_TYPES];

const LOCAL_SOURCE = /^\.\.?(?:[/\\]|$)/;
// Escapes and UTF-16 could spell these words too.
const WORTH_PARSING = new RegExp(["module", ...GUARDED_HINTS, ...DISK_TYPES, "\\\\u", "\\0"].join("|"));
const LABEL_COUNTS = new Map([
  ["terraform", 0],
  ["module", 1],
  ["provider", 1],
  ["resource", 2],
  ["data", 2],
]);

/** Whether the files of a root and of its local modules may make Kubernetes objects, or a workspace's disks. */
export function isGuarded(outlines: readonly Outline[]): boolean {
  const has = (fact: keyof Outline): boolean => outlines.some((outline) => outline[fact]);
  return (
    has("declaresKubernetes") ||
    (has("declaresCoder") && has("declaresDisk")) ||
    (has("callsRemoteModule") && (has("declaresCoder") || has("usesKubernetesProvider")))
  );
}

/** A cheap first look: a comment can fool it, and rendering then finds no object. */
export function seemsKubernetes(tree: Tree, path: string): boolean {
  return /^resource "kubernetes_/m.test(unlessUnreadable(() => tree.source(path))?.text ?? "");
}

/** A file that cannot be read or parsed is guessed at generously, so that its template is rendered and says why. */
export function outlineOf(tree: Tree, path: string): Outline {
  const source = unlessUnreadable(() => tree.source(path));
  if (!source) return { localSources: [], declaresKubernetes: true };
  if (!WORTH_PARSING.test(source.text)) return { localSources: [] };
  return unlessUnreadable(() => parsedOutline(parseConfigFile(source))) ?? guessedOutline(source.text);
}

function parsedOutline(body: Body): Outline {
  const { blocks } = withBlocks(body, (name) => LABEL_COUNTS.get(name));
  const labelsOf = (kind: string): string[] =>
    blocks.flatMap(({ type, labels: [label = ""] }) => (type === kind ? label : []));
  const sources = blocks.flatMap(sourceOf);
  const resources = labelsOf("resource");
  const remoteSources = sources.filter((source) => source !== "" && !LOCAL_SOURCE.test(source));
  const providers = [
    ...labelsOf("provider"),
    ...blocks.flatMap(requiredProviders),
    ...remoteSources.flatMap((source) => providerOf(parseModuleSource(source)) ?? []),
  ];
  return {
    localSources: sources.filter((source) => LOCAL_SOURCE.test(source)),
    remoteSources,
    declaresKubernetes: resources.some(isKubernetesType),
    declaresCoder: [...resources, ...labelsOf("data")].some((type) => CODER_TYPES.includes(type)),
    declaresDisk: resources.some((type) => DISK_TYPES.includes(type)),
    usesKubernetesProvider: providers.some((name) => KUBERNETES_PROVIDERS.includes(name)),
    callsRemoteModule: sources.some((source) => !LOCAL_SOURCE.test(source) && !isCoderRegistry(source)),
  };
}

/** A source that is computed is given as the empty text. */
function sourceOf({ type, body }: Block): string[] {
  const attribute = type === "module" ? body.attributes.find(({ name }) => name === "source") : undefined;
  const source = attribute && literally(attribute.expression, body);
  return source ? [source.kind === "string" ? source.value : ""] : [];
}

function requiredProviders({ type, body }: Block): string[] {
  if (type !== "terraform") return [];
  return withBlocks(body, (name) => (name === "required_providers" ? 0 : undefined))
    .blocks.filter((block) => block.type === "required_providers")
    .flatMap((block) => block.body.attributes.map(({ name }) => name));
}

function guessedOutline(text: string): Outline {
  // A file saved as UTF-16 has a zero byte beside each letter.
  const letters = text.replaceAll("\0", "");
  const sources = [...letters.matchAll(/\bsource"?\s*[=:]\s*"([^"\n]*)/g)].map(([, source = ""]) => source);
  const words = letters.split(/\W+/);
  return {
    localSources: sources.filter((source) => LOCAL_SOURCE.test(source)),
    declaresKubernetes: words.some(isKubernetesType),
    declaresCoder: words.some((word) => CODER_TYPES.includes(word)),
    declaresDisk: words.some((word) => DISK_TYPES.includes(word)),
  };
}
