import fc from "fast-check";
import { expect, test } from "vitest";
import { object, yaml } from "../reach/builders.ts";
import { autoscaler, claim, ingress, service, set, storageClass, web } from "../rules/effect-cases.ts";
import { checkOne } from "../terraform/workspace.ts";

const EFFECT_RULES = ["data-loss", "data-detached", "dangling-reference", "rollout-hazard"];

/** Each choice, with its usual value first. */
const CHOICES = {
  claim: ["data", "other", undefined],
  size: ["1Gi", "2Gi"],
  mountPath: ["/data", "/mnt"],
  subPath: [undefined, "files"],
  volume: ["claim", "emptyDir"],
  image: ["web:1", "web:2"],
  workload: ["web", "api"],
  replicas: [1, 0, 3],
  strategy: ["Recreate", "RollingUpdate"],
  portName: ["http", "web"],
  service: ["web", "front", undefined],
  servicePort: [80, 81],
  hasAutoscaler: [false, true],
  set: ["db", "store", undefined],
  setReplicas: [2, 1],
  hasNamespace: [true, false],
};
const choices = fc.record(
  Object.fromEntries(Object.entries(CHOICES).map(([key, all]) => [key, fc.constantFrom(...all)])),
);
// Server-side apply refuses a change of strategy that client-side apply accepts, which is the deployer's doing.
const editable = Object.keys(CHOICES).filter((key) => key !== "strategy");
const edits = fc.subarray(editable, { minLength: 1, maxLength: 3 });
const cluster = fc.record({
  reclaimPolicy: fc.constantFrom("Delete", "Retain"),
  whenScaled: fc.constantFrom("Retain", "Delete"),
});

function objectsOf(chosen, { whenScaled }) {
  const { mountPath, subPath, image, replicas } = chosen;
  const source =
    chosen.volume === "claim" ? { persistentVolumeClaim: { claimName: chosen.claim ?? "data" } } : { emptyDir: {} };
  const parts = {
    mounts: [{ name: "data", mountPath, subPath }],
    volumes: [{ name: "data", ...source }],
    container: { image, ports: [{ name: chosen.portName, containerPort: 80 }] },
  };
  const retention = { replicas: chosen.setReplicas, persistentVolumeClaimRetentionPolicy: { whenScaled } };
  const inside = [
    web(parts, { replicas, strategy: { type: chosen.strategy } }, chosen.workload),
    ingress(),
    chosen.claim &&
      claim(chosen.claim, { storageClassName: "fast", resources: { requests: { storage: chosen.size } } }),
    chosen.service && service(chosen.service, { port: chosen.servicePort }),
    chosen.hasAutoscaler && autoscaler(),
    chosen.set &&
      set(chosen.set, retention, { container: { image: "db:1", ports: undefined }, pod: { volumes: undefined } }),
  ];
  return [
    object("v1 Namespace", chosen.hasNamespace ? "spare" : "extra"),
    ...inside.filter(Boolean).map((each) => ({ ...each, metadata: { ...each.metadata, namespace: "shop" } })),
  ];
}

const asYaml = (objects) => ({ "app/all.yaml": yaml(...objects) });
const asTerraform = (objects) => ({
  "app/main.tf": objects
    .map(
      (each) =>
        `resource "kubernetes_manifest" "${each.kind}_${each.metadata.name}" {\n manifest = ${JSON.stringify(each)}\n}\n`,
    )
    .join(""),
});

async function effectsOf(write, before, after, shared) {
  const { changes, findings, checks } = await checkOne({ ...shared, ...write(before) }, { ...shared, ...write(after) });
  return {
    changes: changes
      .map((each) => `${each.kind}/${each.name} ${each.action} ${each.restartsPods} ${each.destroysData}`)
      .sort(),
    findings: findings
      .filter(({ rule, status }) => status === "new" && EFFECT_RULES.includes(rule))
      .map(({ severity, rule, headline }) => `${severity} ${rule} ${headline}`)
      .sort(),
    rows: checks.filter(({ name }) => name === "Running pods" || name === "Volumes"),
  };
}

test("the same objects as YAML and as `kubernetes_manifest` have the same effects", { timeout: 120_000 }, async () => {
  const seen = new Set();
  const property = fc.asyncProperty(choices, edits, cluster, async (chosen, edited, facts) => {
    const nextOf = (key) => CHOICES[key][(CHOICES[key].indexOf(chosen[key]) + 1) % CHOICES[key].length];
    const changed = { ...chosen, ...Object.fromEntries(edited.map((key) => [key, nextOf(key)])) };
    const [before, after] = [chosen, changed].map((side) => objectsOf(side, facts));
    fc.pre(JSON.stringify(before) !== JSON.stringify(after));
    const shared = {
      "cluster/class.yaml": yaml(storageClass({ reclaimPolicy: facts.reclaimPolicy, allowVolumeExpansion: true })),
    };
    const applied = await effectsOf(asYaml, before, after, shared);
    expect(await effectsOf(asTerraform, before, after, shared)).toEqual(applied);
    for (const finding of applied.findings) seen.add(finding.split(" ")[1]);
  });
  await fc.assert(property, { seed: 20_261, numRuns: 60, endOnFailure: true });
  expect([...seen].sort()).toEqual(EFFECT_RULES.toSorted());
});
