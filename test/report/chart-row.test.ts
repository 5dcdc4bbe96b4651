import { expect, test } from "vitest";
import { chartRow } from "../../src/deployers/helm/chart-row.ts";
import { pairOf } from "../support/repository.ts";

const CHART = { renderer: "helm", path: "notes", basePath: "notes", removed: false } as const;
const chart = (version: string, database: string) => ({
  "notes/Chart.yaml": `name: notes\nversion: ${version}\ndependencies: [{ name: db, version: ${database} }]\n`,
});

test.each([
  [chart("1.4.0", "2.0.0"), []],
  [chart("1.5.0", "2.0.0"), ["`notes` `1.4.0` → `1.5.0`"]],
  [chart("1.4.0", "3.0.0"), ["dependency `db` `2.0.0` → `3.0.0`"]],
  [{ "notes/Chart.yaml": "name: [" }, []],
])("the row of a chart names the versions that change: %j", (head, results) => {
  expect(chartRow(CHART, pairOf(chart("1.4.0", "2.0.0"), head)).map(({ result }) => result)).toEqual(results);
});
