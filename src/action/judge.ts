import { check } from "../check.ts";
import { loadSettings } from "../config/load.ts";
import type { Report } from "../report/report.ts";
import type { TreePair } from "../source/tree.ts";
import type { Judgement } from "./job.ts";

export async function judge(pair: TreePair, { trusted, config, allow }: Judgement): Promise<Report> {
  return check(pair, { settings: await loadSettings(trusted, config), allow });
}
