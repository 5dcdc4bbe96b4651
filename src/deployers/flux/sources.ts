/** Reads a reference to one of Flux's source objects. */
import { type Json, objectAt, stringAt, valueAt } from "../../core/json.ts";
import { code } from "../../core/wording.ts";
import { asText } from "../../kube/values.ts";
import type { RenderedObject } from "../../model/resource.ts";
import { type Content, hereOn } from "../content.ts";
import type { DeclarationContext } from "../deployer.ts";

/** The name and the namespace of the source that bootstrapping makes. */
const BOOTSTRAP = "flux-system";

/** The object that a `sourceRef` or `chartRef` names. Its namespace defaults to that of the object that refers to it. */
export function sourceObject(
  reference: Json | undefined,
  namespace: string | undefined,
  context: DeclarationContext,
): RenderedObject | undefined {
  const [kind = "", name = ""] = ["kind", "name"].map((key) => stringAt(reference, [key]));
  return context.lookup(kind, name, stringAt(reference, ["namespace"]) ?? namespace);
}

/** What a GitRepository, OCIRepository or Bucket holds. `path` is what is wanted of it. */
export function contentOf(
  reference: Json | undefined,
  namespace: string | undefined,
  path: string,
  context: DeclarationContext,
): Content {
  const kind = stringAt(reference, ["kind"]);
  const source = sourceObject(reference, namespace, context)?.manifest;
  const url = stringAt(source, ["spec", "url"]);
  const ref = (key: string): string | undefined => {
    const value = valueAt(source, ["spec", "ref", key]);
    return value === undefined || value === null ? undefined : asText(value);
  };
  if (url === undefined) {
    // Bootstrapping makes the repository's own source, which is therefore often not written down.
    const [name, place = namespace] = ["name", "namespace"].map((key) => stringAt(reference, [key]));
    const mayBeOwn = name === BOOTSTRAP || (kind === "GitRepository" && context.isThisRepository(undefined, path));
    if (!mayBeOwn) return notHeld(reference, source !== undefined);
    const isUsual = name === BOOTSTRAP && kind === "GitRepository" && (place ?? BOOTSTRAP) === BOOTSTRAP;
    return { type: "here", guessedSource: isUsual ? undefined : [kind, place, name].filter(Boolean).join("/") };
  }
  if (kind === "OCIRepository") {
    return {
      ...{
        type: "artifact",
        url,
        digest: ref("digest"),
        semver: ref("semver"),
        semverFilter: ref("semverFilter"),
        tag: ref("tag"),
      },
      mediaType: stringAt(source, ["spec", "layerSelector", "mediaType"]),
      insecure: objectAt(source, ["spec"]).insecure === true,
    };
  }
  const pinned = { commit: ref("commit"), semver: ref("semver"), tag: ref("tag") };
  const revision = ref("name");
  const followsBranch = Object.values(pinned).every((each) => !each) && (revision?.startsWith("refs/heads/") ?? true);
  if (followsBranch && context.isThisRepository(url, path)) return hereOn(revision ?? ref("branch"));
  return { type: "git", url, ...pinned, revision, branch: ref("branch") };
}

export function notHeld(reference: Json | undefined, isDeclared = false, version?: string): Content {
  const title = code(`${stringAt(reference, ["kind"])}/${stringAt(reference, ["name"])}`);
  return {
    type: "unknown",
    version,
    reason: `its source ${title} ${isDeclared ? "cannot be fetched" : "is not in the repository"}`,
  };
}
