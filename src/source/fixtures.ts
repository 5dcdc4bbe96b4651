const FIXTURES = /^(tests?|test[-_]?data|(test[-_]?)?fixtures?|__\w+__|e2e)$/;

const ENVIRONMENTS = /^(clusters?|envs?|environments?|overlays?|stages?|apps|infra(structure)?|deploy)$/;

/** Whether only tests use what is at this path. `clusters/test` is a place that things are deployed to. */
export function isFixture(path: string): boolean {
  const steps = path.split("/");
  return steps.some(
    (step, index) => FIXTURES.test(step) && !steps.slice(0, index).some((above) => ENVIRONMENTS.test(above)),
  );
}
