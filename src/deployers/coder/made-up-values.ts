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

/** `4Gi` gives `3Gi` and `5Gi`, and `main` gives `main2` and `mainn`. A smaller number comes first: disks cannot shrink. */
function textsLike(text: string): string[] {
  const [, before, digits, after] = /^(.*?)(\d{1,15})(\D*)$/s.exec(text) ?? [];
  if (digits === undefined) return /[a-z]$/i.test(text) ? [`${text}2`, text + text.slice(-1)] : [];
  const others = [Number(digits) - 1, Number(digits) + 1].filter((number) => number > 0);
  return others.map((number) => `${before}${number}${after}`);
}
