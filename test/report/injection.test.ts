import fc from "fast-check";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { printAuditMarkdown, printAuditText } from "../../src/report/audit-printers.ts";
import { printComment, printFailure, printMarkdown, printResolved, printSummary } from "../../src/report/markdown.ts";
import { printText } from "../../src/report/text.ts";
import { auditFullOf, reportFullOf } from "./builders.ts";

const PIECES = [
  ...["`", "``", "```", "```mermaid", "~~~", "\n", "\r", "\n\n", " ", "    ", "\t", "\\", "|", "*", "_", "~", "!", "x"],
  ...["<img src=x>", "</details>", "<!-- template-guard:0: -->", "<!--", "[a](b)", "[a]: b", "](b)", "# ", "> ", "- "],
  ...["1. ", "---", "===", "&lt;", "&#64;all", "@all", "#12", "GH-12", ":tada:", "https://a.example", "www.a.example"],
  ...["$x$", ":", "::", "::error::x", "##", "[", "##[error]x", "\u001b[31m", "\u2028", "\u202e", "\u0085", "\ud800"],
];
const hostile = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join(""));
const RUNS = { seed: 1, numRuns: 400, examples: PIECES.map((piece): [string] => [piece]) };

function allMarkdown(text: string): string {
  const report = reportFullOf(text);
  const options = { title: text, offerLabels: true, repositoryUrl: "https://github.example/r" };
  return [
    printMarkdown(report, options),
    ...report.templates.map((template) => printComment(template, report, options)),
    printSummary(report.templates, report, options),
    printResolved(text, options),
    printAuditMarkdown(auditFullOf(text)),
    printFailure(`Because ${text}`),
  ].join("\n");
}

const parser = new MarkdownIt({ html: true });

function tokensOf(markdown: string) {
  return parser.parse(markdown, {}).flatMap((token) => token.children ?? [token]);
}

/** All but text, code spans and emphasis, with whatever makes each active. */
function structureOf(markdown: string): string[] {
  return tokensOf(markdown)
    .filter(({ type }) => !/^(text|code_inline|strong_.*)$/.test(type))
    .map((token) => {
      if (token.type.startsWith("html")) return token.content;
      return `${token.type} ${token.info} ${token.attrGet("href")?.split("/blob/")[0] ?? ""}`;
    });
}

test("no text changes the structure of a comment", () => {
  const expected = structureOf(allMarkdown("harmless"));
  fc.assert(
    // Every text has a word, since a blank one leaves its paragraph out.
    fc.property(hostile, (text) => void expect(structureOf(allMarkdown(`${text}x`))).toEqual(expected)),
    RUNS,
  );
});

test("outside code, no text can become a mention, a reference, an emoji or a link", () => {
  const check = (text: string) => {
    const tokens = tokensOf(allMarkdown(text));
    const prose = tokens.map(({ type, content }) => (type === "text" ? content : " ")).join("");
    expect(prose).not.toMatch(/@\w|#\d|GH-\d|:\w+:|:\/\/|www\./i);
  };
  fc.assert(fc.property(hostile, check), RUNS);
});

test("in the graph, text is only letters, digits and entity codes inside a node", () => {
  const line = /^(flowchart LR| {2}(n\d\["([A-Za-z\d./-]|#\d+;)+"\]|n\d [-=. a-z>]+ n\d|linkStyle \d stroke:#\w+))$/;
  const check = (text: string) => {
    const graphs = tokensOf(allMarkdown(text)).filter(({ info }) => info === "mermaid");
    expect(graphs).toHaveLength(3);
    for (const each of graphs.flatMap(({ content }) => content.trimEnd().split("\n"))) expect(each).toMatch(line);
  };
  fc.assert(fc.property(hostile, check), { ...RUNS, numRuns: 100 });
});

test("no text gives a terminal or a workflow runner a command", () => {
  const check = (text: string) => {
    const log = printText(reportFullOf(text), { color: false }) + printAuditText(auditFullOf(text), { color: false });
    expect(log).not.toMatch(/^\s*::|##\[/m);
    expect(log.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\p{Zl}\p{Bidi_Control}]/u);
  };
  fc.assert(fc.property(hostile, check), RUNS);
});
