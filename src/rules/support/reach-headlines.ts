/** What a change of reach means, by what the selector is for. */
import { capitalize, code, listOf } from "../../core/wording.ts";
import { isPeer, type Role } from "../../kube/selecting/table.ts";
import type { Party, ReachChange } from "../../model/reach.ts";

type Sentence = (selector: string, whom: string) => string;

const LOSSES: Readonly<Record<Role, Sentence>> = {
  service: (selector, whom) => `${selector} stops sending traffic to ${whom}`,
  policy: (selector, whom) => `${selector} no longer applies to ${whom}`,
  ingress: (selector, whom) => `an ingress rule of ${selector} no longer admits ${whom}`,
  egress: (selector, whom) => `an egress rule of ${selector} no longer allows traffic to ${whom}`,
  budget: (selector, whom) => `${selector} no longer protects ${whom} from eviction`,
  webhook: (selector, whom) => `${selector} is no longer consulted for ${whom}`,
  monitor: (selector, whom) => `${selector} stops monitoring ${whom}`,
  mesh: (selector, whom) => `${selector} no longer applies to ${whom}`,
  owner: (selector, whom) => `${selector} no longer selects ${whom}`,
};

const GAINS: Readonly<Record<Role, Sentence>> = {
  service: (selector, whom) => `${selector} starts sending traffic to ${whom}`,
  policy: (selector, whom) => `${selector} now applies to ${whom}`,
  ingress: (selector, whom) => `an ingress rule of ${selector} now admits ${whom}`,
  egress: (selector, whom) => `an egress rule of ${selector} now allows traffic to ${whom}`,
  budget: (selector, whom) => `${selector} now counts ${whom}`,
  webhook: (selector, whom) => `${selector} is now consulted for ${whom}`,
  monitor: (selector, whom) => `${selector} starts monitoring ${whom}`,
  mesh: (selector, whom) => `${selector} now applies to ${whom}`,
  owner: (selector, whom) => `${selector} now selects ${whom}`,
};

export function headlineOf(reach: ReachChange, when: string): string {
  return `${capitalize(sentenceFor(reach))}${when}.`;
}

function sentenceFor({ type, selector: party, workloads, others }: ReachChange): string {
  const { role } = party;
  const [selector, whom] = [partyPhrase(party), partiesPhrase(workloads)];

  const rule = isPeer(role) ? `an ${role} rule of ${selector}` : selector;
  switch (type) {
    case "lost":
      if (role === "service" && others.length === 0)
        return `${selector} has no endpoints: it no longer selects ${whom}`;
      if (role === "policy") return `the pods of ${whom} leave ${selector}`;
      return LOSSES[role](selector, whom);
    case "gained":
    case "joined":
      return GAINS[role](selector, whom);
    case "doubtful":
      return `${rule} may stop selecting ${whom}`;
    case "lingering":
      return `${rule} misses the running pods of ${whom} until they are replaced`;
    case "emptied":
      return `${selector} has no endpoints once ${whom} ${workloads.length === 1 ? "is" : "are"} deleted`;
    case "removed":
      return `${rule} is deleted, and ${LOSSES[isPeer(role) ? "owner" : role]("", whom).trim()}`;
    case "unmatched":
    case "unseen":
      // With no workload at hand that it seems meant for, one may well be installed from elsewhere.
      if (workloads.length === 0) return `${rule} selects nothing that the repository declares`;
      return role === "service" ? `${selector} selects no pods, so it has no endpoints` : `${rule} selects nothing`;
    case "shared":
      return `${rule} also selects the pods of other people's workspaces`;
    case "missed":
      return `the selector ${code(party.name)} misses the pods of ${whom}`;
    case "rewritten":
      return `${rule} misses ${whom} on the host, because vcluster rewrites a label's key`;
  }
}

/** Deployment `web` (in `apps/web`) */
export function partyPhrase({ kind, name, elsewhere }: Party): string {
  const shownKind = kind === "" ? "the policy" : /^\w+$/.test(kind) ? kind : code(kind);
  const isPlace = elsewhere === "the cluster" || elsewhere === "the settings";
  const place = elsewhere === undefined ? "" : ` (in ${isPlace ? elsewhere : code(elsewhere)})`;
  return `${shownKind} ${code(name)}${place}`;
}

export function partiesPhrase(parties: readonly Party[]): string {
  return listOf(parties.map(partyPhrase));
}
