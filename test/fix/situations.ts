/** Terraform templates with a fault, and what each must read like once it is fixed. All are `terraform fmt` clean. */
import { edit, type Texts } from "./harness.ts";
import { BARE, CLAIM, DEPLOYMENT, HEADER, LOCALS, MAIN, WORKSPACE } from "./workspace.ts";

export interface Situation {
  readonly base: Texts;
  readonly head: Texts;
  readonly rule: string;
  /** Passages of the fixed files. */
  readonly has: readonly string[];
  readonly lacks?: readonly string[];
}

type Edits = [string, string][];

function change(rule: string, base: string, edits: Edits, has: string[], lacks?: string[]): Situation {
  return { rule, base: { [MAIN]: base }, head: { [MAIN]: edit(base, ...edits) }, has, lacks };
}

function older(rule: string, text: string, has: string[], lacks?: string[]): Situation {
  return change(rule, text, [], has, lacks);
}

const APP = '    app = "dev" # never changes\n';
const LABELS = `labels = {\n${APP}  }`;
const TEAM: [string, string] = [APP, '    app = "dev" # never changes\n    # For billing.\n    team = "a" // or b\n'];
const POD_LABELS = "        labels = local.labels\n";
const SELECTED = "match_labels = local.labels";
const EMAIL = "data.coder_workspace_owner.me.email";
const CLAIM_ADDRESS = "kubernetes_persistent_volume_claim_v1.home";
const RENAME_CLAIM: Edits = [
  ['claim_v1" "home"', 'claim_v1" "disk"'],
  ["claim_v1.home.", "claim_v1.disk."],
];
const INLINE = edit(
  HEADER + CLAIM + DEPLOYMENT,
  [SELECTED, 'match_labels = {\n        app = "dev"\n      }'],
  [POD_LABELS, '        labels = {\n          app = "dev"\n        }\n'],
);
const RANDOM = edit(
  WORKSPACE,
  ['app = "dev"', "app = random_uuid.old.result"],
  ["\nlocals {", '\nresource "random_uuid" "old" {}\n\nlocals {'],
);
const NAMED_CLAIM = edit(WORKSPACE, [
  "home-${data.coder_workspace.me.id}",
  "home-${lower(data.coder_workspace.me.name)}",
]);
const STAYS = "# This must stay: a workspace may update from any older version.";
const GUARD = `\n\n  lifecycle {\n    ${STAYS}\n    ignore_changes = [metadata[0].name]\n  }\n}`;
const MANIFEST = `${HEADER}${LOCALS}
resource "kubernetes_manifest" "main" {
  manifest = {
    apiVersion = "apps/v1"
    kind       = "Deployment"
    metadata   = { name = "ws", namespace = var.namespace }
    spec = {
      selector = { matchLabels = local.labels }
      template = {
        metadata = { labels = local.labels }
        spec     = { containers = [{ name = "dev", image = "ubuntu" }] }
      }
    }
  }
}
`;
const MODULE = `variable "namespace" { type = string }

resource "kubernetes_pod_v1" "this" {
  metadata {
    name      = "helper"
    namespace = var.namespace
  }
  spec {
    container {
      name  = "helper"
      image = "ubuntu"
    }
  }
}
`;
const WITH_MODULE = {
  [MAIN]: `${HEADER}\nmodule "helper" {\n  source    = "./helper"\n  namespace = var.namespace\n}\n`,
  "templates/ws/helper/main.tf": MODULE,
};

