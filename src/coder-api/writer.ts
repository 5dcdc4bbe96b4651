import { Header } from "tar/header";
import { Pax } from "tar/pax";
import type {
  BuildRequest,
  DeployedTemplate,
  Job,
  JobKind,
  ListedWorkspace,
  Question,
  TemplateVersion,
  TrialServer,
  VersionRequest,
  WorkspaceBuild,
} from "../model/coder-server.ts";
import { ancestorsOf } from "../source/paths.ts";
import { PAGE, Reader } from "./reader.ts";
import * as replies from "./replies.ts";

const COLLECTIONS: Readonly<Record<JobKind, string>> = { import: "templateversions", build: "workspacebuilds" };
const TAR_BLOCK = 512;

/** The requests of a trial. */
export class Writer extends Reader implements TrialServer {
  template(id: string): Promise<DeployedTemplate> {
    return this.connection.json({ path: `/templates/${id}`, purpose: "show a template" }, replies.TEMPLATE);
  }

  async organizationId(name: string): Promise<string> {
    const request = { path: `/organizations/${encodeURIComponent(name)}`, purpose: "show an organization" };
    return (await this.connection.json(request, replies.WITH_ID)).id;
  }

  async versionsOf(templateId: string): Promise<TemplateVersion[]> {
    const found = new Map<string, TemplateVersion>();
    for (let offset = 0; found.size === offset; offset += PAGE) {
      const path = `/templates/${templateId}/versions?limit=${PAGE}&offset=${offset}`;
      const page = await this.connection.json({ path, purpose: "list versions" }, replies.listOf(replies.VERSION));
      for (const version of page) found.set(version.id, version);
    }
    return [...found.values()];
  }

  questionsOf(versionId: string): Promise<Question[]> {
    const request = { path: `/templateversions/${versionId}/rich-parameters`, purpose: "list a version's parameters" };
    return this.connection.json(request, replies.listOf(replies.QUESTION));
  }

  async prebuiltPresetsOf(versionId: string): Promise<Map<string, string>[]> {
    const request = { path: `/templateversions/${versionId}/presets`, purpose: "list a version's presets" };
    // Only `null` rules prebuilds out: an older server leaves the field out, and a schedule can raise a zero.
    return (await this.connection.json(request, replies.PRESETS))
      .filter((preset) => preset.DesiredPrebuildInstances !== null)
      .map((preset) => new Map(preset.Parameters.map(({ Name, Value }) => [Name, Value])));
  }

  async missingLoginsOf(versionId: string): Promise<string[]> {
    const request = { path: `/templateversions/${versionId}/external-auth`, purpose: "list a version's logins" };
    const logins = await this.connection.json(request, replies.LOGINS);
    return logins.filter(({ authenticated, optional }) => !authenticated && !optional).map(({ id }) => id);
  }

  ownWorkspaces(text: string): Promise<ListedWorkspace[]> {
    return this.search(`owner:me name:${text}`);
  }

  build(id: string): Promise<WorkspaceBuild> {
    return this.connection.json({ path: `/workspacebuilds/${id}`, purpose: "show a build" }, replies.BUILD);
  }

  async logOf(buildId: string): Promise<string[]> {
    const request = { path: `/workspacebuilds/${buildId}/logs`, purpose: "show a build's log" };
    return (await this.connection.json(request, replies.LOG)).map(({ output }) => output);
  }

  logUrl(kind: JobKind, id: string): string {
    return `${this.connection.api}/${COLLECTIONS[kind]}/${id}/logs?format=text`;
  }

  async upload(files: ReadonlyMap<string, Uint8Array>): Promise<string> {
    const request = { method: "POST", path: "/files", purpose: "take an upload", body: tarOf(files) } as const;
    return (await this.connection.json(request, replies.UPLOAD)).hash;
  }

  createVersion(version: VersionRequest): Promise<TemplateVersion> {
    const { organizationId, templateId, name, message, fileId, tags, variables } = version;
    const body = {
      ...{ name, message, tags, template_id: templateId, file_id: fileId },
      ...{ storage_method: "file", provisioner: "terraform", user_variable_values: pairsOf(variables) },
    };
    const path = `/organizations/${organizationId}/templateversions`;
    return this.connection.json({ method: "POST", path, purpose: "create a version", body }, replies.VERSION);
  }

  createWorkspace(name: string, versionId: string, parameters: ReadonlyMap<string, string>): Promise<ListedWorkspace> {
    const body = {
      name,
      template_version_id: versionId,
      rich_parameter_values: pairsOf(parameters),
      automatic_updates: "never",
    };
    const request = { method: "POST", path: "/users/me/workspaces", purpose: "create a workspace", body } as const;
    return this.connection.json(request, replies.WORKSPACE);
  }

  startBuild(workspaceId: string, { transition, versionId, parameters }: BuildRequest): Promise<WorkspaceBuild> {
    const body = { transition, template_version_id: versionId, rich_parameter_values: pairsOf(parameters) };
    const [path, purpose] = [`/workspaces/${workspaceId}/builds`, `${transition} the workspace`];
    return this.connection.json({ method: "POST", path, purpose, body }, replies.BUILD);
  }

  async cancel(kind: JobKind, id: string, status: Job["status"]): Promise<void> {
    // A build that has not begun may be cancelled even where the template forbids cancelling.
    const query = kind === "build" && status === "pending" ? "?expect_status=pending" : "";
    await this.connection.bytes({
      method: "PATCH",
      path: `/${COLLECTIONS[kind]}/${id}/cancel${query}`,
      purpose: "cancel",
    });
  }

  async archive(versionId: string): Promise<void> {
    const path = `/templateversions/${versionId}/archive`;
    await this.connection.bytes({ method: "POST", path, purpose: "archive a version" });
  }
}

function pairsOf(values: ReadonlyMap<string, string> = new Map()): { name: string; value: string }[] {
  return [...values].map(([name, value]) => ({ name, value }));
}

/** A provisioner makes only the directories that the archive lists, so each comes before its files. */
export function tarOf(files: ReadonlyMap<string, Uint8Array>): Buffer {
  const directories = new Set(
    [...files.keys()].flatMap(ancestorsOf).filter((each) => each !== "." && !files.has(each)),
  );
  const blocks = [...[...directories].sort(), ...files.keys()].flatMap((path) => {
    const content = files.get(path);
    const size = content?.length ?? 0;
    // A tree does not tell which files are executable, and a `local-exec` may run any.
    const header = new Header({ path, size, type: content ? "File" : "Directory", mode: 0o755, mtime: new Date(0) });
    const block = Buffer.alloc(TAR_BLOCK);
    const needsPax = header.encode(block);
    const padding = Buffer.alloc((TAR_BLOCK - (size % TAR_BLOCK)) % TAR_BLOCK);
    return [...(needsPax ? [new Pax({ path }).encode()] : []), block, content ?? Buffer.alloc(0), padding];
  });
  return Buffer.concat([...blocks, Buffer.alloc(2 * TAR_BLOCK)]);
}
