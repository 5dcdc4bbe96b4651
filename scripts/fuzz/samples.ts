/** Valid inputs that between them use most of each syntax. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { zipSync } from "fflate";
import { Header } from "tar";

const CASES = fileURLToPath(new URL("../../test/cases", import.meta.url));

/** The test cases' files of one kind, cut into pieces. */
function piecesOf(folder: string, ending: RegExp, separator: RegExp): string[] {
  const paths = readdirSync(join(CASES, folder), { recursive: true, encoding: "utf8" }).filter((path) =>
    ending.test(path),
  );
  return [...new Set(paths.sort().flatMap((path) => readFileSync(join(CASES, folder, path), "utf8").split(separator)))];
}

/** Parts base from head in one text, so that either may be damaged. */
export const SIDE_BREAK = "\f";

/** The files of one name that the test cases edit. None of them calls for a fetch or a tool. */
function changesOf(folder: string, ending: RegExp): string[] {
  const paths = readdirSync(join(CASES, folder), { recursive: true, encoding: "utf8" }).sort();
  return paths
    .filter((path) => ending.test(path) && path.includes("/head/"))
    .map((path) => [path.replace("/head/", "/base/"), path].map((each) => join(CASES, folder, each)))
    .filter((files) => files.every(existsSync))
    .map((files) => files.map((file) => readFileSync(file, "utf8")).join(SIDE_BREAK))
    .filter((text) => text.length < 20_000 && !/module|helm|fluxcd|argoproj|kustomiz|\{\{/i.test(text));
}

export const TERRAFORM_CHANGES = ["terraform", "labelled"].flatMap((folder) => changesOf(folder, /\/main\.tf$/));
export const MANIFEST_CHANGES = ["manifests", "labelled"]
  .flatMap((folder) => changesOf(folder, /\.yaml$/))
  .filter((text) => /^kind:/m.test(text));

export const HCL_BLOCKS = piecesOf("terraform", /\.tf$/, /(?<=^\}\n)/m);

export const HCL = [
  ...HCL_BLOCKS.filter((block) => block.length < 600).slice(0, 8),
  'locals {\n  a = "x${f("y", 1)}%{ if b }z%{ endif }\\"" # note\n  /* c */ b = <<-E\n    ${a} t\n  E\n}\n',
];

export const YAML = [
  ...piecesOf("manifests", /\.yaml$/, /^---\n/m)
    .filter((text) => text.length < 600)
    .slice(0, 8),
  'a: &x {b: \'it\'\'s\', "c": [1, "d\\""]} # note\ne: |-\n  text\nf:\n  - *x\n  - !!str g\n    h\n---\n? i\n: >\n  j\n',
  '{"kind": "Secret", "stringData": {"a": "b"}, "items": [1.5, null]}',
];

export const HELM_TEMPLATES = [
  ...piecesOf("charts/notes-1.0.0", /templates\/.*\.(yaml|tpl)$/, /^---\n/m),
  `{{- define "t" }}{{ if and .Values.a (not .Values.b.c) }}{{ include "t" . }}{{ else if eq .Values.d "x" }}e{{ end }}{{ end -}}
{{/* note */}}{{ $v := .Values.list | default (list 1) }}{{ range $k, $i := $v }}{{ with $i.f }}{{ required "g" .h }}{{ end }}{{ end }}
{{ if or (gt (int .Values.n) 2) (.Capabilities.APIVersions.Has "v1") (hasKey .Values "k") }}{{ template "t" $ }}{{ end }}
{{ if .Values.a }}{{ index .Values "m" 0 | toYaml | nindent 2 }}{{ else }}{{ tpl \`x\` . }}{{ end }}`,
  "{{ $a := .Values.a }}{{ $a = and $a $a }}{{ $a = not $a }}{{ if $a }}{{ else if $a.b | not }}{{ end }}",
];

export const SET_TEMPLATES = [
  '{{ .name | upper | trunc 3 }}-{{ index .list 0 }}{{ default "d" .missing }}{{ printf "%s-%03d" .name 7 }}',
  '{{- range $i, $x := .list }}{{ if eq $x "a" }}{{ $i }}{{ else if not $x }}b{{ else }}{{ $.name }}{{ end }}{{ end -}}',
  '{{ $a := .name }}{{ $a = replace "a" "aa" $a }}{{ with .map }}{{ toJson . }}{{ toYaml . | nindent 2 }}{{ end }}{{ $a }}',
  '{{ (splitList "," "a,b") | join "-" | quote }}{{ dig "a" "b" "" .map }}{{ ternary 1 2 (hasKey .map "a") }}{{/* c */}}',
  "{{ name }}/{{map.a.b}}/{{ path[0] }}",
];

export const TOOL_ERRORS = [
  'template: app/templates/a.yaml:12:7: executing "app/templates/a.yaml" at <.Values.a.b>: nil pointer evaluating interface {}.b',
  "values don't meet the specifications of the schema(s) in the following chart(s):\napp:\n- at '/a/0': got string, want integer\n- b.c: Invalid type",
  'accumulating resources: yaml: line 3: cannot unmarshal !!str `hunter2` into map[string]interface {}{"a":"b"}',
  "fatal: unable to access 'https://user:secret@example.com/a.git?token=1': 403",
];

export const CHART_INDEX = `apiVersion: v1
entries:
  app:
  - version: 1.10.0
    digest: ${"a".repeat(64)}
    urls: &urls [app-1.10.0.tgz]
  other:
  - {version: "2", urls: *urls}
generated: "2024-01-01T00:00:00Z"
`;

const ARCHIVED = { "app/Chart.yaml": "name: app\n", "app/templates/a.yaml": "a: b\n" };

/** One character for each byte. */
export const ARCHIVES = [
  tarOf(ARCHIVED),
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(ARCHIVED).map(([path, text]) => [path, Buffer.from(text)])), {
      mtime: "2024-01-01",
    }),
  ).toString("latin1"),
];

/** A link is written as `-> target`. */
export function tarOf(files: Readonly<Record<string, string>>): string {
  const blocks = Object.entries(files).flatMap(([path, text]) => {
    const linkpath = text.startsWith("-> ") ? text.slice(3) : undefined;
    const content = Buffer.from(linkpath === undefined ? text : "");
    const type = linkpath === undefined ? "File" : "SymbolicLink";
    const header = new Header({ path, type, linkpath, size: content.length, mode: 0o644, mtime: new Date(0) });
    header.encode();
    return [header.block as Buffer, content, Buffer.alloc(-content.length & 511)];
  });
  return Buffer.concat([...blocks, Buffer.alloc(1024)]).toString("latin1");
}
