/**
 * Feeds generated and mutated HCL to the parser and the evaluator, and fails on a crash, a hang, or a difference from
 * what `terraform fmt` accepts. `npm run fuzz -- [--inputs N] [--seed N] [--compare N]`; `--compare 0` needs no Terraform.
 */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { runInNewContext } from "node:vm";
import { loadFunctions } from "../src/hcl/functions/table.ts";
import { exerciser } from "./fuzz/exercise.ts";
import { makeInput } from "./fuzz/inputs.ts";
import { Random } from "./fuzz/random.ts";
import { disagreements } from "./fuzz/terraform.ts";
import { ensureTools } from "./real-tools/tools.ts";

const CASES = fileURLToPath(new URL("../test/cases/terraform", import.meta.url));
const BATCH = 500;
const HANG_MILLISECONDS = 30_000;

const { values } = parseArgs({
  options: {
    inputs: { type: "string", default: "1000000" },
    seed: { type: "string", default: "1" },
    compare: { type: "string", default: "20000" },
  },
});
const [total, seed, compared] = [values.inputs, values.seed, values.compare].map(Number) as [number, number, number];
if (![total, seed, compared].every(Number.isSafeInteger)) throw new Error("Each option takes a whole number.");
if (compared > 0) await ensureTools(["terraform"]);

const functions = await loadFunctions(new Set(["yamldecode"]));
const material = {
  blocks: realBlocks(),
  functions: [...functions].map(([name, { parameters, rest }]) => [name, parameters.length + (rest ? 2 : 0)] as const),
};
const exercise = exerciser(functions);
const outcomes = new Map<string, number>();
/** The shortest input for each kind of fault. */
const faults = new Map<string, string>();
const sample: string[] = [];

let index = 0;
while (index < total) {
  const first = index;
  try {
    runInNewContext("runBatch()", { runBatch }, { timeout: HANG_MILLISECONDS });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    // A busy machine can hold up a whole batch, so an input is blamed only once it has had all the time to itself.
    if (index > first) continue;
    faults.set(`Input ${index} hangs`, makeInput(new Random(seed, index++), material).text);
    tally("hung");
  }
}

const differences: string[] = [];
for (let at = 0; at < sample.length; at += BATCH) differences.push(...disagreements(sample.slice(at, at + BATCH)));

for (const [fault, text] of faults) console.log(`${fault}\n  ${JSON.stringify(text)}`);
for (const difference of differences) console.log(difference);
console.log(`${total} inputs, seed ${seed}, ${functions.size} functions:`, Object.fromEntries(outcomes));
console.log(`${sample.length} compared with terraform fmt: ${differences.length} differ`);
process.exitCode = faults.size + differences.length > 0 ? 1 : 0;

function runBatch(): void {
  for (const end = Math.min(index + BATCH, total); index < end; index++) {
    const input = makeInput(new Random(seed, index), material);
    if (input.syntax === "native" && sample.length < compared) sample.push(input.text);
    try {
      tally(exercise(input));
    } catch (error) {
      tally("crashed");
      const fault = String((error as Error).stack)
        .split("\n", 2)
        .join("\n");
      if (input.text.length < (faults.get(fault)?.length ?? Number.POSITIVE_INFINITY)) faults.set(fault, input.text);
    }
  }
}

function tally(outcome: string): void {
  outcomes.set(outcome, (outcomes.get(outcome) ?? 0) + 1);
}

function realBlocks(): string[] {
  const paths = readdirSync(CASES, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".tf"));
  return [...new Set(paths.sort().flatMap((path) => readFileSync(join(CASES, path), "utf8").split(/(?<=^\}\n)/m)))];
}
