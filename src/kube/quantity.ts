const QUANTITY = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?(?:([KMGTPE]i)|[eE]([+-]?\d{1,3})|([numkMGTPE]?))$/;
const DECIMAL_SUFFIXES = ["n", "u", "m", "", "k", "M", "G", "T", "P", "E"];
const BINARY_SUFFIXES = ["", "Ki", "Mi", "Gi", "Ti", "Pi", "Ei"];
const NANO_DIGITS = 9;
const ONE = 10n ** BigInt(NANO_DIGITS);
const LONGEST_QUANTITY = 200;

interface Quantity {
  /** The server rounds anything finer away from zero. */
  readonly nanos: bigint;
  readonly format: "binary" | "decimal" | "exponent";
}

export function isQuantity(text: string | number): boolean {
  return parse(text) !== undefined;
}

export function compareQuantities(a: string | number, b: string | number): -1 | 0 | 1 | undefined {
  const [left, right] = [parse(a), parse(b)];
  if (!left || !right) return undefined;
  if (left.nanos === right.nanos) return 0;
  return left.nanos < right.nanos ? -1 : 1;
}

/** The spelling that the server stores: `0.5` is `500m`, and `1024Mi` is `1Gi`. */
export function canonicalQuantity(text: string | number): string | undefined {
  const quantity = parse(text);
  if (!quantity) return undefined;
  const { nanos, format } = quantity;
  if (nanos === 0n) return "0";
  if (format === "binary" && nanos % ONE === 0n) {
    const [amount, steps] = divideOut(nanos / ONE, 1024n, BINARY_SUFFIXES.length - 1);
    return `${amount}${BINARY_SUFFIXES[steps]}`;
  }
  const [amount, steps] = divideOut(nanos, 1000n, DECIMAL_SUFFIXES.length - 1);
  const exponent = steps * 3 - NANO_DIGITS;
  return format === "exponent" && exponent !== 0 ? `${amount}e${exponent}` : `${amount}${DECIMAL_SUFFIXES[steps]}`;
}

function divideOut(amount: bigint, base: bigint, most: number): [amount: bigint, steps: number] {
  let steps = 0;
  while (steps < most && amount % base ** BigInt(steps + 1) === 0n) steps++;
  return [amount / base ** BigInt(steps), steps];
}

function parse(value: string | number): Quantity | undefined {
  const text = String(value).trim();
  const match = text.length > LONGEST_QUANTITY ? null : QUANTITY.exec(text);
  if (!match) return undefined;
  const [, sign, whole = "", fraction = "", binary, exponent, decimal] = match;
  const digits = BigInt(whole + fraction) * 1024n ** BigInt(BINARY_SUFFIXES.indexOf(binary ?? ""));
  const power = DECIMAL_SUFFIXES.indexOf(decimal ?? "") * 3 + Number(exponent ?? 0) - fraction.length;
  const scale = 10n ** BigInt(Math.abs(power));
  const size = power >= 0 ? digits * scale : (digits + scale - 1n) / scale;
  const format = binary ? "binary" : exponent ? "exponent" : "decimal";
  return { nanos: sign === "-" ? -size : size, format };
}
