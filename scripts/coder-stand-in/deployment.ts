/** The state of a stand-in for a Coder server, and what its builds do. It follows Coder's source, not a real server. */
import { randomUUID } from "node:crypto";
import { posix } from "node:path";
import type { Block, Body } from "../../src/hcl/syntax.ts";
import { parseConfigFile } from "../../src/tools/terraform/config-files.ts";

export type Files = Readonly<Record<string, string>>;
export type Values = Readonly<Record<string, string>>;

/** An answer that Coder gives to a well-formed request. */
export class Refused extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

export interface Job {
  status: string;
  error?: string;
  error_code?: string;
  logs_overflowed?: boolean;
}

export interface Template {
  id: string;
  name: string;
  organization: { id: string; name: string };
  active: Version;
  deprecated?: boolean;
  requiresActiveVersion?: boolean;
  allowsCancel?: boolean;
}

export interface Version {
  id: string;
  name: string;
  message: string;
  template?: Template;
  fileId: string;
  files: Files;
  tags: Values;
  variables: Values;
  job: Job;
  archived?: boolean;
  /** The values of presets that have prebuilt workspaces while the version is active. */
  prebuiltPresets?: Values[];
}

export interface Agent {
  name: string;
  status: string;
  lifecycle_state: string;
}

export interface Build {
  id: string;
  workspace: Workspace;
  version: Version;
  transition: string;
  parameters: Values;
  job: Job;
  log: string[];
  agents: Agent[];
}

export interface Workspace {
  id: string;
  name: string;
  owner: { id: string; name: string };
  template: Template;
  builds: Build[];
  automatic?: boolean;
  isPrebuild?: boolean;
  deleted?: boolean;
}

/** Fills in a build's `log` and `agents`, and throws if it fails. */
export type Provisioner = (build: Build) => Promise<void> | void;

export const ME = { id: randomUUID(), name: "trial-bot" };
export const ORGANIZATION = { id: randomUUID(), name: "coder" };
export const READY: Agent = { name: "main", status: "connected", lifecycle_state: "ready" };

/** Plans nothing, and has an agent that comes up. */
export const IDLE: Provisioner = (build) => {
  build.log = ["Plan: 0 to add, 0 to change, 0 to destroy."];
  build.agents = build.transition === "start" ? [READY] : [];
};

export class Deployment {
  readonly templates: Template[] = [];
  readonly versions = new Map<string, Version>();
  readonly workspaces = new Map<string, Workspace>();
  readonly builds = new Map<string, Build>();
  readonly uploads = new Map<string, { archive: Buffer; files: Files }>();
  readonly owners = new Map([[ME.name, ME]]);
  /** Those of the token's user. Unset if the token may not read them. */
  roles: string[] | undefined = ["template-admin"];
  /** The tags that the provisioners have. Jobs with others stay pending. */
  provisionerTags: Values = {};
  provisioner: Provisioner = IDLE;
  /** Returns the error of a failing import. */
  importer: (version: Version) => Promise<string | undefined> | string | undefined = () => undefined;
  missingLogins: string[] = [];

  /** Adds a version, as `coder templates push` does, and activates it. */
  push(name: string, archive: Buffer, files: Files, more: Partial<Version> = {}, organization = ORGANIZATION): Version {
    const fileId = randomUUID();
    this.uploads.set(fileId, { archive, files });
    const known = this.templates.find((each) => each.name === name && each.organization === organization);
    const version = this.addVersion({ name: `v${this.versions.size + 1}`, ...more, template: known, fileId });
    const template = known ?? { id: randomUUID(), name, organization, active: version };
    if (!known) this.templates.push(template);
    template.active = version;
    return Object.assign(version, { template, job: { status: "succeeded" } });
  }

  /** A variable takes the value that is sent, or else the active version's, or else its default. */
  addVersion(given: Partial<Version> & Pick<Version, "name" | "fileId">): Version {
    const files = this.uploads.get(given.fileId)?.files ?? {};
    const values = blocksIn(files, "variable").flatMap(({ labels: [name = ""], body }) => {
      const value = given.variables?.[name] ?? given.template?.active.variables[name] ?? literalIn(body, "default");
      return value === undefined ? [] : [[name, value]];
    });
    const usual = { id: randomUUID(), message: "", tags: {}, job: { status: "pending" } };
    const version = { ...usual, ...given, files, variables: Object.fromEntries(values) };
    this.versions.set(version.id, version);
    return version;
  }

