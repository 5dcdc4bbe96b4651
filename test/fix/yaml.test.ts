import { expect, it } from "vitest";
import { edit, findingsOf, fixed, patched } from "./harness.ts";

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

/** For an edit that takes in a comment, which a report masks. */
async function afterFix(head: string) {
  const [finding] = (await findingsOf({ [FILE]: BASE }, { [FILE]: head })).filter(({ maskedPatch }) => maskedPatch);
  expect([finding?.patch, JSON.stringify(finding?.maskedPatch)]).toEqual([undefined, expect.stringContaining("# ***")]);
  return (await fixed({ [FILE]: BASE }, { [FILE]: head }))[FILE];
}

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
  expect(await afterFix(head)).toBe(edit(BASE, ["  selector:", "  # Renamed.\n  selector:"]));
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
  expect(await afterFix(labelled("1.10", "yes"))).toBe(labelled('"1.10"', '"yes"'));
});
