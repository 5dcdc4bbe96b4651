import { test } from "vitest";
import { expectRecordedChanges, recordedCases } from "../manifests/recorded.ts";

test.each(recordedCases(true))("%s is planned as kubectl applied it", expectRecordedChanges);
