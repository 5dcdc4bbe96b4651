/**
 * The part of Coder's API that template-guard uses. A `Refused` is an answer that a correct client may get.
 * Any other error means that the request is one that Coder's API description or source does not allow.
 */
import assert from "node:assert";
import { randomUUID } from "node:crypto";
import { posix } from "node:path";
import { Parser } from "tar";
import * as v from "valibot";
import {
  type Build,
  blocksIn,
  type Deployment,
  type Files,
  type Job,
  literalIn,
  ME,
  ORGANIZATION,
  parametersOf,
  Refused,
  resolveParameters,
  type Template,
  type Version,
  type Workspace,
} from "./deployment.ts";

/** In every reply that would hold a secret on a real server. */
export const SERVER_SECRET = "server-s3cr3t-9f27c1";

export type Reply = [status: number, body: unknown];

export interface Asked {
  readonly id: string;
  readonly query: URLSearchParams;
  readonly body: Buffer;
  readonly contentType: string | undefined;
}

const ID = v.pipe(v.string(), v.uuid());
const PAIRS = v.optional(v.array(v.strictObject({ name: v.string(), value: v.string() })), []);
const NEW_VERSION = v.strictObject({
  name: v.pipe(v.string(), v.maxLength(64), v.regex(/^[a-zA-Z0-9]+([_.-][a-zA-Z0-9]+)*$/)),
  message: v.optional(v.string(), ""),
  template_id: v.optional(ID),
  file_id: ID,
  storage_method: v.literal("file"),
  provisioner: v.literal("terraform"),
  tags: v.record(v.string(), v.string()),
  user_variable_values: PAIRS,
});
const NEW_WORKSPACE = v.strictObject({
  name: v.pipe(v.string(), v.maxLength(32), v.regex(/^(?!new$|create$)[a-zA-Z0-9]+(-[a-zA-Z0-9]+)*$/)),
  template_version_id: ID,
  rich_parameter_values: PAIRS,
  automatic_updates: v.optional(v.picklist(["always", "never"])),
});
/** Without `orphan` and `dry_run`, which would leave objects behind and build for real. */
const NEW_BUILD = v.strictObject({
  transition: v.picklist(["start", "stop", "delete"]),
  template_version_id: v.optional(ID),
  rich_parameter_values: PAIRS,
});

