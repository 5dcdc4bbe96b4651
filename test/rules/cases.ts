/** For each rule, changes that make it fire, with the severity and a part of the message, and changes that must not. */

import { LABELLED_ELSEWHERE } from "../fix/harness.ts";
import { CLAIM, CODER, DEPLOYMENT, edit, POD, WORKSPACE } from "../terraform/workspace.ts";
import { CRD_CASES } from "./crd-cases.ts";
import { CASCADE_CASES, COLLISION_CASES, DETACHED_CASES, REFERENCE_CASES, ROLLOUT_CASES } from "./effect-cases.ts";
import { PUSH_CASES } from "./push-cases.ts";
import { WORKSPACE_CASES } from "./workspace-cases.ts";

const from = (base, ...pairs) => ({ base, head: edit(base, ...pairs) });
const change = (...pairs) => from(WORKSPACE, ...pairs);
const label = (entry) => change(['tier = "dev"', `tier = "dev", ${entry}`]);
const yaml = (text, ...pairs) => ({ base: { "app/all.yaml": text }, head: { "app/all.yaml": edit(text, ...pairs) } });

const ID = "data.coder_workspace.me.id";
const OWNER = "data.coder_workspace_owner.me";
const IGNORE = ["# claim", "lifecycle {\n ignore_changes = all\n }"];
const RENAME_CLAIM = ['"home-$', '"disk-$'];
const TOKEN = "value = coder_agent.main.token";
const secretRef = (key) => `value_from {\n secret_key_ref {\n name = "agent"\n key = "${key}"\n }\n }`;
const SECRET = `resource "kubernetes_secret_v1" "agent" {
  metadata { name = "agent" }
  data = { token = coder_agent.main.token }
}\n`;
const WITH_SECRET = edit(WORKSPACE, [TOKEN, secretRef("token")]) + SECRET;
const NAMESPACED = `variable "a" {}\nvariable "b" {}\n${edit(WORKSPACE, ['name = "home-$', 'namespace = var.a\nname = "home-$'])}`;
const WEB = `apiVersion: apps/v1
kind: Deployment
metadata: { name: web }
spec:
  selector: { matchLabels: { app: web } }
  template:
    metadata: { labels: { app: web, tier: front } }
    spec: { containers: [{ name: web, image: "nginx:1" }] }
---
apiVersion: v1
kind: Service
metadata: { name: web }
spec: { selector: { tier: front }, ports: [{ port: 80 }] }
`;
const jobKeptFor = (seconds) => `apiVersion: batch/v1
kind: Job
metadata: { name: seed }
spec:
  ttlSecondsAfterFinished: ${seconds}
  template: { spec: { restartPolicy: Never, containers: [{ name: a, image: "a:1" }] } }
`;
const BARE_POD =
  "apiVersion: v1\nkind: Pod\nmetadata: { name: a }\nspec: { containers: [{ name: a, image: 'a:1', args: [x] }] }\n";

