/**
 * Which arguments and blocks `helm_release` and the `provider` blocks for Helm and Kubernetes take. Version 3 of the helm
 * provider turned its blocks into arguments. test/real holds the names against the real providers.
 */
import type { Block, Expression } from "../../../hcl/syntax.ts";
import type { Problem } from "../../../model/resource.ts";
import { nameOf, parentOf } from "../../../source/paths.ts";
import type { Tree, TreePair } from "../../../source/tree.ts";
import { argumentOf, type Module, modulesIn, type Resource } from "../config.ts";
import { LOCK_FILE } from "../config-files.ts";
import { quietly } from "../faults.ts";
import { isHelmRelease } from "../guarded-types.ts";
import { configurationName, providersIn } from "../provider-blocks.ts";
import { allowedBy, constraintsOn, lockedVersion, majorOf, writtenText } from "../requirements.ts";
import type { BlockSchema } from "./kubernetes/schema.ts";
import { checkStructure } from "./kubernetes/structure.ts";

interface Layout {
  readonly arguments: string;
  readonly blocks?: string;
  /** Version 2 of the helm provider has these blocks, and version 3 these arguments. */
  readonly blocksIn2?: string;
  readonly argumentsIn3?: string;
}

export const LAYOUTS: Readonly<Record<"kubernetes" | "helm" | "helm_release", Layout>> = {
  kubernetes: {
    arguments: `client_certificate client_key cluster_ca_certificate config_context config_context_auth_info
      config_context_cluster config_path config_paths host ignore_annotations ignore_labels insecure password proxy_url
      tls_server_name token username`,
    blocks: "exec experiments",
  },
  helm: {
    arguments:
      "burst_limit debug helm_driver plugins_path qps registry_config_path repository_cache repository_config_path",
    blocksIn2: "experiments kubernetes registry",
    argumentsIn3: "experiments kubernetes registries",
  },
  helm_release: {
    arguments: `atomic chart cleanup_on_fail create_namespace dependency_update description devel disable_crd_hooks
      disable_openapi_validation disable_webhooks force_update id keyring lint manifest max_history metadata name
      namespace pass_credentials recreate_pods render_subchart_notes replace repository repository_ca_file
      repository_cert_file repository_key_file repository_password repository_username reset_values resources
      reuse_values set_wo set_wo_revision skip_crds status take_ownership timeout timeouts upgrade_install values verify
      version wait wait_for_jobs`,
    blocksIn2: "postrender set set_list set_sensitive",
    argumentsIn3: "postrender set set_list set_sensitive",
  },
};

const HELM = "hashicorp/helm";
const ANYTHING: BlockSchema = { attributes: new Map(), blocks: new Map(), isOpen: true };

export function checkLayouts(tree: Tree, root: Module): Problem[] {
  const modules = modulesIn(root);
  const releases = modules.flatMap(({ resources }) => [...resources.values()].filter(isHelmRelease));
  const blocks = [...modules.flatMap(providersIn).map(asResource), ...releases];
  const major = blocks.some(({ type }) => type.startsWith("helm")) ? helmMajor(tree, root) : undefined;
  return blocks.flatMap((block) => {
    if (!Object.hasOwn(LAYOUTS, block.type)) return [];
    const schema = schemaOf(LAYOUTS[block.type as keyof typeof LAYOUTS], major);
    const problems = [...(quietly(() => checkStructure(block, schema)) ?? []), ...loneDocument(block)];
    return problems.map((problem) => ({ ...problem, address: block.name }));
  });
}

/** The roots whose lock file moves to another major version of the helm provider. No other edit to it matters. */
export function rootsRelocked({ base, head, changed }: TreePair): string[] {
  const roots = [...changed].filter((path) => nameOf(path) === LOCK_FILE).map(parentOf);
  const majorIn = (tree: Tree, root: string): number | undefined => onlyMajor([lockedVersion(HELM, tree, root)]);
  return roots.filter((root) => majorIn(base, root) !== majorIn(head, root));
}

/** A provider's block, without the settings that Terraform itself reads. */
function asResource(block: Block): Resource {
  const { labels, range, body } = block;
  const attributes = body.attributes.filter(({ name }) => name !== "alias" && name !== "version");
  const name = `provider.${configurationName(block)}`;
  return { name, range, mode: "resource", type: labels[0] ?? "", bodies: [{ ...body, attributes }] };
}

/** A pipeline may renew the lock file, so the constraints come first. */
function helmMajor(tree: Tree, root: Module): number | undefined {
  const asked = constraintsOn(HELM, root).map(writtenText);
  return onlyMajor(asked) ?? onlyMajor([lockedVersion(HELM, tree, root.directory)]);
}

/** 2 for all before version 3, and 3 for all from it on. Undefined if these constraints allow both. */
function onlyMajor(constraints: readonly (string | undefined)[]): number | undefined {
  const { oldest, newest } = allowedBy(constraints);
  if (majorOf(oldest) >= 3) return 3;
  return majorOf(newest) < 3 ? 2 : undefined;
}

function schemaOf(layout: Layout, major: number | undefined): BlockSchema {
  const names = (...lists: (string | false | undefined)[]): string[] =>
    lists.flatMap((each) => (each ? each.split(/\s+/) : []));
  return {
    attributes: new Map(
      names(layout.arguments, major !== 2 && layout.argumentsIn3).map((name) => [name, { type: "any" }]),
    ),
    blocks: new Map(
      names(layout.blocks, major !== 3 && layout.blocksIn2).map((name) => [name, { block: 0, schema: () => ANYTHING }]),
    ),
    isOpen: true,
  };
}

function loneDocument(release: Resource): Problem[] {
  const values = argumentOf(release, "values");
  if (!values || values.body.json || !isText(values.expression)) return [];
  return [
    { type: "schema", message: "`values` takes a list of documents.", remedy: "Put it in `[ ]`.", range: values.range },
  ];
}

function isText(expression: Expression): boolean {
  if (expression.kind === "call") return /^(file|templatefile|yamlencode|jsonencode)$/.test(expression.name);
  return expression.kind === "string" || (expression.kind === "template" && !expression.unwrap);
}