/** Each is a change, whose report carries the patch. */
export const CHANGES: Record<string, Situation> = {
  "entries added to a shared local": change(
    "selector-immutable",
    WORKSPACE,
    [TEAM],
    [
      `  # Identity.\n  ${LABELS}\n`,
      'merge(local.labels, {\n    # For billing.\n    team = "a" // or b\n  })',
      "labels = local.pod_labels",
      SELECTED,
    ],
  ),
  "an entry added to a local on one line": change(
    "selector-immutable",
    edit(WORKSPACE, [LOCALS, '\nlocals { labels = { app = "dev" } }\n']),
    [['{ app = "dev" }', '{ team = "a", app = "dev" }']],
    ['locals { labels = { app = "dev" } }', 'pod_labels = merge(local.labels, {\n    team = "a"\n  })'],
  ),
  "a merge added to a shared local": change(
    "selector-immutable",
    WORKSPACE,
    [[LABELS, `labels = merge({\n${APP}  }, local.more)\n  more = { team = "a" }`]],
    [LABELS, "pod_labels = merge(local.labels, local.more)"],
  ),
  "entries added inside a merge": change(
    "selector-immutable",
    edit(WORKSPACE, [LABELS, `labels = merge({ tier = "x" }, {\n${APP}  })`]),
    [TEAM],
    [`merge({ tier = "x" }, {\n${APP}  })`, "pod_labels = merge(local.labels, {\n    # For billing."],
  ),
  "entries added two locals away": change(
    "selector-immutable",
    edit(WORKSPACE, [LABELS, `labels = merge(local.common, { tier = "x" })\n  common = {\n${APP}  }`]),
    [TEAM],
    ["pod_labels = merge(local.common, {", "labels = merge(local.pod_labels, local.labels)"],
  ),
  "a shared local renamed as it grows": change(
    "selector-immutable",
    WORKSPACE,
    [TEAM, ["local.labels", "local.common"], ["  labels = {", "  common = {"]],
    [`common = {\n${APP}  }`, "pod_labels = merge(local.common, {"],
  ),
  "a value changed and an entry added": change(
    "selector-immutable",
    WORKSPACE,
    [[APP, '    app  = "web" # was dev\n    team = "a"\n']],
    [LABELS, "# was dev", 'merge(local.labels, {\n    team = "a"\n  })'],
    ['"web"'],
  ),
  "a shared local in another file": {
    rule: "selector-immutable",
    base: { [MAIN]: HEADER + CLAIM + DEPLOYMENT, "templates/ws/labels.tf": LOCALS.trimStart() },
    head: { [MAIN]: HEADER + CLAIM + DEPLOYMENT, "templates/ws/labels.tf": edit(LOCALS.trimStart(), TEAM) },
    has: ["labels = local.pod_labels", "pod_labels = merge(local.labels, {"],
  },
  "a shared local in a raw manifest": change(
    "selector-immutable",
    MANIFEST,
    [TEAM],
    ["{ labels = local.pod_labels }", "{ matchLabels = local.labels }"],
  ),
  "labels that come from a file": {
    rule: "selector-immutable",
    base: {
      [MAIN]: edit(WORKSPACE, [LABELS, 'labels = jsondecode(file("labels.json"))']),
      "templates/ws/labels.json": '{"app": "dev"}',
    },
    head: {
      [MAIN]: edit(WORKSPACE, [LABELS, 'labels = jsondecode(file("labels.json"))']),
      "templates/ws/labels.json": '{"app": "dev", "team": "a"}',
    },
    has: ['match_labels = { for key, value in local.labels : key => value if contains(["app"], key) }'],
  },
  "a key added to an inline selector": change(
    "selector-immutable",
    INLINE,
    [
      ['{\n        app = "dev"\n', '{\n        app  = "dev"\n        team = "a"\n'],
      ['{\n          app = "dev"\n', '{\n          app  = "dev"\n          team = "a"\n'],
    ],
    ['match_labels = {\n        app = "dev"\n      }', '          team = "a"'],
  ),
  "a value changed in an inline selector and its pods": change(
    "selector-immutable",
    INLINE,
    [['app = "dev"', 'app = "web"']],
    ['app = "dev"'],
    ['"web"'],
  ),
  "a key renamed in an inline selector and its pods": change(
    "selector-immutable",
    INLINE,
    [['app = "dev"', 'component = "dev"']],
    ['match_labels = {\n        app = "dev"', 'component = "dev"\n          app       = "dev"'],
  ),
  "a random id under a new address": change(
    "selector-immutable",
    RANDOM,
    [
      ['"old"', '"id"'],
      [".old.", ".id."],
    ],
    ["moved {\n  from = random_uuid.old\n  to   = random_uuid.id\n}"],
  ),
  "an email among the pod labels": change(
    "label-invalid",
    INLINE,
    [['          app = "dev"\n', `          app   = "dev"\n          email = ${EMAIL} # whom to ask\n`]],
    [`          app = "dev"\n        }\n        annotations = {\n          email = ${EMAIL} # whom to ask\n        }`],
  ),
  "an email that is already an annotation": change(
    "label-invalid",
    edit(BARE, [
      "    namespace = var.namespace\n  }\n  spec {\n    container",
      `    namespace = var.namespace\n\n    annotations = { email = ${EMAIL} }\n  }\n  spec {\n    container`,
    ]),
    [["    annotations = {", `    labels      = { app = "dev", email = ${EMAIL} }\n    annotations = {`]],
    [`labels      = { app = "dev" }\n    annotations = { email = ${EMAIL} }\n`],
  ),
  "an email and more in a shared local": change(
    "label-invalid",
    WORKSPACE,
    [[APP, `${APP}\n    team  = "a"\n    email = ${EMAIL}\n`]],
    [LABELS, 'merge(local.labels, {\n    team = "a"\n  })', `annotations = {\n          email = ${EMAIL}\n`],
  ),
  "a required label taken off": change(
    "required-labels",
    edit(WORKSPACE, [
      POD_LABELS,
      '        labels = merge(local.labels, { "app.kubernetes.io/part-of" = "platform" })\n',
    ]),
    [['merge(local.labels, { "app.kubernetes.io/part-of" = "platform" })', "local.labels"]],
    ['"app.kubernetes.io/part-of" = "platform"'],
  ),
  "a claim under a new address": change("data-loss", WORKSPACE, RENAME_CLAIM, [
    `}\n\n${STAYS}\nmoved {\n  from = ${CLAIM_ADDRESS}\n  to   = kubernetes_persistent_volume_claim_v1.disk\n}\n\nresource`,
  ]),
  "a claim under a new address and name": change(
    "data-loss",
    WORKSPACE,
    [...RENAME_CLAIM, ['"home-$', '"disk-$']],
    ["moved {", GUARD],
  ),
  "a claim under a new type": change(
    "data-loss",
    edit(WORKSPACE, ["claim_v1", "claim"]),
    [["kubernetes_persistent_volume_claim", "kubernetes_persistent_volume_claim_v1"]],
    ['resource "kubernetes_persistent_volume_claim" "home"'],
    ["moved", "claim_v1"],
  ),
  "a renamed claim": change("data-loss", WORKSPACE, [['"home-$', '"disk-$']], ['"disk-$', GUARD]),
  "a renamed claim with an edit that would then do nothing": change(
    "data-loss",
    WORKSPACE,
    [
      ['"home-$', '"disk-$'],
      ["wait_until_bound = false", "wait_until_bound = true"],
    ],
    ["ignore_changes = all"],
  ),
  "a renamed claim whose name the pod repeats": change(
    "data-loss",
    edit(WORKSPACE, [`${CLAIM_ADDRESS}.metadata[0].name`, '"home-${data.coder_workspace.me.id}"']),
    [['"home-$', '"disk-$']],
    [GUARD, `claim_name = ${CLAIM_ADDRESS}.metadata[0].name`],
  ),
  "a renamed claim that already ignores something": change(
    "data-loss",
    edit(WORKSPACE, [
      "  wait_until_bound = false\n",
      "  wait_until_bound = false\n  lifecycle {\n    ignore_changes = [\n      metadata[0].labels, # set by hand\n    ]\n  }\n",
    ]),
    [['"home-$', '"disk-$']],
    ["      metadata[0].name,\n      metadata[0].labels, # set by hand\n    ]"],
  ),
  "a renamed claim under prevent_destroy": change(
    "immutable-field",
    edit(WORKSPACE, [
      "  wait_until_bound = false\n",
      "  wait_until_bound = false\n  lifecycle { prevent_destroy = true }\n",
    ]),
    [['"home-$', '"disk-$']],
    [`    prevent_destroy = true\n    ${STAYS}\n    ignore_changes = [metadata[0].name]\n`],
  ),
  "a claim that goes with every stop": change(
    "data-loss",
    WORKSPACE,
    [
      ["  wait_until_bound", "  count            = data.coder_workspace.me.start_count\n  wait_until_bound"],
      ["claim_v1.home.", "claim_v1.home[0]."],
    ],
    [CLAIM, `${CLAIM_ADDRESS}.metadata`],
  ),
};

