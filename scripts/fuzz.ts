/**
 * Feeds generated and damaged input to each parser, and fails on a crash, a hang, or HCL that `terraform fmt` judges
 * otherwise. `npm run fuzz -- [--inputs N] [--others N] [--seed N] [--compare N] [PARSER...]`: `--inputs` is for `hcl`,
 * `--others` for each other parser, and `--compare 0` needs no Terraform.
 */
import { parseArgs } from "node:util";
import { createContext, Script } from "node:vm";
import { loadFunctions } from "../src/hcl/functions/table.ts";
import { exerciser } from "./fuzz/exercise.ts";
import { makeInput } from "./fuzz/inputs.ts";
import { PARSERS } from "./fuzz/parsers.ts";
import { Random } from "./fuzz/random.ts";
import { damaged, readerOf } from "./fuzz/sampled.ts";
import { HCL_BLOCKS } from "./fuzz/samples.ts";
import { disagreements } from "./fuzz/terraform.ts";
import { ensureTools } from "./real-tools/tools.ts";

/** A parser, and how to make its inputs. */
interface Target<Input extends { readonly text: string }> {
  readonly name: string;
  readonly total: number;
  /** An input that takes more CPU time than this is a fault. */
  readonly slowSeconds: number;
  make(random: Random): Input;
  /** Names the outcome. Whatever it throws is a fault. */
  run(input: Input): string | Promise<string>;
}

const BATCH = 500;
const HANG_MILLISECONDS = 30_000;
/** Each slow input costs seconds, and the next is most likely slow for the same reason. */
const MOST_SLOW = 2;

const { values, positionals } = parseArgs({
  options: {
    inputs: { type: "string", default: "1000000" },
    others: { type: "string", default: "20000" },
    seed: { type: "string", default: "1" },
    compare: { type: "string", default: "20000" },
  },
  allowPositionals: true,
});
const numbers = [values.inputs, values.others, values.seed, values.compare].map(Number);
if (!numbers.every(Number.isSafeInteger)) throw new Error("Each option takes a whole number.");
const [inputs = 0, others = 0, seed = 0, compared = 0] = numbers;
const names = ["hcl", ...PARSERS.map(({ name }) => name)];
if (!positionals.every((name) => names.includes(name))) throw new Error(`The parsers are ${names.join(", ")}.`);
const isWanted = (name: string): boolean => positionals.length === 0 || positionals.includes(name);

const context = createContext();
const call = new Script("work()");

if (isWanted("hcl")) await fuzzHcl();
for (const parser of PARSERS.filter(({ name }) => isWanted(name))) {
  const [read, cost] = [readerOf(parser), parser.cost ?? 1];
  await fuzz({
    name: parser.name,
    total: Math.ceil(others / cost),
    // The YAML library needs about a second to list 100,000 syntax errors.
    slowSeconds: cost > 1 ? 5 : 2,
    make: (random) => ({ text: damaged(random, parser.samples) }),
    run: ({ text }) => read(text),
  });
}

async function fuzzHcl(): Promise<void> {
  if (compared > 0) await ensureTools(["terraform"]);
  const functions = await loadFunctions(new Set(["yamldecode"]));
  const material = {
    blocks: HCL_BLOCKS,
    functions: [...functions].map(
      ([name, { parameters, rest }]) => [name, parameters.length + (rest ? 2 : 0)] as const,
    ),
  };
  const sample: string[] = [];
  await fuzz({
    name: "hcl",
    total: inputs,
    // The evaluator may spend its whole budget of steps.
    slowSeconds: HANG_MILLISECONDS / 1000,
    make(random) {
      const input = makeInput(random, material);
      if (input.syntax === "native" && sample.length < compared) sample.push(input.text);
      return input;
    },
    run: exerciser(functions),
  });
  const differences: string[] = [];
  for (let at = 0; at < sample.length; at += BATCH) differences.push(...disagreements(sample.slice(at, at + BATCH)));
  for (const difference of differences) console.log(difference);
  console.log(`${sample.length} compared with terraform fmt: ${differences.length} differ`);
  if (differences.length > 0) process.exitCode = 1;
}

async function fuzz<Input extends { readonly text: string }>(target: Target<Input>): Promise<void> {
  const outcomes: Record<string, number> = {};
  /** The shortest input for each kind of fault. */
  const faults = new Map<string, string>();
  const tally = (outcome: string): void => {
    outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  };
  const crashed = ({ text }: Input, error: unknown): void => {
    tally("crashed");
    const [message = "", place] = String((error as Error).stack).split("\n");
    const fault = `${message.slice(0, 100)}\n${place?.slice(0, 200)}`;
    if (text.length < (faults.get(fault)?.length ?? Number.POSITIVE_INFINITY)) faults.set(fault, text);
  };
  const tooSlow = ({ text }: Input, number: number): void => {
    tally("slow");
    faults.set(`Input ${number} takes over ${target.slowSeconds} s`, text);
  };
  const attempt = (number: number): Promise<void> | undefined => {
    const input = target.make(new Random(seed, number));
    const start = process.cpuUsage();
    const finished = (outcome: string): undefined => {
      tally(outcome);
      if (process.cpuUsage(start).user / 1e6 > target.slowSeconds) tooSlow(input, number);
    };
    try {
      const outcome = target.run(input);
      return typeof outcome === "string" ? finished(outcome) : outcome.then(finished, (error) => crashed(input, error));
    } catch (error) {
      crashed(input, error);
      return undefined;
    }
  };
  const isDone = (): boolean => index >= target.total || (outcomes.slow ?? 0) >= MOST_SLOW;
  let index = 0;
  while (!isDone()) {
    const first = index;
    let pending: Promise<void> | undefined;
    const isFinished = withinTimeLimit(() => {
      for (; index < first + BATCH && !pending && !isDone(); index++) pending = attempt(index);
    });
    await pending;
    // A busy machine can hold up a whole batch, so an input is blamed only once it has had all the time to itself.
    if (isFinished || index > first) continue;
    tooSlow(target.make(new Random(seed, index)), index);
    index++;
  }
  console.log(`${target.name}: ${index} inputs, seed ${seed}`, outcomes);
  for (const [fault, text] of faults) console.log(`${fault}\n  ${abridged(text)}`);
  if (faults.size > 0) process.exitCode = 1;
}

function withinTimeLimit(work: () => void): boolean {
  try {
    call.runInContext(Object.assign(context, { work }), { timeout: HANG_MILLISECONDS });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_SCRIPT_EXECUTION_TIMEOUT") throw error;
    return false;
  }
}

/** A long run is shown as its piece and how often that is repeated. */
function abridged(text: string): string {
  return JSON.stringify(
    text.replace(/(.{1,80}?)\1{30,}/gs, (run, piece) => `«${piece}»×${run.length / piece.length}`).slice(0, 2000),
  );
}
