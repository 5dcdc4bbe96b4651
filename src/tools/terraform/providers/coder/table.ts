import { prebuildCron, scriptCron } from "./cron.ts";
import * as is from "./validators.ts";

/** The releases of the provider that have something. */
export interface Releases {
  readonly since?: string;
  /** The first release without it. */
  readonly until?: string;
}

/** A resource type, a data source, a nested block or an argument. */
export interface Entry extends Releases {
  /** Unset for a string and for a block. */
  readonly type?: "integer" | "bool" | "map";
  readonly required?: true;
  readonly readOnly?: true;
  readonly checks?: readonly is.Validator[];
  /** The release that added `checks`, if it is later than the argument's. */
  readonly checkedSince?: string;
  /** What cannot be set beside it. */
  readonly conflicts?: Readonly<Record<string, Releases>>;
  /** What to use in the releases after `until`. */
  readonly successor?: string;
  /** Set for a block. */
  readonly members?: Readonly<Record<string, Entry>>;
  readonly single?: true;
  /** The arguments that must differ between the blocks of this type. */
  readonly unique?: Readonly<Record<string, Releases>>;
}

/** The table starts at this release. */
export const OLDEST_RELEASE = "0.6.3";

const ALWAYS: Releases = {};
const TEXT: Entry = {};
const INTEGER: Entry = { type: "integer" };
const FLAG: Entry = { type: "bool" };
const OUTPUT: Entry = { readOnly: true };
const REQUIRED: Entry = { required: true };
const ICON: Entry = { checks: [is.url] };
const MONITOR = {
  enabled: { ...FLAG, ...REQUIRED },
  threshold: { ...INTEGER, ...REQUIRED, checks: [is.between(0, 100)] },
};
const ownerAttribute = (name: string, since?: string): Entry => ({
  ...OUTPUT,
  since,
  until: "2.0.0",
  successor: `data.coder_workspace_owner.me.${name}`,
});

