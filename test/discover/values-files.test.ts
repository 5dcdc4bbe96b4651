import { expect, it } from "vitest";
import { DEFAULT_SETTINGS } from "../../src/config/settings.ts";
import { chartsReading } from "../../src/tools/helm/find-charts.ts";
import { environmentsOf, roleOf } from "../../src/tools/helm/values-files.ts";
import { claim } from "../manifests/harness.ts";
import { memoryTree } from "../support/repository.ts";

const CHARTS = {
  "charts/shop/Chart.yaml": "name: shop",
  "charts/shop/values.yaml": "replicas: 1\nimage: a\n",
  "charts/shop/templates/a.yaml": "{{ .Values.host }}",
  "charts/shop-api/Chart.yaml": "name: shop-api",
};
const FITS = "replicas: 2\nhost: a\n";

it.each([
  ["charts/shop/values-prod.yaml", "other: 1", "environment"],
  ["charts/shop/values/eu.yaml", FITS, "environment"],
  ["charts/shop/env/prod.yml", FITS, "environment"],
  ["charts/shop/prod.yaml", FITS, "environment"],
  ["charts/shop/environments/prod/values.yaml", FITS, "environment"],
  ["charts/shop/ci/prod-values.yaml", FITS, "environment"],
  ["environments/prod/values.yaml", FITS, "environment"],
  ["environments/prod/shop.yaml", `${FITS}other: 1`, "environment"],
  ["values/shop/eu.yaml", FITS, "environment"],
  ["charts/shop/ci/ingress.yaml", FITS, "example"],
  ["charts/shop/examples/small/values.yaml", FITS, "example"],
  ["charts/shop/values-example.yaml", FITS, "example"],
  ["charts/shop/files/app.yaml", FITS, undefined],
  ["charts/shop/env/claim.yaml", claim(), undefined],
  ["charts/shop/env/prod.yaml", `${FITS}sops: {}`, undefined],
  ["charts/shop-api/values-prod.yaml", FITS, undefined],
  ["environments/prod/shop-api.yaml", FITS, undefined],
  ["environments/prod/redis/values.yaml", FITS, undefined],
  ["environments/prod/values.yaml", `${FITS}other: 1`, undefined],
  ["values/redis.yaml", FITS, undefined],
])("%s holding %j is %s", (path, text, role) => {
  expect(roleOf(memoryTree({ ...CHARTS, [path]: text }), "charts/shop", path)).toBe(role);
});

it("lays shared values under each environment's own", () => {
  const files = ["common", "dev/values", "prod/values"].map((name) => `environments/${name}.yaml`);
  const tree = memoryTree({ ...CHARTS, ...Object.fromEntries(files.map((path) => [path, FITS])) });
  expect(environmentsOf(tree, "charts/shop")).toEqual([
    { key: "dev", files: [files[0], files[1]] },
    { key: "prod", files: [files[0], files[2]] },
  ]);
  expect(chartsReading(tree, new Set([files[0]]), DEFAULT_SETTINGS)).toEqual(["charts/shop"]);
});
