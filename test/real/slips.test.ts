import { expect, test } from "vitest";
import { cli } from "../support/cli.ts";
import { temporaryRepository } from "../support/repository.ts";
import { CONTAINER, leaksAfterSlips, MANIFESTS } from "../support/slips.ts";

const SEED = Number(process.env.SEED ?? 1);
const AMOUNT = Number(process.env.AMOUNT ?? 16);

const CHART = {
  "Chart.yaml": "apiVersion: v2\nname: app\nversion: 1.0.0\n",
  "values.yaml": `one: "@S@"
many:
  two: "@S@"
  port: "@S@"
list:
  - "@S@"
text: "url: https://app:@S@@{{ .Release.Name }}/"
`,
  "values.schema.json": '{ "properties": { "one": { "type": "string", "pattern": "^[^ *,]+$" } } }\n',
  "templates/app.yaml": `apiVersion: v1
kind: Secret
metadata:
  name: app
data:
  one: {{ .Values.one | b64enc | quote }}
  other: {{ .Values.other | default "@S@" | b64enc }}
stringData:
  {{- range $index, $item := .Values.list }}
  item{{ $index }}: {{ $item | upper | quote }}
  {{- end }}
{{ toYaml .Values.many | indent 2 }}
  {{- tpl .Values.text . | nindent 2 }}
{{- if not (kindIs "string" .Values.one) }}
{{- fail (printf "one must be text, not %v" .Values.one) }}
{{- end }}
---
apiVersion: batch/v1
kind: Job
metadata:
  name: app
spec:
  template:
    spec:
      restartPolicy: Never${CONTAINER}
`,
};

const OVERLAY = {
  "app.yaml": MANIFESTS,
  "app.env": "A=@S@\nB=@S@\n",
  "kustomization.yaml": `resources:
  - app.yaml
secretGenerator:
  - name: made
    literals:
      - one=@S@
      - "two=@S@"
    envs:
      - app.env
configMapGenerator:
  - name: also
    literals: [one=@S@, two=@S@]
patches:
  - patch: |
      apiVersion: v1
      kind: Secret
      metadata:
        name: app
      stringData:
        three: "@S@"
  - target: { kind: Secret, name: app }
    patch: |
      - op: add
        path: /stringData/four
        value: "@S@"
`,
};

const NESTED_CHART = Object.fromEntries(Object.entries(CHART).map(([path, text]) => [`chart/${path}`, text]));

const FLUX = {
  ...NESTED_CHART,
  "app/secret.yaml": `apiVersion: v1
kind: Secret
metadata:
  name: app
stringData:
  one: \${ONE}
  two: "\${TWO:=@S@}"
`,
  "flux/flux.yaml": `apiVersion: v1
kind: ConfigMap
metadata: { name: given, namespace: "@T@" }
data:
  values.yaml: |
    many:
      three: "@S@"
---
apiVersion: v1
kind: Secret
metadata: { name: given, namespace: "@T@" }
stringData:
  values.yaml: |
    list:
      - "@S@"
  THREE: "@S@"
---
apiVersion: helm.toolkit.fluxcd.io/v2
kind: HelmRelease
metadata: { name: app, namespace: "@T@" }
spec:
  chart:
    spec: { chart: "@T@/chart", sourceRef: { kind: GitRepository, name: flux-system, namespace: flux-system } }
  valuesFrom:
    - { kind: ConfigMap, name: given }
    - { kind: Secret, name: given }
  values:
    one: "@S@"
    many:
      two: "@S@"
  postRenderers:
    - kustomize:
        patches:
          - target: { kind: Secret }
            patch: |
              - op: add
                path: /stringData/four
                value: "@S@"
---
apiVersion: kustomize.toolkit.fluxcd.io/v1
kind: Kustomization
metadata: { name: app, namespace: "@T@" }
spec:
  path: "@T@/app"
  sourceRef: { kind: GitRepository, name: flux-system, namespace: flux-system }
  postBuild:
    substitute:
      ONE: "@S@"
    substituteFrom:
      - { kind: Secret, name: given }
  patches:
    - patch: |
        apiVersion: v1
        kind: Secret
        metadata:
          name: app
        stringData:
          three: "@S@"
`,
};

const ARGO = {
  ...NESTED_CHART,
  "given/values.yaml": `many:\n  four: "@S@"\n`,
  "given/application.yaml": `apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: { name: "@T@", namespace: argocd }
spec:
  destination: { name: in-cluster, namespace: "@T@" }
  source:
    repoURL: https://git:@S@@example.com/a/b.git
    path: "@T@/chart"
    helm:
      valueFiles: [../given/values.yaml]
      values: |
        one: "@S@"
        list:
          - "@S@"
      parameters:
        - name: many.two
          value: "@S@"
        - { name: many.three, value: "@S@,@S@" }
`,
};

const HELM_RELEASE = {
  ...NESTED_CHART,
  "given/values.yaml": `many:\n  four: "@S@"\n`,
  "given/main.tf": `resource "helm_release" "app" {
  name  = "@T@"
  chart = "../chart"
  values = [
    file("values.yaml"),
    yamlencode({ list = ["@S@"] }),
    <<-EOT
      one: "@S@"
      many:
        two: "@S@"
    EOT
  ]
  set {
    name  = "many.three"
    value = "@S@"
  }
  set_sensitive {
    name  = "many.five"
    value = "@S@"
  }
}
`,
};

const HELMFILE = {
  ...NESTED_CHART,
  "given/values.yaml": `many:\n  four: "@S@"\n`,
  "given/helmfile.yaml": `repositories:
  - name: own
    url: https://app:@S@@example.com/charts
    password: "@S@"
releases:
  - name: "@T@"
    chart: ../chart
    values:
      - values.yaml
      - one: "@S@"
        list:
          - "@S@"
      - password: @S@
    set:
      - name: many.two
        value: "@S@"
      - { name: many.three, value: "@S@" }
`,
};

test.each([
  ["a chart", CHART],
  ["an overlay", OVERLAY],
  ["what Flux deploys", FLUX, /^(flux|app)\//],
  ["an Application", ARGO, /^given\//],
  ["a helm_release", HELM_RELEASE, /^given\//],
  ["a helmfile", HELMFILE, /^given\//],
])("no output holds a secret after a slip in %s", { timeout: 600_000 }, async (_, template, slipsIn = /./) => {
  const { failed, leaks } = await leaksAfterSlips(template, SEED, AMOUNT, slipsIn);
  expect(leaks).toEqual([]);
  expect(failed).toBeGreaterThan(AMOUNT / 4);
});

test.each([
  ['{{ required "Set db.host to the s3 endpoint" .Values.host }}', "a.yaml:1:3): Set db.host to the s3 endpoint"],
  ['{{ fail (printf "%s is too short" .Values.word) }}', "a.yaml:1:3): *** is too short"],
  ["{{ .Values.db.host }}", "<.Values.db.host>: nil pointer evaluating interface {}.host"],
  ["{{ range .Values.word }}{{ end }}", "range can't iterate over ***"],
  ["{{ fail (.Values.word | b64enc) }}", "a.yaml:1:3): ***`"],
])("Helm's message about %s keeps all but the value", async (text, said) => {
  const chart = { "c/Chart.yaml": CHART["Chart.yaml"], "c/values.yaml": "word: correct horse\n" };
  const { directory, write } = temporaryRepository({ ...chart, "c/templates/a.yaml": "" });
  write({ "c/templates/a.yaml": text });
  expect(JSON.parse((await cli(directory, "check --format json")).out).templates[0].findings[0].message).toContain(
    said,
  );
});
