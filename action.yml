name: template-guard
description: Tells a reviewer what a template change does to running Kubernetes objects, without a cluster or credentials.

branding:
  icon: shield
  color: blue

inputs:
  token:
    description: Posts the comments and the status, and fetches the base commit. If it is empty, nothing is posted.
    default: ${{ github.token }}
  config:
    description: The settings file, which is read from the base commit. If unset, `.github/template-guard.yml` where it exists.
    default: ""
  fail-on:
    description: What fails the step and the status. One of `error`, `inconclusive`, `warning` or `never`.
    default: error
  comment:
    description: Which comments a pull request gets. One of `per-template`, `summary`, `failures` or `off`.
    default: per-template
  title:
    description: The first word of each comment's heading.
    default: Validation
  path:
    description: The folder of the checkout, if `actions/checkout` was given one.
    default: "."
  base:
    description: A branch, tag or commit to compare the checked-out commit with. If unset, the event decides both sides.
    default: ""
  kubeconfig:
    description: A kubeconfig's path or content. If set, that cluster is read and asked for dry runs, except for a fork.
    default: ""
  remote-credentials:
    description: Logins for private charts, modules and git sources, one `HOST=TOKEN` or `HOST=USER:PASSWORD` a line. Not used for a fork.
    default: ""
  coder-url:
    description: A Coder server. If set, its workspaces are read and those that a change hits are counted, except for a fork.
    default: ""
  coder-token:
    description: A token for `coder-url`, of a user with the role Template Admin.
    default: ""
  trial:
    description: If `true`, a throwaway workspace on `coder-url` is updated to each changed template. This runs the change's code. Never for a fork.
    default: "false"
  trial-minutes:
    description: The trial's time limit for each template.
    default: "20"
  mode:
    description: One of `check`, `audit` to list every template as it stands, or `post` to post the report that a fork's run saved.
    default: check
  selector:
    description: For `audit` mode, a label selector. The audit fails if it misses any template's pods.
    default: ""
  report:
    description: The saved report, for `post` mode.
    default: report.json

outputs:
  verdict:
    description: The worst template's verdict, `passed`, `inconclusive` or `failed`; or `error` if the check could not run.
  failed-templates:
    description: The paths of the failed templates, as a JSON array.
  report:
    description: The path of the JSON report.
  sarif:
    description: The path of the SARIF report.

runs:
  using: node24
  main: dist/action/index.js
  # Sets the status to `error` if the main step was killed before it could, and deletes what its trial left.
  post: dist/action/index.js
