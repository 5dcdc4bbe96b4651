import { expect, it } from "vitest";
import { fetchChart } from "../../src/tools/remote/fetch.ts";
import { runStep } from "../action/harness.ts";
import { reportOf } from "../report/builders.ts";
import { startGitHub } from "../support/github.ts";
import { checkOut, commitTo, pullRequestEvent } from "../support/github-origin.ts";
import { allowing, chartArchive, chartRepository, listen, serving } from "../support/remote.ts";
import { temporaryRepository } from "../support/repository.ts";

it.each([
  ["acme/templates", "input", true],
  ["acme/templates", "variable", true],
  ["someone/templates", "input", false],
  ["someone/templates", "variable", false],
])("a pull request from %s, with credentials in the %s, uses them: %s", async (source, place, isUsed) => {
  const { url, host, logins } = await listen(
    serving(chartRepository("app", { "1.0.0": chartArchive("app", "1.0.0") })),
  );
  const [github, origin] = [await startGitHub(), temporaryRepository({ a: "1" })];
  commitTo(origin, "feature", { a: "2" });
  const event = pullRequestEvent(origin, github);
  event.payload.pull_request.head.repo = { full_name: source };
  const line = `${host}=hunter2`;
  const given =
    place === "input"
      ? { inputs: { "remote-credentials": line } }
      : { env: { TEMPLATE_GUARD_REMOTE_CREDENTIALS: line } };
  const judge = async () => {
    await fetchChart({ repository: url, name: "app" }, allowing(url));
    return reportOf();
  };
  const { exitCode, log, summary, annotations } = await runStep(github, event, checkOut(origin, event.sha), {
    ...given,
    judge,
  });
  expect([exitCode, logins]).toEqual([0, isUsed ? ["Bearer hunter2", "Bearer hunter2"] : []]);
  expect(JSON.stringify([log, summary, annotations])).not.toContain("hunter2");
});
