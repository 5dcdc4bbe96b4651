/** What `terraform init` does for modules, in memory and for each side of a change. */
import type { Settings } from "../../../config/settings.ts";
import { LIMITS } from "../../../core/limits.ts";
import type { SourceRange } from "../../../core/source-range.ts";
import { code } from "../../../core/wording.ts";
import { joinPath, resolveInside } from "../../../source/paths.ts";
import type { Tree } from "../../../source/tree.ts";
import { guarded } from "../../remote/fetch.ts";
import { FetchError } from "../../remote/fetch-error.ts";
import { failed } from "../../remote/trust.ts";
import { argumentOf, type Call, type Installed, type Module, modulesIn } from "../config.ts";
import { configFilesIn } from "../config-files.ts";
import { Faults } from "../faults.ts";
import { isKubernetesType } from "../guarded-types.ts";
import { loadModule, type ModuleTree } from "../load-modules.ts";
import { moduleAddressesIn, type RemoteCall, remoteCallsIn, sourceOfCall } from "./calls.ts";
import { type Mapped, mapSource } from "./mappings.ts";
import { type ModuleSource, showModuleSource } from "./module-source.ts";
import { type Mount, withMounts } from "./mounted-tree.ts";

const MOST_MODULES = 200;

export interface InstallOptions {
  readonly settings: Settings;
  /** Sources that this tree calls may be fetched. */
  readonly trusted: Tree;
  /** Further such sources: those that the trusted side's own remote modules call. */
  readonly alsoTrusted?: Promise<readonly string[]>;
  /** Whether the change leaves a call of the root as it is. Such a module is not waited for long. */
  isLeftAlone(call: RemoteCall): boolean;
}

/** A call, and what became of it. */
export interface Installation extends RemoteCall {
  readonly source: ModuleSource;
  readonly mapped: Mapped;
  installed: Installed;
}

/** Where a call stands among those that lead to it. */
interface Lineage {
  readonly above: readonly ModuleSource[];
  /** The line of the repository that leads to the calling module, if that was fetched. */
  readonly fetchedBy: SourceRange | undefined;
  readonly isLeftAlone: boolean | undefined;
}

/** One side's remote modules. */
export class Installer {
  /** The side's tree with the modules in it, to load the root from again. */
  readonly tree: ModuleTree;
  /** Whether any module that was found declares a Kubernetes resource. */
  foundObjects = false;
  readonly #root: Module;
  readonly #options: InstallOptions;
  readonly #mounts: Mount[] = [];
  /** Without `installed`, so that a module is loaded with its own remote calls still open. */
  readonly #files: Tree;
  readonly #byCall = new Map<string, Installation>();
  #count = 0;

  constructor(tree: Tree, root: Module, options: InstallOptions) {
    this.#root = root;
    this.#options = options;
    this.#files = withMounts(tree, this.#mounts);
    this.tree = { ...this.#files, installed: (caller, name) => this.#byCall.get(`${name} ${caller}`)?.installed };
  }

  get installations(): Installation[] {
    return [...this.#byCall.entries()].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, each]) => each);
  }

  install(): Promise<void> {
    return this.#installBelow(this.#root, [], { above: [], fetchedBy: undefined, isLeftAlone: undefined });
  }

  async #installBelow(module: Module, names: readonly string[], lineage: Lineage): Promise<void> {
    await Promise.all(
      remoteCallsIn(module).map((each) => this.#installOne({ ...each, names: [...names, ...each.names] }, lineage)),
    );
  }

  async #installOne(remote: RemoteCall, lineage: Lineage): Promise<void> {
    const { call, caller, names } = remote;
    const [source, key] = [sourceOfCall(call), `${call.name} ${caller}`];
    if (source === undefined || this.#byCall.has(key)) return;
    const mapped = mapSource(source, this.#options.settings.modules);
    const installation: Installation = { ...remote, source, mapped, installed: { holdsNoObjects: true } };
    this.#byCall.set(key, installation);
    if (mapped.kind === "no objects") return;

    const isLeftAlone = lineage.isLeftAlone ?? this.#options.isLeftAlone(remote);
    const fetchedBy = lineage.fetchedBy ?? versionLine(call);
    const excess = this.#excess(source, lineage);
    if (excess !== undefined)
      installation.installed = { missing: failed(showModuleSource(source), new FetchError(excess)) };
    else if (mapped.kind === "folder") installation.installed = this.#inFolder(source, mapped.path);
    else installation.installed = await this.#fetched(installation, mapped, { ...lineage, isLeftAlone }, fetchedBy);

    const { directory } = installation.installed;
    if (directory === undefined) return;
    // Its faults are reported when the root is loaded again.
    const module = loadModule(this.#files, directory, new Faults());
    this.foundObjects ||= modulesIn(module).some(({ resources }) =>
      [...resources.values()].some(({ type }) => isKubernetesType(type)),
    );
    const above = [...lineage.above, source];
    await this.#installBelow(module, names, {
      above,
      isLeftAlone,
      fetchedBy: mapped.kind === "fetch" ? fetchedBy : undefined,
    });
  }

  #excess(source: ModuleSource, { above }: Lineage): string | undefined {
    if (above.some((each) => showModuleSource(each) === showModuleSource(source))) return "it calls itself";
    if (above.length >= LIMITS.moduleDepth) return `modules are nested more than ${LIMITS.moduleDepth} deep`;
    return ++this.#count > MOST_MODULES ? `the template calls more than ${MOST_MODULES} remote modules` : undefined;
  }

  #inFolder(source: ModuleSource, path: string): Installed {
    const directory = resolveInside(".", path);
    if (directory !== undefined && configFilesIn(this.#files, directory).length > 0)
      return { directory, version: source.version };
    const message = `The settings map ${code(showModuleSource(source))} to ${code(path)}, which holds no Terraform files.`;
    return { missing: { message, remedy: "Put the module in that folder, or correct `modules` in the settings." } };
  }

  async #fetched(
    { names }: Installation,
    { source, allowed }: Mapped & { kind: "fetch" },
    lineage: Lineage,
    fetchedBy: SourceRange,
  ): Promise<Installed> {
    const { settings, trusted, alsoTrusted } = this.#options;
    // On the trusted side, all that is reached is named by base, or by a module that base names.
    const inherited = lineage.above.length === 0 ? [] : ((await alsoTrusted) ?? [source.address]);
    const permission = {
      allowed: [...settings.remoteSources, ...allowed],
      named: () => [...inherited, ...moduleAddressesIn(trusted)],
    };
    const label = showModuleSource(source);
    const fetched = await guarded([source.address], label, permission, async (session) =>
      (await import("./download.ts")).downloadModule(lineage.isLeftAlone ? session.brief() : session, source),
    );
    if (!fetched.tree) return { missing: fetched };
    // `path.module` may end up in an object, so it must not change with the version.
    const name = names.map((each) => encodeURIComponent(each).replaceAll(".", "%2E")).join(".");
    const place = joinPath(this.#root.directory, `.terraform/modules/${name || "_"}`);
    this.#mounts.push({ directory: place, tree: fetched.tree, fetchedBy });
    return { directory: fetched.folder === "." ? place : `${place}/${fetched.folder}`, version: fetched.version };
  }
}

function versionLine(call: Call): SourceRange {
  return (argumentOf(call, "version") ?? argumentOf(call, "source") ?? call).range;
}
