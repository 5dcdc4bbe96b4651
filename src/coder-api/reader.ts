import { SetupError } from "../core/errors.ts";
import {
  type CoderServer,
  type DeployedTemplate,
  type ListedWorkspace,
  orRefusal,
  Refusal,
  type TemplateVersion,
  type WorkspaceBuild,
} from "../model/coder-server.ts";
import type { Tree } from "../source/tree.ts";
import { treeOf, unpack } from "../tools/remote/archive.ts";
import { FetchError } from "../tools/remote/fetch-error.ts";
import { type Access, Connection } from "./connection.ts";
import * as replies from "./replies.ts";

export const PAGE = 100;
const MOST_WORKSPACES = 200_000;
/** A workspace that starts or stops moves in the list, and may slip between two pages. */
const MOST_PASSES = 3;
const ROLES_THAT_SEE_ALL = ["owner", "template-admin", "organization-admin", "organization-template-admin"];
/** No template has another name, and another could add terms to a search. */
const TEMPLATE_NAME = /^[a-z0-9]+(-[a-z0-9]+)*$/i;

/** Sends only GET requests. */
export class Reader implements CoderServer {
  protected readonly connection: Connection;

  constructor(access: Access) {
    this.connection = new Connection(access);
  }

  async templatesNamed(name: string): Promise<DeployedTemplate[]> {
    const found: DeployedTemplate[] = [];
    for (const isDeprecated of TEMPLATE_NAME.test(name) ? [false, true] : []) {
      const path = `/templates?${new URLSearchParams({ q: `exact_name:${name} deprecated:${isDeprecated}` })}`;
      found.push(
        ...(await this.connection.json({ path, purpose: "list templates" }, replies.listOf(replies.TEMPLATE))),
      );
    }
    return found;
  }

  async workspacesOf({ id, name }: DeployedTemplate): Promise<ListedWorkspace[]> {
    // The search matches in every organization.
    return (await this.search(`template:${name}`)).filter(({ templateId }) => templateId === id);
  }

  async seesAllWorkspaces(organizationId: string): ReturnType<CoderServer["seesAllWorkspaces"]> {
    const { connection } = this;
    const held = await orRefusal(connection.json({ path: "/users/me/roles", purpose: "list roles" }, replies.ROLES));
    if (held instanceof Refusal) return "roles unknown";
    const roles = [...held.roles, ...(held.organization_roles[organizationId] ?? [])];
    if (!roles.some((role) => ROLES_THAT_SEE_ALL.includes(role))) return "no";
    // A token's scopes can hide every workspace, whatever its roles are.
    const { count } = await connection.json({ path: "/workspaces?limit=1", purpose: "list workspaces" }, replies.COUNT);
    return count > 0 ? "yes" : "sees none";
  }

  version(id: string): Promise<TemplateVersion> {
    return this.connection.json({ path: `/templateversions/${id}`, purpose: "show a version" }, replies.VERSION);
  }

  async sourceOf({ fileId }: TemplateVersion): Promise<Tree> {
    const archive = await this.connection.bytes({ path: `/files/${fileId}`, purpose: "hand out a version's source" });
    try {
      // A provisioner drops symbolic links as it unpacks.
      return treeOf(new Map([...(await unpack(archive))].filter(([, { kind }]) => kind === "file")));
    } catch (error) {
      if (!(error instanceof FetchError)) throw error;
      throw new Refusal(`A version's source cannot be read: ${error.message}.`, 200);
    }
  }

  async variablesOf(versionId: string): Promise<Map<string, string | undefined>> {
    const request = { path: `/templateversions/${versionId}/variables`, purpose: "list a version's variables" };
    const variables = await this.connection.json(request, replies.VARIABLES);
    return new Map(variables.map(({ name, value, sensitive }) => [name, sensitive ? undefined : value]));
  }

  async parametersOf(buildId: string): Promise<Map<string, string>> {
    const request = { path: `/workspacebuilds/${buildId}/parameters`, purpose: "list a workspace's parameters" };
    return new Map((await this.connection.json(request, replies.PARAMETERS)).map(({ name, value }) => [name, value]));
  }

  buildsOf(workspaceId: string): Promise<WorkspaceBuild[]> {
    const request = { path: `/workspaces/${workspaceId}/builds?limit=${PAGE}`, purpose: "list a workspace's builds" };
    return this.connection.json(request, replies.listOf(replies.BUILD));
  }

  /** A page may be short although more follow, so only `count` says where the list ends. */
  protected async search(q: string): Promise<ListedWorkspace[]> {
    const found = new Map<string, ListedWorkspace>();
    for (let pass = 0, total = 1; pass < MOST_PASSES && found.size < total; pass++) {
      const known = found.size;
      for (let offset = 0; offset < total; offset += PAGE) {
        const path = `/workspaces?${new URLSearchParams({ q, limit: `${PAGE}`, offset: `${offset}` })}`;
        const page = await this.connection.json({ path, purpose: "list workspaces" }, replies.WORKSPACE_PAGE);
        for (const workspace of page.workspaces) found.set(workspace.id, workspace);
        total = page.count;
        if (total > MOST_WORKSPACES) throw new SetupError(`Coder lists more than ${MOST_WORKSPACES} workspaces.`);
      }
      if (found.size === known) break;
    }
    return [...found.values()];
  }
}
