import { remembered } from "../core/memo.ts";
import { compareText, identityOf } from "../core/symbolic.ts";
import { partyName } from "../model/reach.ts";
import { either, type Inventory, type Selector, type Sides, type Subject } from "./inventory.ts";

/** Tells when two templates are one application in two environments, whose selectors never meet the other's pods. */
export class Environments {
  readonly #hasDirectory: (path: string) => boolean;
  readonly #workloads = new Map<Inventory, ReadonlySet<string>>();
  readonly #selectors = new Map<Inventory, ReadonlyMap<string, Selector>>();
  readonly #marks = new Map<Sides<Subject>, readonly string[]>();

  constructor(hasDirectory: (path: string) => boolean) {
    this.#hasDirectory = hasDirectory;
  }

  /** The template has its own version of this workload. */
  hasCopyOf(home: Inventory, workload: Sides<Subject>): boolean {
    const own = remembered(this.#workloads, home, () => new Set(home.subjects.flatMap((each) => this.#marksOf(each))));
    return own.size > 0 && this.#marksOf(workload).some((mark) => own.has(mark));
  }

  /** The template has its own version of this selector. */
  hasSelector(home: Inventory, { party, namespace }: Selector): boolean {
    const own = remembered(this.#selectors, home, () => {
      return new Map(home.selectors.map(either).map((each) => [partyName(each.party), each]));
    }).get(partyName(party));
    return (
      own !== undefined &&
      compareText(own.namespace ?? namespace ?? "", namespace ?? own.namespace ?? "") !== "different"
    );
  }

  /** `staging/policies` is not for `prod/web` if there is a `staging/web` or a `prod/policies`. */
  areParallel(first: string, second: string): boolean {
    const [a, b] = [first.split("/"), second.split("/")];
    const fork = a.findIndex((name, at) => name !== b[at]) + 1;
    const [restOfA, restOfB] = [a.slice(fork), b.slice(fork)];
    if (restOfA.length === 0 || restOfB.length === 0 || restOfA.join() === restOfB.join()) return false;
    return [
      [...a.slice(0, fork), ...restOfB],
      [...b.slice(0, fork), ...restOfA],
    ].some((names) => this.#hasDirectory(names.join("/")));
  }

  /** Any one of these in common makes a copy: the name, the file in a shared base, or the labels. */
  #marksOf(entry: Sides<Subject>): readonly string[] {
    return remembered(this.#marks, entry, () =>
      [...new Set([entry.before, entry.after])].flatMap((subject) => {
        if (!subject) return [];
        const { target, party, file, labels } = subject;
        const entries = Object.entries(labels).sort();
        const marks = [
          party.name,
          ...(file ? [file] : []),
          ...(entries.length > 0 ? [identityOf(JSON.stringify(entries))] : []),
        ];
        return marks.map((mark) => `${target} ${party.kind} ${mark}`);
      }),
    );
  }
}
