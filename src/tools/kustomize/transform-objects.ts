/** Kustomize's edits as deployers ask for them: on top of a kustomization, or over objects that are already rendered. */
import { type Json, type JsonObject, listAt, objectAt, stringAt } from "../../core/json.ts";
import type { SourceRange } from "../../core/source-range.ts";
import { without } from "../../kube/defaults/edit.ts";
import { isEmpty } from "../../kube/values.ts";
import { quoteToolError } from "../../model/masking/tool-errors.ts";
import { withManifest } from "../manifests/manifest-object.ts";
import { Files, sourceFilesOf } from "../programs/scratch-folder.ts";
import { failure, type Release, withoutObjects } from "../release.ts";
import { marked, unmarked } from "./marks.ts";
import { asYaml } from "./rewrite.ts";
import { build, objectsBuilt } from "./run-kustomize.ts";

/** An entry for an image that the kustomization already edits is merged into that one. */
export function withImages(config: JsonObject, images: readonly Json[]): JsonObject {
  if (images.length === 0) return config;
  const byName = new Map(listAt(config, ["images"]).map((image) => [stringAt(image, ["name"]), objectAt(image, [])]));
  for (const image of images.map((each) => objectAt(each, []))) {
    const old = byName.get(stringAt(image, ["name"])) ?? {};
    byName.set(stringAt(image, ["name"]), {
      ...(image.newTag || image.digest ? without(old, "newTag", "digest") : old),
      ...image,
    });
  }
  return { ...config, images: [...byName.values()] };
}

/** A release after a post-renderer's `patches` and `images`. Patches are taken inline only, so no file is read. */
export async function transformed(
  release: Release,
  { patches, images }: JsonObject,
  declaredAt: SourceRange,
): Promise<Release> {
  if ((isEmpty(patches) && isEmpty(images)) || release.objects.length === 0) return release;
  const inline = listAt(patches, []).map((each) => ({
    patch: stringAt(each, ["patch"]),
    target: objectAt(each, []).target,
  }));
  try {
    const files = new Files()
      .set("objects.yaml", asYaml(release.objects.map(({ manifest }, index) => marked(manifest, index))))
      .set("kustomization.yaml", asYaml([{ resources: ["objects.yaml"], patches: inline, images }]));
    const outcome = await build({ files, remote: [] }, ".");
    if (outcome.complaint !== undefined) {
      const message = `The post-renderer fails: ${quoteToolError(outcome.complaint, { files: sourceFilesOf(files) })}.`;
      return withoutObjects([{ type: "error", message, range: declaredAt }]);
    }
    const objects = objectsBuilt(outcome.output).flatMap((built) => {
      const { manifest, index } = unmarked(built);
      const source = release.objects[index] ?? release.objects.find((each) => each.manifest.kind === built.kind);
      return source ? withManifest(source, manifest) : [];
    });
    return { ...release, objects, reapplied: undefined, later: [] };
  } catch (error) {
    return failure(error, declaredAt);
  }
}
