import { isSymbolic } from "../../core/symbolic.ts";

const SHORTHAND = /^@(yearly|annually|monthly|weekly|daily|midnight|hourly|every .+)$/;
const FIELDS = [
  { name: "minute", least: 0, most: 59 },
  { name: "hour", least: 0, most: 23 },
  { name: "day of the month", least: 1, most: 31 },
  { name: "month", least: 1, most: 12, words: "jan feb mar apr may jun jul aug sep oct nov dec" },
  { name: "day of the week", least: 0, most: 6, words: "sun mon tue wed thu fri sat" },
];

export function scheduleProblem(schedule: string): string | undefined {
  if (isSymbolic(schedule) || SHORTHAND.test(schedule)) return undefined;
  if (schedule.includes("TZ")) return "A schedule cannot name a time zone. Use `timeZone` for that.";
  const parts = schedule.trim().split(/\s+/);
  if (parts.length !== FIELDS.length) return `A schedule has five fields, and this one has ${parts.length}.`;
  const wrong = FIELDS.find((rule, index) => parts[index]?.split(",").some((item) => !isRange(item, rule)));
  return wrong && `The schedule's ${wrong.name} must be \`*\`, or values from ${wrong.least} to ${wrong.most}.`;
}

function isRange(item: string, { least, most, words }: (typeof FIELDS)[number]): boolean {
  if (item === "") return true;
  const [range = "", step = "1", ...rest] = item.toLowerCase().split("/");
  if (rest.length > 0 || !(Number(step) > 0)) return false;
  if (/^[*?](-|$)/.test(range)) return true;
  const ends = range.split("-").map((end) => {
    const position = words?.split(" ").indexOf(end) ?? -1;
    return position < 0 ? Number(end || Number.NaN) : least + position;
  });
  const [from = Number.NaN, to = from] = ends;
  return ends.length <= 2 && least <= from && from <= to && to <= most;
}
