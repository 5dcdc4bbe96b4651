/** Other values of the same form as a parameter's usual one, the most telling first. None if its form is unclear. */
export function valuesLike(
  current: string,
  type: string | undefined,
  options: readonly string[] | undefined,
): string[] {
  if (type !== "list(string)") return textsLike(current || (type === "number" ? "1" : "value"));
  const [first = "value"] = current.match(/(?<=^\s*\[\s*")[^"\\]+/) ?? [];
  return (options ?? textsLike(first)).map((item) => JSON.stringify([item]));
}

/** A count or a size, which reports may print. */
export function isAmount(text: string): boolean {
  return /^\d{1,6}(\.\d+)?[a-zA-Z]{0,2}$/.test(text);
}

/** `4Gi` gives `3Gi` and `5Gi`, and `main` gives `main2` and `mainn`. A smaller number comes first: disks cannot shrink. */
function textsLike(text: string): string[] {
  const [, before, digits, after] = /^(.*?)(\d{1,15})(\D*)$/s.exec(text) ?? [];
  if (digits === undefined) return /[a-z]$/i.test(text) ? [`${text}2`, text + text.slice(-1)] : [];
  const others = [Number(digits) - 1, Number(digits) + 1].filter((number) => number > 0);
  return others.map((number) => `${before}${number}${after}`);
}

/** Texts near these, by which two patterns may be told apart: each printable character put in, and many lengths. */
export function* textsAround(seeds: readonly string[]): Generator<string> {
  yield* seeds;
  const characters = Array.from({ length: 95 }, (_, index) => String.fromCharCode(126 - index));
  for (const seed of seeds) {
    const [first, rest] = [seed.slice(0, 1), seed.slice(1)];
    for (const each of characters) yield* [first + each + rest, seed + each, each + seed, each + rest];
    for (let length = 0; length < seed.length && length < 64; length++) yield seed.slice(0, length);
    for (let extra = 1; extra <= 256; extra += extra < 64 ? 1 : 64) {
      yield* [seed + seed.slice(-1).repeat(extra), first.repeat(extra) + seed];
    }
  }
}
