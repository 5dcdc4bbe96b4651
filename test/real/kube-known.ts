/**
 * Where the model is known to differ from kube-apiserver 1.34 with default settings.
 * A pattern is matched against `sample mode change: what happened`.
 */
export const KNOWN_DISAGREEMENTS = [
  {
    reason: "Fields behind a feature gate that is off by default are kept and checked, as on a cluster that has it on.",
    pattern:
      /(hostnameOverride|stopSignal|fileKeyRef|clusterTrustBundle|podCertificate|restartPolicyRules|volumes\[\d\]\.image|[cC]ontainers\[0\]\.restartPolicy) = |^stateful-set .*\.maxUnavailable = /,
  },
  {
    reason: "What depends on the cluster is accepted: its address families, PriorityClasses and RuntimeClasses.",
    pattern: /missed: .*(IPv6|dual-stack|is forbidden: .*(priority admission|PriorityClass|RuntimeClass))/,
  },
  {
    reason: "A projected token is accepted without a `serviceAccountName`, since a real cluster fills in `default`.",
    pattern: /missed: .*must not be specified when serviceAccountName is not set/,
  },
  {
    reason: "A repeated list item counts as a second one, as it does on create. Client-side apply merges the two.",
    pattern: /^\S+ client \S+\[[1-9]\] = \{.*: (false alarm|stored differently)/,
  },
  {
    reason: "A node port out of range is refused. The server finds that out only when it is not a dry run.",
    pattern: /\.nodePort = (-1|70000): false alarm/,
  },
  {
    reason: "The uid by which a Job selects its pods is not modelled, so an update cannot lose it or lean on it.",
    pattern:
      /job (client|server) (spec\.manualSelector = true: false alarm|spec\.selector = \{\}: missed|.*missed: .*labels\[controller-uid\])/,
  },
  {
    reason: "A few empty values count as absent: a pod's `resources`, `binaryData`, and `volumeName`.",
    pattern: /(spec\.resources|binaryData) = \{\}: missed|volumeName = "": missed/,
  },
  {
    reason: "A few empty or unused values are refused though the server ignores them, or the other way round.",
    pattern:
      /reclaimPolicy = "": false alarm|^alias \S+ spec\.internalTrafficPolicy = .*: missed|localhostProfile = "": missed/,
  },
  {
    reason: "A `dataSource` that a claim would ignore is ignored in a claim template too, where the server refuses it.",
    pattern: /volumeClaimTemplates\[0\]\.spec\.dataSource = .*: missed/,
  },
  {
    reason: "A map that server-side apply empties is kept, where the server removes it.",
    pattern: /^\S+ server \S+ = (\{\}|removed|null): stored differently/,
  },
];
