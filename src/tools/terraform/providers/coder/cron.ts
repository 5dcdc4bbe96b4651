import type { Validator } from "./validators.ts";

interface Field {
  readonly least: number;
  readonly most: number;
  /** Names for the numbers from `least` on. */
  readonly names?: readonly string[];
}

const SIXTY: Field = { least: 0, most: 59 };
const FROM_MINUTE: readonly Field[] = [
  SIXTY,
  { least: 0, most: 23 },
  { least: 1, most: 31 },
  { least: 1, most: 12, names: "jan feb mar apr may jun jul aug sep oct nov dec".split(" ") },
  { least: 0, most: 6, names: "sun mon tue wed thu fri sat".split(" ") },
];
const DESCRIPTOR = /^@(yearly|annually|monthly|weekly|daily|midnight|hourly|every [-+]?(0|([\d.]+([nuµm]?s|m|h))+))$/;

/** A script's schedule starts with seconds, and may leave out the day of the week. */
export const scriptCron: Validator = (text) => {
  const schedule = text.replace(/^(CRON_)?TZ=\S*\s+/, "");
  const fields = fieldsOf(schedule);
  const isValid = DESCRIPTOR.test(schedule) || (fields.length >= 5 && areValid(fields, [SIXTY, ...FROM_MINUTE]));
  return isValid ? undefined : "be a cron schedule of six fields, starting with seconds";
};

export const prebuildCron: Validator = (text) => {
  const fields = fieldsOf(text);
  const isValid = fields.length === 5 && fields[0] === "*" && areValid(fields, FROM_MINUTE);
  return isValid ? undefined : "be a cron schedule of five fields, with `*` for the minute";
};

/** Whether two valid prebuild schedules certainly share an hour, by the provider's reckoning. */
export function overlap(first: string, second: string): boolean {
  const [a, b] = [fieldsOf(first), fieldsOf(second)];
  const share = (index: number): boolean => {
    const [left, right] = [a, b].map((fields) => numbersIn(fields[index] ?? "", FROM_MINUTE[index] ?? SIXTY));
    return left?.some((each) => right?.includes(each)) ?? false;
  };
  const isAny = (index: number): boolean => a[index] === "*" || b[index] === "*";
  const shareDay = isAny(2) ? share(4) : isAny(4) ? share(2) : share(2) || share(4);
  return share(3) && shareDay && share(1);
}

function fieldsOf(schedule: string): string[] {
  return schedule.trim().split(/\s+/);
}

function areValid(texts: readonly string[], fields: readonly Field[]): boolean {
  return texts.every((text, index) => fields[index] && numbersIn(text, fields[index]));
}

/** Undefined if the text is not valid for the field. */
function numbersIn(text: string, { least, most, names = [] }: Field): number[] | undefined {
  const read = (word: string): number => (names.includes(word) ? names.indexOf(word) + least : Number(word));
  const numbers = new Set<number>();
  for (const part of text.toLowerCase().split(",").filter(Boolean)) {
    const match = /^(?:[*?]|(\w+)(?:-(\w+))?)(?:\/(\d+))?$/.exec(part);
    if (!match) return undefined;
    const [, from, to, step] = match;
    const start = from === undefined ? least : read(from);
    const end = to !== undefined ? read(to) : from === undefined || step !== undefined ? most : start;
    if (!(least <= start && start <= end && end <= most) || Number(step) === 0) return undefined;
    for (let each = start; each <= end; each += Number(step ?? 1)) numbers.add(each);
  }
  return [...numbers];
}
