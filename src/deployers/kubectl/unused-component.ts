/** A Kustomize component that nothing here uses may be used from elsewhere, so it is tried on the nearest overlays. */
import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { settingsFor } from "../../config/settings.ts";
import { listAt } from "../../core/json.ts";
import { startOfFile } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import type { Side, TemplateDirectory } from "../../model/deployment.ts";
import type { Gap } from "../../model/gap.ts";
import { hasErrors } from "../../model/resource.ts";
import { ancestorsOf, isBelow } from "../../source/paths.ts";
import { recordReads } from "../../source/recording.ts";
import type { Tree } from "../../source/tree.ts";
import { COPIES } from "../../tools/kustomize/copy-inputs.ts";
import { kustomizationIn, kustomizeGraphOf } from "../../tools/kustomize/kustomization-files.ts";
import { loadOverlay } from "../../tools/kustomize/render-overlay.ts";
import { type Release, withoutObjects } from "../../tools/release.ts";
import type { Context, Deployable, ReadDeployment } from "../deployer.ts";
import { renderedReleases } from "../rendered-releases.ts";
import { KUBECTL_POLICY } from "./policy.ts";

/** Each costs three builds. */
const MOST_HOSTS = 4;

/** Built here, a component is added to nothing. */
const EMPTY = `${COPIES}-empty`;

const LACKS_TARGET =
  /no matches for Id|failed to find unique target|no resource matches|nothing selected by|does not exist; cannot merge/;

interface Builds {
  readonly base: Release | undefined;
  readonly head: Release;
}

export function componentDeployment(template: TemplateDirectory): Deployable {
  const deployable: Deployable = { deployment: template, read: async (context) => readComponent(deployable, context) };
  return deployable;
}

function readComponent(deployable: Deployable, context: Context): ReadDeployment {
  const { pair, settings, trusted } = context;
  const { path, basePath } = deployable.deployment;
  const load = (tree: Tree, host: string, component: string | undefined): (() => Promise<Release>) => {
    const request = {
      tree,
      directory: host,
      settings: settingsFor(settings, host),
      trust: { tree: trusted, allowed: settings.remoteSources },
    };
    const added = component === undefined ? [] : [posix.relative(host, component)];
    const loaded = loadOverlay(request, {
      declaredAt: startOfFile({ path: kustomizationIn(tree, component ?? host) ?? host, text: "" }),
      edit: (config) => ({ ...config, components: [...listAt(config, ["components"]), ...added] }),
    });
    return async () => (await loaded())[0] as Release;
  };
  const recorded = { base: recordReads(pair.base), head: recordReads(pair.head) };
  const before = basePath === undefined ? undefined : load(recorded.base.tree, EMPTY, basePath);
  const after = load(recorded.head.tree, EMPTY, path);
  const tryOn = async (host: string): Promise<(Builds & { host: string })[]> => {
    const old =
      basePath !== undefined && kustomizationIn(pair.base, host) ? load(pair.base, host, basePath) : undefined;
    const [base, head, plain] = await Promise.all([
      old?.(),
      load(pair.head, host, path)(),
      load(pair.head, host, undefined)(),
    ]);
    const isBroken = hasErrors(head) && isSound(base) && isSound(plain);
    return isBroken || (isSound(head) && !isDeepStrictEqual(manifestsOf(head), manifestsOf(plain)))
      ? [{ host, base, head }]
      : [];
  };

  return {
    reads: (files, side) =>
      (side ? [recorded[side]] : [recorded.base, recorded.head]).some((each) => each.touches(files)),
    async render() {
      const policy = { base: KUBECTL_POLICY, head: KUBECTL_POLICY };
      const notes = ["No overlay in the repository uses this component."];
      const [base, head] = await Promise.all([before?.(), after()]);
      if (hasErrors(head) && !head.problems.some(({ message }) => LACKS_TARGET.test(message)))
        return renderedReleases(deployable, context, { base: base ? [base] : [], head: [head], policy, notes });
      const hosted = (await Promise.all((await hostsFor(path, pair.head)).map(tryOn))).flat();
      const trials = [
        ...hosted.map((each) => named(each, `with the component added to ${code(each.host)}`)),
        ...(hosted.length === 0 && head.objects.length > 0
          ? [named({ base, head }, "with the component by itself")]
          : []),
      ];
      const usual = {
        ...withoutObjects([]),
        gaps: trials.length > 0 ? [] : [untried(path, pair.head, basePath === undefined)],
      };
      return renderedReleases(deployable, context, {
        base: [withoutObjects([]), ...trials.flatMap((each) => each.base ?? [])],
        head: [usual, ...trials.map((each) => each.head)],
        policy,
        notes: [...notes, ...trials.map(({ head: { name } }) => `Checked ${name}.`)],
      });
    },
  };
}

/** The kustomizations that share the most directories with it. */
async function hostsFor(component: string, tree: Tree): Promise<string[]> {
  const nearness = (host: string): number =>
    ancestorsOf(component).filter((above) => above === host || isBelow(host, above)).length;
  const hosts = (await kustomizeGraphOf(tree))?.overlays() ?? [];
  return hosts
    .filter((host) => !isBelow(host, component))
    .sort((a, b) => nearness(b) - nearness(a))
    .slice(0, MOST_HOSTS);
}

function named({ base, head }: Builds, phrase: string): Record<Side, Release | undefined> & { head: Release } {
  const own = { name: phrase, trial: { phrase, isFresh: !isSound(base) }, gaps: [] };
  return { base: isSound(base) ? { ...base, ...own } : undefined, head: { ...head, ...own } };
}

function untried(component: string, tree: Tree, isNew: boolean): Gap {
  return {
    reason: "The component changes nothing in the overlays nearest to it, so what it patches is not checked.",
    remedy: "Add an overlay that uses it, for example beside its documentation.",
    range: startOfFile({ path: kustomizationIn(tree, component) ?? component, text: "" }),
    mayHideObjects: false,
    isLeftAlone: isNew,
  };
}

function isSound(release: Release | undefined): release is Release {
  return release !== undefined && !hasErrors(release) && !release.isBlank;
}

function manifestsOf({ objects }: Release): unknown[] {
  return objects.map(({ manifest }) => manifest);
}
