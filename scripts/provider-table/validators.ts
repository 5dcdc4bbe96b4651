/** Learns the provider's checks from its own errors, and finds a value that passes each. */
import { type Complaints, complaintsAbout } from "./complaints.ts";
import type { Recipe, Samples, Scalar } from "./configuration.ts";
import type { Attribute, Resource } from "./draft.ts";
import type { Terraform } from "./terraform.ts";

/** No name, no number, a path that climbs and a broken pattern. */
const JUNK = "../(!";
const PLAIN: Record<Attribute["type"], Scalar> = { string: "2", number: 2, bool: true, any: "2" };
const CANDIDATES = ["2", "0644", "10.0.0.2", "10.0.0.0/8", "* * * * *", "https://example.com", "YQ=="];

type Facts = Partial<Attribute>;

/** Where two patterns give the same fact, the first counts. A check that matches none stays out of the table. */
const MESSAGES: readonly (readonly [RegExp, (...groups: string[]) => Facts])[] = [
  [/to be one of (\[.*\]), got/, (list) => ({ allowed: JSON.parse(list.replaceAll('" "', '","')) })],
  [/to be in the range \((-?\d+) - (\d+)\)/, between],
  [/must be between (\d+) and (\d+), inclusive/, between],
  [/to be a valid port number or 0/, () => between("0", "65535")],
  [/to be a valid port number/, () => between("1", "65535")],
  [/(?:to be at least \(|greater than or equal to )(\d+)/, (bound) => ({ minimum: Number(bound) })],
  [/must be greater than (\d+)/, (bound) => ({ minimum: Number(bound) + 1 })],
  [/octal/, () => ({ validator: "mode" })],
  [/as int:|is not a valid integer/, () => ({ validator: "integer" })],
  [/quantities must match/, () => ({ validator: "quantity" })],
  [/must contain only alpha-numeric characters/, () => ({ validator: "port" })],
  [/generate_name a lowercase RFC 1123 label/, () => ({ validator: "generateName" })],
  [/a lowercase RFC 1123 subdomain/, () => ({ validator: "name" })],
  [/a valid label must be/, () => ({ validator: "labels" })],
  [/name part must consist of/, () => ({ validator: "annotations" })],
];

function between(minimum: string, maximum: string): Facts {
  return { minimum: Number(minimum), maximum: Number(maximum) };
}

export function learnValidators(resources: readonly Resource[], terraform: Terraform): Samples {
  const ask = (recipes: readonly Recipe[]): Complaints[] => complaintsAbout(resources, recipes, terraform);
  const junk: Recipe = { value: ({ type }) => ({ ...PLAIN, string: JUNK, number: -2e9 })[type], mapKey: "!" };
  const huge: Recipe = { value: ({ type }) => (type === "number" ? 2e9 : undefined) };
  const checked = new Map<Attribute, string[]>();
  for (const [attribute, messages] of ask([junk, huge]).flatMap((complaints) => [...complaints])) {
    checked.set(attribute, [...(checked.get(attribute) ?? []), ...messages]);
  }
  for (const [attribute, messages] of checked) Object.assign(attribute, factsFrom(messages));

  const isOpen = (attribute: Attribute): boolean =>
    attribute.type === "string" && checked.has(attribute) && attribute.allowed === undefined;
  const [negative, otherCase, ...tried] = ask([
    { value: ({ validator }) => (validator === "integer" ? "-2" : undefined) },
    { value: ({ allowed }) => allowed && swapCase(firstChoice(allowed)) },
    ...CANDIDATES.map((candidate): Recipe => ({ value: (attribute) => (isOpen(attribute) ? candidate : undefined) })),
  ]);
  const samples = new Map<Attribute, Scalar>();
  for (const attribute of checked.keys()) {
    Object.assign(attribute, factsFrom(negative?.get(attribute) ?? []));
    const sample = isOpen(attribute)
      ? CANDIDATES.find((_, index) => !tried[index]?.has(attribute))
      : firstChoice(attribute.allowed ?? []) || Math.max(1, attribute.minimum ?? 1);
    if (sample === undefined) throw new Error(`No candidate passes this check: ${checked.get(attribute)}`);
    samples.set(attribute, sample);
    // A list that the provider matches in any case would make a false alarm of a legal spelling.
    if (!otherCase?.has(attribute)) attribute.allowed = undefined;
  }
  return (attribute) => samples.get(attribute) ?? PLAIN[attribute.type];
}

function factsFrom(messages: readonly string[]): Facts {
  const matches = MESSAGES.flatMap(([pattern, facts]) =>
    messages.flatMap((message) => {
      const groups = pattern.exec(message)?.slice(1);
      return groups === undefined ? [] : [facts(...groups)];
    }),
  );
  const facts: Facts = Object.assign({}, ...matches.reverse());
  // With a second complaint, the list is one of several alternatives: `None` or an address.
  return messages.length > 1 ? { ...facts, allowed: undefined } : facts;
}

function firstChoice(allowed: readonly string[]): string {
  return allowed.find((choice) => choice !== "") ?? "";
}

function swapCase(text: string): string {
  return text === text.toUpperCase() ? text.toLowerCase() : text.toUpperCase();
}
