import { expect, test } from "vitest";
import { observeControllers, recordedObservations } from "../../scripts/recorders/controllers.ts";

// test/controllers/cases.test.ts holds the product against the same recording.
test("the real controllers do what was recorded (npm run record -- controllers)", async () => {
  expect(await observeControllers()).toEqual(recordedObservations());
});
