import { expect, it } from "vitest";
import { edit, findingsOf, patched } from "./harness.ts";

const FILE = "deploy/app.yaml";
const BASE = `# The web tier.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: web
spec:
  selector:
    matchLabels:
      app: web
  template:
    metadata:
      labels:
        app: web
    spec:
      containers:
        - { name: web, image: web }
`;
const SELECTED = "matchLabels:\n      app: web\n";
const CARRIED = "labels:\n        app: web\n";

async function afterPatch(head: string, base = BASE) {
  const findings = await findingsOf({ [FILE]: base }, { [FILE]: head });
  expect(findings).not.toEqual([]);
  const result = patched({ [FILE]: head }, findings);
  return { text: result[FILE], left: (await findingsOf({ [FILE]: base }, result)).map(({ rule }) => rule) };
}

it("takes a new key out of the selector, and leaves it on the pods", async () => {
  const onPods = edit(BASE, [CARRIED, `${CARRIED}        tier: front\n`]);
  const head = edit(onPods, [SELECTED, `${SELECTED}      tier: front\n`]);
  expect(await afterPatch(head)).toEqual({ text: onPods, left: [] });
});

it("restores a changed value in the selector and on the pods, with CRLF", async () => {
  const base = BASE.replaceAll("\n", "\r\n");
  expect(await afterPatch(edit(base, ["app: web", "app: shop"]), base)).toEqual({ text: base, left: [] });
});

it("keeps a comment from the selector", async () => {
  const head = edit(
    BASE,
    [SELECTED, "matchLabels:\n      # Renamed.\n      app: shop\n"],
    [CARRIED, "labels:\n        app: shop\n"],
  );
  expect(await afterPatch(head)).toEqual({ text: edit(BASE, ["  selector:", "  # Renamed.\n  selector:"]), left: [] });
});

it("does not take labels off pods that share the selector's anchor", async () => {
  const base = edit(BASE, ["matchLabels:", "matchLabels: &labels"], [CARRIED, "labels: *labels\n"]);
  const head = edit(base, ["      app: web\n", "      app: web\n      tier: front\n"]);
  expect(await afterPatch(head, base)).toEqual({ text: head, left: ["selector-immutable"] });
});

it("quotes label values as they are written", async () => {
  const labelled = (version: string, flag: string) =>
    edit(
      BASE,
      [CARRIED, `${CARRIED}        version: ${version} # pinned\n`],
      ["  name: web\nspec", `  name: web\n  labels: { live: ${flag} }\nspec`],
    );
  expect(await afterPatch(labelled("1.10", "yes"))).toEqual({ text: labelled('"1.10"', '"yes"'), left: [] });
});
