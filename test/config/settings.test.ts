import { describe, expect, it } from "vitest";
import { covers } from "../../src/config/glob.ts";
import { loadSettings, parseSettings } from "../../src/config/load.ts";
import { DEFAULT_SETTINGS, isIncluded, settingsFor } from "../../src/config/settings.ts";
import { SetupError } from "../../src/core/errors.ts";
import { memoryTree } from "../support/repository.ts";

const parse = (text) => parseSettings({ path: "s.yml", text });

describe("loading", () => {
  it("needs no file", async () => expect(await loadSettings(memoryTree({}))).toBe(DEFAULT_SETTINGS));

  it("refuses a file that is nested too deeply to be parsed", () =>
    expect(parse(`include:\n  ${"- ".repeat(20_000)}a\nexclude: []\n`)).rejects.toThrow("nested too deeply"));

  it.each([
    [".github/template-guard.yml", undefined],
    [".github/template-guard.yaml", undefined],
    [".github/template-guard.yaml", ".github/template-guard.yml"],
    ["ci/guard.yml", "./ci/guard.yml"],
  ])("reads %s, with a byte order mark and CRLF, when asked for %s", async (path, asked) => {
    const settings = await loadSettings(memoryTree({ [path]: "\uFEFFexclude:\r\n  - old\r\n" }), asked);
    expect(settings.exclude).toEqual(["old"]);
  });

  it.each([
    ["a named file that is missing", {}, "ci/guard.yml"],
    ["a file outside the repository", {}, "../guard.yml"],
    ["both spellings at once", { ".github/template-guard.yml": "", ".github/template-guard.yaml": "" }, undefined],
  ])("refuses %s", (_, files, asked) => expect(loadSettings(memoryTree(files), asked)).rejects.toThrow(SetupError));

  it.each(["", "# nothing yet\n", "---\n", "version: 1\nexclude:\nrules:\n  data-loss:\n"])(
    "takes %j as the defaults",
    async (text) => expect(await parse(text)).toEqual(DEFAULT_SETTINGS),
  );

  it.each([
    ["\nexlude: []", "s.yml:2: Unknown key `exlude`. Did you mean `exclude`?"],
    ["required_labels: []", "Did you mean `required-labels`?"],
    ["constructor: 1", "Unknown key `constructor`. Use one of `version`"],
    ["rules:\n  dataloss: off", "s.yml:2: Unknown key `dataloss` in `rules`. Did you mean `data-loss`?"],
    ["rules:\n  data-loss: warnign", "Did you mean `warning`?"],
    ["version: 2", "s.yml:1: `version` must be `1`, not `2`."],
    ["include: a", "`include` must be a list"],
    ["include:\n  - a\n  - {}", "s.yml:3: `include[1]` must be a string, not a map."],
    ['include: ["!a"]', "does not start with `!`"],
    ["include:\n  - **/a", "s.yml:2: This alias names no finished anchor. A glob that starts with `*` needs quotes."],
    ["templates:\n  a:\n    variables: &x\n      b: *x", "s.yml:4: This alias"],
    ["templates:\n  a/b:\n\n    variable: {}", 's.yml:4: Unknown key `variable` in `templates["a/b"]`.'],
    ["waivers:\n  - rul: data-loss", "s.yml:2: Unknown key `rul` in `waivers[0]`. Did you mean `rule`?"],
    ["waivers:\n  - rule: data-loss\n    template: a\n    reason:", "s.yml:2: `waivers[0]` needs the key `reason`."],
    ["policies:\n  - 1", "s.yml:2: `policies[0]` must be a string or a map, not `1`."],
    ["templates:\n  prototype:\n    namespace: A", "s.yml:3: `templates.prototype.namespace` must be a name of"],
    ["- a", "The settings must be a map, not a list."],
    ["include: []\ninclude: []", "s.yml:2: This is not valid YAML"],
    ["include: []\n---\nexclude: []", "one YAML document"],
  ])("explains %j", async (text, message) => {
    await expect(parse(text)).rejects.toThrow(SetupError);
    await expect(parse(text)).rejects.toThrow(message);
  });
});

describe("settings for one template", () => {
  it("lets later entries override earlier ones, name by name", async () => {
    const settings = await parse(`
required-labels: [team]
rules: { data-loss: off }
templates:
  "t/*":
    variables: { a: 1, b: 1, __proto__: [x] }
    required-labels: []
  t/one:
    variables: { b: 1.10 }
    parameters: { size: 10 }
`);
    const one = settingsFor(settings, "t/one");
    expect([...one.variables]).toEqual([
      ["a", 1],
      ["b", "1.10"],
      ["__proto__", ["x"]],
    ]);
    expect([one.parameters.get("size"), one.requiredLabels]).toEqual([10, []]);
    expect(settingsFor(settings, "other").requiredLabels).toEqual(["team"]);
    expect(settings.severities).toEqual({ "data-loss": "off" });
  });

  it("lets exclude win over include", async () => {
    const settings = await parse("include: [t]\nexclude: [t/old]");
    expect(["t/new", "t/old/a", "u"].map((path) => isIncluded(settings, path))).toEqual([true, false, false]);
  });

  it.each([
    ["a", "a/b/c", true],
    ["./a/", "a", true],
    ["a", "ab", false],
    ["a", "b/a", false],
    ["a/*", "a", false],
    ["a/*", "a/.b", true],
    ["a/**", "a", true],
    ["**/old", "old", true],
    ["a/**/old", "a/b/c/old", true],
    ["**/old", "a/bold", false],
    ["**", ".", true],
    ["*", ".", false],
    [".", ".", true],
    [".", "a", false],
    ["t/{go,py*}-?", "t/python-3", true],
    ["a.b/(é) [1]", "a.b/(é) [1]", true],
    ["a.b", "axb", false],
    [`${"*a".repeat(40)}b`, "a".repeat(80), false],
  ])("the glob %s covers %s: %s", (glob, path, expected) => expect(covers(glob, path)).toBe(expected));
});
