import { CONVERSION_FUNCTIONS } from "./conversions.ts";
import type { Definition } from "./define.ts";
import { LIST_FUNCTIONS } from "./lists.ts";
import { MAP_FUNCTIONS } from "./maps.ts";
import { QUERY_FUNCTIONS } from "./queries.ts";
import { STRING_FUNCTIONS } from "./strings.ts";

export type FunctionTable = ReadonlyMap<string, Definition>;

export async function loadFunctions(_called: ReadonlySet<string>): Promise<FunctionTable> {
  const groups = [CONVERSION_FUNCTIONS, LIST_FUNCTIONS, MAP_FUNCTIONS, QUERY_FUNCTIONS, STRING_FUNCTIONS];
  return new Map(groups.flatMap((group) => Object.entries(group)));
}
