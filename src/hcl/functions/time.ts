import { fail } from "../failure.ts";
import { asString, type Definitions, integer, onStrings } from "./define.ts";

interface Time {
  /** Since 1970, as a clock in the time's own zone shows it. */
  readonly nanoseconds: bigint;
  /** Minutes ahead of UTC. */
  readonly offset: number;
}

const SECOND = 1_000_000_000n;
const UNITS: Record<string, bigint> = {
  ns: 1n,
  us: 1_000n,
  µs: 1_000n,
  μs: 1_000n,
  ms: 1_000_000n,
  s: SECOND,
  m: 60n * SECOND,
  h: 3_600n * SECOND,
};
const TIMESTAMP = /^(\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d)(?:\.(\d+))?(?:Z|([-+])([01]\d|2[0-3]):([0-5]\d))$/;
const DURATION_PART = /(\d{0,20})(?:\.(\d{0,30}))?(ns|us|µs|μs|ms|s|m|h)/gy;

function parseTime(written: string): Time {
  const [, local = "none", fraction = "", sign = "+", hours = 0, minutes = 0] = TIMESTAMP.exec(written) ?? [];
  const date = new Date(`${local}Z`);
  if (!date.toJSON()?.startsWith(local)) fail("The text is not an RFC 3339 timestamp.");
  const nanoseconds = BigInt(date.getTime()) * 1_000_000n + BigInt(fraction.slice(0, 9).padEnd(9, "0"));
  return { nanoseconds, offset: (Number(hours) * 60 + Number(minutes)) * (sign === "-" ? -1 : 1) };
}

function parseDuration(written: string): bigint {
  const unsigned = written.replace(/^[-+]/, "");
  let [total, read] = [0n, 0];
  for (const [part, whole = "", fraction = "", unit = ""] of unsigned.matchAll(DURATION_PART)) {
    if (whole + fraction === "") break;
    total += (BigInt(whole + fraction) * (UNITS[unit] ?? 0n)) / 10n ** BigInt(fraction.length);
    read += part.length;
  }
  if (unsigned !== "0" && (read === 0 || read < unsigned.length || total >= 2n ** 63n))
    fail("The text is not a duration.");
  return written.startsWith("-") ? -total : total;
}

function fieldsOf({ nanoseconds, offset }: Time): ReadonlyMap<string, string> {
  const date = new Date(Number((nanoseconds - (((nanoseconds % SECOND) + SECOND) % SECOND)) / 1_000_000n));
  const two = (n: number): string => String(n).padStart(2, "0");
  const months = "January February March April May June July August September October November December".split(" ");
  const days = "Sunday Monday Tuesday Wednesday Thursday Friday Saturday".split(" ");
  const [month = "", day = "", hour] = [months[date.getUTCMonth()], days[date.getUTCDay()], date.getUTCHours()];
  const zone = `${offset < 0 ? "-" : "+"}${two(Math.floor(Math.abs(offset) / 60))}:${two(Math.abs(offset) % 60)}`;
  const numbers = {
    M: date.getUTCMonth() + 1,
    D: date.getUTCDate(),
    h: hour,
    H: hour % 12 || 12,
    m: date.getUTCMinutes(),
    s: date.getUTCSeconds(),
  };
  return new Map([
    ...Object.entries(numbers).flatMap(([letter, n]): [string, string][] => [
      [letter, String(n)],
      [letter + letter, two(n)],
    ]),
    ...Object.entries({
      YYYY: String(date.getUTCFullYear()).padStart(4, "0"),
      YY: two(date.getUTCFullYear() % 100),
      MMMM: month,
      MMM: month.slice(0, 3),
      EEEE: day,
      EEE: day.slice(0, 3),
      AA: hour < 12 ? "AM" : "PM",
      aa: hour < 12 ? "am" : "pm",
      ZZZZZ: zone,
      ZZZZ: zone.replace(":", ""),
      ZZZ: offset === 0 ? "UTC" : zone.replace(":", ""),
      Z: offset === 0 ? "Z" : zone,
    }),
  ]);
}

function formatTime(format: string, time: Time): string {
  const fields = fieldsOf(time);
  return format.replace(/''|'((?:[^']|''){1,1000})'|'|([A-Za-z])\2{0,9}/g, (token, quoted?: string) => {
    if (token === "''") return "'";
    return (
      quoted?.replaceAll("''", "'") ?? fields.get(token) ?? fail("The format has an unknown field or an open quote.")
    );
  });
}

export const TIME_FUNCTIONS: Definitions = {
  formatdate: {
    ...onStrings((format, written) => formatTime(format, parseTime(written))),
    surcharge: (format) => format.length * 2,
  },
  timeadd: onStrings((written, duration) => {
    const { nanoseconds, offset } = parseTime(written);
    return formatTime("YYYY-MM-DD'T'hh:mm:ssZ", { nanoseconds: nanoseconds + parseDuration(duration), offset });
  }),
  timecmp: {
    parameters: ["string", "string"],
    returns: "number",
    run(args) {
      const times = args.map((each) => parseTime(asString(each)));
      const [a = 0n, b = 0n] = times.map(({ nanoseconds, offset }) => nanoseconds - BigInt(offset) * 60n * SECOND);
      return integer(Math.sign(Number(a - b)));
    },
  },
};
