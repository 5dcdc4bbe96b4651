/** Which later findings an allow label covers. labels.test.ts tests how the labelled commit is found. */
import { describe, expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/config/settings.ts";
import { check } from "../../src/flows/check.ts";
import { withLabels } from "../../src/report/build/labels.ts";
import { object, yaml } from "../support/deployments.ts";
import { pairOf } from "../support/repository.ts";

const reportOn = (base, edits) => check(pairOf(base, { ...base, ...edits }), { settings: DEFAULT_SETTINGS });

/** The label is added at `first`. Then the pull request holds `later`, on a base that may have moved. */
async function verdictAfter(rule, base, first, later, laterBase = base) {
  const [seen, now] = [await reportOn(base, first), await reportOn(laterBase, later)];
  expect([seen.verdict, now.verdict]).not.toContain("passed");
  return withLabels(now, [{ rule, seen }]).verdict;
}

const claim = (name: string, size = "10Gi", namespace = "a", storageClassName = "slow") =>
  object("v1", "PersistentVolumeClaim", name, namespace, {
    spec: { accessModes: ["ReadWriteOnce"], storageClassName, resources: { requests: { storage: size } } },
  });

const resource = (name: string, size = "10Gi") => `resource "kubernetes_persistent_volume_claim_v1" "${name}" {
  metadata { name = "${name}" }
  spec {
    access_modes = ["ReadWriteOnce"]
    resources { requests = { storage = "${size}" } }
  }
}
`;

describe.each([
  [
    "YAML",
    (a: string, b: string, top = "", c = "10Gi") => ({
      "app/all.yaml": `${top}${yaml(claim("a", a), claim("b", b), claim("c", c))}---\nkind: [\n`,
    }),
  ],
  [
    "Terraform",
    (a: string, b: string, top = "", c = "10Gi") => ({
      "app/main.tf": `${top}${resource("a", a)}${resource("b", b)}${resource("c", c)}locals { x = = }\n`,
    }),
  ],
])("where base fails too, in %s", (_, files) => {
  const [base, first] = [files("10Gi", "10Gi"), files("20Gi", "10Gi")];
  const verdictOn = (later, laterBase = base) => verdictAfter("undecidable", base, first, later, laterBase);

  test("comments, blank lines and other files keep the label", async () => {
    const others = { "app/README.md": "Text.\n", "other/a.yaml": yaml(claim("z")) };
    expect(await verdictOn({ ...files("20Gi", "10Gi", "# Why.\n\n"), ...others })).toBe("passed");
  });

  test("so does an edit that base gets to the same file", async () => {
    expect(await verdictOn(files("20Gi", "10Gi", "", "30Gi"), files("10Gi", "10Gi", "", "30Gi"))).toBe("passed");
  });

  test.each([
    ["another", files("1Gi", "10Gi")],
    ["a further", files("20Gi", "1Gi")],
    ["a moved", files("10Gi", "20Gi")],
  ])("%s edit is not covered", async (_, later) => expect(await verdictOn(later)).toBe("inconclusive"));

  test("nor is undoing what base has since got", async () => {
    expect(await verdictOn(first, files("10Gi", "10Gi", "", "30Gi"))).toBe("inconclusive");
  });
});

describe("for a resource that is not modelled", () => {
  const files = (value: string, size = "10Gi") => ({
    "app/main.tf": `${resource("a", size)}resource "kubernetes_labels" "a" {\n  labels = { a = "${value}" }\n}\n`,
  });
  const verdictOn = (later) => verdictAfter("undecidable", files("a"), files("b"), later);

  test("an edit that is checked keeps the label", async () =>
    expect(await verdictOn(files("b", "20Gi"))).toBe("passed"));
  test("another edit to it is not covered", async () => expect(await verdictOn(files("c"))).toBe("inconclusive"));
});

describe("for a chart that is not at hand", () => {
  const files = (size: string, interval = "1h") => ({
    "app/release.yaml": yaml(
      object("helm.toolkit.fluxcd.io/v2", "HelmRelease", "notes", "team", {
        spec: {
          interval,
          chart: { spec: { chart: "notes", sourceRef: { kind: "HelmRepository", name: "missing" } } },
          values: { size },
        },
      }),
    ),
  });
  const verdictOn = (later) => verdictAfter("undecidable", files("1Gi"), files("2Gi"), later);

  test("an edit that it is not given keeps the label", async () => {
    expect(await verdictOn(files("2Gi", "2h"))).toBe("passed");
  });
  test("other values are not covered", async () => expect(await verdictOn(files("3Gi"))).toBe("inconclusive"));
});

test("a finding cannot move to an object of the same name in another namespace", async () => {
  const files = (namespace: string) => ({ "app/a.yaml": yaml(claim("ok"), claim("Illegal", "1Gi", namespace)) });
  const verdictOn = (later) => verdictAfter("name-invalid", { "app/a.yaml": yaml(claim("ok")) }, files("one"), later);
  expect(await verdictOn(files("one"))).toBe("passed");
  expect(await verdictOn(files("two"))).toBe("failed");
});
