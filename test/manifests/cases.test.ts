import { test } from "vitest";
import { expectRecordedChanges, recordedCases } from "./recorded.ts";

test.each(recordedCases(false))("%s is planned as kubectl applied it", expectRecordedChanges);