  /** Adds a running workspace. */
  seed(
    version: Version,
    owner: string,
    name: string,
    parameters: Values = {},
    more: Partial<Workspace> = {},
  ): Workspace {
    const workspace = this.addWorkspace(version.template as Template, owner, name);
    this.addBuild(workspace, version, "start", parameters).job.status = "succeeded";
    return Object.assign(workspace, more);
  }

  addWorkspace(template: Template, ownerName: string, name: string): Workspace {
    const owner = this.owners.get(ownerName) ?? { id: randomUUID(), name: ownerName };
    this.owners.set(ownerName, owner);
    const workspace = { id: randomUUID(), name, owner, template, builds: [] };
    this.workspaces.set(workspace.id, workspace);
    return workspace;
  }

  addBuild(workspace: Workspace, version: Version, transition: string, sent: Values): Build {
    const parameters = resolveParameters(version, { ...workspace.builds.at(-1)?.parameters, ...sent }, transition);
    const job = { status: "pending" };
    const build = { id: randomUUID(), workspace, version, transition, parameters, job, log: [], agents: [] };
    workspace.builds.push(build);
    this.builds.set(build.id, build);
    return build;
  }

  hasProvisionerFor({ tags }: Version): boolean {
    const { scope: _scope, owner: _owner, ...own } = tags;
    return JSON.stringify(own) === JSON.stringify(this.provisionerTags);
  }

  runImport(version: Version): void {
    this.run(version.job, version, async () => {
      const isUnset = ({ labels: [name = ""] }: Block): boolean => version.variables[name] === undefined;
      if (blocksIn(version.files, "variable").some(isUnset)) {
        version.job.error_code = "REQUIRED_TEMPLATE_VARIABLES";
        throw new Error("required template variables need values");
      }
      const error = await this.importer(version);
      if (error) throw new Error(error);
    });
  }

  runBuild(build: Build): void {
    this.run(build.job, build.version, async () => {
      await this.provisioner(build);
      if (build.transition === "delete") build.workspace.deleted = true;
    });
  }

  /** The workspaces of the token's user that are not deleted. */
  own(): Workspace[] {
    return [...this.workspaces.values()].filter(({ owner, deleted }) => owner === ME && !deleted);
  }

  private run(job: Job, version: Version, work: () => Promise<void>): void {
    if (!this.hasProvisionerFor(version)) return;
    setImmediate(async () => {
      if (job.status !== "pending") return;
      job.status = "running";
      const end = await work().then(
        () => ({ status: "succeeded" }),
        (error: Error) => ({ status: "failed", error: error.message }),
      );
      if (job.status === "running") Object.assign(job, end);
    });
  }
}

export interface Parameter {
  name: string;
  fallback: string | undefined;
  options: string[];
}

const knownParameters = new WeakMap<Version, Parameter[]>();

export function parametersOf(version: Version): Parameter[] {
  const parameters =
    knownParameters.get(version) ??
    blocksIn(version.files, "data")
      .filter(({ labels }) => labels[0] === "coder_parameter")
      .map(({ body }) => ({
        name: literalIn(body, "name") ?? "",
        fallback: literalIn(body, "default"),
        options: body.blocks.flatMap((block) =>
          block.type === "option" ? (literalIn(block.body, "value") ?? []) : [],
        ),
      }));
  knownParameters.set(version, parameters);
  return parameters;
}

export function resolveParameters(version: Version, given: Values, transition: string): Values {
  const values = parametersOf(version).map(({ name, fallback, options }) => {
    const value = given[name] ?? fallback;
    const isValid = value !== undefined && (options.length === 0 || options.includes(value));
    if (!isValid && transition === "start") throw new Refused(400, "Unable to validate parameters");
    return [name, value ?? ""];
  });
  return Object.fromEntries(values);
}

/** Of the root module. */
export function blocksIn(files: Files, type: string): Block[] {
  return Object.entries(files)
    .filter(([path]) => posix.dirname(path) === "." && path.endsWith(".tf"))
    .flatMap(([path, text]) => {
      try {
        return parseConfigFile({ path, text }).blocks.filter((block) => block.type === type);
      } catch {
        return [];
      }
    });
}

export function literalIn({ attributes }: Body, name: string): string | undefined {
  const expression = attributes.find((each) => each.name === name)?.expression;
  if (expression?.kind === "number") return expression.digits;
  return expression?.kind === "string" || expression?.kind === "bool" ? String(expression.value) : undefined;
}
