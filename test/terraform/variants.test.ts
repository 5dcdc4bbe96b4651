import { describe, expect, test } from "vitest";
import type { Files } from "../support/repository.ts";
import { CODER, checkAll, checkOne, edit, news } from "./workspace.ts";

const claim = (more: string, size = '"50Gi"', name = '"data"', spec = ""): string =>
  `resource "kubernetes_persistent_volume_claim_v1" "data" {
  ${more}
  metadata {
    name = ${name}
  }
  spec {
    access_modes = ["ReadWriteOnce"]
    resources {
      requests = { storage = ${size} }
    }
    ${spec}
  }
}\n`;
const variable = (name: string, value: string, more = ""): string =>
  `variable "${name}" {\ndefault = ${value}\n${more}\n}\n`;
const shrunk = (text: string): string => edit(text, ["50Gi", "20Gi"]);
const shrinking = (text: string, more: Files = {}) =>
  checkOne({ ...more, "ws/main.tf": text }, { ...more, "ws/main.tf": shrunk(text) });
const headlines = ({ findings }): string[] => findings.map(({ headline }) => headline);
const lostWhen = (phrase: string): string[] => [expect.stringContaining(`its data is lost when ${phrase}.`)];

describe("a branch on the workspace", () => {
  test.each([
    'terraform.workspace == "prod" ? "50Gi" : "1Gi"',
    '"prod" != lower(local.env) ? "1Gi" : "50Gi"',
    'contains(["prod"], local.env) ? "50Gi" : "1Gi"',
    'startswith(local.env, "prod") ? "50Gi" : "1Gi"',
    'can(regex("^prod.*", local.env)) ? "50Gi" : "1Gi"',
    'lookup({ prod = "50Gi" }, local.env, "1Gi")',
    '{ dev = "1Gi", prod = "50Gi" }[local.env]',
  ])("is tried with the name in %s", async (size) => {
    const template = await shrinking(`locals { env = terraform.workspace }\n${claim("", size)}`);
    expect(headlines(template)).toEqual(lostWhen("`terraform.workspace` is `prod`"));
  });

  test("is tried with the names of the files that it picks from", async () => {
    const side = (size: string) => ({
      "ws/main.tf": claim("", 'yamldecode(file("envs/${terraform.workspace}.yaml")).size'),
      "ws/envs/dev.yaml": "size: 1Gi",
      "ws/envs/prod.yaml": `size: ${size}`,
    });
    expect(headlines(await checkOne(side("50Gi"), side("20Gi")))).toEqual(lostWhen("`terraform.workspace` is `prod`"));
  });

  test("loses the claim if the branch is dropped, but not if the workspace leaves a table", async () => {
    const branch = claim("", 'terraform.workspace == "prod" ? "50Gi" : "1Gi"');
    expect(news(await checkOne(branch, claim("", '"1Gi"')))).toEqual(["error data-loss"]);
    const table = (more: string) => claim("", `{ dev = "1Gi"${more} }[terraform.workspace]`);
    expect(news(await checkOne(table(', old = "5Gi"'), table("")))).toEqual([]);
  });

  test("goes with the var file of its name, and with no other", async () => {
    const root = `variable "size" {}\n${claim("", 'terraform.workspace == "prod" ? "50Gi" : var.size')}`;
    const files = { "ws/prod.tfvars": 'size = "1Gi"', "ws/dev.tfvars": 'size = "1Gi"' };
    const { templates } = await checkAll({ ...files, "ws/main.tf": root }, { ...files, "ws/main.tf": shrunk(root) });
    expect(templates.map(({ deployment, verdict }) => `${deployment} ${verdict}`)).toEqual(["prod.tfvars failed"]);
  });
});

test("a branch on the owner is tried with the names in it", async () => {
  const size = 'contains(["ann", "bob"], lower(data.coder_workspace_owner.me.name)) ? "50Gi" : "1Gi"';
  expect(headlines(await shrinking(CODER + claim("", size, "data.coder_workspace.me.id")))).toEqual(
    lostWhen("`owner.name` is `ann`"),
  );
});

