/** The files that `init` writes. `action` is as `uses` takes it. */

export const PLACEHOLDER_ACTION = "OWNER/template-guard@v1";

export function starterWorkflow(action: string): string {
  return `name: template-guard

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:

permissions:
  contents: read
  pull-requests: write
  statuses: write

jobs:
  templates:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: ${action}
`;
}

export function starterSettings(action: string): string {
  return `# yaml-language-server: $schema=https://raw.githubusercontent.com/${action.replace("@", "/")}/docs/generated/settings.schema.json
## Everything here is optional. A pull request is judged by this file as its base commit has it.
version: 1

## Templates to skip.
# exclude: [archive]

## Values that the repository does not hold, by template directory.
# templates:
#   templates/devbox:
#     variables: { namespace: workspaces }
#   charts/web:
#     values: [values-production.yaml]

## Selectors that live elsewhere, and should keep reaching the pods.
# policies:
#   - { name: isolate-workspaces, selector: com.coder.resource=true }

## Severities other than the default: error, warning, notice or "off".
# rules:
#   required-labels: error

## Findings that are accepted, and why.
# waivers:
#   - rule: selector-immutable
#     template: templates/devbox
#     reason: Every workspace is stopped for the migration.
#     expires: 2030-01-31
`;
}
