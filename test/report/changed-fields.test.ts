import { expect, test } from "vitest";
import { cli } from "../support/cli.ts";
import { type Files, temporaryRepository } from "../support/repository.ts";

async function changed(base: Files, head: Files) {
  const { directory, write } = temporaryRepository(base);
  write(head);
  const { templates } = JSON.parse((await cli(directory, "check --format json")).out);
  return { templates, markdown: (await cli(directory, "check --format markdown")).out };
}

const deployment = (container: string, { namespace = "team", labels = "app: notes" } = {}) => `---
apiVersion: apps/v1
kind: Deployment
metadata: { name: notes, namespace: ${namespace}, labels: { ${labels} } }
spec:
  selector: { matchLabels: { ${labels} } }
  template:
    metadata: { labels: { ${labels} } }
    spec:
      containers: [{ name: app, ${container} }]
`;
const configMap = (name: string, version: number) =>
  `---\n{ apiVersion: v1, kind: ConfigMap, metadata: { name: ${name}, labels: { version: v${version} } } }\n`;

test("lists each changed field, with values only where they may be printed", async () => {
  const { templates, markdown } = await changed(
    { "a/a.yaml": deployment("image: ghcr.io/o/notes:3.1, env: [{ name: B, value: one }, { name: C, value: same }]") },
    {
      "a/a.yaml": deployment(
        "image: ghcr.io/o/notes:3.2, securityContext: { privileged: true, runAsUser: 0 }, " +
          "env: [{ name: A, value: hunter2 }, { name: B, value: hunter2 }, { name: C, value: same }]",
      ),
    },
  );
  const at = "spec.template.spec.containers[app]";
  expect(templates[0].changes).toMatchObject([{ namespace: "team" }]);
  expect(templates[0].changes[0].fields).toEqual([
    { path: `${at}.image`, before: "ghcr.io/o/notes:3.1", after: "ghcr.io/o/notes:3.2" },
    { path: `${at}.securityContext.privileged`, after: "true" },
    { path: `${at}.securityContext.runAsUser`, after: "0" },
    { path: `${at}.env[A].value`, masked: "added" },
    { path: `${at}.env[B].value`, masked: "changed" },
  ]);
  expect(markdown).toContain("| Images | `notes:3.1` → `notes:3.2` |");
  expect(markdown).toContain("<summary>5 changed fields</summary>");
  expect(markdown).toContain("  - `containers[app].env[B].value` changes");
  expect(markdown).not.toContain("hunter2");
});

test("says once what changes on many objects, or in several places of one", async () => {
  const maps = (version: number) => ["a", "b", "c", "d"].map((name) => configMap(name, version)).join("");
  const { markdown } = await changed(
    { "a/a.yaml": maps(1) + deployment("image: a") },
    { "a/a.yaml": maps(2) + deployment("image: a", { labels: "app: notes, tier: web" }) },
  );
  const fold = markdown.slice(markdown.indexOf("2 changed fields"));
  expect(fold).toContain("- On 4 objects\n  - label `version`: `v1` → `v2`\n");
  expect(fold.match(/.*tier.*/g)).toEqual(["  - label `tier` is added: `web` (own labels, selector and pod labels)"]);
  expect(markdown).toContain("template-guard:allow:selector-immutable");
});

test("names the namespace where two objects differ only in it", async () => {
  const both = (labels: string) => deployment("image: a") + deployment("image: a", { namespace: "other", labels });
  const { templates } = await changed({ "a/a.yaml": both("app: notes") }, { "a/a.yaml": both("app: b") });
  expect(templates[0].findings[0].headline).toMatch(/^Deployment `notes` in `other` /);
});

test("a title tells a template apart from those that did not change", async () => {
  const others = { "apps/wiki/app/a.yaml": configMap("b", 1), "apps/notes/app/a.yaml": configMap("a", 1) };
  const { markdown } = await changed(others, { "apps/notes/app/a.yaml": configMap("a", 2) });
  expect(markdown).toContain("PASSED for template `notes/app`");
});

test("folds the note about a missing CRD", async () => {
  const widget = (size: number) =>
    `{ apiVersion: example.com/v1, kind: Widget, metadata: { name: a }, spec: { size: ${size} } }\n`;
  const { markdown } = await changed({ "a/a.yaml": widget(1) }, { "a/a.yaml": widget(2) });
  expect(markdown.match(/.*\n\nNo CRD is at hand/g)).toEqual([expect.stringMatching(/^<details>/)]);
});
