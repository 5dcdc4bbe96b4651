import { field, type JsonObject, listAt, stringAt } from "../../core/json.ts";
import { memoized } from "../../core/memo.ts";
import type { SourceFile } from "../../core/source-range.ts";
import { asText } from "../../kube/values.ts";
import { unlessUnreadable } from "../../source/store-tree.ts";
import type { Tree } from "../../source/tree.ts";
import { manifestsIn } from "../manifests/manifest-documents.ts";
import { MANIFEST_ENDINGS } from "../manifests/manifest-files.ts";
import type { Contents } from "./run-helm.ts";
import { textOfContent } from "./template-actions.ts";

/** Lines this deep belong to a CRD's schema, which can take a second to parse. */
const SCHEMA_LINE = /^ {11}.*\n/gm;

const crdFilesIn = memoized((tree: Tree): SourceFile[] => {
  const paths = tree.grep(["CustomResourceDefinition"], MANIFEST_ENDINGS);
  tree.prefetch(paths);
  return paths.flatMap((path) => unlessUnreadable(() => tree.source(path)) ?? []);
});

const servedBy = memoized((file: SourceFile): string[] => {
  const read = (text: string): JsonObject[] | undefined =>
    unlessUnreadable(() => manifestsIn({ ...file, text }).map(({ manifest }) => manifest));
  return (read(file.text.replace(SCHEMA_LINE, "")) ?? read(file.text) ?? []).flatMap((crd) => {
    const [group, kind] = [stringAt(crd, ["spec", "group"]), stringAt(crd, ["spec", "names", "kind"])];
    return listAt(crd, ["spec", "versions"])
      .filter((version) => group && kind && field(version, "served") === true)
      .map((version) => `${group}/${asText(field(version, "name"))}`)
      .flatMap((version) => [version, `${version}/${kind}`]);
  });
});

/** What the repository's CRDs add to `.Capabilities.APIVersions`. Nothing is read for a chart that never asks. */
export function customApiVersions(repository: Tree, chart: Contents): string[] {
  const asks = ([path, content]: [string, Uint8Array | string]): boolean =>
    path.endsWith(".tgz") || (!/(^|\/)crds\/[^/]*$/.test(path) && textOfContent(content).includes(".APIVersions"));
  const served = [...chart].some(asks) ? crdFilesIn(repository).flatMap(servedBy) : [];
  return [...new Set(served)].filter((each) => /^[\w./-]+$/.test(each));
}
