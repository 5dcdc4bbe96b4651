/** A secret that a tool moves into a printable field is not printed there. */
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { cli } from "../support/cli.ts";
import { object, run, yaml } from "../support/deployments.ts";
import { temporaryRepository } from "../support/repository.ts";

const OWN = { kind: "GitRepository", name: "flux-system" };
const LEAK = /qplant|enFwbGFu|8151623/i;

const CHART = {
  "chart/Chart.yaml": "apiVersion: v2\nname: shop\nversion: 1.0.0\n",
  "chart/templates/all.yaml": `apiVersion: apps/v1
kind: Deployment
metadata: { name: web }
spec:
  replicas: {{ .Values.replicas }}
  selector:
    matchLabels: &labels
      cut: {{ .Values.team | lower | trunc 12 }}
      coded: {{ .Values.team | b64enc | trunc 16 }}
      joined: x{{ .Values.team }}x
  template:
    metadata: { labels: *labels }
    spec:
      containers: [{ name: web, image: "{{ .Values.image.repository }}:{{ .Values.image.tag }}" }]
---
apiVersion: v1
kind: PersistentVolumeClaim
metadata: { name: {{ .Values.host | replace "." "-" }} }
spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } }
---
apiVersion: v1
kind: Service
metadata: { name: db }
spec: { type: ExternalName, externalName: {{ .Values.host }} }
{{- if .Values.refuses }}{{ fail .Values.image.tag }}{{ end }}
`,
};

const RELEASE = yaml(
  object("helm.toolkit.fluxcd.io/v2", "HelmRelease", "storefront", "team", {
    spec: { chart: { spec: { chart: "./chart", sourceRef: OWN } }, valuesFrom: [{ kind: "Secret", name: "values" }] },
  }),
);

const values = (version: number, more = {}) =>
  stringify({
    replicas: version,
    image: { repository: "storefront", tag: `zqplanted-${version}` },
    host: `db.zqplanted${version}.example`,
    team: `Zqplanted${version}AndLong`,
    ...more,
  });

const secret = (rest) => yaml(object("v1", "Secret", "values", "team", rest));

const HOLDERS = {
  stringData: (text: string) => ({ "app/secret.yaml": secret({ stringData: { "values.yaml": text } }) }),
  data: (text: string) => ({ "app/secret.yaml": secret({ data: { "values.yaml": btoa(text) } }) }),
  secretGenerator: (text: string) => ({
    "app/private.yaml": text,
    "app/kustomization.yaml": stringify({
      namespace: "team",
      resources: ["release.yaml"],
      secretGenerator: [
        { name: "values", files: ["values.yaml=private.yaml"], options: { disableNameSuffixHash: true } },
      ],
    }),
  }),
};

async function leaksIn(base, edits) {
  const { directory, write } = temporaryRepository(base);
  write(edits);
  const outputs = [];
  for (const line of ["check", "check --format json", "audit --format json", "fix --dry-run"])
    outputs.push(await cli(directory, line));
  return outputs.flatMap(({ out, err }) => `${out}\n${err}`.split("\n")).filter((line) => LEAK.test(line));
}

describe.each(Object.entries(HOLDERS))("whole values in %s", (_, holding) => {
  const base = { ...CHART, "app/release.yaml": RELEASE, ...holding(values(1)) };

  test.each([
    ["an edit", values(2)],
    ["the chart's refusal", values(2, { refuses: true })],
    ["a slip", values(2).replace("  tag", " tag")],
    ["an edit to a long number", values(2, { image: { repository: "storefront", tag: 48151623 } })],
  ])("are not printed after %s", async (_, text) => {
    expect((await run(base, holding(text))).verdict).toBe("failed");
    expect(await leaksIn(base, holding(text))).toEqual([]);
  });

  test("are still checked, and counts and names that the repository spells stay readable", async () => {
    const { rules, templates } = await run(base, holding(values(2)));
    expect(rules).toEqual(["data-loss", "selector-immutable"]);
    const { checks, changes } = templates.find(({ renderer }) => renderer === "helm");
    expect(checks).toContainEqual({ name: "Images", result: "`storefront:***` → `storefront:***`" });
    expect(changes.flatMap(({ fields }) => fields)).toContainEqual({ path: "spec.replicas", before: "1", after: "2" });
  });
});

test("a variable from a Secret is not printed", async () => {
  const postBuild = { substituteFrom: [{ kind: "Secret", name: "values" }] };
  const holding = (HOST: string) => ({ "cluster/secret.yaml": secret({ stringData: { HOST } }) });
  const base = {
    ...holding("zqplanted1"),
    "cluster/app.yaml": yaml(
      object("kustomize.toolkit.fluxcd.io/v1", "Kustomization", "app", "team", {
        spec: { path: "./app", prune: true, sourceRef: OWN, postBuild },
      }),
    ),
    "app/pod.yaml": yaml(
      object("v1", "Pod", "a-${HOST,,}", "team", { spec: { containers: [{ name: "a", image: "${HOST:0:9}/a" }] } }),
    ),
  };
  expect((await run(base, holding("zqplanted2"))).names).toContain("Kustomization/team/app");
  expect(await leaksIn(base, holding("zqplanted2"))).toEqual([]);
});

test("a value that Kustomize copies from a Secret is not printed", async () => {
  const holding = (token: string) => ({ "app/secret.yaml": secret({ stringData: { token } }) });
  const pod = object("v1", "Pod", "a", "team", { spec: { containers: [{ name: "a", image: "a" }] } });
  const source = { kind: "Secret", name: "values", fieldPath: "stringData.token" };
  const targets = [{ select: { kind: "Pod" }, fieldPaths: ["metadata.labels.kind"], options: { create: true } }];
  const base = {
    ...holding("zqplanted1"),
    "app/pod.yaml": yaml(pod),
    "app/kustomization.yaml": stringify({
      resources: ["pod.yaml", "secret.yaml"],
      replacements: [{ source, targets }],
    }),
  };
  expect((await run(base, holding("zqplanted2"))).templates[0].labelChanges).toMatchObject([{ after: "***" }]);
  expect(await leaksIn(base, holding("zqplanted2"))).toEqual([]);
});

test("the further lines of a value in an env file are not printed as keys", async () => {
  const secretGenerator = [{ name: "a", envs: ["a.env"], options: { disableNameSuffixHash: true } }];
  const base = { "app/kustomization.yaml": stringify({ secretGenerator }), "app/a.env": "A=b\n" };
  const edits = { "app/a.env": `A=b\nKEY=-----BEGIN-----\n${"Zqplanted1".repeat(6)}\nzqplanted+a/b==\n` };
  expect((await run(base, edits)).verdict).toBe("failed");
  expect(await leaksIn(base, edits)).toEqual([]);
});

test("an annotation from a chart's values is not printed when the template makes it a label", async () => {
  const template = (heading: string) => ({
    "chart/templates/all.yaml": `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: a\n  labels:\n    app: a\n${heading}{{ toYaml .Values.notes | indent 4 }}\n`,
  });
  const base = { ...CHART, ...template("  annotations:\n"), "chart/values.yaml": "notes: { token: zqplanted }\n" };
  expect((await run(base, template(""))).templates[0].labelChanges).toMatchObject([{ key: "token", after: "***" }]);
  expect(await leaksIn(base, template(""))).toEqual([]);
});
