/**
 * Changes to a chart, for `npm run record -- helm` to install and upgrade with Helm 3 and 4. What happened is in
 * test/cases/helm/observed.json. `GROUP` stands for an API group that only this case uses.
 */
import { claim, deployment, job } from "../manifests/harness.ts";

export type Files = Readonly<Record<string, string>>;

export interface HelmCase {
  /** The chart's files. Without `base`, head is a first install. */
  readonly base?: Files;
  readonly head: Files;
  /** Applied with kubectl before the change, and removed from the repository by it. */
  readonly applied?: string;
  /** Upgrades by replacing each object whole, as Terraform's `force_update` and Flux's `upgrade.force` do. */
  readonly force?: boolean;
  /** What the product finds, as `severity rule`. */
  readonly findings: readonly string[];
}

export const CHART: Files = {
  "Chart.yaml": "apiVersion: v2\nname: shop\nversion: 1.0.0\n",
  "templates/always.yaml": "apiVersion: v1\nkind: ServiceAccount\nmetadata: { name: always }\n",
};

const KEEP = "helm.sh/resource-policy: keep";
const OWNED = `  labels: { app.kubernetes.io/managed-by: Helm }
  annotations: { meta.helm.sh/release-name: shop, meta.helm.sh/release-namespace: NAMESPACE }\n`;

const marks = (...entries: string[]): string => `  annotations:\n${entries.map((each) => `    ${each}\n`).join("")}`;
const hook = (events: string, policy?: string, ...more: string[]): string =>
  marks(`helm.sh/hook: ${events}`, ...(policy ? [`helm.sh/hook-delete-policy: ${policy}`] : []), ...more);
const map = (metadata = "", value = "a"): string =>
  `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: settings\n${metadata}data: { mode: ${value} }\n`;
const data = (metadata = ""): string => claim("data", { metadata });
const only = (condition: string, object: string): string => `{{- if ${condition} }}\n${object}{{- end }}\n`;
const FIND_CLAIM = 'lookup "v1" "PersistentVolumeClaim" .Release.Namespace "data"';
const ABSENT_OR_OWNED =
  'or (not $old) (eq (dig "metadata" "annotations" "meta.helm.sh/release-name" "" $old) .Release.Name)';
const PASSWORD = `{{- if and .Release.IsUpgrade (not (lookup "v1" "Secret" .Release.Namespace "password")) }}
{{- fail "The password is needed." }}{{ end }}
apiVersion: v1\nkind: Secret\nmetadata: { name: password }\n`;
const ledger = (metadata = ""): string => `apiVersion: GROUP/v1\nkind: Ledger\nmetadata:\n  name: main\n${metadata}`;
const crd = (metadata = "", fields = "size: { type: integer }"): string => `apiVersion: apiextensions.k8s.io/v1
kind: CustomResourceDefinition
metadata:
  name: ledgers.GROUP
${metadata}spec:
  group: GROUP
  names: { kind: Ledger, plural: ledgers }
  scope: Namespaced
  versions:
    - name: v1
      served: true
      storage: true
      schema: { openAPIV3Schema: { type: object, properties: { ${fields} } } }
`;

const [A, B, CRD] = ["templates/a.yaml", "templates/b.yaml", "crds/a.yaml"];
const edit = (base: string | undefined, head: string | undefined, ...findings: string[]): HelmCase => ({
  base: base === undefined ? {} : { [A]: base },
  head: head === undefined ? {} : { [A]: head },
  findings,
});
const [LOSS, TAKEN, TAKEN_IN_3] = ["error data-loss", "error name-collision", "warning name-collision"];

