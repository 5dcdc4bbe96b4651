/** Base and head with their remote modules. A module is looked into on both sides or on neither. */
import { code } from "../../../core/wording.ts";
import type { Problem } from "../../../model/resource.ts";
import { isBelow } from "../../../source/paths.ts";
import type { Tree } from "../../../source/tree.ts";
import type { NotFetched } from "../../remote/trust.ts";
import type { Call, Module } from "../config.ts";
import { type RemoteCall, remoteCallsIn } from "./calls.ts";
import { type Installation, Installer, type InstallOptions } from "./install.ts";
import { showModuleSource } from "./module-source.ts";

/** A root as it was loaded without its remote modules. */
export interface Side {
  readonly tree: Tree;
  readonly root: Module;
}

export interface InstalledSides {
  readonly base: Installer | undefined;
  readonly head: Installer;
}

interface Options extends Pick<InstallOptions, "settings" | "trusted"> {
  readonly changed: ReadonlySet<string>;
  /** Whether a call of either side is worth waiting for. It then is on both sides. */
  isAwaited(call: Call): boolean;
}

export async function installSides(
  base: Side | undefined,
  head: Side,
  { settings, trusted, changed, isAwaited }: Options,
): Promise<InstalledSides> {
  const calls = [base, head].flatMap((side) => (side ? remoteCallsIn(side.root) : []));
  const awaited = new Set(calls.filter(({ call }) => isAwaited(call)).map(idOf));
  const options = { settings, trusted, isLeftAlone: (call: RemoteCall) => !awaited.has(idOf(call)) };
  const old = base && new Installer(base.tree, base.root, options);
  const alsoTrusted = (async () => {
    await old?.install();
    return old?.installations.map(({ source }) => source.address) ?? [];
  })();
  const sides = { base: old, head: new Installer(head.tree, head.root, { ...options, alsoTrusted }) };
  await Promise.all([alsoTrusted, sides.head.install()]);
  for (const [earlier, later] of pairsIn(sides)) {
    const missing = later.installed.missing ?? earlier.installed.missing ?? staleFolder(earlier, later, changed);
    // One side's objects against none on the other would all seem to be created, or deleted.
    if (missing)
      for (const each of [earlier, later]) if (each.installed.directory !== undefined) each.installed = { missing };
  }
  return sides;
}

/**
 * Base is running, so an error that shows only with its modules comes from a limit of ours or from an input that the
 * repository lacks. Stops looking into the module at fault, or into all if it cannot be told. False if none is left.
 */
export function giveUpOn({ message, range }: Problem, sides: InstalledSides): boolean {
  const open = [sides.base, sides.head]
    .flatMap((side) => side?.installations ?? [])
    .filter(({ installed }) => installed.directory);
  const isAtFault = ({ call, installed: { directory = "" } }: Installation): boolean =>
    range !== undefined &&
    (isBelow(range.file.path, directory) ||
      (range.file === call.range.file &&
        call.bodies.some((body) => range.start >= call.range.start && range.end <= body.range.end)));
  const ids = new Set(open.filter(isAtFault).map(idOf));
  for (const each of open.filter((installation) => ids.size === 0 || ids.has(idOf(installation)))) {
    const missing = {
      message: `The template cannot be rendered with ${code(showModuleSource(each.source))}, even in base. ${message}`,
      remedy:
        "If a value is missing, give it in the settings. If the module holds no Kubernetes objects, say so under `modules` there.",
    };
    each.installed = { missing };
  }
  return open.length > 0;
}

/** Such as "`module.db` 1.4.0 → 1.5.0", for each module that is looked into and has another version. */
export function versionChanges(sides: InstalledSides): string[] {
  return pairsIn(sides).flatMap(([{ installed: before }, { installed: after, names }]) => {
    if (before.directory === undefined || after.directory === undefined || before.version === after.version) return [];
    const [from, to] = [before, after].map(({ version }) => (version === undefined ? "unpinned" : code(version)));
    return `${code(names.map((name) => `module.${name}`).join("."))} ${from} → ${to}`;
  });
}

/** One folder cannot stand for two versions, unless the change updates it along with the call. */
function staleFolder(earlier: Installation, later: Installation, changed: ReadonlySet<string>): NotFetched | undefined {
  const { directory } = later.installed;
  if (later.mapped.kind !== "folder" || directory === undefined || directory !== earlier.installed.directory)
    return undefined;
  if (earlier.source.version === later.source.version || [...changed].some((path) => isBelow(path, directory)))
    return undefined;
  return {
    message: `The settings map both versions to ${code(directory)}, which does not change.`,
    remedy: "Update that folder in the same change, or put `{version}` in its name under `modules` in the settings.",
  };
}

function pairsIn({ base, head }: InstalledSides): [Installation, Installation][] {
  const earlier = new Map(base?.installations.map((each) => [idOf(each), each]));
  return head.installations.flatMap((later) => {
    const old = earlier.get(idOf(later));
    return old ? [[old, later]] : [];
  });
}

function idOf({ names }: RemoteCall): string {
  return JSON.stringify(names);
}