/** In these nothing changes, and only the `fix` command acts. */
export const STANDING: Record<string, Situation> = {
  "pods that share the selector's local": older("required-labels", WORKSPACE, [
    LABELS,
    SELECTED,
    "labels = local.pod_labels",
  ]),
  "a bare Pod without labels": older("required-labels", BARE, [
    '    labels = {\n      "app.kubernetes.io/name"     = "coder-workspace"',
  ]),
  "a pod template with an empty metadata block": older(
    "required-labels",
    `${HEADER}
resource "kubernetes_cron_job_v1" "main" {
  metadata {
    name      = "backup"
    namespace = var.namespace
  }
  spec {
    schedule = "0 0 * * *"
    job_template {
      metadata {}
      spec {
        template {
          metadata {}
          spec {
            container {
              name  = "backup"
              image = "ubuntu"
            }
          }
        }
      }
    }
  }
}
`,
    ["      metadata {}\n      spec {\n        template {\n          metadata {\n            labels = {\n"],
  ),
  "a pod template without metadata": older(
    "required-labels",
    edit(
      MANIFEST,
      ['"apps/v1"', '"batch/v1"'],
      ['"Deployment"', '"CronJob"'],
      ["      selector = { matchLabels = local.labels }\n", '      schedule = "0 0 * * *"\n'],
      [
        MANIFEST.slice(
          MANIFEST.indexOf("      template = {"),
          MANIFEST.indexOf("    }\n  }\n}\n", MANIFEST.indexOf("containers")),
        ),
        '      jobTemplate = { spec = { template = {\n        spec = { restartPolicy = "Never", containers = [{ name = "dev", image = "ubuntu" }] }\n      } } }\n',
      ],
    ),
    ["        metadata = {\n          labels = {\n"],
  ),
  "labels on one line": older(
    "required-labels",
    edit(WORKSPACE, [`      metadata {\n${POD_LABELS}      }`, '      metadata { labels = { app = "dev" } }']),
    ['        app                          = "dev"\n        "app.kubernetes.io/name"     = '],
  ),
  "data sources under other names": older(
    "required-labels",
    edit(
      WORKSPACE,
      ['"coder_workspace" "me"', '"coder_workspace" "this"'],
      ["coder_workspace.me", "coder_workspace.this"],
      ['owner" "me"', 'owner" "user"'],
    ),
    ["= data.coder_workspace.this.name", "= data.coder_workspace_owner.user.id"],
    ['"me"'],
  ),
  "no data source for the owner": older(
    "required-labels",
    edit(WORKSPACE, ['data "coder_workspace_owner" "me" {}\n', ""]),
    ['data "coder_workspace" "me" {}\n\ndata "coder_workspace_owner" "me" {}\n'],
  ),
  "the retired owner attributes, with no version pinned": older(
    "required-labels",
    edit(WORKSPACE, [
      'data "coder_workspace_owner" "me" {}\n',
      '\noutput "owner" { value = data.coder_workspace.me.owner }\n',
    ]),
    ["= data.coder_workspace_owner.me.id\n"],
    ["owner_id"],
  ),
  "a provider too old for the owner's data source": older(
    "required-labels",
    edit(
      WORKSPACE,
      ['data "coder_workspace_owner" "me" {}\n', ""],
      ['"coder/coder"', '"coder/coder", version = "~> 0.12.0"'],
    ),
    ["= data.coder_workspace.me.owner_id\n"],
    ["coder_workspace_owner"],
  ),
  "a Pod in a module that does not know Coder": {
    rule: "required-labels",
    base: WITH_MODULE,
    head: WITH_MODULE,
    has: [
      '}\n\ndata "coder_workspace" "me" {}\ndata "coder_workspace_owner" "me" {}\n\nterraform {',
      '      source = "coder/coder"\n',
    ],
  },
  "a name that may hold capitals": older(
    "name-invalid",
    edit(BARE, ['"ws-${data.coder_workspace.me.id}"', '"ws-${data.coder_workspace.me.name}"']),
    ['lower("ws-${data.coder_workspace.me.name}")'],
  ),
  "a claim named after the workspace": older("unstable-identity", NAMED_CLAIM, [GUARD]),
};