export function routesOf(coder: Deployment): Record<string, (asked: Asked) => Reply> {
  const version = (id: string): Version => found(coder.versions.get(id));
  const template = (id: string): Template => found(coder.templates.find((each) => each.id === id));
  const build = (id: string): Build => found(coder.builds.get(id));
  const imported = (id: string, status: number): Version => {
    if (!hasEnded(version(id).job)) throw new Refused(status, "Template version job has not finished.");
    return version(id);
  };
  const isAdmin = (): boolean => coder.roles?.includes("template-admin") ?? true;
  const requireAdmin = (): void => {
    if (!isAdmin()) throw new Refused(403, "Forbidden.");
  };
  const showVersion = (each: Version): object => ({
    ...{ id: each.id, name: each.name, message: each.message, archived: each.archived ?? false },
    job: { ...each.job, file_id: each.fileId, tags: { scope: "organization", owner: "", ...each.tags } },
    matched_provisioners: { count: Number(coder.hasProvisionerFor(each)) },
  });
  const usable = (id: string): Version => {
    const wanted = imported(id, 406);
    if (wanted.archived) throw new Refused(500, "Archived template versions cannot be used to make a workspace.");
    if (wanted.job.status !== "succeeded" || !wanted.template) throw new Refused(400, "The version is not usable.");
    return wanted;
  };

  return {
    "GET /users/me/roles": () => [200, { roles: found(coder.roles), organization_roles: { [ORGANIZATION.id]: null } }],
    "GET /organizations/*": ({ id }) => [
      200,
      found(["default", ORGANIZATION.name].includes(id) ? ORGANIZATION : undefined),
    ],
    "GET /templates"({ query }) {
      const { exact_name: name, deprecated = "false" } = termsOf(query, ["exact_name", "deprecated"]);
      const matching = coder.templates.filter(
        (each) => each.name.toLowerCase() === name && String(each.deprecated ?? false) === deprecated,
      );
      return [200, matching.map(showTemplate)];
    },
    "GET /templates/*": ({ id }) => [200, showTemplate(template(id))],
    "GET /templates/*/versions"({ id, query }) {
      const all = [...coder.versions.values()].filter((each) => each.template === template(id) && !each.archived);
      return [200, pageOf(all, query).map(showVersion)];
    },
    "GET /workspaces"({ query }) {
      const { template: templateName, owner, name = "" } = termsOf(query, ["template", "owner", "name"]);
      const all = [...coder.workspaces.values()].filter(
        (each) =>
          !each.deleted &&
          (templateName === undefined || each.template.name.toLowerCase() === templateName) &&
          ((owner !== "me" && isAdmin()) || each.owner === ME) &&
          each.name.toLowerCase().includes(name),
      );
      return [200, { count: all.length, workspaces: pageOf(all, query).map(showWorkspace) }];
    },
    "GET /workspaces/*/builds": ({ id, query }) => [
      200,
      pageOf(found(coder.workspaces.get(id)).builds.toReversed(), query).map(showBuild),
    ],
    "GET /workspacebuilds/*": ({ id }) => [200, showBuild(build(id))],
    "GET /workspacebuilds/*/parameters": ({ id }) => [
      200,
      Object.entries(build(id).parameters).map(([name, value]) => ({ name, value })),
    ],
    "GET /workspacebuilds/*/logs": ({ id }) => [
      200,
      [`TOKEN=${SERVER_SECRET}`, ...build(id).log].map((output, at) => ({ id: at + 1, output })),
    ],
    "GET /templateversions/*": ({ id }) => [200, showVersion(version(id))],
    "GET /templateversions/*/variables"({ id }) {
      const { files, variables } = imported(id, 403);
      const shown = blocksIn(files, "variable").map(({ labels: [name = ""], body }) => {
        const sensitive = literalIn(body, "sensitive") === "true";
        return { name, sensitive, value: sensitive ? "*redacted*" : (variables[name] ?? "") };
      });
      return [200, shown];
    },
    "GET /templateversions/*/rich-parameters"({ id }) {
      const shown = parametersOf(imported(id, 425)).map(({ name, fallback, options }) => ({
        ...{ name, required: fallback === undefined, default_value: fallback ?? "" },
        options: options.map((value) => ({ value })),
      }));
      return [200, shown];
    },
    "GET /templateversions/*/presets"({ id }) {
      const presets = version(id).prebuiltPresets?.map((values) => ({
        Parameters: Object.entries(values).map(([Name, Value]) => ({ Name, Value })),
        DesiredPrebuildInstances: 1,
      }));
      return [200, presets ?? null];
    },
    "GET /templateversions/*/external-auth": () => [
      200,
      coder.missingLogins.map((id) => ({ id, authenticated: false })),
    ],
    "GET /files/*": ({ id }) => [200, found(isAdmin() ? coder.uploads.get(id) : undefined).archive],

    "POST /files"({ body, contentType }) {
      assert.equal(contentType, "application/x-tar");
      const [known] = [...coder.uploads].find(([, { archive }]) => archive.equals(body)) ?? [];
      const hash = known ?? randomUUID();
      coder.uploads.set(hash, { archive: body, files: unpack(body) });
      return [known ? 200 : 201, { hash }];
    },
    "POST /organizations/*/templateversions"(asked) {
      const { name, message, tags, ...given } = read(NEW_VERSION, asked);
      requireAdmin();
      const owner = given.template_id === undefined ? undefined : template(given.template_id);
      assert.equal(asked.id, (owner?.organization ?? ORGANIZATION).id);
      found(coder.uploads.get(given.file_id));
      if ([...coder.versions.values()].some((each) => each.name === name && each.template === owner))
        throw new Refused(409, "A template version with that name already exists.");
      const variables = valuesOf(given.user_variable_values);
      const made = coder.addVersion({ name, message, tags, variables, template: owner, fileId: given.file_id });
      coder.runImport(made);
      return [201, showVersion(made)];
    },
    "POST /users/me/workspaces"(asked) {
      const { name, template_version_id, rich_parameter_values } = read(NEW_WORKSPACE, asked);
      const [wanted, values] = [usable(template_version_id), valuesOf(rich_parameter_values)];
      const owner = wanted.template as Template;
      if (owner.deprecated) throw new Refused(400, "The template has been deprecated.");
      if (coder.missingLogins.length > 0) throw new Refused(403, "External authentication is required.");
      if (coder.own().some((each) => each.name === name)) throw new Refused(409, "The workspace already exists.");
      const presets = owner.active === wanted ? (wanted.prebuiltPresets ?? []) : [];
      const claims = presets.some((preset) => Object.entries(preset).every(([key, value]) => values[key] === value));
      assert(!claims, "This claims a prebuilt workspace.");
      resolveParameters(wanted, values, "start");
      const workspace = coder.addWorkspace(owner, ME.name, name);
      coder.runBuild(coder.addBuild(workspace, wanted, "start", values));
      return [201, showWorkspace(workspace)];
    },
    "POST /workspaces/*/builds"(asked) {
      const { transition, template_version_id: id, rich_parameter_values } = read(NEW_BUILD, asked);
      const workspace = found(coder.workspaces.get(asked.id));
      const last = workspace.builds.at(-1) as Build;
      assert.equal(workspace.owner, ME, "This is someone else's workspace.");
      if (workspace.deleted) throw new Refused(410, "The workspace was deleted.");
      if (!hasEnded(last.job)) throw new Refused(409, "A workspace build is already active.");
      const wanted = id === undefined ? last.version : usable(id);
      assert.equal(wanted.template, workspace.template);
      const made = coder.addBuild(workspace, wanted, transition, valuesOf(rich_parameter_values));
      coder.runBuild(made);
      return [201, showBuild(made)];
    },
    "PATCH /templateversions/*/cancel": ({ id }) => cancel(version(id).job),
    "PATCH /workspacebuilds/*/cancel"({ id, query }) {
      const { job, workspace } = build(id);
      const isPendingOnly = query.get("expect_status") === "pending";
      if (!isPendingOnly && !workspace.template.allowsCancel) throw new Refused(403, "User is not allowed to cancel.");
      if (isPendingOnly && job.status !== "pending") throw new Refused(412, "Job is not in the expected state.");
      return cancel(job);
    },
    "POST /templateversions/*/archive"({ id }) {
      const wanted = version(id);
      if (wanted.archived) throw new Refused(400, "Template version already archived");
      const isUsed = [...coder.workspaces.values()].some(
        (each) => !each.deleted && each.builds.at(-1)?.version === wanted,
      );
      if (isUsed || !wanted.template || wanted.template.active === wanted || !hasEnded(wanted.job))
        throw new Refused(500, "Unable to archive specified version, the version is likely in use.");
      wanted.archived = true;
      return [200, "template version archived"];
    },
  };
}

