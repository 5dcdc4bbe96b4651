import { describe, expect, test } from "vitest";
import { CLAIM, CODER, checkAll, checkOne, edit, news, WORKSPACE } from "../terraform/workspace.ts";

const value = (label) => `data.coder_parameter.${label}.value`;
const parameter = (label, lines) => `data "coder_parameter" "${label}" {\nname = "${label}"\n${lines}\n}\n`;
const choice = (label, ...texts) =>
  parameter(
    label,
    [`default = "${texts[0]}"`, ...texts.map((text) => `option {\nname = "${text}"\nvalue = "${text}"\n}`)].join("\n"),
  );
const toggle = (label) => parameter(label, 'type = "bool"\ndefault = false');
const variable = (label) => `variable "${label}" {\ntype = bool\ndefault = false\n}\n`;
const sized = (size, text = WORKSPACE) => edit(text, ['"10Gi"', size]);
const rowOf = ({ checks }, name) => checks.find((row) => row.name === name)?.result;
const TIER = choice("tier", "small", "large");
const ROOT = edit(CLAIM, ["-${data.coder_workspace.me.id}", ""]);
const BOTH = (a, b) => `${a} && ${b} ? "200Gi" : "10Gi"`;

describe("an edit that hits only those with several values", () => {
  const table =
    'locals {\nsizes = { small = { eu = "10Gi", us = "10Gi" }, large = { eu = "50Gi", us = "200Gi" } }\n}\n';
  const templates = [
    ["two parameters", sized(BOTH(`${value("tier")} == "large"`, value("gpu"))) + TIER + toggle("gpu")],
    [
      "a table of two",
      sized(`local.sizes[${value("tier")}][${value("zone")}]`) + table + TIER + choice("zone", "eu", "us"),
    ],
    ["a parameter and a variable", sized(BOTH(value("gpu"), "var.big")) + toggle("gpu") + variable("big")],
    ["three variables", sized(BOTH("var.a && var.b", "var.c"), ROOT) + ["a", "b", "c"].map(variable).join("")],
    [
      "a Terraform workspace and a variable",
      sized(BOTH('terraform.workspace == "prod"', "var.big"), ROOT) + variable("big"),
    ],
  ];

  test.each(templates)("is a loss with %s", async (_, base) => {
    const report = await checkOne(base, edit(base, ["200Gi", "100Gi"]));
    expect(news(report)).toEqual(["error data-loss"]);
    expect(report.findings[0].message).toMatch(/when .* and /);
    expect(rowOf(report, "Volumes")).toBe("1 claim lost in some cases");
  });

  test.each(templates)("is not seen in a harmless edit with %s", async (_, base) => {
    const report = await checkOne(base, edit(base, ["# claim", "wait_until_bound = true"]));
    expect([report.verdict, news(report)]).toEqual(["passed", []]);
  });

  test("reaches the end of a range behind a toggle", async () => {
    const disk = parameter("disk", 'type = "number"\ndefault = 10\nvalidation {\nmin = 1\nmax = 500\n}');
    const base = sized(`"\${${value("big")} ? ${value("disk")} : 10}Gi"`) + toggle("big") + disk;
    const report = await checkOne(base, edit(base, [value("disk"), `min(${value("disk")}, 400)`]));
    expect(news(report)).toEqual(["error data-loss"]);
  });

  test("is a gap past the bound, if the claim may be edited", async () => {
    const texts = [..."abcdefgh"];
    const size = `"\${length("\${${value("x")}}\${${value("y")}}")}Gi"`;
    const base = sized(size) + choice("x", ...texts) + choice("y", ...texts);
    expect((await checkOne(base, edit(base, ["# claim", "wait_until_bound = true"]))).verdict).toBe("inconclusive");
    expect((await checkOne(base, edit(base, ["24.04", "26.04"]))).verdict).toBe("passed");
  });

  test("counts a claim that only some workspaces have", async () => {
    const extra = edit(
      CLAIM,
      ['"home" {', `"extra" {\ncount = ${value("extra")} ? 1 : 0`],
      ["home-", "extra-"],
      ["10Gi", "50Gi"],
    );
    const base = WORKSPACE + extra + toggle("extra");
    const report = await checkOne(base, edit(base, ["50Gi", "40Gi"]));
    expect(rowOf(report, "Volumes")).toBe("1 claim lost in some cases; 1 claim kept, at the same path");
  });
});

describe("a parameter whose rules depend on another", () => {
  const isLarge = `${value("tier")} == "large"`;
  const range = parameter(
    "disk",
    `type = "number"\ndefault = 5\nvalidation {\nmin = 1\nmax = ${isLarge} ? 500 : 50\n}`,
  );
  const options = parameter(
    "zone",
    `default = "eu"\ndynamic "option" {\nfor_each = ${isLarge} ? ["eu", "us"] : ["eu"]\ncontent {\nname = option.value\nvalue = option.value\n}\n}`,
  );

  test.each([
    [range, ["500", "100"], "`disk` is above 100 and `tier` is `large`"],
    [options, ['"eu", "us"', '"eu"'], "`zone` is `us` and `tier` is `large`"],
  ])("blocks those with both values (%#)", async (block, change, who) => {
    const base = WORKSPACE + TIER + block;
    const report = await checkOne(base, edit(base, change));
    expect(news(report)).toEqual(["error workspace-blocked"]);
    expect(report.findings[0].message).toContain(who);
  });

  test("may be widened", async () => {
    const base = WORKSPACE + TIER + range + options;
    expect(news(await checkOne(base, edit(base, ["500", "900"], ['"us"', '"us", "ap"'])))).toEqual([]);
  });
});

describe("a template with neither objects nor disks", () => {
  test("is reported only if it blocks an update", async () => {
    expect(news(await checkOne(CODER + TIER, CODER + choice("tier", "small")))).toEqual(["error workspace-blocked"]);
    expect((await checkAll(CODER + TIER, CODER + choice("tier", "small", "large", "huge"))).templates).toEqual([]);
  });
});
