import { describe, expect, test } from "vitest";
import { FAIL_ON, gateFails } from "../../src/report/gate.ts";
import { printComment, printMarkdown, printSummary } from "../../src/report/markdown.ts";
import { shortestName } from "../../src/report/phrases.ts";
import { printText } from "../../src/report/text.ts";
import { failed, finding, numbered, passed, reportOf } from "./builders.ts";

const patch = { edits: [{ file: "main.tf", line: 4, removed: ["  a = 1"], added: ["  a = 2", ""] }] };
const excerpt = { text: "  labels = local.labels", column: 12, endColumn: 24 };
const DEVBOX = failed("devbox", [finding({ patch, excerpt })]);

test("a failing comment has the verdict, the story, the patch and the label", () => {
  const options = { offerLabels: true, repositoryUrl: "https://github.example/r", headCommit: "1234567890" };
  expect(printComment(DEVBOX, { ...reportOf(DEVBOX), head: "merge" }, options)).toMatchInlineSnapshot(`
    "### ❌ Validation FAILED for template \`devbox\`

    **The Deployment is replaced.** Its selector gains \`tier\`.

    [\`templates/devbox/main.tf:21\`](https://github.example/r/blob/merge/templates/devbox/main.tf#L21) · rule \`selector-immutable\`

    **Fix:** Leave \`local.labels\` alone.

    \`\`\`diff
    # main.tf
    @@ line 4
    -   a = 1
    +   a = 2
    +
    \`\`\`

    Meant to do this? Add the label \`template-guard:allow:selector-immutable\`.

    <details><summary>All checks</summary>

    | Check | Result |
    |---|---|
    | Selector | changed |

    </details>

    <details><summary>1 changed object</summary>

    - Deployment \`web\` is updated in place; pods restart

    </details>

    <sub>checked \`1234567\` against \`bbbbbbb\`</sub>
    "
  `);
});

test("a passing comment fits in a glance, with older findings folded away", () => {
  const labelChanges = [{ object: "Deployment/web", place: "pod labels", key: "tier", after: "web" }] as const;
  const template = passed("devbox", { findings: [finding({ status: "existing" })], labelChanges });
  expect(printComment(template, reportOf(template))).toMatchInlineSnapshot(`
    "### ✅ Validation PASSED for template \`devbox\`

    | Check | Result |
    |---|---|
    | Selector | unchanged |

    <details><summary>Label and selector diff</summary>

    \`\`\`diff
    # Deployment/web: pod labels
    + tier: web
    \`\`\`

    </details>

    <details><summary>1 changed object</summary>

    - Deployment \`web\` is updated in place; pods restart

    </details>

    <details><summary>1 older finding</summary>

    - The Deployment is replaced. \`templates/devbox/main.tf:21\` · rule \`selector-immutable\`

    </details>

    <sub>checked \`ccccccc\` against \`bbbbbbb\`</sub>
    "
  `);
});

test("a summary has a row for each template, worst first", () => {
  const report = reportOf(passed("shell"), passed("java", { verdict: "inconclusive", changes: [] }));
  expect(printSummary(report.templates, report)).toMatchInlineSnapshot(`
    "### ⚠️ Validation INCONCLUSIVE for 2 templates

    2 templates checked: 1 inconclusive, 1 passed.

    | Template | Verdict | Running objects |
    |---|---|---|
    | \`templates/java\` | ⚠️ INCONCLUSIVE | no change found |
    | \`templates/shell\` | ✅ PASSED | 1 changed; pods restart |

    <sub>checked \`ccccccc\` against \`bbbbbbb\`</sub>
    "
  `);
});

