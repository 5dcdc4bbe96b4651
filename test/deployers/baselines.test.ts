import { describe, expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/config/settings.ts";
import { check } from "../../src/flows/check.ts";
import { openCommits } from "../../src/source/open.ts";
import { claim, deployment } from "../manifests/harness.ts";
import { pairOf, temporaryRepository } from "../support/repository.ts";

const terraformClaim = (size) => `resource "kubernetes_persistent_volume_claim_v1" "data" {
  metadata { name = "data" }
  spec {
    access_modes = ["ReadWriteOnce"]
    resources { requests = { storage = "${size}" } }
  }
}
`;

async function lastOf(first, ...later) {
  const repository = temporaryRepository(first);
  for (const files of later) repository.commit(files);
  const pair = openCommits({ repo: repository.directory, base: "HEAD~1", head: "HEAD" });
  return (await check(pair, { settings: DEFAULT_SETTINGS })).templates[0];
}

describe.each([
  ["app/claim.yaml", (size) => claim("data", { size }), "  - [\n", "immutable-field"],
  ["app/main.tf", terraformClaim, "{\n", "data-loss"],
])("a broken %s", (path, sized, fault, rule) => {
  const version = (size, tail = "") => ({ [path]: sized(size) + tail });

  test("gives way to the last commit that rendered, so a mend cannot hide a shrink", async () => {
    const report = await lastOf(version("9Gi"), version("9Gi", fault), version("5Gi", fault), version("5Gi"));
    expect([report.verdict, report.findings[0].rule]).toEqual(["failed", rule]);
    expect(report.notes[0]).toContain("the last commit that does");
  });

  test("can be mended", async () => {
    expect((await lastOf(version("9Gi"), version("9Gi", fault), version("9Gi"))).verdict).toBe("passed");
  });

  test("that never rendered has nothing running", async () => {
    const report = await lastOf({ "README.md": "" }, version("9Gi", fault), version("5Gi"));
    expect([report.verdict, report.notes[0]]).toEqual(["passed", expect.stringContaining("no earlier version did")]);
  });

  test("leaves a mend inconclusive without history", async () => {
    const report = await check(pairOf(version("9Gi", fault), version("5Gi")), { settings: DEFAULT_SETTINGS });
    expect(report.verdict).toBe("inconclusive");
  });

  test("does not fail an edit that leaves it broken in the same way", async () => {
    const head = { [path]: `# note\n${sized("5Gi")}${fault}` };
    const [report] = (await check(pairOf(version("9Gi", fault), head), { settings: DEFAULT_SETTINGS })).templates;
    expect([report.verdict, report.gaps?.[0].reason]).toEqual([
      "inconclusive",
      expect.stringContaining("base fails too"),
    ]);
  });
});

describe("a selector that does not match its pods in base", () => {
  const version = (selector, pods) => ({
    "app/web.yaml": deployment({ app: pods }).replace(`app: ${pods}`, `app: ${selector}`),
  });

  test("can be put back", async () => {
    expect((await lastOf(version("a", "a"), version("b", "a"), version("a", "a"))).verdict).toBe("passed");
  });

  test("cannot follow pod labels that were refused", async () => {
    const report = await lastOf(version("a", "a"), version("a", "b"), version("b", "b"));
    expect([report.verdict, report.findings[0].rule]).toEqual(["failed", "selector-immutable"]);
  });
});

describe("a manifest that is broken in base", () => {
  const broken = (name) => `apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: ${name}\n   ${name}: 1\n`;
  const verdictOf = async (head) =>
    (await check(pairOf({ "app/a.yaml": broken("a"), "app/b.yaml": claim() }, head), { settings: DEFAULT_SETTINGS }))
      .verdict;

  test("does not excuse the same kind of slip in another file", async () => {
    expect(await verdictOf({ "app/a.yaml": broken("a"), "app/b.yaml": broken("b") })).toBe("failed");
  });

  test("may be renamed", async () => {
    expect(await verdictOf({ "app/c.yaml": broken("a"), "app/b.yaml": claim() })).toBe("inconclusive");
  });
});
