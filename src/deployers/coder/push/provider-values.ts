import { repeats } from "../../../core/group.ts";
import { textOf } from "../../../core/source-range.ts";
import { code } from "../../../core/wording.ts";
import { showValue } from "../../../hcl/describe.ts";
import { isNotNull } from "../../../hcl/terms.ts";
import type { PushRefusal } from "../../../model/push.ts";
import type { Arguments } from "../../../tools/terraform/arguments.ts";
import { overlap, prebuildCron } from "../../../tools/terraform/providers/coder/cron.ts";
import { membersOf } from "../../../tools/terraform/providers/coder/schema.ts";
import type { Entry } from "../../../tools/terraform/providers/coder/table.ts";
import type { Allowed } from "../../../tools/terraform/requirements.ts";
import { knownText } from "../parameter-form.ts";
import { argumentText, type CoderBlock, certainBlocks, placeOf } from "./coder-block.ts";
import { checkParameter } from "./parameter-rules.ts";
import { isInstalled, unlessOlder } from "./provider-version.ts";

/** Arguments that name something, and so may be printed. */
const PRINTABLE = new Set(["key", "name", "path", "slug"]);

/** What the provider's validators refuse in a block's values. */
export function checkValues(values: Arguments, block: Entry, allowed: Allowed): PushRefusal[] {
  return [...membersOf(block)].flatMap(([name, entry]) => {
    if (!isSet(values, name)) return [];
    const own = entry.members ? checkNested(name, values, entry, allowed) : checkArgument(name, values, entry, allowed);
    const conflicts = Object.entries(entry.conflicts ?? {})
      .filter(([other, releases]) => isSet(values, other) && isInstalled(releases, allowed))
      .map(([other, { since }]) => ({
        message: `${code(name)} and ${code(other)} cannot both be set, whatever their values.`,
        range: placeOf(values, name),
        ...unlessOlder(since, allowed),
      }));
    return [...own, ...conflicts];
  });
}

function isSet(values: Arguments, name: string): boolean {
  const value = values.attributes.get(name);
  return value ? isNotNull(value) : certainBlocks(values, name).length > 0;
}

function checkArgument(name: string, values: Arguments, entry: Entry, allowed: Allowed): PushRefusal[] {
  const { type, checks = [], checkedSince } = entry;
  const text = knownText(values.attributes.get(name));
  if (text === undefined || !isInstalled({ since: checkedSince }, allowed)) return [];
  const isFraction = type === "integer" && !Number.isInteger(Number(text));
  const requirement = isFraction ? "be a whole number" : checks.map((check) => check(text)).find(Boolean);
  if (!requirement) return [];
  const message = `${named(values, name)} must ${requirement}.`;
  return [{ message, range: placeOf(values, name), ...unlessOlder(checkedSince, allowed) }];
}

function checkNested(type: string, values: Arguments, entry: Entry, allowed: Allowed): PushRefusal[] {
  const blocks = certainBlocks(values, type);
  // Surplus blocks that are written out are found without evaluation.
  const isWrittenOut = ({ marks: { origin } }: Arguments): boolean =>
    origin?.range !== undefined && textOf(origin.range) === type;
  const surplus = entry.single && !blocks.every(isWrittenOut) ? blocks.slice(1, 2) : [];
  const repeated = Object.entries(entry.unique ?? {})
    .filter(([, releases]) => isInstalled(releases, allowed))
    .flatMap(([name, { since }]) =>
      repeats(blocks, (block) => argumentText(block, name)).map(([again]) => ({
        message: `Two ${code(type)} blocks have the same ${named(again, name)}.`,
        range: placeOf(again, name),
        ...unlessOlder(since, allowed),
      })),
    );
  return [
    ...surplus.map((block) => ({ message: `There can be only one ${code(type)} block.`, range: placeOf(block) })),
    ...repeated,
    ...blocks.flatMap((block) => checkValues(block, entry, allowed)),
  ];
}

/** An argument's name, with its value where that may be printed. */
export function named({ attributes }: Arguments, name: string): string {
  const value = PRINTABLE.has(name) ? attributes.get(name) : undefined;
  return value ? `${code(name)} (${code(showValue(value))})` : code(name);
}

/** What the provider refuses when it reads or creates one instance. */
export function checkInstance({ type, values }: CoderBlock, allowed: Allowed): PushRefusal[] {
  if (type === "data.coder_parameter") return checkParameter(values, allowed);
  const message = RULES.get(type)?.(values);
  return message ? [{ message, range: placeOf(values) }] : [];
}

const AT_BUILD = "The import takes it, and then every build of a workspace fails.";

const RULES = new Map<string, (values: Arguments) => string | undefined>([
  ["coder_agent", emptyMonitoring],
  ["coder_ai_task", taskWithoutApp],
  ["coder_script", scriptTiming],
  ["data.coder_secret", secretTarget],
  ["data.coder_workspace_preset", overlappingSchedules],
]);

function emptyMonitoring(values: Arguments): string | undefined {
  const isEmpty = certainBlocks(values, "resources_monitoring").some(({ blocks }) => blocks.size === 0);
  return isEmpty ? "`resources_monitoring` needs a `memory` or `volume` block." : undefined;
}

function taskWithoutApp({ attributes, blocks }: Arguments): string | undefined {
  return attributes.has("app_id") || blocks.has("sidebar_app") ? undefined : `It needs an \`app_id\`. ${AT_BUILD}`;
}

function scriptTiming(values: Arguments): string | undefined {
  const flag = (name: string): string | undefined => argumentText(values, name, "false");
  if (flag("run_on_start") !== "false") return undefined;
  if (flag("run_on_stop") === "false" && argumentText(values, "cron", "") === "")
    return `It needs one of \`run_on_start\`, \`run_on_stop\` and \`cron\`. ${AT_BUILD}`;
  return flag("start_blocks_login") === "true"
    ? `\`start_blocks_login\` needs \`run_on_start\`. ${AT_BUILD}`
    : undefined;
}

function secretTarget(values: Arguments): string | undefined {
  const targets = ["env", "file"].map((name) => argumentText(values, name, ""));
  const isWrong = !targets.includes(undefined) && targets.filter(Boolean).length !== 1;
  return isWrong ? "It needs exactly one of `env` and `file`." : undefined;
}

function overlappingSchedules(values: Arguments): string | undefined {
  const schedules = certainBlocks(values, "prebuilds")
    .flatMap((prebuilds) => certainBlocks(prebuilds, "scheduling"))
    .flatMap((scheduling) => certainBlocks(scheduling, "schedule"))
    .flatMap((schedule) => argumentText(schedule, "cron") ?? [])
    .filter((cron) => prebuildCron(cron) === undefined);
  const overlaps = schedules.some((cron, index) => schedules.slice(0, index).some((other) => overlap(cron, other)));
  return overlaps ? "Two of its prebuild schedules cover the same hour." : undefined;
}
