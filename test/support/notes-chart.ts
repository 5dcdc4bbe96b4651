import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chartArchive, chartRepository, listen, newRun, serving } from "./remote.ts";

const CHARTS = join(import.meta.dirname, "../cases/charts");

/** A Deployment with a claim. Version 2.0.0 has another selector than 1.0.0. */
export function notesChart(version = "1.0.0", prefix = "") {
  const folder = join(CHARTS, `notes-${version}`);
  const paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".yaml"));
  return Object.fromEntries(paths.map((path) => [prefix + path, readFileSync(join(folder, path), "utf8")]));
}

/** Serves both versions on loopback until the current test ends, and gives the repository's address. */
export async function serveNotesChart(): Promise<string> {
  newRun();
  const versions = ["1.0.0", "2.0.0"].map((version) => [version, chartArchive("notes", version, notesChart(version))]);
  return (await listen(serving(chartRepository("notes", Object.fromEntries(versions))))).url;
}
