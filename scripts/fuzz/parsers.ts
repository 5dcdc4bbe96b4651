/** Every parser but HCL's that reads what a pull request, a remote source or a server supplies. */

import { readFileSync } from "node:fs";
import { settingsIn } from "../../src/config/parse.ts";
import { DEFAULT_SETTINGS } from "../../src/config/settings.ts";
import { SetupError, SourceError } from "../../src/core/errors.ts";
import { withoutLogins } from "../../src/core/mask.ts";
import type { SourceFile } from "../../src/core/source-range.ts";
import { DIALECTS, fixedStartOf, matchesGlob } from "../../src/deployers/argo/glob.ts";
import { withoutIgnoredEdits } from "../../src/deployers/argo/ignore-differences.ts";
import { Templating } from "../../src/deployers/argo/sets/templating.ts";
import { readPlanLog } from "../../src/deployers/coder/server/plan-log.ts";
import { substitute } from "../../src/deployers/flux/substitute.ts";
import { entriesIn } from "../../src/deployers/helmfile/releases.ts";
import { filesNamedIn, isTemplated } from "../../src/deployers/helmfile/templating.ts";
import { deployersIn } from "../../src/deployers/mentions.ts";
import { check } from "../../src/flows/check.ts";
import { decodeYaml } from "../../src/hcl/functions/yaml-reader.ts";
import { ruleCompiler } from "../../src/kube/custom/cel.ts";
import { formatCheck } from "../../src/kube/custom/formats.ts";
import { loadPatterns } from "../../src/kube/custom/pattern.ts";
import { maskedFile } from "../../src/model/masking/source.ts";
import { quoteToolError } from "../../src/model/masking/tool-errors.ts";
import { printMarkdown } from "../../src/report/markdown.ts";
import { printSarif } from "../../src/report/sarif.ts";
import { printText } from "../../src/report/text.ts";
import type { Tree } from "../../src/source/tree.ts";
import { isCertainFault, isRefusal, schemaFaultsApartFrom } from "../../src/tools/helm/helm-errors.ts";
import { branchesOf } from "../../src/tools/helm/reach/go-template.ts";
import { Outline } from "../../src/tools/helm/reach/guards.ts";
import { Chooser, describeChoices, noChoices } from "../../src/tools/helm/reach/made-up-values.ts";
import { LOOKUP, pipeCalls } from "../../src/tools/helm/template-actions.ts";
import { givenToHelm, merged, readLayer } from "../../src/tools/helm/values.ts";
import { treeOf, unpack } from "../../src/tools/remote/archive.ts";
import { publishedBy } from "../../src/tools/remote/chart-index.ts";
import { parseCredentials } from "../../src/tools/remote/credentials.ts";
import { FetchError } from "../../src/tools/remote/fetch-error.ts";
import { highestIn, isExact } from "../../src/tools/remote/versions.ts";
import { touchedUnits } from "../../src/tools/terraform/find/terragrunt.ts";
import { overlap, prebuildCron, scriptCron } from "../../src/tools/terraform/providers/coder/cron.ts";
import { documentRanges } from "../../src/tools/terraform/providers/kubernetes/yaml-documents.ts";
import { chooseVersion } from "../../src/tools/terraform/remote/constraints.ts";
import { parseModuleSource, providerOf, showModuleSource } from "../../src/tools/terraform/remote/module-source.ts";
import { locateIn } from "../../src/yaml/locate.ts";
import type { Sampled } from "./sampled.ts";
import {
  ARCHIVES,
  CHART_INDEX,
  HCL,
  HELM_TEMPLATES,
  MANIFEST_CHANGES,
  SET_TEMPLATES,
  SIDE_BREAK,
  TERRAFORM_CHANGES,
  TOOL_ERRORS,
  tarOf,
  YAML,
} from "./samples.ts";

const VERSIONS = ["0.9.0", "1.2.3", "v1.3.0-rc.1", "2.0.0+build"];
const VALUES = { name: "app", list: ["a", ""], map: { a: { b: 1 } } };
const FORMATS = ["byte", "cidr", "date-time", "duration", "email", "hostname", "ipv4", "ipv6", "mac", "uri", "uuid"];
const compileRule = ruleCompiler(await loadPatterns());

const file = (path: string, text: string): SourceFile => ({ path, text });

function treeWith(files: Readonly<Record<string, string>>): Tree {
  return treeOf(
    new Map(Object.entries(files).map(([path, text]) => [path, { kind: "file", content: Buffer.from(text) }])),
  );
}

/** Chooses values for each branch, as is done for the edited ones. */
function readHelmTemplate(text: string): void {
  const outline = new Outline(new Map([["templates/a.yaml", text]]));
  const chooser = new Chooser(outline, {}, outline.uses);
  for (const branch of [...outline.templates.values()].flatMap(branchesOf).slice(0, 10)) {
    const [route] = outline.routesTo(branch);
    const choices = route && chooser.reach(route, noChoices({ a: false }));
    if (choices) describeChoices(chooser.complete(choices));
  }
}