function found<Thing>(thing: Thing | undefined): Thing {
  if (thing === undefined) throw new Refused(404, "Resource not found or you do not have access to this resource");
  return thing;
}

function read<Body>(schema: v.GenericSchema<unknown, Body>, { body, contentType }: Asked): Body {
  assert.equal(contentType, "application/json");
  return v.parse(schema, JSON.parse(body.toString()));
}

function valuesOf(pairs: readonly { name: string; value: string }[]): Record<string, string> {
  return Object.fromEntries(pairs.map(({ name, value }) => [name, value]));
}

function termsOf(query: URLSearchParams, allowed: readonly string[]): Record<string, string | undefined> {
  const terms = (query.get("q") ?? "")
    .toLowerCase()
    .split(" ")
    .filter(Boolean)
    .map((term) => term.split(":"));
  for (const [key = "", ...rest] of terms) assert(allowed.includes(key) && rest.length === 1, `Bad search term ${key}`);
  return Object.fromEntries(terms);
}

function pageOf<Item>(items: readonly Item[], query: URLSearchParams): Item[] {
  const offset = Number(query.get("offset") ?? 0);
  return items.slice(offset, offset + (Number(query.get("limit")) || items.length));
}

function hasEnded({ status }: Job): boolean {
  return ["succeeded", "failed", "canceled"].includes(status);
}

function cancel(job: Job): Reply {
  if (hasEnded(job)) throw new Refused(400, "Job has already completed!");
  job.status = "canceled";
  return [200, { message: "Job has been marked as canceled..." }];
}

/** As a provisioner does, which makes no directory that the archive does not list. */
function unpack(archive: Buffer): Files {
  assert(archive.length <= 4 * 2 ** 20, "The archive is too large for a job.");
  const [files, directories, faults] = [{} as Record<string, string>, new Set(["."]), [] as string[]];
  new Parser({ strict: true })
    .on("entry", (entry) => {
      const path = entry.path.replace(/\/$/, "");
      if (!directories.has(posix.dirname(path))) faults.push(`${path} comes before its directory.`);
      if (entry.type === "Directory") directories.add(path);
      else files[path] = "";
      entry.on("data", (chunk: Buffer) => {
        files[path] += chunk.toString();
      });
    })
    .end(archive);
  assert.deepEqual(faults, []);
  return files;
}

function showTemplate({ id, name, organization, active, deprecated = false }: Template): object {
  return {
    id,
    name,
    deprecated,
    active_version_id: active.id,
    organization_id: organization.id,
    organization_name: organization.name,
  };
}

function showWorkspace({ id, name, owner, template, builds, automatic, isPrebuild = false }: Workspace): object {
  return {
    ...{ id, name, owner_id: owner.id, owner_name: owner.name, template_id: template.id, is_prebuild: isPrebuild },
    automatic_updates: automatic ? "always" : "never",
    template_require_active_version: template.requiresActiveVersion ?? false,
    latest_build: showBuild(builds.at(-1) as Build),
  };
}

function showBuild({ id, version, transition, job, agents }: Build): object {
  const shown = agents.map((agent) => ({ ...agent, parent_id: null, environment_variables: { TOKEN: SERVER_SECRET } }));
  // The agent of a dev container comes and goes, and says nothing of the template.
  const child = { name: "container", status: "disconnected", lifecycle_state: "off", parent_id: id };
  const resources = [{ name: "home" }, ...(shown.length > 0 ? [{ name: "main", agents: [...shown, child] }] : [])];
  return { id, template_version_id: version.id, transition, job, resources };
}