/** What coder/terraform-provider-coder accepts, read in its source at each release up to 2.17.0. */
export const CODER_TABLE: Readonly<Record<string, Entry>> = {
  coder_agent: {
    members: {
      os: { ...REQUIRED, checks: [is.oneOf("linux", "darwin", "windows")] },
      arch: { ...REQUIRED, checks: [is.oneOf("amd64", "armv7", "arm64")] },
      auth: {
        checks: [is.oneOf("token", "google-instance-identity", "aws-instance-identity", "azure-instance-identity")],
      },
      api_key_scope: { since: "2.4.2", checks: [is.oneOf("all", "no_user_data")] },
      connection_timeout: { ...INTEGER, checks: [is.between(0)] },
      dir: TEXT,
      env: { type: "map" },
      motd_file: TEXT,
      order: { ...INTEGER, since: "0.17.0" },
      troubleshooting_url: TEXT,
      startup_script: TEXT,
      shutdown_script: TEXT,
      startup_script_behavior: { since: "0.8.3", checks: [is.oneOf("blocking", "non-blocking")] },
      startup_script_timeout: { ...INTEGER, until: "2.0.0", successor: "coder_script" },
      shutdown_script_timeout: { ...INTEGER, until: "2.0.0", successor: "coder_script" },
      delay_login_until_ready: { ...FLAG, until: "0.6.10", successor: "startup_script_behavior" },
      login_before_ready: {
        ...FLAG,
        until: "2.0.0",
        successor: "startup_script_behavior",
        conflicts: { startup_script_behavior: ALWAYS },
      },
      init_script: OUTPUT,
      token: OUTPUT,
      metadata: {
        since: "0.7.0",
        unique: { key: { since: "0.12.3" } },
        members: {
          key: REQUIRED,
          script: REQUIRED,
          interval: { ...INTEGER, ...REQUIRED },
          display_name: TEXT,
          timeout: INTEGER,
          order: { ...INTEGER, since: "0.14.0" },
        },
      },
      display_apps: {
        since: "0.11.2",
        single: true,
        members: {
          vscode: FLAG,
          vscode_insiders: FLAG,
          web_terminal: FLAG,
          port_forwarding_helper: FLAG,
          ssh_helper: FLAG,
        },
      },
      resources_monitoring: {
        since: "2.2.0",
        single: true,
        members: {
          memory: { single: true, members: MONITOR },
          volume: {
            unique: { path: ALWAYS },
            members: { ...MONITOR, path: { ...REQUIRED, checks: [is.absolutePath] } },
          },
        },
      },
    },
  },
  coder_agent_instance: { members: { agent_id: REQUIRED, instance_id: REQUIRED } },
  coder_ai_task: {
    since: "2.7.0",
    members: {
      app_id: { since: "2.12.0", checks: [is.uuid], conflicts: { sidebar_app: ALWAYS } },
      sidebar_app: { single: true, members: { id: { ...REQUIRED, checks: [is.uuid] } } },
      prompt: { ...OUTPUT, since: "2.12.0" },
      enabled: { ...OUTPUT, since: "2.13.0" },
    },
  },
  coder_app: {
    members: {
      agent_id: REQUIRED,
      slug: { ...REQUIRED, checks: [is.slug] },
      url: TEXT,
      command: { conflicts: { url: ALWAYS, healthcheck: ALWAYS, subdomain: { since: "2.14.0" } } },
      external: { ...FLAG, conflicts: { healthcheck: ALWAYS, command: ALWAYS, subdomain: ALWAYS, share: ALWAYS } },
      display_name: { checks: [is.atMostBytes(64)], checkedSince: "2.2.0" },
      group: { since: "2.5.0", checks: [is.atMostBytes(64)] },
      tooltip: { since: "2.11.0", checks: [is.atMostBytes(2048)] },
      hidden: { ...FLAG, since: "1.0.2" },
      icon: ICON,
      open_in: { since: "2.1.0", checks: [is.oneOf("tab", "slim-window")], checkedSince: "2.1.2" },
      order: { ...INTEGER, since: "0.14.2" },
      share: { checks: [is.oneOf("owner", "authenticated", "public")] },
      subdomain: FLAG,
      name: { until: "2.0.0", successor: "display_name", conflicts: { display_name: ALWAYS } },
      relative_path: { ...FLAG, until: "2.0.0", successor: "subdomain", conflicts: { subdomain: ALWAYS } },
      healthcheck: {
        single: true,
        members: { url: REQUIRED, interval: { ...INTEGER, ...REQUIRED }, threshold: { ...INTEGER, ...REQUIRED } },
      },
    },
  },
  coder_devcontainer: {
    since: "2.3.0",
    members: {
      agent_id: REQUIRED,
      workspace_folder: { ...REQUIRED, checks: [is.notEmpty] },
      config_path: TEXT,
      subagent_id: { ...OUTPUT, since: "2.14.0" },
    },
  },
  coder_env: {
    since: "0.12.4",
    members: {
      agent_id: REQUIRED,
      name: { ...REQUIRED, checks: [is.variableName] },
      value: TEXT,
      merge_strategy: { since: "2.15.0", checks: [is.oneOf("replace", "append", "prepend", "error")] },
    },
  },
  coder_external_agent: { since: "2.10.0", members: { agent_id: REQUIRED } },
  coder_metadata: {
    members: {
      resource_id: REQUIRED,
      daily_cost: INTEGER,
      hide: FLAG,
      icon: ICON,
      item: {
        unique: { key: { since: "2.0.0" } },
        members: { key: REQUIRED, value: TEXT, sensitive: FLAG, is_null: OUTPUT },
      },
    },
  },
  coder_script: {
    since: "0.12.0",
    members: {
      agent_id: REQUIRED,
      display_name: REQUIRED,
      script: REQUIRED,
      cron: { checks: [scriptCron] },
      icon: TEXT,
      log_path: TEXT,
      run_on_start: FLAG,
      run_on_stop: FLAG,
      start_blocks_login: FLAG,
      timeout: { ...INTEGER, checks: [is.between(1)] },
    },
  },
  "data.coder_external_auth": {
    since: "0.12.2",
    members: {
      id: { ...REQUIRED, checks: [is.notEmpty] },
      optional: { ...FLAG, since: "0.16.0" },
      access_token: OUTPUT,
    },
  },
  "data.coder_git_auth": {
    until: "2.0.0",
    successor: "coder_external_auth",
    members: { id: REQUIRED, access_token: OUTPUT },
  },
  "data.coder_parameter": {
    members: {
      name: REQUIRED,
      type: { checks: [is.oneOf("string", "number", "bool", "list(string)")] },
      default: TEXT,
      description: TEXT,
      display_name: TEXT,
      ephemeral: { ...FLAG, since: "0.10.0" },
      form_type: { since: "2.4.0" },
      styling: { since: "2.4.0" },
      icon: ICON,
      mutable: FLAG,
      order: { ...INTEGER, since: "0.9.0" },
      legacy_variable: { until: "0.11.0" },
      legacy_variable_name: { until: "0.11.0" },
      optional: OUTPUT,
      value: OUTPUT,
      option: {
        unique: { name: ALWAYS, value: ALWAYS },
        conflicts: { validation: { until: "0.19.0" } },
        members: { name: REQUIRED, value: REQUIRED, description: TEXT, icon: ICON },
      },
      validation: {
        single: true,
        members: {
          min: INTEGER,
          max: INTEGER,
          monotonic: { checks: [is.oneOf("", "increasing", "decreasing")] },
          regex: { conflicts: { min: ALWAYS, max: ALWAYS, monotonic: ALWAYS } },
          error: TEXT,
          min_disabled: OUTPUT,
          max_disabled: OUTPUT,
        },
      },
    },
  },
  "data.coder_provisioner": { members: { os: OUTPUT, arch: OUTPUT } },
  "data.coder_secret": {
    since: "2.16.0",
    members: {
      help_message: REQUIRED,
      env: { checks: [(text) => (text === "" ? undefined : is.variableName(text))] },
      file: { checks: [is.secretPath] },
      value: OUTPUT,
    },
  },
  "data.coder_task": { since: "2.13.0", members: { prompt: OUTPUT, enabled: OUTPUT } },
  "data.coder_workspace": {
    members: {
      name: OUTPUT,
      start_count: OUTPUT,
      transition: OUTPUT,
      access_url: OUTPUT,
      access_port: OUTPUT,
      template_id: { ...OUTPUT, since: "0.12.0" },
      template_name: { ...OUTPUT, since: "0.12.0" },
      template_version: { ...OUTPUT, since: "0.12.3" },
      is_prebuild: { ...OUTPUT, since: "2.4.0" },
      is_prebuild_claim: { ...OUTPUT, since: "2.4.1" },
      prebuild_count: { ...OUTPUT, since: "2.4.0" },
      owner: ownerAttribute("name"),
      owner_id: ownerAttribute("id"),
      owner_email: ownerAttribute("email"),
      owner_name: ownerAttribute("full_name", "0.13.0"),
      owner_groups: ownerAttribute("groups", "0.20.0"),
      owner_session_token: ownerAttribute("session_token", "0.8.0"),
      owner_oidc_access_token: ownerAttribute("oidc_access_token"),
    },
  },
  "data.coder_workspace_owner": {
    since: "0.23.0",
    members: {
      name: OUTPUT,
      full_name: OUTPUT,
      email: OUTPUT,
      groups: OUTPUT,
      login_type: { ...OUTPUT, since: "2.0.0" },
      rbac_roles: { ...OUTPUT, since: "2.3.0" },
      session_token: OUTPUT,
      oidc_access_token: OUTPUT,
      ssh_public_key: OUTPUT,
      ssh_private_key: OUTPUT,
    },
  },
  "data.coder_workspace_preset": {
    since: "2.1.3",
    members: {
      name: { ...REQUIRED, checks: [is.notEmpty] },
      parameters: { type: "map" },
      default: { ...FLAG, since: "2.8.0" },
      description: { since: "2.9.0", checks: [is.atMostBytes(128)] },
      icon: { since: "2.9.0", checks: [is.url, is.atMostBytes(256)] },
      prebuilds: {
        since: "2.4.0",
        single: true,
        members: {
          instances: { ...INTEGER, ...REQUIRED, checks: [is.between(0)] },
          expiration_policy: {
            since: "2.5.0",
            single: true,
            members: { ttl: { ...INTEGER, ...REQUIRED, checks: [is.prebuildLifetime] } },
          },
          scheduling: {
            since: "2.6.0",
            single: true,
            members: {
              timezone: { ...REQUIRED, checks: [is.timeZone] },
              schedule: {
                ...REQUIRED,
                members: { cron: { ...REQUIRED, checks: [prebuildCron] }, instances: { ...INTEGER, ...REQUIRED } },
              },
            },
          },
        },
      },
    },
  },
  "data.coder_workspace_tags": { since: "0.22.0", members: { tags: { type: "map" } } },
};