async function readArchive(bytes: string): Promise<void> {
  const tree = treeOf(await unpack(Buffer.from(bytes, "latin1")));
  for (const path of tree.paths()) tree.source(path);
}

/** Reaches all that reads a parsed file: providers, push checks, effects, rules, fixes and reports. */
async function checkChange(path: string, text: string): Promise<string[]> {
  const [before = "", after = ""] = text.split(SIDE_BREAK);
  const pair = { base: treeWith({ [path]: before }), head: treeWith({ [path]: after }), changed: new Set([path]) };
  const report = await check(pair, { settings: DEFAULT_SETTINGS });
  return [printMarkdown(report), printText(report, { color: false }), printSarif(report)];
}

export const PARSERS: readonly Sampled[] = [
  { name: "masking-hcl", samples: HCL, read: (text) => maskedFile(file("a.tf", text)) },
  { name: "masking-yaml", samples: YAML, read: (text) => maskedFile(file("a.yaml", text)) },
  { name: "masking-helm", samples: HELM_TEMPLATES, read: (text) => maskedFile(file("templates/a.yaml", text)) },
  {
    name: "tool-errors",
    samples: TOOL_ERRORS,
    read: (text) => [
      quoteToolError(text, { files: [file("a.yaml", "a: hunter2\n")], values: ["secret"], names: ["app"] }),
      withoutLogins(text),
      isRefusal(text),
      isCertainFault(text),
      schemaFaultsApartFrom([["a"]], text),
    ],
  },
  {
    name: "tool-inputs",
    samples: YAML,
    read: (text) => quoteToolError(TOOL_ERRORS.join("\n"), { files: [file("a.yaml", text)], values: [text] }),
  },
  { name: "yaml-positions", samples: YAML, read: (text) => locateIn(file("a.yaml", text), ["f", 1]) },
  { name: "yamldecode", samples: YAML, refusals: [SourceError], read: decodeYaml },
  {
    name: "helm-lookups",
    samples: [
      ...HELM_TEMPLATES,
      '{{- if not (lookup "v1" (print "Sec" "ret)") $.Release.Namespace .a | empty) -}}{{ end }}',
    ],
    read: (text) => pipeCalls(text, LOOKUP, "first"),
  },
  { name: "helm-templates", samples: HELM_TEMPLATES, read: readHelmTemplate },
  {
    name: "helm-set",
    samples: ["a.b[0].c\\.d", "list[2][1]", "image.tag"],
    refusals: [SourceError],
    read(key) {
      const layer = readLayer({ type: "set", as: "auto", key, value: "x", origin: () => undefined });
      return [merged([layer.values, layer.values]), givenToHelm([layer, layer], (values) => values)];
    },
  },
  {
    name: "helm-values",
    samples: YAML,
    refusals: [SourceError],
    read: (text) => readLayer({ type: "text", text, origin: () => undefined }),
  },
  {
    name: "helmfile",
    samples: [
      'repositories:\n  - {name: r, url: "https://example.com"}\nreleases:\n  - name: a\n    chart: r/app\n    version: ~1.2\n    values: [v.yaml, {a: 1}]\n    set:\n      - {name: "a.b[0]", value: c}\n',
      'releases:\n  - name: "{{ .Environment.Name }}"\n    chart: ./chart\n    values:\n      - env/{{`{{ .Release.Name }}`}}/*.yaml # note\n',
    ],
    refusals: [SourceError],
    read(text) {
      const [source, tree] = [file("helmfile.yaml", text), treeWith({ "v.yaml": "a: 1", "env/a/values.yaml": "" })];
      return [filesNamedIn(source, tree), isTemplated(source) || entriesIn(source, tree)];
    },
  },
  {
    name: "flux-substitution",
    samples: ["${A}", "a-${B:=${A}}-$${C}", "${A:1:2}${A//a/bb}${A^^}", "${LIST}", "1.${B:-5}"],
    read: (text) =>
      [true, false].map((isIncomplete) =>
        substitute(text, { values: { A: "aaa", LIST: "[1]" }, isIncomplete }, new Map()),
      ),
  },
  {
    name: "application-sets",
    samples: SET_TEMPLATES,
    refusals: [SourceError],
    read: (text) => [false, true].map((goTemplate) => new Templating({ goTemplate }).fill(text, { values: VALUES })),
  },
  {
    name: "argo-globs",
    samples: ["apps/*/config.{json,yaml}", "**/[a-c!]?/\\*.yaml", "{a,{b,c}*}/[^x]"],
    refusals: [SourceError],
    read: (glob) => [
      fixedStartOf(glob),
      Object.values(DIALECTS).map((dialect) => matchesGlob(glob, `apps/${"a".repeat(40)}/config.json`, dialect)),
    ],
  },
  {
    name: "argo-ignored-paths",
    samples: ["/map/a~1b/0", '.map.a["b"]', '.list[] | select(.name == "a") | .b', ".list[0]?"],
    read(path) {
      const ignoreDifferences = [{ kind: "*", group: "*", jsonPointers: [path], jqPathExpressions: [path] }];
      return withoutIgnoredEdits({ spec: { ignoreDifferences } }, VALUES, { ...VALUES, list: [{ name: "a" }] });
    },
  },
  {
    name: "declarations",
    samples: [...YAML, "apiVersion: argoproj.io/v1alpha1\nkind: Application\n"],
    read: (text) => [deployersIn(text), documentRanges(file("a.yaml", text))],
  },
  {
    name: "module-sources",
    samples: [
      "registry.example.com/a/b/kubernetes//modules/c",
      "git::https://user:secret@example.com/a/b.git//c?ref=v1.2&depth=1",
      "git@example.com:a/b.git",
      "github.com/a/terraform-helm-b/c",
      "https://example.com/a.zip?archive=zip",
      "oci://example.com/a?tag=1",
      "s3::https://example.com/a",
    ],
    read: (text) => [showModuleSource(parseModuleSource(text, "1")), providerOf(parseModuleSource(text))],
  },
  {
    name: "module-versions",
    samples: [">= 1.0, < 2.0.0, != 1.5", "~> 1.2", "= v1.3.0-rc.1"],
    refusals: [FetchError],
    read: (text) => chooseVersion([...VERSIONS, text], text),
  },
  {
    name: "chart-versions",
    samples: [">=1.0.0 <2.0.0-0 || ^0.9", "~1.2, != 1.2.4", "1.x", "1.0 - 2", "v1.3.0-rc.1+a"],
    refusals: [FetchError],
    read: (text) => [isExact(text), highestIn([...VERSIONS, text], text)],
  },
  {
    name: "chart-indexes",
    samples: [CHART_INDEX],
    refusals: [FetchError],
    read: (text) => publishedBy({ text }, "app"),
  },
  { name: "archives", samples: ARCHIVES, refusals: [FetchError, SourceError], read: readArchive },
  {
    // Damage to an archive's bytes seldom gets past its checksums.
    name: "archive-paths",
    samples: ["app/a|text|app/b|-> a", "./app/../a|-> /etc|app/b/c|-> ../../a"],
    refusals: [FetchError, SourceError],
    read(text) {
      const [first = "", a = "", second = "", b = ""] = text.slice(0, 200).split("|");
      return readArchive(tarOf({ [first]: a, [second]: b }));
    },
  },
  {
    name: "credentials",
    samples: ["example.com=user:secret\nhttps://example.org/a=token"],
    refusals: [SetupError],
    read: (text) => parseCredentials(text, "the variable"),
  },
  {
    name: "build-logs",
    samples: [
      'module.a["b\\"."].kubernetes_persistent_volume_claim.home[0]: Refreshing state... [id=a/b]\nkubernetes_pod.main[0]: Plan to replace\nPlan: 1 to add, 0 to change, 1 to destroy.',
    ],
    read: (text) => readPlanLog(text.split("\n")),
  },
  {
    name: "schedules",
    samples: ["CRON_TZ=UTC 0 */5 1-3,7 ? jan-mar mon", "* 8-18 * * 1-5", "@every 1.5h30m"],
    read: (text) => [scriptCron(text), prebuildCron(text) ?? overlap(text, "* 9 * * *")],
  },
  {
    name: "terragrunt",
    samples: [
      'include {\n  path = find_in_parent_folders("root.hcl")\n}\nterraform {\n  source = "${get_repo_root()}/a.git//k8s?ref=1"\n}\n',
    ],
    read: (text) => touchedUnits(treeWith({ "a/terragrunt.hcl": text, "root.hcl": "" }), new Set(["root.hcl"])),
  },
  {
    name: "cel-rules",
    samples: [
      "self == oldSelf",
      "has(self.map.a) && self.list.all(x, size(x) < 3 || x.matches('^(a+)+$'))",
      "self.name.split('p').map(x, x.upperAscii()).join('-') != '' ? self.map.a.b + 1 > 0 : isIP(self.name)",
    ],
    read: (text) => compileRule(text)?.holds({ type: "object" }, VALUES, VALUES, false),
  },
  {
    name: "crd-formats",
    samples: [
      "2024-02-29T10:00:00.5+01:00",
      "1h30m",
      "10.0.0.0/8",
      "https://u@a.example.com:80/b?c",
      "YWJj",
      "a-b.example",
    ],
    read: (text) => FORMATS.map((name) => formatCheck(name)?.(text)),
  },
  {
    name: "settings",
    samples: [readFileSync(new URL("../../examples/settings.yml", import.meta.url), "utf8").replace(/^ *#.*\n/gm, "")],
    refusals: [SetupError],
    read: (text) => settingsIn(file("settings.yml", text)),
  },
  { name: "terraform-check", samples: TERRAFORM_CHANGES, cost: 4, read: (text) => checkChange("app/main.tf", text) },
  { name: "manifest-check", samples: MANIFEST_CHANGES, cost: 4, read: (text) => checkChange("app/all.yaml", text) },
];