export const HELM_CASES: Readonly<Record<string, HelmCase>> = {
  "crd-leaves-templates": { base: { [A]: crd() }, head: { [CRD]: crd() }, findings: [LOSS] },
  "kept-crd-leaves-templates": { base: { [A]: crd(marks(KEEP)) }, head: { [CRD]: crd() }, findings: [] },
  "crd-joins-templates": { base: { [CRD]: crd() }, head: { [A]: crd() }, findings: [TAKEN] },
  "crds-folder-removed": { base: { [CRD]: crd() }, head: {}, findings: [] },
  "crds-folder-edited": {
    base: { [CRD]: crd() },
    head: { [CRD]: crd("", "size: { type: integer }, more: { type: string }") },
    findings: [],
  },
  "crd-with-resource": { base: {}, head: { [A]: crd(), [B]: ledger() }, findings: ["error schema-invalid"] },
  "crds-folder-with-resource": { base: {}, head: { [CRD]: crd(), [B]: ledger() }, findings: ["error schema-invalid"] },
  "crd-with-later-hook": {
    base: {},
    head: { [A]: crd(), [B]: ledger(hook("post-upgrade")) },
    findings: ["warning immutable-field"],
  },
  "crd-with-earlier-hook": {
    base: {},
    head: { [A]: crd(), [B]: ledger(hook("pre-upgrade")) },
    findings: ["error schema-invalid"],
  },
  "resource-after-crd": { base: { [A]: crd() }, head: { [A]: crd(), [B]: ledger() }, findings: [] },
  "install-crd-with-resource": { head: { [A]: crd(), [B]: ledger() }, findings: ["error schema-invalid"] },
  "install-crds-folder": { head: { [CRD]: crd(), [B]: ledger() }, findings: [] },

  "hook-joins": edit(map(hook("pre-install")), map(), TAKEN),
  "deleted-hook-joins": edit(map(hook("pre-install", "hook-succeeded")), map()),
  "uninstall-hook-joins": edit(map(hook("pre-delete")), map()),
  "hook-claim-removed": edit(data(hook("pre-install")), undefined),
  "hook-claim-gains-upgrade": edit(data(hook("pre-install")), data(hook("pre-install,pre-upgrade")), LOSS),
  "claim-becomes-install-hook": edit(data(), data(hook("pre-install")), LOSS),
  "claim-becomes-upgrade-hook": edit(data(), data(hook("post-upgrade")), LOSS),
  "kept-claim-becomes-install-hook": edit(data(marks(KEEP)), data(hook("pre-install"))),
  "kept-claim-becomes-upgrade-hook": edit(data(marks(KEEP)), data(hook("pre-upgrade", undefined, KEEP)), LOSS),
  "hook-runs-again": edit(map(hook("pre-install")), map(hook("pre-install,pre-upgrade"), "b")),
  "hook-is-not-cleared": edit(map(hook("pre-install")), map(hook("pre-upgrade", "hook-failed")), TAKEN_IN_3),

  "adopts-applied": { base: {}, head: { [A]: map() }, applied: map(), findings: [TAKEN] },
  "adopts-marked": { base: {}, head: { [A]: map() }, applied: map(OWNED), findings: [] },
  "install-adopts-applied": { head: { [A]: map() }, applied: map(), findings: [TAKEN] },
  "crds-folder-over-applied": { head: { [CRD]: crd() }, applied: crd(), findings: [] },

  "claim-removed": edit(data(), undefined, LOSS),
  "kept-claim-removed": edit(data(marks(KEEP)), undefined),
  "claim-only-if-absent": edit(data(), only(`not (${FIND_CLAIM})`, data()), LOSS),
  "claim-only-if-absent-by-variable": edit(data(), `{{- $old := ${FIND_CLAIM} -}}\n${only("not $old", data())}`, LOSS),
  "claim-only-if-absent-gains-keep": edit(data(), only(`not (${FIND_CLAIM})`, data(marks(KEEP))), LOSS),
  "kept-claim-only-if-absent": edit(data(marks(KEEP)), only(`not (${FIND_CLAIM})`, data(marks(KEEP)))),
  "claim-only-if-another-is-absent": edit(data(), only(`not (${FIND_CLAIM.replace("data", "other")})`, data())),
  "claim-if-absent-or-owned": edit(data(), `{{- $old := ${FIND_CLAIM} -}}\n${only(ABSENT_OR_OWNED, data())}`),
  "claim-only-on-install-with-password": edit(
    `${data()}---\n${PASSWORD}`,
    `${only(".Release.IsInstall", data())}---\n${PASSWORD}`,
    LOSS,
  ),
  "claim-only-in-first-revision": edit(data(), only("eq .Release.Revision 1", data()), LOSS),
  "generated-name": edit(undefined, map().replace("name: settings", "generateName: a-"), "error name-invalid"),
  "new-object-twice": edit(undefined, `${map()}---\n${map()}`, TAKEN_IN_3),
  "old-object-twice": edit(map(), `${map()}---\n${map()}`),
  "variable-twice": edit(
    undefined,
    `${deployment()}          env: [{ name: A, value: a }, { name: A, value: b }]\n`,
    "warning immutable-field",
  ),
  "job-edited": edit(job(), job({ image: "a:2" }), "error immutable-field"),

  "forced-selector": { ...edit(deployment(), deployment({ app: "b" }), "error selector-immutable"), force: true },
  "forced-edit": { ...edit(deployment(), deployment({ image: "nginx:2" })), force: true },
  "forced-claim": { ...edit(data(), data(), "error immutable-field"), force: true },
  "forced-job": { ...edit(job(), job(), "error immutable-field"), force: true },
};

export function filledIn(text: string, namespace: string): string {
  return text.replaceAll("GROUP", `${namespace}.example.com`).replaceAll("NAMESPACE", namespace);
}
