import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { SourceError } from "../../src/core/errors.ts";
import { attempt } from "../../src/hcl/failure.ts";
import { encodeJson } from "../../src/hcl/functions/json-text.ts";
import { OPENTOFU_FUNCTIONS } from "../../src/hcl/functions/opentofu.ts";
import { callsIn } from "../../src/hcl/references.ts";
import type { Type } from "../../src/hcl/types.ts";
import { typeOf } from "../../src/hcl/unify.ts";
import { functions, parse, run } from "../hcl/harness.ts";
import { randomExpressions } from "../hcl/random.ts";

const GREETING = '"Hello, $${name}!"';
const FILES = {
  "files/a.txt": "é\n$HOME\n",
  "files/deep/b.txt": "b",
  "files/list.tftpl": "${upper(name)}:\n%{ for item in items ~}\n  - ${item}\n%{ endfor ~}\n",
  "files/value.tftpl": "${value}",
  "files/branch.tftpl": "%{ if false }${absent}%{ endif }",
  "files/nested.tftpl": '[${templatefile("files/value.tftpl", { value = 1 })}]',
};

/** These give symbols on purpose, so only the type of their result can be compared. */
const SYMBOLIC = [
  'base64gzip("a")',
  'bcrypt("a", 4)',
  "uuid()",
  "timestamp()",
  "plantimestamp()",
  'abspath(".")',
  'pathexpand("~")',
];
/** Accepted on purpose: OpenTofu nests templates, and a null's type is not always known here. */
const LENIENT = ['templatefile("files/nested.tftpl", {})', "tolist([{ a = 1 }, null])"];
const NEEDS_A_PRIVATE_KEY = ["rsadecrypt"];