describe("an edited block that is off by default", () => {
  const OFF = variable("on", "false") + claim("count = var.on ? 1 : 0");

  test.each([
    [OFF, "`var.on` is `true`"],
    [variable("off", "true") + claim("count = var.off ? 0 : 1"), "`var.off` is `false`"],
    [variable("mode", '"none"') + claim('count = var.mode == "disk" ? 1 : 0'), "`var.mode` is `disk`"],
    [variable("class", "null") + claim("count = var.class != null ? 1 : 0"), "`var.class` is set"],
    [variable("disks", "{}") + claim("for_each = var.disks", '"50Gi"', "each.key"), "`var.disks` is set"],
    [variable("disk", "{ on = false }") + claim("count = var.disk.on ? 1 : 0"), "`var.disk` is set"],
    [
      variable("a", "false") + variable("b", "false") + claim("count = var.a && var.b ? 1 : 0"),
      "`var.a` is `true` and `var.b` is `true`",
    ],
    [variable("big", "false") + claim("", 'var.big ? "50Gi" : "1Gi"'), "`var.big` is `true`"],
    [`locals { size = "50Gi" }\n${edit(OFF, ['"50Gi"', "local.size"])}`, "`var.on` is `true`"],
    [
      `${CODER}data "coder_parameter" "p" {\nname = "p"\ndefault = ""\n}\n${claim('count = data.coder_parameter.p.value != "" ? 1 : 0')}`,
      '`p` is not `""`',
    ],
  ])("is reached, and the finding names the values: %#", async (text, phrase) => {
    expect(headlines(await shrinking(text))).toEqual(lostWhen(phrase));
  });

  test("is reached inside a module that is off too", async () => {
    const call = `module "m" {\nsource = "./m"\ncount = var.a ? 1 : 0\non = var.b\n}`;
    const side = (text: string) => ({
      "ws/main.tf": variable("a", "false") + variable("b", "false") + call,
      "ws/m/main.tf": text,
    });
    expect(headlines(await checkOne(side(OFF), side(shrunk(OFF))))).toEqual(
      lostWhen("`var.a` is `true` and `var.b` is `true`"),
    );
  });

  test("is reached behind dynamic", async () => {
    const selector = (tier: string) =>
      variable("pinned", "false") +
      claim(
        "",
        '"1Gi"',
        '"data"',
        `dynamic "selector" {\nfor_each = var.pinned ? [1] : []\ncontent { match_labels = { tier = "${tier}" } }\n}`,
      );
    expect(headlines(await checkOne(selector("a"), selector("b")))).toEqual(lostWhen("`var.pinned` is `true`"));
  });

  test("is lost if it is deleted, and only may be if its switch goes with it", async () => {
    expect(news(await checkOne(OFF, variable("on", "false")))).toEqual(["error data-loss"]);
    expect(news(await checkOne(OFF, "# gone"))).toEqual(["warning data-loss"]);
  });

  test("passes if the edit is harmless", async () => {
    const labelled = edit(OFF, ['name = "data"', 'name = "data"\nlabels = { tier = "a" }']);
    expect(await checkOne(OFF, labelled)).toMatchObject({ verdict: "passed", findings: [], notes: [] });
  });

  test("is not blamed for a fault that it had", async () => {
    const faulty = edit(OFF, ['name = "data"', 'name = "Data"']);
    expect(news(await checkOne(shrunk(faulty), faulty))).toEqual([]);
  });

  test("is not blamed for another variable that has to be set with it", async () => {
    const text =
      variable("on", "false") + variable("name", '""') + claim("count = var.on ? 1 : 0", '"1Gi"', '"${var.name}-a"');
    expect(news(await checkOne({}, text))).toEqual([]);
  });

  test("is not tried with a value that the validation refuses", async () => {
    const rule = 'validation {\ncondition = var.mode != "disk"\nerror_message = "No."\n}';
    const template = await shrinking(variable("mode", '"none"', rule) + claim('count = var.mode == "disk" ? 1 : 0'));
    expect(headlines(template).join()).not.toContain("`disk`");
  });

  test("does not have a secret printed that its condition names", async () => {
    const template = await shrinking(variable("key", '""') + claim('count = var.key == "s3cr3t-V4lue" ? 1 : 0'));
    expect(news(template)).toEqual(["error data-loss"]);
    expect(headlines(template).join()).not.toContain("s3cr3t");
  });

  test("passes, and says so, where the deployments are known and none runs it", async () => {
    const template = await shrinking(OFF, { "ws/terraform.tfvars": "on = false" });
    expect(template).toMatchObject({ verdict: "passed", notes: [expect.stringContaining("has no instance")] });
  });

  describe("and that no value reaches", () => {
    const neighbour = (name: string) => `resource "kubernetes_config_map_v1" "a" {\nmetadata { name = "${name}" }\n}\n`;
    const stuck = (value: string, name = "b") =>
      `${variable("on", "false")}resource "kubernetes_config_map_v1" "b" {
        count = var.on ? length(file("absent.txt")) : 0
        metadata {
          name = "${name}"
        }
        data = {
          value = "${value}"
        }
      }\n`;

    test("is inconclusive if it is the whole edit", async () => {
      expect((await checkOne(stuck("1"), stuck("2"))).verdict).toBe("inconclusive");
    });

    test("is inconclusive beside another edit only if it holds a guarded field", async () => {
      const base = stuck("1") + neighbour("a");
      expect((await checkOne(base, stuck("1", "c") + neighbour("x"))).verdict).toBe("inconclusive");
      expect(await checkOne(base, stuck("2") + neighbour("x"))).toMatchObject({ verdict: "passed", gaps: [{}] });
    });

    test("is not mentioned if only its comments change", async () => {
      const template = await checkOne(stuck("1"), edit(stuck("1"), ["metadata {", "metadata { # note"]));
      expect(template.verdict).toBe("passed");
      expect(template.gaps ?? []).toEqual([]);
    });
  });
});

test("a new switch that is on by default takes nothing from anyone", async () => {
  expect(news(await checkOne(claim(""), variable("on", "true") + claim("count = var.on ? 1 : 0")))).toEqual([]);
});

test("an edit to the branch of a condition that is not taken is reached, in any field", async () => {
  const labelled = (tier: string) =>
    variable("fast", "false") +
    edit(claim(""), ['name = "data"', `name = "data"\nlabels = var.fast ? { tier = "${tier}" } : {}`]);
  const template = await checkOne(labelled("fast"), labelled("very fast"));
  expect(news(template)).toEqual(["error label-invalid"]);
  expect(headlines(template)).toEqual([expect.stringContaining("when `var.fast` is `true`")]);
});
