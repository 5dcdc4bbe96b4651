import { memoized } from "../../core/memo.ts";
import { BYTE_FUNCTIONS } from "./bytes.ts";
import { CONVERSION_FUNCTIONS } from "./conversions.ts";
import type { Definition } from "./define.ts";
import { DOCUMENT_FUNCTIONS, decoder } from "./documents.ts";
import { FILE_FUNCTIONS } from "./files.ts";
import { FORMAT_FUNCTIONS } from "./format.ts";
import { IMPURE_FUNCTIONS } from "./impure.ts";
import { LIST_FUNCTIONS } from "./lists.ts";
import { MAP_FUNCTIONS } from "./maps.ts";
import { NETWORK_FUNCTIONS } from "./network.ts";
import { NUMBER_FUNCTIONS } from "./numbers.ts";
import { OPENTOFU_FUNCTIONS } from "./opentofu.ts";
import { PATH_FUNCTIONS } from "./paths.ts";
import { PATTERN_FUNCTIONS } from "./patterns.ts";
import { QUERY_FUNCTIONS } from "./queries.ts";
import { SET_FUNCTIONS } from "./sets.ts";
import { STRING_FUNCTIONS } from "./strings.ts";
import { TIME_FUNCTIONS } from "./time.ts";

export type FunctionTable = ReadonlyMap<string, Definition>;

/** A template's text may call any function. */
const MAY_READ_YAML = ["yamldecode", "templatefile", "templatestring"];

/** `called` holds the names of the functions that the configuration calls. The YAML parser loads only if needed. */
export async function loadFunctions(called: ReadonlySet<string>): Promise<FunctionTable> {
  const readsYaml = MAY_READ_YAML.some((name) => called.has(name) || called.has(`core::${name}`));
  return tableWith(readsYaml ? (await import("./yaml-reader.ts")).decodeYaml : notLoaded);
}

export function withOpenTofuFunctions(table: FunctionTable): FunctionTable {
  return new Map([...table, ...Object.entries(OPENTOFU_FUNCTIONS)]);
}

const tableWith = memoized(
  (decodeYaml: Parameters<typeof decoder>[0]): FunctionTable =>
    new Map(
      Object.entries({
        ...BYTE_FUNCTIONS,
        ...CONVERSION_FUNCTIONS,
        ...DOCUMENT_FUNCTIONS,
        ...FILE_FUNCTIONS,
        ...FORMAT_FUNCTIONS,
        ...IMPURE_FUNCTIONS,
        ...LIST_FUNCTIONS,
        ...MAP_FUNCTIONS,
        ...NETWORK_FUNCTIONS,
        ...NUMBER_FUNCTIONS,
        ...PATH_FUNCTIONS,
        ...PATTERN_FUNCTIONS,
        ...QUERY_FUNCTIONS,
        ...SET_FUNCTIONS,
        ...STRING_FUNCTIONS,
        ...TIME_FUNCTIONS,
        yamldecode: decoder(decodeYaml, costOfYaml),
      }),
    ),
);

/** The parser's time and memory follow the number of nodes, which punctuation gives away in advance. */
function costOfYaml(source: string): number {
  return source.length / 4 + (source.length - source.replace(/[-:,?[{\n]+/g, "").length) * 10;
}

function notLoaded(): never {
  throw new Error("loadFunctions was not told that yamldecode is called.");
}
