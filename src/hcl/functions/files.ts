import { posix } from "node:path";
import { LimitError, SourceError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import type { SourceFile } from "../../core/source-range.ts";
import { code } from "../../core/wording.ts";
import { grantForFile, spend } from "../budget.ts";
import { convert } from "../convert.ts";
import { callFormula, showValue } from "../describe.ts";
import { evaluate } from "../evaluate.ts";
import { attempt, fail, kindOf } from "../failure.ts";
import { computedMarks, influence, withMarks } from "../marks.ts";
import { parseTemplate } from "../parse.ts";
import { escapeHint, referencesIn } from "../references.ts";
import { compilePattern } from "../regex/compile.ts";
import { findMatches } from "../regex/match.ts";
import type { Scope } from "../scope.ts";
import type { Expression } from "../syntax.ts";
import { getAttribute } from "../traverse.ts";
import { bool, isMapping, type MappingValue, type Value } from "../value.ts";
import { DIGESTS, utf8 } from "./bytes.ts";
import { ANY_SET, asString, type Call, type Definition, type Definitions, text, texts } from "./define.ts";
import { costOfPath } from "./paths.ts";

/** For each character that starts a template's next line or interpolation. */
const STEPS_PER_DELIMITER = 2;

/** How many templates deep each evaluation is. */
const templateDepths = new WeakMap<Scope["budget"], number>();

function missing(path: Value): never {
  return fail(`There is no file ${code(showValue(path))}.`);
}

function onFile(compute: (bytes: Uint8Array) => string): Definition {
  return {
    parameters: ["string"],
    returns: "string",
    surcharge: costOfPath,
    run([path], { scope }) {
      const bytes = scope.files.bytes(asString(path)) ?? missing(path);
      grantForFile(scope, posix.normalize(asString(path)), bytes.length);
      spend(scope, bytes.length >> 8);
      return text(compute(bytes));
    },
  };
}

/** A template sees its variables and nothing else of its caller. */
function render(file: SourceFile, variables: Value, { scope }: Call): Value {
  const depth = templateDepths.get(scope.budget) ?? 0;
  if (depth >= LIMITS.moduleDepth)
    throw new LimitError(`Templates are nested deeper than the limit of ${depth} levels.`);
  if (!isMapping(variables) && variables.kind !== "unknown")
    fail(`The variables must be a map, but are ${kindOf(variables)}.`);
  spend(scope, file.text.length >> 2);
  spend(scope, (file.text.length - file.text.replace(/[$%]\{|\n/g, "").length) * STEPS_PER_DELIMITER);
  const template = parseTemplate(file);
  if (isMapping(variables)) checkVariables(template, variables);
  const resolve: Scope["resolve"] = ({ names: [name] }) => ({ value: getAttribute(variables, name), used: 1 });
  const { functions, files, budget, build } = scope;
  templateDepths.set(budget, depth + 1);
  try {
    return evaluate(template, { resolve, functions, files, budget, build });
  } finally {
    templateDepths.set(budget, depth);
  }
}

function checkVariables(template: Expression, { entries }: MappingValue): void {
  const illegal = [...entries.keys()].find((name) => !/^[\p{ID_Start}_][-\p{ID_Continue}]*$/u.test(name));
  if (illegal !== undefined) fail(`${code(illegal)} cannot name a template variable.`);
  const absent = referencesIn(template).find(({ names }) => !entries.has(names[0]));
  if (absent)
    throw new SourceError(
      `The template is given no variable ${code(absent.names[0])}.${escapeHint(absent)}`,
      absent.range,
    );
}

function renderString(template: Value, variables: Value, call: Call): Value {
  const file = { path: call.range.file.path, text: asString(template) };
  // Ranges inside the string mean nothing in the file that holds the call.
  const result = withoutRanges(() => render(file, variables, call));
  const marks = computedMarks([template, variables], () => callFormula(call.name, [template, variables]));
  return { ...convert(result, "string"), marks };
}

function withoutRanges(compute: () => Value): Value {
  const result = attempt(compute);
  return result instanceof SourceError ? fail(result.message) : result;
}

const GLOB_PARTS: Record<string, string> = {
  "**/": "(?:.*/)?",
  "**": ".*",
  "*": "[^/]*",
  "?": "[^/]",
  "{": "(?:",
  "}": ")",
};

function globPattern(glob: string): string {
  let braces = 0;
  const source = glob.replace(/(?<![^/])\*\*(?:\/|$)|\[[^\]]+\]|\\.|[^\w]/gs, (part) => {
    braces += Number(part === "{") - Number(part === "}");
    if (part === "," && braces > 0) return "|";
    if (part.startsWith("[")) return part.replace("[!", "[^");
    return GLOB_PARTS[part] ?? `\\Q${part.at(-1)}\\E`;
  });
  return `(?s)^${source}$`;
}

export const FILE_FUNCTIONS: Definitions = {
  ...Object.fromEntries(Object.entries(DIGESTS).map(([name, compute]) => [`file${name}`, onFile(compute)])),
  file: onFile(utf8),
  filebase64: onFile((bytes) => Buffer.from(bytes).toString("base64")),
  fileexists: {
    parameters: ["string"],
    returns: "bool",
    surcharge: costOfPath,
    run: ([path], { scope }) => bool(scope.files.bytes(asString(path)) !== undefined),
  },
  fileset: {
    parameters: ["string", "string"],
    returns: { kind: "set", element: "string" },
    surcharge: (directory, glob) => costOfPath(directory + glob),
    run([directory, glob], { scope }) {
      const normal = posix.normalize(asString(glob)).replace(/^\//, "");
      const up = /^(\.\.\/)*/.exec(normal)?.[0] ?? "";
      const pattern = compilePattern(globPattern(normal.slice(up.length)));
      const paths = scope.files.below(up === "" ? asString(directory) : posix.join(asString(directory), up));
      const found = paths.filter((path) => !findMatches(pattern, path, scope).next().done);
      return convert(texts(found.map((path) => up + path)), ANY_SET);
    },
  },
  templatefile: {
    parameters: ["string", "any"],
    reads: "raw",
    surcharge: costOfPath,
    run([path, variables], call) {
      if (path.kind === "unknown") return undefined;
      const file = call.scope.files.source(asString(path)) ?? missing(path);
      grantForFile(call.scope, posix.normalize(asString(path)), file.text.length);
      return withMarks(render(file, variables, call), influence(path.marks));
    },
  },
  templatestring: {
    parameters: ["string", "any"],
    returns: "string",
    reads: "raw",
    run: ([template, variables], call) =>
      template.kind === "unknown" ? undefined : renderString(template, variables, call),
  },
};
