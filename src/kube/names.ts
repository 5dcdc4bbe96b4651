import { DNS_LABEL, dottedNameProblem, mildest, spellingProblem } from "./spelling.ts";

/** These only have to fit in a URL: `system:controller:x` is a fine name for a role. */
const PATH_SEGMENT_KINDS = new Set([
  "APIService",
  "CertificateSigningRequest",
  "ClusterRole",
  "ClusterRoleBinding",
  "ClusterTrustBundle",
  "Event",
  "IPAddress",
  "LeaseCandidate",
  "PodDisruptionBudget",
  "Role",
  "RoleBinding",
]);

export function nameProblem(kind: string, name: string): string | undefined {
  if (PATH_SEGMENT_KINDS.has(kind)) return pathSegmentProblem(name);
  switch (kind) {
    case "Namespace":
    case "StatefulSet":
      return spellingProblem(`A ${kind} name`, name, DNS_LABEL);
    case "Service":
      return (
        spellingProblem("A Service name", name, DNS_LABEL) ??
        (/^\d/.test(name) ? "A Service name must start with a letter." : undefined)
      );
    // A Job's name becomes a label value, and a CronJob adds 11 characters to name its Jobs.
    case "Job":
      return dottedNameProblem("A Job name", name, 63);
    case "CronJob":
      return dottedNameProblem("A CronJob name", name, 52);
    case "CSIDriver":
      return subdomainProblem(name.toLowerCase());
    default:
      return subdomainProblem(name);
  }
}

export function subdomainProblem(name: string): string | undefined {
  return dottedNameProblem("A name", name);
}

/** The rule for the keys of a ConfigMap or Secret. */
export function dataKeyProblem(key: string): string | undefined {
  if (key === "." || key.startsWith("..")) return "A data key cannot be `.` or start with `..`.";
  return spellingProblem("A data key", key, { longest: 253, illegal: /[^\w.-]/u });
}

function pathSegmentProblem(name: string): string | undefined {
  if (/^\.\.?$/.test(mildest(name))) return "A name cannot be `.` or `..`.";
  return spellingProblem("A name", name, { longest: Number.POSITIVE_INFINITY, illegal: /[/%]/ });
}

/** The words, each with its dash, that two names start with. Never the last word. */
export function sharedStart(a: string, b: string): string {
  const words = a.split(/(?<=-)/);
  const shared = words.findIndex((_, index) => !b.startsWith(words.slice(0, index + 1).join("")));
  return words.slice(0, shared).join("");
}
