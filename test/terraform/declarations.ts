/** Plain roots, and what the product says of each. test/real asks `terraform validate` whether it refuses the same ones. */
const block = (type: string, ...lines: string[]): string => `${type} {\n${lines.join("\n")}\n}\n`;
const map = (...lines: string[]): string =>
  block('resource "kubernetes_config_map_v1" "a"', 'metadata { name = "a" }', ...lines);
const provider = (...lines: string[]): string => block('provider "kubernetes"', ...lines);
const call = (...lines: string[]): string => block('module "m"', 'source = "./m"', ...lines);
const needs = (entry: string): string => block("terraform", block("required_providers", entry));
const HOST = 'host = "https://a.example"';
const HELM_3 = needs('helm = { source = "hashicorp/helm", version = "~> 3.0" }');
const release = (...lines: string[]): string =>
  HELM_3 + block('resource "helm_release" "a"', 'name = "a"', 'chart = "./chart"', ...lines);

interface Root {
  readonly main: string;
  readonly module?: string;
  /** Unset if Terraform takes it. */
  readonly says?: string;
}

export const ROOTS: Readonly<Record<string, Root>> = {
  "two lists of requirements": { main: needs("") + needs("") + map(), says: "only one such block" },
  "a provider configured twice": { main: provider(HOST) + provider(HOST) + map(), says: "configured twice" },
  "a second provider with an alias": {
    main: provider(HOST) + provider('alias = "eu"') + map("provider = kubernetes.eu"),
  },
  "an alias that no block has": {
    main: provider(HOST) + map("provider = kubernetes.eu"),
    says: "declares `kubernetes.eu`",
  },
  "an alias that only the caller names": {
    main: provider('alias = "eu"') + call("providers = { kubernetes.eu = kubernetes.eu }"),
    module: map("provider = kubernetes.eu"),
  },
  "a counted module with its own provider": {
    main: call("count = 1"),
    module: provider(HOST) + map(),
    says: "cannot have `count`",
  },
  "an output with a type": { main: map() + block('output "a"', "type = string", 'value = "a"') },
  "a misspelt setting of a provider": {
    main: provider('configpath = "a"') + map(),
    says: "Did you mean `config_path`?",
  },
  "a computed prevent_destroy": {
    main: block('variable "keep"', "default = true") + map("lifecycle { prevent_destroy = var.keep }"),
    says: "cannot refer to anything",
  },
  "a set block in version 3": { main: release(block("set", 'name = "a"', 'value = "b"')), says: "write `set =`" },
  "a dynamic set block in version 3": {
    main: release(block('dynamic "set"', "for_each = []", block("content", 'name = "a"', 'value = "b"'))),
    says: "write `set =`",
  },
  "a set list in version 3": { main: release('set = [{ name = "a", value = "b" }]') },
  "a kubernetes block in version 3": {
    main: release() + block('provider "helm"', block("kubernetes", HOST)),
    says: "write `kubernetes =`",
  },
  "a kubernetes map in version 3": { main: release() + block('provider "helm"', `kubernetes = { ${HOST} }`) },
  "a misspelt argument of a release": {
    main: release("create_namespaces = true"),
    says: "Did you mean `create_namespace`?",
  },
  "values outside a list": { main: release("values = yamlencode({ a = 1 })"), says: "takes a list" },
};

export function filesOf({ main, module }: Root): Record<string, string> {
  return { "infra/main.tf": main, ...(module && { "infra/m/main.tf": module }) };
}
