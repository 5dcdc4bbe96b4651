/** A helmfile as a deployment with no objects of its own. helmfile is never run, since its templates run commands. */
import { type SourceFile, startOfFile } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import type { Side } from "../../model/deployment.ts";
import { ancestorsOf, nameOf, parentOf } from "../../source/paths.ts";
import type { Tree } from "../../source/tree.ts";
import { failure, type Release, unrendered, withoutObjects } from "../../tools/release.ts";
import type { Context, Deployable, ReadDeployment } from "../deployer.ts";
import { HELM_POLICY } from "../helm/policy.ts";
import { renderedReleases } from "../rendered-releases.ts";
import { type Entry, entriesIn } from "./releases.ts";
import { filesNamedIn, isTemplated } from "./templating.ts";

const SIDES: readonly Side[] = ["base", "head"];

interface Helmfile {
  /** What is to be said of the file itself. */
  readonly own: Release;
  readonly entries: readonly Entry[];
  /** The files and directories that it uses. */
  readonly places: readonly string[];
  readonly isTemplated?: boolean;
}

export function helmfileDeployment(path: string): Deployable {
  const directory = parentOf(path);
  const deployable: Deployable = {
    deployment: { renderer: "helm", path: directory, basePath: directory, removed: false, name: nameOf(path) },
    read: async (context) => readDeployment(deployable, path, context),
  };
  return deployable;
}

function readDeployment(deployable: Deployable, path: string, context: Context): ReadDeployment {
  const sides = { base: readHelmfile(context.pair.base, path), head: readHelmfile(context.pair.head, path) };
  const { base, head } = sides;
  return {
    reads(files, side) {
      const places = new Set([path, ...(side ? [side] : SIDES).flatMap((each) => sides[each].places)]);
      return [...files].some((file) => [file, ...ancestorsOf(file)].some((place) => places.has(place)));
    },
    async render() {
      const installed = ({ entries }: Helmfile): Entry["child"][] =>
        base.isTemplated || head.isTemplated ? [] : entries.flatMap((each) => (each.isInstalled ? each.child : []));
      const switchedOff = new Set(head.entries.flatMap(({ child, isInstalled }) => (isInstalled ? [] : child.name)));
      // Removing a helmfile uninstalls nothing, whatever was in it.
      const old = context.pair.head.has(path) ? [base.own] : [];
      const policy = { base: HELM_POLICY, head: HELM_POLICY };
      return {
        ...renderedReleases(deployable, context, { base: old, head: [head.own], policy }),
        children: { base: installed(base), head: installed(head) },
        deletes: (object) =>
          base.entries.some(({ child }) => child.declaration === object && switchedOff.has(child.name)),
      };
    },
  };
}

function readHelmfile(tree: Tree, path: string): Helmfile {
  const empty = { own: withoutObjects([]), entries: [], places: [] };
  try {
    const file = tree.source(path);
    if (!file) return empty;
    if (isTemplated(file)) return { ...empty, own: unread(file), places: filesNamedIn(file, tree), isTemplated: true };
    const entries = entriesIn(file, tree);
    return { ...empty, entries, places: entries.flatMap(({ child, files }) => [...child.places, ...files]) };
  } catch (error) {
    return { ...empty, own: failure(error, startOfFile({ path, text: "" })) };
  }
}

function unread(file: SourceFile): Release {
  return unrendered({
    reason: `${code(file.path)} is a templated helmfile, so its releases are not checked. Its templates could run commands.`,
    remedy: "Review the change with `helmfile diff`, or write the releases as plain YAML.",
    range: startOfFile(file),
    mayHideObjects: true,
  });
}
