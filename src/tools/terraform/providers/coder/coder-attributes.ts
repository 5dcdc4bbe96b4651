import { didYouMean } from "../../../../core/suggest.ts";
import { code } from "../../../../core/wording.ts";

const ATTRIBUTES = new Map(
  Object.entries({
    coder_workspace: `id name start_count transition access_url access_port template_id template_name template_version
      is_prebuild is_prebuild_claim prebuild_count owner owner_id owner_name owner_email owner_groups
      owner_session_token owner_oidc_access_token`,
    coder_workspace_owner: `id name email full_name groups login_type rbac_roles session_token oidc_access_token
      ssh_public_key ssh_private_key`,
    coder_provisioner: "id os arch",
    coder_parameter: `id name value default type display_name description icon mutable ephemeral optional order option
      validation form_type styling`,
  }).map(([type, names]) => [type, names.split(/\s+/)]),
);
/** What the Coder API and the standard labels call them. */
const ALIASES = new Map([
  ["coder_workspace_owner.username", "name"],
  ["coder_workspace_owner.user_id", "id"],
  ["coder_workspace.workspace_name", "name"],
  ["coder_workspace.workspace_id", "id"],
]);

/** A hint, if the attribute is a slip for one of the data source's. One like none of them may come from a newer provider. */
export function misspelling(type: string, attribute: string): string {
  const known = ATTRIBUTES.get(type);
  if (!known || known.includes(attribute)) return "";
  const meant = ALIASES.get(`${type}.${attribute}`);
  return meant ? ` Did you mean ${code(meant)}?` : didYouMean(attribute, known);
}