const CASES = {
  ...WORKSPACE_CASES,
  "crd-breaking": CRD_CASES,
  "push-refused": PUSH_CASES,
  "render-error": {
    fires: [
      { ...change(["local.labels\n", "local.lables\n"]), severity: "error", says: "Did you mean `local.labels`?" },
      { ...change(["# claim", "{"]), severity: "error", says: "cannot be rendered" },
      { ...change([`instance = ${ID}`, "instance = local.labels"]), severity: "error", says: "local.labels" },
      {
        base: CODER + POD + CLAIM,
        head:
          CODER +
          POD +
          edit(CLAIM, [
            'name = "home-$',
            'annotations = { pod = kubernetes_pod_v1.main[0].metadata[0].name }\nname = "home-$',
          ]),
        severity: "error",
        says: "when the workspace stops",
      },
    ],
    silent: [{ base: `${WORKSPACE}{`, head: WORKSPACE }],
  },
  "data-loss": {
    fires: [
      {
        ...change(RENAME_CLAIM),
        severity: "error",
        says: "changes from `home-${workspace.id}` to `disk-${workspace.id}`",
      },
      { ...change(['"10Gi"', '"5Gi"']), severity: "error", says: "cannot shrink" },
      { ...change(['"home" {', '"disk" {'], [".home.", ".disk."]), severity: "error", says: "Its address changes" },
      {
        ...change(["# claim", "count = data.coder_workspace.me.start_count"], [".home.", ".home[0]."]),
        severity: "error",
        says: "when the workspace stops",
      },
      { base: CODER + CLAIM + POD, head: CODER + POD, severity: "error", says: "no longer in the template" },
    ],
    silent: [change(RENAME_CLAIM, IGNORE), change(['"10Gi"', '"20Gi"']), { base: WORKSPACE, head: {} }],
  },
  "selector-immutable": {
    fires: [
      {
        ...change([`instance = ${ID}`, `instance = ${ID}\nteam = "a"`]),
        severity: "error",
        says: "`local.labels` feeds the selector",
      },
      { ...yaml(WEB, ["app: web", "app: site"]), severity: "error", says: "the apply is refused" },
    ],
    silent: [label('team = "a"'), change(["match_labels = local.labels", `match_labels = { instance = "\${${ID}}" }`])],
  },
  "selector-mismatch": {
    fires: [{ ...change(["merge(local.labels, ", "merge("]), severity: "error", says: "asks for `instance`" }],
    silent: [change([', { tier = "dev" }', ""])],
  },
  "immutable-field": {
    fires: [
      { ...yaml(BARE_POD, ["[x]", "[z]"]), severity: "error", says: "must be deleted and created" },
      {
        ...change(RENAME_CLAIM, ["# claim", "lifecycle {\n prevent_destroy = true\n }"]),
        severity: "error",
        says: "`prevent_destroy`",
      },
      { ...yaml(jobKeptFor(60), ["a:1", "a:2"]), severity: "warning", says: "`ttlSecondsAfterFinished`" },
      { ...yaml(jobKeptFor(86_400), ["a:1", "a:2"]), severity: "error", says: "existing Job" },
      { ...change(['"10Gi"', '"20Gi"']), severity: "notice", says: "grows in place" },
      {
        ...yaml(WEB, ["spec:\n  selector", "spec:\n  strategy: { type: Recreate }\n  selector"]),
        severity: "warning",
        says: "server-side",
      },
    ],
    silent: [yaml(BARE_POD, ["a:1", "a:2"]), from(CODER + POD, ["24.04", "22.04"])],
  },
  "label-invalid": {
    fires: [
      { ...label(`email = ${OWNER}.email`), severity: "error", says: "cannot hold `@`" },
      { ...label('"a/b/c" = "x"'), severity: "error", says: "only one `/`" },
      { ...label("built = timestamp()"), severity: "error", says: "cannot hold `:`" },
      { ...label(`email = replace(${OWNER}.email, "@", "_")`), severity: "warning", says: "address with a `+`" },
      { ...label(`who = "\${${ID}}-\${${OWNER}.name}"`), severity: "warning", says: "for a 32-character username" },
    ],
    silent: [label(`who = ${OWNER}.name`), label(`email = replace(${OWNER}.email, "/[^a-z0-9]/", "_")`)],
  },
  "name-invalid": {
    fires: [
      { ...change(['"ws-$', '"WS_$']), severity: "error", says: "upper-case" },
      {
        ...change([`"ws-\${${ID}}`, `"ws-\${${OWNER}.name}`]),
        severity: "warning",
        says: "username with a capital letter",
      },
    ],
    silent: [change([`"ws-\${${ID}}`, `"ws-\${lower(${OWNER}.name)}`])],
  },
  "schema-invalid": {
    fires: [
      { ...change(["command =", "comand ="]), severity: "error", says: "Did you mean `command`?" },
      { ...change(["# container", 'image_pull_policy = "always"']), severity: "error", says: "Always" },
      { ...yaml(WEB, ["port: 80", "prot: 80"]), severity: "error", says: "prot" },
    ],
    silent: [change(["# container", 'image_pull_policy = "Always"'])],
  },
  "selector-reach": {
    fires: [{ ...yaml(WEB, ["app: web, tier: front", "app: web"]), severity: "error", says: "web" }],
    silent: [yaml(WEB, ["app: web, tier: front", "app: web, tier: front, team: a"])],
  },
  "required-labels": {
    fires: [
      {
        ...change([', { tier = "dev" }', ""]),
        settings: "required-labels: [tier]",
        severity: "error",
        says: "lose 1 required label",
      },
      {
        base: LABELLED_ELSEWHERE,
        head: { ...LABELLED_ELSEWHERE, "ws/main.tf": WORKSPACE },
        settings: "",
        severity: "warning",
        says: "lack 8 required labels",
      },
    ],
    silent: [
      { ...label('team = "a"'), settings: "required-labels: [tier, team]" },
      { ...label('team = "a"'), settings: "" },
      { base: {}, head: WORKSPACE, settings: "" },
    ],
  },
  "agent-wiring": {
    fires: [
      { ...change([TOKEN, 'value = ""']), severity: "error", says: "The token of `coder_agent.main`" },
      { ...change(["coder_agent.main.init_script", '"sleep infinity"']), severity: "error", says: "init script" },
      { base: WORKSPACE, head: CODER + CLAIM, severity: "error", says: "token and init script" },
      { base: WORKSPACE, head: edit(WORKSPACE, [TOKEN, 'value = ""']) + SECRET, severity: "error", says: "token" },
    ],
    silent: [
      { base: WORKSPACE, head: WITH_SECRET },
      change(['"coder_agent" "main"', '"coder_agent" "dev"'], ["coder_agent.main", "coder_agent.dev"]),
      change(["coder_agent.main.init_script", '"echo ${base64encode(coder_agent.main.init_script)} | base64 -d | sh"']),
    ],
  },
  "dangling-reference": {
    fires: [
      { ...change(['name       = "home"', 'name = "hom"']), severity: "error", says: "names a volume" },
      { ...from(WITH_SECRET, [SECRET, ""]), severity: "warning", says: "Secret `agent`, which leaves" },
      { ...from(WITH_SECRET, ["{ token =", "{ key ="]), severity: "warning", says: "the key `token`" },
    ],
    silent: [change([TOKEN, secretRef("made-elsewhere")]), change(RENAME_CLAIM, IGNORE)],
  },
  "unstable-identity": {
    fires: [
      {
        ...change([`home-\${${ID}}`, "home-${lower(data.coder_workspace.me.name)}"]),
        severity: "warning",
        says: "data is lost when the workspace is renamed",
      },
      {
        ...change([`instance = ${ID}`, "instance = coder_agent.main.id"]),
        severity: "warning",
        says: "on every build",
      },
      {
        base: {},
        head: `${edit(WORKSPACE, [`instance = ${ID}`, `instance = ${OWNER}.id`])}data "coder_workspace_preset" "a" {\nname = "a"\nprebuilds {\ninstances = 1\n}\n}\n`,
        severity: "warning",
        says: "prebuilt workspace is claimed",
      },
    ],
    silent: [
      change([`home-\${${ID}}`, "home-${lower(data.coder_workspace.me.name)}"], IGNORE),
      { base: {}, head: CODER + CLAIM + edit(DEPLOYMENT, [`instance = ${ID}`, `instance = ${OWNER}.id`]) },
    ],
  },
  "silent-no-op": {
    fires: [{ ...from(CODER + POD, ['"/scratch"', '"/tmp"']), severity: "warning", says: "never sends" }],
    silent: [change(['"/home/coder"', '"/home/dev"'])],
  },
  undecidable: {
    fires: [
      { ...from(NAMESPACED, ["var.a", "var.b"]), severity: "warning", says: "depends on `var.a` and `var.b`" },
      {
        base: WORKSPACE,
        head: `${WORKSPACE}resource "helm_release" "a" {\nchart = "a"\n}\n`,
        severity: "warning",
        says: "`helm_release.a` is not checked, because its chart",
      },
    ],
    silent: [
      { ...from(NAMESPACED, ["var.a", "var.b"]), settings: "templates: { ws: { variables: { a: dev, b: dev } } }" },
      from(NAMESPACED, ['"ubuntu:24.04"', "var.b"]),
      { base: WORKSPACE, head: `${WORKSPACE}module "ide" {\nsource = "registry.coder.com/coder/ide/coder"\n}\n` },
    ],
  },
};

const withMore = (id, { fires, silent }) => ({
  [id]: { fires: [...CASES[id].fires, ...fires], silent: [...CASES[id].silent, ...silent] },
});

export const RULE_CASES = {
  ...CASES,
  "data-detached": DETACHED_CASES,
  ...withMore("data-loss", CASCADE_CASES),
  ...withMore("dangling-reference", REFERENCE_CASES),
  ...withMore("name-collision", COLLISION_CASES),
  ...withMore("rollout-hazard", ROLLOUT_CASES),
};
