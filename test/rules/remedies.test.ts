import { expect, test } from "vitest";
import { checkOne, edit } from "../terraform/workspace.ts";

const workload = (apiVersion, kind, more = "") => `apiVersion: ${apiVersion}
kind: ${kind}
metadata: { name: db }
spec:
  selector: { matchLabels: { app: db } }
  template:
    metadata: { labels: { app: db, tier: data } }
    spec: { containers: [{ name: db, image: "db:1" }] }
${more}`;
const CLAIMS = `  volumeClaimTemplates:
    - metadata: { name: data }
      spec: { accessModes: [ReadWriteOnce], resources: { requests: { storage: 1Gi } } }
`;
const narrowed = (text) =>
  checkOne({ "db/db.yaml": text }, { "db/db.yaml": edit(text, ["matchLabels: {", "matchLabels: { tier: data,"]) });

test("a new name is advised only where it strands no claims", async () => {
  const [plain] = (await narrowed(workload("apps/v1", "StatefulSet"))).findings;
  expect(plain.remedy).toContain("give the StatefulSet a new name");
  const [claiming] = (await narrowed(workload("apps/v1", "StatefulSet", CLAIMS))).findings;
  expect(claiming.remedy).toContain("keep the name and first run `kubectl delete --cascade=orphan`");
});

test("the table does not promise that a custom resource's pods keep running", async () => {
  const { checks } = await narrowed(workload("argoproj.io/v1alpha1", "Rollout"));
  expect(checks).toContainEqual({ name: "Selector", result: "changed on Rollout `db`" });
  expect(checks).toContainEqual({ name: "Running pods", result: "up to its controller" });
});
