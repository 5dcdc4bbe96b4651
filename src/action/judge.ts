import { checkChange } from "../flows/check-change.ts";
import type { Report } from "../report/report.ts";
import type { TreePair } from "../source/tree.ts";
import type { Judgement } from "./job.ts";

export function judge(pair: TreePair, { config, ...rest }: Judgement): Promise<Report> {
  return checkChange(pair, { ...rest, file: config });
}
