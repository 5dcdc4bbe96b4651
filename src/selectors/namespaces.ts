import { compareText, identityOf, isSymbolic, symbol } from "../core/symbolic.ts";
import type { Labels } from "../kube/selecting/pods.ts";
import { NAMESPACE_NAME, type Requirement, satisfies } from "../kube/selecting/requirements.ts";
import { either, type Inventory, type Side, type Sides, type Subject } from "./inventory.ts";

/** `unlikely`: only if the namespace has a name or labels that its own template does not give it. */
export type Placement = "yes" | "no" | "perhaps" | "unlikely";

const UNKNOWN = symbol("namespace");

/** The Namespaces that templates or the cluster declare. */
export class Namespaces {
  readonly #byName = new Map<string, Map<Inventory, Sides<Subject>>>();

  constructor(subjects: readonly Sides<Subject>[]) {
    for (const entry of subjects) {
      const { target, name } = either(entry);
      if (target !== "namespaces") continue;
      const declarations = this.#byName.get(identityOf(name)) ?? new Map();
      this.#byName.set(identityOf(name), declarations.set(entry.home, entry));
    }
  }

  /** The template's own declaration comes first, and then the first other one. */
  find(name: string | undefined, home: Inventory): Sides<Subject> | undefined {
    const declarations = name === undefined ? undefined : this.#byName.get(identityOf(name));
    return declarations?.get(home) ?? (isSymbolic(name) ? undefined : declarations?.values().next().value);
  }

  /** A namespace that only one side declares may well be there on the other, so it keeps its labels. */
  labels(name: string | undefined, home: Inventory, side: Side): Labels {
    const declared = this.find(name, home);
    return { ...(declared && (declared[side] ?? either(declared)).labels), [NAMESPACE_NAME]: name ?? UNKNOWN };
  }

  /** Whether two objects share a namespace. `home` is set if they share a template. */
  areSame(a: string | undefined, b: string | undefined, home: Inventory | undefined): Placement {
    if (a === undefined || b === undefined) {
      const named = a ?? b;
      if (home && (named === undefined || named === "default")) return "yes";
      return home && this.find(named, home)?.home === home ? "no" : "perhaps";
    }
    const comparison = compareText(a, b);
    if (comparison === "different") return "no";
    // Each template has its own `var.namespace`.
    return comparison === "same" && (home || !isSymbolic(a)) ? "yes" : "perhaps";
  }

  meets(
    wanted: readonly Requirement[],
    name: string | undefined,
    home: Inventory,
    side: Side,
    isLocal: boolean,
  ): Placement {
    if (wanted.length === 0) return "yes";
    const known = this.labels(name ?? (isLocal ? "default" : undefined), home, side);
    const answer = satisfies(known, wanted);
    if (answer !== false) return answer ? "yes" : "perhaps";
    if (this.find(name, home)) return "no";
    const open = { [NAMESPACE_NAME]: name ?? UNKNOWN, [UNKNOWN]: UNKNOWN };
    if (satisfies(open, wanted) === false) return "no";
    return isLocal ? "unlikely" : "perhaps";
  }
}
