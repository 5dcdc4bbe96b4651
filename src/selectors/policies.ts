import { covers } from "../config/glob.ts";
import type { Policy, Settings } from "../config/settings.ts";
import { SetupError, SourceError } from "../core/errors.ts";
import { groupBy } from "../core/group.ts";
import type { JsonObject } from "../core/json.ts";
import { positionOf, startOfFile } from "../core/source-range.ts";
import { code } from "../core/wording.ts";
import { parseSelector } from "../kube/selecting/parse.ts";
import type { TemplateDirectory } from "../model/deployment.ts";
import type { Problem } from "../model/resource.ts";
import { parentOf } from "../source/paths.ts";
import type { Tree, TreePair } from "../source/tree.ts";
import { isManifestName, manifestSource, seemsManifest } from "../tools/manifests/manifest-files.ts";

import type { Held } from "./extract.ts";
import type { Inventory, Selector, Sides } from "./inventory.ts";
import type { Step } from "./pairs.ts";
import { inventoryFrom, joined } from "./take-inventory.ts";

/** What the settings list under `policies`. */
export interface Policies {
  readonly inventories: readonly Inventory[];
  readonly files: ReadonlySet<string>;
  /** Files that the change leaves unreadable. They count as they were in base. */
  readonly broken: readonly { readonly deployment: TemplateDirectory; readonly problem: Problem }[];
}

const OUTSIDE = {
  deployment: undefined,
  isCoder: false,
  hidesPods: false,
  isIncomplete: false,
  variants: [],
} as const;

export async function loadPolicies(pair: TreePair, settings: Settings): Promise<Policies> {
  const literals = settings.policies.flatMap((policy) => ("selector" in policy ? [literalInventory(policy)] : []));
  const files = new Set(settings.policies.flatMap((policy) => ("path" in policy ? filesOf(pair, policy.path) : [])));
  if (files.size === 0) return { inventories: literals, files, broken: [] };
  const { objectsInFile } = await import("../tools/manifests/read-objects.ts");
  const read = (tree: Tree, path: string): Held[] | SourceError => {
    try {
      const source = manifestSource(tree, path);
      return source ? objectsInFile(source).map((object) => ({ manifest: object.manifest, object })) : [];
    } catch (error) {
      if (error instanceof SourceError) return error;
      throw error;
    }
  };
  const broken: Policies["broken"][number][] = [];
  const stepsIn = (path: string, deployment: TemplateDirectory): Step[] => {
    const head = read(pair.head, path);
    const base = pair.changed.has(path) ? read(pair.base, path) : head;
    if (head instanceof SourceError) {
      if (base === head) throw unreadable(path, head);
      const range = head.range ?? startOfFile({ path, text: "" });
      broken.push({ deployment, problem: { type: "error", message: head.message, range } });
    }
    const [before, after] = [base, head].map((side) => (side instanceof SourceError ? undefined : side));
    if (!before || !after || before === after)
      return (after ?? before ?? []).map((held) => ({ before: held, after: held }));
    return [
      ...before.map((held) => ({ before: held, after: undefined })),
      ...after.map((held) => ({ before: undefined, after: held })),
    ];
  };
  const inventories = [...groupBy(files, parentOf)].map(([directory, paths]) => {
    const deployment = { renderer: "yaml", path: directory, basePath: directory, removed: false } as const;
    const steps = joined(paths.flatMap((path) => stepsIn(path, deployment)));
    const reading = { directory, namespace: undefined, podTemplates: settings.podTemplates, isCoder: false };
    return inventoryFrom({ ...OUTSIDE, name: directory, deployment, source: "policy" }, steps, reading);
  });
  return { inventories: [...literals, ...inventories], files, broken };
}

export function clusterInventory(manifests: readonly JsonObject[]): Inventory {
  const steps = manifests
    .map((manifest) => ({ manifest, object: undefined }))
    .map((held) => ({ before: held, after: held }));
  const reading = { directory: ".", namespace: undefined, podTemplates: new Map(), isCoder: false };
  return inventoryFrom({ ...OUTSIDE, name: "the cluster", source: "cluster" }, steps, reading);
}

/** It selects pods in every namespace, unless it names one. */
export function literalInventory({ name, selector, namespace }: Extract<Policy, { name: string }>): Inventory {
  const terms = [{ labels: parseSelector(selector), namespaces: namespace === undefined ? [] : ("own" as const) }];
  const only: Selector = {
    ...{ party: { kind: "", name }, namespace, shownNamespace: namespace, object: undefined, file: undefined },
    ...{ role: "policy", path: [], targets: ["pods"], terms, shown: terms, qualifier: "", isImpersonal: false },
  };
  const selectors: Sides<Selector>[] = [];
  const home: Inventory = {
    ...OUTSIDE,
    name: "the settings",
    source: "policy",
    selectors,
    subjects: [],
  };
  selectors.push({ home, before: only, after: only });
  return home;
}

function filesOf({ base, head }: TreePair, glob: string): string[] {
  const files = [base, head].flatMap((tree) => {
    const paths = tree.paths().filter((path) => isManifestName(path) && covers(glob, path));
    tree.prefetch(paths);
    return paths.filter((path) => seemsManifest(tree, path));
  });
  if (files.length > 0) return files;
  throw new SetupError(`The settings list ${code(glob)} under ${code("policies")}, and there is no manifest there.`);
}

function unreadable(path: string, { message, range }: SourceError): SetupError {
  const place = range ? `${path}:${positionOf(range).line}` : path;
  return new SetupError(`The policy file ${code(place)} cannot be read. ${message}`);
}