test("the terminal shows the excerpt and the patch, and colour changes nothing else", () => {
  const text = printText(reportOf(DEVBOX), { color: false });
  expect(text).toMatchInlineSnapshot(`
    "FAILED templates/devbox
      Selector  changed

      ~ Deployment \`web\` is updated in place; pods restart

      error [selector-immutable] templates/devbox/main.tf:21
        The Deployment is replaced.
        Its selector gains \`tier\`.
        21 |   labels = local.labels
           |            ^^^^^^^^^^^^
        Fix: Leave \`local.labels\` alone.
          # main.tf
          @@ line 4
          -   a = 1
          +   a = 2
          +

    1 template checked: 1 failed (ccccccc against bbbbbbb)
    "
  `);
  const [first, ...coloured] = printText(reportOf(DEVBOX), { color: true }).split("\u001b");
  expect(coloured).not.toEqual([]);
  expect(first + coloured.map((piece) => piece.replace(/^\[[\d;]+m/, "")).join("")).toBe(text);
});

describe.each([
  ["Markdown", printMarkdown],
  ["text", (report) => printText(report, { color: false })],
] satisfies [string, typeof printMarkdown][])("in %s", (_, print) => {
  test("an equal patch is shown once", () => {
    const findings = [finding({ patch }), finding({ rule: "label-invalid", patch: structuredClone(patch) })];
    expect(print(reportOf(failed("devbox", findings))).match(/a = 2/g)).toHaveLength(1);
  });

  test("a waived finding stays visible, with its reason in place of a fix", () => {
    const findings = [finding({ status: "allowed", waiver: { reason: "Planned for Sunday." }, patch })];
    const output = print(reportOf(passed("devbox", { findings })));
    expect(output).toMatch(/allowed.*The Deployment is replaced.*Reason:.*Planned for Sunday/is);
    expect(output).not.toMatch(/Fix:|a = 2/);
  });

  test("no label is offered outside a pull request", () => {
    expect(print(reportOf(DEVBOX))).not.toContain("template-guard:allow");
  });
});

test("no label is offered for a template that does not render", () => {
  const report = reportOf(failed("devbox", [finding({ rule: "render-error" })]));
  expect(printMarkdown(report, { offerLabels: true })).not.toContain("template-guard:allow");
});

test.each([65_000, 4_000, 300])("a comment cut to %i bytes keeps its verdict and closes its folds", (maxBytes) => {
  const findings = numbered(500, (name) => finding({ message: name + "é".repeat(900), patch }));
  const template = failed("devbox", findings);
  const comment = printComment(template, reportOf(template), { maxBytes });
  expect(Buffer.byteLength(comment)).toBeLessThanOrEqual(maxBytes);
  expect(comment).toMatch(/^### ❌ Validation FAILED for template `devbox`.*Shortened to fit/s);
  expect(comment.split("<details>").length).toBe(comment.split("</details>").length);
});

test.each([
  ["a/web", ["a/web", "a/db"], "web"],
  ["a/web", ["a/web", "b/web"], "a/web"],
  [".", ["."], "."],
])("the template %s among %j is called %s", (path, all, name) => {
  expect(shortestName(path, all)).toBe(name);
});

test.each([
  ["a clean change", passed("a"), []],
  ["an older warning", passed("a", { findings: [finding({ severity: "warning", status: "existing" })] }), []],
  ["a new warning", passed("a", { findings: [finding({ severity: "warning" })] }), ["warning"]],
  ["an inconclusive template", passed("a", { verdict: "inconclusive" }), ["inconclusive", "warning"]],
  ["a failed template", failed("a"), ["error", "inconclusive", "warning"]],
])("%s fails exactly the gates that it should", (_, template, gates) => {
  expect(FAIL_ON.filter((failOn) => gateFails(reportOf(template), failOn))).toEqual(gates);
});

test("beside an error, warnings are folded and doubts are not", () => {
  const minor = (
    severity: "warning" | "notice",
    headline: string,
    rule: "undecidable" | "selector-reach" = "selector-reach",
  ) => finding({ rule, severity, headline, message: headline });
  const report = reportOf(
    failed("a", [
      finding(),
      minor("warning", "Gain."),
      minor("notice", "Aside."),
      minor("warning", "Doubt.", "undecidable"),
    ]),
  );
  expect(printMarkdown(report)).toMatch(/Doubt\..*<summary>1 warning and 1 notice<.*Gain\..*Aside\./s);
});

test("a patch names each file once, and shows the lines that stay", () => {
  const edits = [
    { file: "main.tf", line: 2, removed: ["a", "}", "b", "c"], added: ["new", "}", "b"] },
    { file: "main.tf", line: 30, removed: [], added: ["d"] },
  ];
  const diff = ["# main.tf", "@@ line 2", "- a", "+ new", "  }", "  b", "- c", "@@ line 30", "+ d"].join("\n");
  expect(printMarkdown(reportOf(failed("a", [finding({ patch: { edits } })])))).toContain(diff);
});

test("a failure of the settings file is headed as such", () => {
  expect(printMarkdown(reportOf(failed("template-guard.yml")))).toMatch(/^### ❌ Validation FAILED for the settings\n/);
});

test("reach is drawn as a small graph, losses first", () => {
  const reach = [
    { selector: "Service/web", gained: numbered(20, (name) => `Pod/${name}`), lost: ["Deployment/a-${x}"] },
  ];
  const text = printMarkdown(reportOf(passed("a", { reach })));
  expect(text).toContain('flowchart LR\n  n0["Service/web"]\n  n1["Deployment/a-#36;#123;x#125;"]');
  expect(text).toContain("n0 -. no longer selects .-x n1\n  n0 == now selects ==> n2");
  expect(text).toContain("_9 more changes of reach not shown._");
});
