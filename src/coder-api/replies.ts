/** Coder's replies, cut down to the fields that are used. The rest, such as agents' scripts, is dropped at once. */
import * as v from "valibot";
import type {
  DeployedTemplate,
  Job,
  ListedWorkspace,
  Question,
  TemplateVersion,
  WorkspaceBuild,
} from "../model/coder-server.ts";

type Reply<Value> = v.GenericSchema<unknown, Value>;

const TEXT = v.string();
const OPTIONAL_TEXT = v.nullish(TEXT, "");
/** Older servers lack some of them. */
const FLAG = v.nullish(v.boolean(), false);
/** Ids go into the paths of later requests. */
const ID = v.pipe(TEXT, v.uuid());

/** Go writes an empty list as `null`. */
export function listOf<Item>(item: Reply<Item>): Reply<Item[]> {
  return v.nullable(v.array(item), []);
}

function mapped<Given, Value>(schema: Reply<Given>, convert: (given: Given) => Value): Reply<Value> {
  return v.pipe(schema, v.transform(convert));
}

export const WITH_ID = v.object({ id: ID });
export const UPLOAD = v.object({ hash: ID });
export const COUNT = v.object({ count: v.number() });
export const LOG = listOf(v.object({ output: TEXT }));
export const LOGINS = listOf(v.object({ id: TEXT, authenticated: v.boolean(), optional: FLAG }));
export const ROLES = v.object({ roles: listOf(TEXT), organization_roles: v.nullish(v.record(TEXT, listOf(TEXT)), {}) });
export const VARIABLES = listOf(v.object({ name: TEXT, value: TEXT, sensitive: v.boolean() }));
export const PARAMETERS = listOf(v.object({ name: TEXT, value: TEXT }));
export const PRESETS = listOf(
  v.object({
    Parameters: listOf(v.object({ Name: TEXT, Value: TEXT })),
    DesiredPrebuildInstances: v.nullish(v.number()),
  }),
);

export const TEMPLATE: Reply<DeployedTemplate> = mapped(
  v.object({
    id: ID,
    name: TEXT,
    organization_id: ID,
    organization_name: OPTIONAL_TEXT,
    active_version_id: ID,
    deprecated: FLAG,
  }),
  (template) => ({
    id: template.id,
    name: template.name,
    organization: { id: template.organization_id, name: template.organization_name },
    activeVersionId: template.active_version_id,
    isDeprecated: template.deprecated,
  }),
);

const JOB = v.object({
  status: v.picklist(["pending", "running", "canceling", "unknown", "succeeded", "failed", "canceled"]),
  error: OPTIONAL_TEXT,
  error_code: OPTIONAL_TEXT,
  logs_overflowed: FLAG,
});

function jobOf({ status, error, error_code, logs_overflowed }: v.InferOutput<typeof JOB>): Job {
  return { status, error, errorCode: error_code, isLogCut: logs_overflowed };
}

export const VERSION: Reply<TemplateVersion> = mapped(
  v.object({
    id: ID,
    name: TEXT,
    message: OPTIONAL_TEXT,
    job: v.object({ ...JOB.entries, file_id: ID, tags: v.nullish(v.record(TEXT, TEXT), {}) }),
    matched_provisioners: v.nullish(COUNT),
  }),
  ({ job, matched_provisioners: matched, ...version }) => ({
    ...version,
    job: jobOf(job),
    fileId: job.file_id,
    tags: job.tags,
    lacksProvisioner: job.status === "pending" && matched?.count === 0,
  }),
);

const AGENT = v.object({ name: TEXT, status: TEXT, lifecycle_state: TEXT, parent_id: v.nullish(TEXT) });

export const BUILD: Reply<WorkspaceBuild> = mapped(
  v.object({
    id: ID,
    template_version_id: ID,
    transition: v.picklist(["start", "stop", "delete"]),
    job: JOB,
    resources: listOf(v.object({ agents: v.optional(listOf(AGENT), []) })),
  }),
  (build) => ({
    id: build.id,
    versionId: build.template_version_id,
    transition: build.transition,
    job: jobOf(build.job),
    agents: build.resources
      .flatMap(({ agents }) => agents)
      .filter(({ parent_id }) => !parent_id)
      .map(({ name, status, lifecycle_state }) => ({ name, status, lifecycle: lifecycle_state })),
  }),
);

export const WORKSPACE: Reply<ListedWorkspace> = mapped(
  v.object({
    id: ID,
    name: TEXT,
    owner_id: ID,
    owner_name: TEXT,
    template_id: ID,
    automatic_updates: OPTIONAL_TEXT,
    template_require_active_version: FLAG,
    is_prebuild: FLAG,
    latest_build: BUILD,
  }),
  (workspace) => ({
    id: workspace.id,
    name: workspace.name,
    owner: { id: workspace.owner_id, name: workspace.owner_name },
    templateId: workspace.template_id,
    updatesByItself: workspace.automatic_updates === "always" || workspace.template_require_active_version,
    isPrebuild: workspace.is_prebuild,
    latestBuild: workspace.latest_build,
  }),
);

export const WORKSPACE_PAGE = v.object({ ...COUNT.entries, workspaces: listOf(WORKSPACE) });

export const QUESTION: Reply<Question> = mapped(
  v.object({ name: TEXT, required: v.boolean(), options: listOf(v.object({ value: TEXT })) }),
  ({ name, required, options }) => ({ name, isRequired: required, options: options.map(({ value }) => value) }),
);
