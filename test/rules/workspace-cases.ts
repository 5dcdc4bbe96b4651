/** Cases for the rules that are about many workspaces of one template. */
import { edit, WORKSPACE } from "../terraform/workspace.ts";

const [ID, NAME] = ["${data.coder_workspace.me.id}", "${lower(data.coder_workspace.me.name)}"];
const OWNER = "${lower(data.coder_workspace_owner.me.name)}";
const COUNT = "count = data.coder_workspace.me.start_count";

const adding = (text) => ({ base: WORKSPACE, head: WORKSPACE + text });
const secret = (name, more = "") =>
  `resource "kubernetes_secret_v1" "s" {\n${more}\nmetadata { name = "${name}" }\n}\n`;
const parameter = (lines) => `data "coder_parameter" "p" {\nname = "p"\n${lines}\n}\n`;
const edited = (old, next) => ({ base: WORKSPACE + parameter(old), head: WORKSPACE + parameter(next) });
const options = (...values) => values.map((value) => `option {\nname = "${value}"\nvalue = "${value}"\n}`).join("\n");
const range = (min, max, more = "") =>
  `type = "number"\ndefault = 20\nvalidation {\nmin = ${min}\nmax = ${max}\n${more}\n}`;
const pattern = (regex) => `default = "dev"\nvalidation {\nregex = "${regex}"\nerror = "No."\n}`;
const mutable = (lines) => `mutable = true\n${lines}`;
const multiple = (...values) =>
  `type = "list(string)"\nform_type = "multi-select"\ndefault = "[]"\n${options(...values)}`;
const error = (change, says) => ({ ...change, severity: "error", says });
const warning = (change, says) => ({ ...change, severity: "warning", says });
const GROWING = 'monotonic = "increasing"';

export const WORKSPACE_CASES = {
  "workspace-blocked": {
    fires: [
      error(edited(options("a", "b", "c"), options("a")), "whose `p` is `b` or `c` can never update"),
      warning(edited(mutable(options("a", "b")), mutable(options("b"))), "is `a` cannot update until"),
      error(edited(range(1, 50), range(10, 50)), "is below 10"),
      error(edited('type = "number"\ndefault = 20', range(0, 50)), "is above 50"),
      error(edited(mutable(range(1, 50, GROWING)), mutable(range(1, 40, GROWING))), "it may only be increasing"),
      error(edited(pattern("^[a-z-]+$"), pattern("^[a-z]+$")), "misses its new pattern"),
      error(edited(pattern("^[a-z]{1,20}$"), pattern("^[a-z]{1,10}$")), "misses its new pattern"),
      error(edited('default = "word"', pattern("^[a-z]{1,4}$")), "misses its new pattern, as `value` does"),
      error(edited('default = "1"', 'type = "number"\ndefault = 1'), "is not a `number`"),
      error(edited('default = "a"', `default = "a"\n${options("a")}`), "none of its new options"),
      error(edited(multiple("a", "b"), multiple("a")), "includes `b`"),
      warning(adding(parameter("")), "The new parameter `p` has no default"),
    ],
    silent: [
      edited(options("a"), options("a", "b")),
      edited(range(10, 50), range(1, 90)),
      edited(pattern("^[a-z]+$"), pattern("^[a-z0-9]+$")),
      edited(options("1", "2"), `type = "number"\n${options("1", "2")}`),
      edited('type = "number"\ndefault = 1', 'default = "1"'),
      edited('default = "a"', ""),
      adding(parameter('default = ""')),
      { base: {}, head: WORKSPACE + parameter("") },
    ],
  },
  "name-collision": {
    fires: [
      error(adding(secret("git")), "the same for every workspace"),
      error(adding(secret(`git-${OWNER}`)), "all the workspaces of one owner"),
      error(adding(secret(`git-${NAME}`)), "two owners' workspaces of one name"),
      error({ base: WORKSPACE, head: edit(WORKSPACE, [`ws-${ID}`, `ws-${OWNER}`]) }, "all the workspaces of one owner"),
      error(adding(secret(ID) + edit(secret(ID), ['"s"', '"t"'])), "Another object of its kind has that name"),
    ],
    silent: [
      adding(secret(`git-${ID}`)),
      adding(secret(`${OWNER}-${NAME}`)),
      adding(`resource "random_pet" "a" {}\n${secret("git-${random_pet.a.id}")}`),
      adding(parameter('default = "a"') + secret("${data.coder_parameter.p.value}")),
      adding(secret("git", `count = "${OWNER}" == "username" ? 1 : 0`)),
      adding(`${secret("git")}provider "kubernetes" {\nhost = "https://${ID}.example.com"\n}\n`),
      { base: WORKSPACE + secret("git"), head: edit(WORKSPACE, ["24.04", "22.04"]) + secret("git") },
    ],
  },
  "rollout-hazard": {
    fires: [warning({ base: WORKSPACE, head: edit(WORKSPACE, [COUNT, ""]) }, "keeps running when its workspace stops")],
    silent: [
      {
        base: WORKSPACE,
        head: edit(
          WORKSPACE,
          [COUNT, ""],
          ["selector {", "replicas = data.coder_workspace.me.start_count\nselector {"],
        ),
      },
    ],
  },
};