const WRITTEN = readFileSync(new URL("hcl-expressions.txt", import.meta.url), "utf8")
  .replace(/^#.*\n/gm, "")
  .trim()
  .split(/\n(?![ \n])| ;; /)
  .map((source) => (source.startsWith("<<") ? `${source.replace(/^ {2}/gm, "")}\n` : source));
const RANDOM = randomExpressions(Number(process.env.HCL_SEED ?? 1), Number(process.env.HCL_RUNS ?? 300));

type Outcome = "error" | { json: string; type: unknown };

type Program = "terraform" | "tofu";

function call(program: Program, folder: string, ...args: string[]): string {
  const env = { PATH: process.env.PATH, HOME: folder, CHECKPOINT_DISABLE: "1" };
  return execFileSync(program, args, { cwd: folder, env, encoding: "utf8", maxBuffer: 2 ** 28 });
}

/** One apply evaluates them all: `try` turns each error into an empty tuple, and the state records every type. */
function askTerraform(sources: readonly string[], program: Program = "terraform"): Outcome[] {
  const folder = mkdtempSync(join(tmpdir(), "template-guard-hcl-"));
  const configuration = `locals {
    greeting = ${GREETING}
    results = [\n${sources.map((source) => `try([${source}], []),\n`).join("")}]
  }
  output "all" {
    value     = [local.results, [for result in local.results : jsonencode(result)]]
    sensitive = true
  }\n`;
  try {
    for (const [path, text] of Object.entries({ ...FILES, "main.tf": configuration })) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    call(program, folder, "apply", "-auto-approve", "-no-color");
    const { value, type } = JSON.parse(call(program, folder, "output", "-json")).all;
    return value[1].map((json: string, at: number) =>
      json === "[]" ? "error" : { json: json.slice(1, -1), type: type[1][0][1][at][1][0] },
    );
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function typeAsJson(type: Type): unknown {
  if (typeof type === "string") return type === "any" ? "dynamic" : type;
  if (type.kind === "tuple") return [type.kind, type.elements.map(typeAsJson)];
  if (type.kind !== "object") return [type.kind, typeAsJson(type.element)];
  return [type.kind, Object.fromEntries([...type.attributes].map(([name, each]) => [name, typeAsJson(each)]))];
}

function askEvaluator(source: string): Outcome {
  const value = attempt(() => run(source, { isOpenTofu: true, files: FILES, names: { "local.greeting": GREETING } }));
  return value instanceof SourceError ? "error" : { json: encodeJson(value), type: typeAsJson(typeOf(value)) };
}

function disagreements(sources: readonly string[], program: Program = "terraform") {
  const answers = askTerraform(sources, program);
  // Agreeing only that everything fails would prove nothing.
  expect(answers.filter((answer) => answer !== "error").length).toBeGreaterThan(sources.length / 2);
  return sources
    .map((source, at) => ({ source, terraform: answers[at], ours: askEvaluator(source) }))
    .filter(({ terraform, ours }) => !isDeepStrictEqual(terraform, ours))
    .map(
      ({ source, terraform, ours }) =>
        `${source}\n  terraform ${JSON.stringify(terraform)}\n  evaluator ${JSON.stringify(ours)}`,
    )
    .join("\n");
}

describe("the evaluator against real Terraform", () => {
  it("gives the same value, type or error for written expressions", () => {
    expect(WRITTEN.length).toBeGreaterThan(700);
    expect(disagreements(WRITTEN)).toBe("");
  });

  it("gives the same value, type or error for random expressions", () => {
    expect(RANDOM.length).toBeGreaterThan(1_000);
    expect(disagreements(RANDOM)).toBe("");
  });

  it("accepts the few expressions that it is known to be lenient about", () => {
    expect(askTerraform(LENIENT)).toEqual(LENIENT.map(() => "error"));
    expect(LENIENT.map(askEvaluator)).not.toContain("error");
  });

  it("gives a symbol of the right type where the result depends on the machine or the moment", () => {
    const values = SYMBOLIC.map((source) => run(source));
    expect(values.filter(({ kind }) => kind !== "unknown")).toEqual([]);
    expect(values.map((value) => ({ type: typeOf(value) }))).toMatchObject(
      askTerraform(SYMBOLIC).map((answer) => ({ type: answer === "error" ? answer : answer.type })),
    );
  });

  it("has every function that Terraform has, and tries each", () => {
    const listed = JSON.parse(call("terraform", tmpdir(), "metadata", "functions", "-json")).function_signatures;
    const real = Object.keys(listed).filter((name) => !name.includes("::"));
    const tried = [...WRITTEN, ...SYMBOLIC].flatMap((source) => callsIn(parse(source))).map(({ name }) => name);
    expect([...functions.keys(), "try", "can", "convert"].sort()).toEqual(real.sort());
    expect(real.filter((name) => !tried.includes(name))).toEqual(NEEDS_A_PRIVATE_KEY);
  });
});

describe("the evaluator against real OpenTofu", () => {
  it("gives the same value, type or error for OpenTofu's own functions", () => {
    const gzipped = gzipSync("é\n").toString("base64");
    const inner = ["10.1.1.1", "11.0.0.0", "10.0.0.0/8", "10.0.0.0/7", "10.9.0.0/16", "::1", "x"];
    const sources = [
      ...["a+b%2Fc%C3%A9", "é%2b", "", "%zz", "100%"].map((text) => `urldecode("${text}")`),
      ...[gzipped, "YQ==", "?"].map((text) => `base64gunzip("${text}")`),
      ...inner.map((text) => `cidrcontains("10.0.0.0/8", "${text}")`),
      ...["fe80::1", "fe81::/64"].map((text) => `cidrcontains("fe80::/48", "${text}")`),
    ];
    expect(disagreements(sources, "tofu")).toBe("");
  });

  it("has every function that OpenTofu has", () => {
    const listed = JSON.parse(call("tofu", tmpdir(), "metadata", "functions", "-json")).function_signatures;
    const own = Object.keys(listed).filter((name) => !name.includes("::") && !functions.has(name));
    expect(own.sort()).toEqual([...Object.keys(OPENTOFU_FUNCTIONS), "try", "can"].sort());
  });
});
