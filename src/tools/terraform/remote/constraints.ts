/** Terraform's version constraints, which the Go library hashicorp/go-version reads. */
import { code } from "../../../core/wording.ts";
import { FetchError } from "../../remote/fetch-error.ts";
import { highestWhere, type VersionTest, versionOf } from "../../remote/versions.ts";

/** The version that `terraform init` installs. It takes a pre-release only if the constraint is that very version. */
export function chooseVersion(versions: readonly string[], constraint = ""): string {
  const parts = constraint.trim() === "" ? [] : constraint.split(",");
  const tests = parts.map((part) => conditionTest(part) ?? refuse(constraint));
  const isExact = parts.some((part) => /^=?\s*v?\d/.test(part.trim()));
  return highestWhere(
    versions,
    (version) => (isExact || version.prerelease.length === 0) && tests.every((test) => test(version)),
  );
}

function conditionTest(condition: string): VersionTest | undefined {
  const [, operator = "=", text = ""] = /^(~>|[<>!]=|[<>=])?\s*(\S+)$/.exec(condition.trim()) ?? [];
  const bound = versionOf(text);
  if (bound === undefined) return undefined;
  if (operator === "~>") {
    // Only the last number that is written may grow.
    const written = text.replace(/[-+].*/, "").split(".").length;
    return (version) =>
      version.compare(bound) >= 0 &&
      (written < 2 || version.major === bound.major) &&
      (written < 3 || version.minor === bound.minor);
  }
  return (version) => {
    const sign = "<=>".charAt(version.compare(bound) + 1);
    return operator === "!=" ? sign !== "=" : operator.includes(sign);
  };
}

function refuse(constraint: string): never {
  throw new FetchError(`${code(constraint)} is not a version constraint`);
}
