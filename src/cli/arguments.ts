import { parseArgs } from "node:util";
import { SetupError } from "../core/errors.ts";
import { didYouMean } from "../core/suggest.ts";
import { code } from "../core/wording.ts";
import type { Command, Flag, Invocation } from "./command.ts";
import { ALLOW_FLAG, FAIL_ON_FLAG, FORMAT_FLAG } from "./flags.ts";
import { usageOf } from "./help.ts";
import { CONFIG_FLAG } from "./settings.ts";

/** A script may pass these to every command, also to one on which they have no effect. */
const COMMON_FLAGS: readonly Flag[] = [FORMAT_FLAG, CONFIG_FLAG, ALLOW_FLAG, FAIL_ON_FLAG];

/** Node's strict mode is off because its messages run to several lines and suggest nothing. */
export function parseInvocation(command: Command, args: readonly string[]): Invocation {
  const flags = [...command.flags, ...COMMON_FLAGS];
  const options = Object.fromEntries(
    flags.map(({ name, value }) => [name, { type: value === undefined ? "boolean" : "string" } as const]),
  );
  const { tokens, positionals } = parseArgs({ args: [...args], options, strict: false, tokens: true });
  const given: [name: string, value: string][] = [];
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const flag = flags.find(({ name }) => name === token.name);
    if (!flag) throw unknownFlag(command, token.rawName);
    const isNextFlag = !token.inlineValue && token.value?.startsWith("-");
    given.push([flag.name, checkedValue(flag, isNextFlag ? undefined : token.value)]);
  }
  const takesAnyNumber = command.operands.some((operand) => operand.endsWith("...]"));
  if (!takesAnyNumber && positionals.length !== command.operands.length) {
    throw new SetupError(`Wrong number of arguments. Usage: ${code(usageOf(command))}.`);
  }
  const all = (wanted: string): string[] => given.flatMap(([name, value]) => (name === wanted ? [value] : []));
  return { operands: positionals, flags: new Map(given), all };
}

function unknownFlag({ name, flags }: Command, given: string): SetupError {
  const known = flags.map((flag) => `--${flag.name}`);
  const hint = didYouMean(given, known) || ` See \`template-guard ${name} --help\`.`;
  return new SetupError(`${code(name)} has no option ${code(given)}.${hint}`);
}

function checkedValue({ name, value, choices }: Flag, given: string | undefined): string {
  const allowed = choices ?? value;
  if (allowed === undefined) {
    if (given === undefined) return "";
    throw new SetupError(`The option \`--${name}\` takes no value.`);
  }
  if (!given) throw new SetupError(`The option \`--${name}\` needs a value.`);
  if (typeof allowed === "string" || allowed.includes(given)) return given;
  const known = allowed.map(code).join(", ");
  throw new SetupError(
    `The option \`--${name}\` takes one of ${known}, not ${code(given)}.${didYouMean(given, allowed)}`,
  );
}
