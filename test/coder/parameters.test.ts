import { describe, expect, test } from "vitest";
import { fixed } from "../fix/harness.ts";
import { checkOne, edit, lineOf, news, WORKSPACE } from "../terraform/workspace.ts";

const value = (label: string): string => `data.coder_parameter.${label}.value`;
const parameter = (label: string, lines: string): string =>
  `data "coder_parameter" "${label}" {\n  name = "${label}"\n${lines}\n}\n`;
const option = (text: string): string => `option {\nname = "${text}"\nvalue = "${text}"\n}`;
const sized = (size: string): string => edit(WORKSPACE, ['"10Gi"', `"\${${size}}Gi"`]);
const RANGE = 'type = "number"\ndefault = 20\nvalidation {\nmin = 5\nmax = 500\n}';
const BASE = sized(value("disk")) + parameter("disk", RANGE);
const TOGGLE = parameter("custom", 'type = "bool"\ndefault = false');
const BEHIND_TOGGLE =
  sized(`try(${value("disk[0]")}, 20)`) + TOGGLE + parameter("disk", `count = ${value("custom")} ? 1 : 0\n${RANGE}`);
const RENAME = ['name = "disk"', 'name = "Disk size"'];

describe("a stored value that no longer reaches its claim", () => {
  test.each([
    ["renamed", edit(BASE, RENAME), "Renaming the parameter `disk`", "Disk size"],
    ["removed", sized("20"), "Removing the parameter `disk`", "storage"],
    ["replaced by a constant", sized("20") + parameter("disk", RANGE), "no longer sets it", "storage"],
    ["hidden", BEHIND_TOGGLE, "Hiding the parameter `disk`", "? 1 : 0"],
    [
      "made ephemeral",
      edit(BASE, ["default = 20", "default = 20\nmutable = true\nephemeral = true"]),
      "ephemeral",
      "ephemeral",
    ],
  ])("loses every larger disk if its parameter is %s", async (_, head, cause, line) => {
    const { findings, checks } = await checkOne(BASE, head);
    expect(findings[0]).toMatchObject({ rule: "data-loss", severity: "error", line: lineOf(head, line) });
    expect(findings[0].headline).toContain("for every `disk` above 20.");
    expect(findings[0].message).toContain(cause);
    expect(checks).toContainEqual({ name: "Volumes", result: "1 claim lost in some cases" });
  });

  test("is followed behind another parameter", async () => {
    const { findings } = await checkOne(BEHIND_TOGGLE, edit(BEHIND_TOGGLE, RENAME));
    expect(findings[0].headline).toContain("for every `disk` above 20, if `custom` is `true`.");
  });

  test("is named by its range even if the usual workspace is hit", async () => {
    const { findings } = await checkOne(BASE, sized("10"));
    expect(findings[0].message).toContain("This happens for every `disk` above 10.");
  });

  test("is found above a new cap", async () => {
    const { findings } = await checkOne(BASE, sized(`min(${value("disk")}, 137)`) + parameter("disk", RANGE));
    expect(findings[0].headline).toContain("for every `disk` above 137.");
  });

  test("may be free text", async () => {
    const classed = edit(WORKSPACE, ["access_modes", `storage_class_name = ${value("disk")}\naccess_modes`]);
    const base = classed + parameter("disk", 'default = "standard"');
    const { findings } = await checkOne(base, edit(base, RENAME));
    expect(findings[0].headline).toContain("when `disk` is not its default.");
  });

  test("is no loss under `ignore_changes`, nor is a new block name", async () => {
    const guarded = edit(BASE, ["# claim", "lifecycle {\nignore_changes = all\n}"]);
    expect(news(await checkOne(guarded, edit(guarded, RENAME)))).toEqual([]);
    expect(news(await checkOne(BASE, edit(BASE, ['" "disk"', '" "size"'], [".disk.", ".size."])))).toEqual([]);
  });

  test("is kept by a patch that moves the wording to `display_name`", async () => {
    const result = await fixed({ "ws/main.tf": BASE }, { "ws/main.tf": edit(BASE, RENAME) });
    expect(result["ws/main.tf"]).toMatch(/name += "disk"\n.*display_name += "Disk size"/s);
    expect((await checkOne(BASE, edit(BASE, RENAME))).findings[0].patch).toBeDefined();
  });
});

describe("a refused update", () => {
  const classes = (...names: string[]): string =>
    edit(WORKSPACE, [
      "access_modes",
      `storage_class_name = lookup({ ${names.map((name) => `${name} = "${name}"`)} }, ${value("class")}, "other")\naccess_modes`,
    ]) + parameter("class", `default = "${names[0]}"\n${names.map(option).join("\n")}`);

  test.each([["a"], ["b"]])("loses no disk when only %s is left", async (left) => {
    expect(news(await checkOne(classes("a", "b"), classes(left)))).toEqual(["error workspace-blocked"]);
  });

  test("is found behind another parameter", async () => {
    const result = await checkOne(BEHIND_TOGGLE, edit(BEHIND_TOGGLE, ["max = 500", "max = 100"]));
    expect(news(result)).toEqual(["error workspace-blocked"]);
  });

  test("is not claimed for a value with which base could not be built", async () => {
    const base = sized(value("disk")) + parameter("disk", 'type = "number"\ndefault = 20');
    const head = sized(value("disk")) + parameter("disk", 'type = "number"\ndefault = 20\nvalidation {\nmin = 1\n}');
    expect(news(await checkOne(base, head))).toEqual([]);
  });
});

test.each([
  ["a range", RANGE],
  ["a free number", 'type = "number"\ndefault = 20'],
  ["options", `default = "20"\n${option("10")}\n${option("20")}`],
])("a disk that its owner could shrink, with %s, is made to only grow", async (_, lines) => {
  const files = { "ws/main.tf": sized(value("disk")) + parameter("disk", `mutable = true\n${lines}`) };
  const text = (await fixed(files))["ws/main.tf"];
  expect(text).toMatch(/monotonic += "increasing"/);
  expect(text).not.toContain("ignore_changes");
  expect((await checkOne({}, files)).findings[0].patch).toBeDefined();
});
