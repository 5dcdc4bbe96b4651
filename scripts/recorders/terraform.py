#!/usr/bin/env python3
"""Record what Terraform and a Kubernetes API server really do to each case.

    KUBECONFIG=... terraform.py --plugin-dir DIR [--cases DIR] [--check] [CASE ...]

Needs `terraform` and `kubectl` on PATH, the kubernetes and random providers in
DIR, and a THROWAWAY API server with no controllers and no kubelet. It creates
and deletes tf-* namespaces, and one tf-* StorageClass for a case that declares
var.storage_class.

For each case: copy base/ to a scratch folder, swap Coder's blocks for fixed
locals, apply it; then plan and apply head/ on the same state. The only typed
input is summary.txt, which describes the edit. In expected.json:

  changes       action comes from the plan (or "rejected" from an error);
                restartsPods and destroysData come from comparing the live
                objects before and after. A CronJob update never restarts pods:
                it only shapes future Jobs.
  racy          addresses whose create races the delete of the same object.
                They keep the plan's "create"; "rejected" is as true an answer.
  laterPlans    claims that head would destroy when the workspace is next
                stopped, or when it and its owner are renamed (plan only).
  observations  where plan, apply and the live objects disagree.
  afterStop     in a case with a stops-first.txt: what the start on head does once
                base has been stopped, as by Coder's Update button.
  assumes       where the answer leans on the stand-in for Coder.

The stand-in is one started workspace whose identity, parameter values and agent
token stay the same, so every change is down to the edit. Head is given the value
that each variable has in base, as a push to Coder keeps it. The stand-in finds blocks by
layout, so cases must be `terraform fmt` clean and keep Coder's blocks in .tf files.
"""

import argparse
import json
import os
import re
import secrets
import shutil
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

CASES = Path(__file__).resolve().parents[2] / "test" / "cases" / "terraform"
TEMPLATE = Path("templates/ws")
RACE_RUNS = 5

WORKSPACE = {
    "id": "3f2b8c1e-7a54-4d09-9b6e-52c0d1a7e483",
    "name": "sandbox",
    "start_count": 1,
    "transition": "start",
    "template_name": "ws",
    "access_url": "https://coder.example.com",
}
OWNER = {
    "id": "b71d40a6-29ce-4f35-8e12-0c9a6f5d3b77",
    "name": "owner",
    "full_name": "Sample Owner",
    "email": "owner@example.com",
}
AGENT = {"id": "agent-id", "token": "agent-token", "init_script": "exec coder agent"}
# Builds other than a plain start: (workspace overrides, owner overrides).
LATER_BUILDS = {
    "stop": ({"start_count": 0, "transition": "stop"}, {}),
    "rename": ({"name": "renamed"}, {"name": "renamed-owner"}),
}

KINDS = {
    "config_map": "ConfigMap",
    "cron_job": "CronJob",
    "daemon_set": "DaemonSet",
    "daemonset": "DaemonSet",
    "deployment": "Deployment",
    "job": "Job",
    "network_policy": "NetworkPolicy",
    "persistent_volume_claim": "PersistentVolumeClaim",
    "pod": "Pod",
    "secret": "Secret",
    "service": "Service",
    "stateful_set": "StatefulSet",
}
LISTED = ",".join(sorted({kind.lower() for kind in KINDS.values()}))
RUNS_PODS = {"CronJob", "DaemonSet", "Deployment", "Job", "Pod", "StatefulSet"}
CLAIM = "PersistentVolumeClaim"
# Nothing ever becomes ready on a bare API server, so the provider must not wait.
NO_WAIT = {
    "DaemonSet": ("wait_for_rollout", "false"),
    "Deployment": ("wait_for_rollout", "false"),
    "StatefulSet": ("wait_for_rollout", "false"),
    "Job": ("wait_for_completion", "false"),
    "Pod": ("target_state", '["Pending"]'),
    CLAIM: ("wait_until_bound", "false"),
}

BLOCK = re.compile(r'^(\w+)((?: "[^"]+")*) \{(?:[^\n]*\}$|$.*?^\}$)', re.M | re.S)
CODER_REFERENCE = re.compile(r"(?<![\w.])(?:data\.)?(coder_[a-z_]+)\.([\w-]+)")
ADDRESS = re.compile(r'(?:module\.[\w-]+\.)*kubernetes_\w+\.[\w-]+(?:\[[^\]]+\])?')
UUID = re.compile(r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}")


class RecordingError(Exception):
    """The case could not be recorded; this is never a verdict on head."""


def run(command, check=True, **options):
    done = subprocess.run(command, capture_output=True, text=True, timeout=90, **options)
    if check and done.returncode:
        raise RecordingError(f"{' '.join(command)}\n{done.stdout}{done.stderr}")
    return done


def kubectl(*args, body=None, check=True):
    return run(["kubectl", *args], check, input=json.dumps(body) if body else None).stdout


def kind_of_type(resource_type):
    return KINDS.get(re.sub(r"^kubernetes_|_v1$", "", resource_type))


def attribute(block, name):
    found = re.search(rf"^  {name}\s*= (.*)$", block, re.M)
    return found and found.group(1)


def template_blocks(side, keyword):
    for path in sorted((side / TEMPLATE).glob("*.tf")):
        yield from (m for m in BLOCK.finditer(path.read_text()) if m.group(1) == keyword)


def variable_defaults(side):
    blocks = template_blocks(side, "variable")
    return {m.group(2).strip(' "'): attribute(m.group(0), "default") for m in blocks}


class CoderStandIn:
    """Rewrites a template so that it plans without the coder provider."""

    def __init__(self):
        self.chosen = {}  # parameter name -> value the workspace was created with
        self.assumptions = []

    def rewrite(self, text, build):
        text = re.sub(r"^    coder\s*= \{[^}]*\}\n", "", text, flags=re.M)
        text = BLOCK.sub(lambda match: self._block(match, build), text)
        return CODER_REFERENCE.sub(r"local.standin_\1_\2", text)

    def _block(self, match, build):
        block, keyword = match.group(0), match.group(1)
        labels = re.findall(r'"([^"]+)"', match.group(2))
        if keyword == "provider" and labels == ["coder"]:
            return ""
        if keyword == "module" and not attribute(block, "source").startswith('".'):
            return ""  # registry modules are bystanders
        if keyword in ("data", "resource") and labels[0].startswith("coder_"):
            value = self._value(labels[0], block, build)
            return f"locals {{\n  standin_{labels[0]}_{labels[1]} = {value}\n}}"
        if keyword == "resource" and kind_of_type(labels[0]) in NO_WAIT:
            name, value = NO_WAIT[kind_of_type(labels[0])]
            if not attribute(block, name):
                return block.replace("{\n", f"{{\n  {name} = {value}\n", 1)
        return block

    def _value(self, coder_type, block, build):
        workspace, owner = LATER_BUILDS.get(build, ({}, {}))
        if coder_type == "coder_parameter":
            name, default = attribute(block, "name"), attribute(block, "default")
            kept = self.chosen.setdefault(name, default)
            note = f"The workspace keeps its stored value {kept} of parameter {name}."
            if kept != default and note not in self.assumptions:
                self.assumptions.append(note)
            return f"{{ value = tostring({kept}) }}"
        values = {
            "coder_workspace": WORKSPACE | workspace,
            "coder_workspace_owner": OWNER | owner,
            "coder_agent": AGENT,
        }
        return json.dumps(values.get(coder_type, {}))


class Output:
    """The machine-readable messages of one terraform plan or apply."""

    def __init__(self, done):
        self.ok = done.returncode == 0
        self.messages = [json.loads(l) for l in done.stdout.splitlines() if l.startswith("{")]
        self.errors = [
            m["diagnostic"] for m in self.of("diagnostic") if m["diagnostic"]["severity"] == "error"
        ]
        if not self.ok and not self.errors:
            raise RecordingError(done.stdout + done.stderr)

    def of(self, message_type):
        return [m for m in self.messages if m["type"] == message_type]

    def planned(self):
        """(address, type, action) of each Kubernetes resource that would change."""
        changes = [m["change"] for m in self.of("planned_change")]
        return sorted(
            (c["resource"]["addr"], c["resource"]["resource_type"], c["action"])
            for c in changes
            if c["resource"]["resource_type"].startswith("kubernetes_")
            and c["action"] in ("create", "update", "replace", "delete")
        )


class Sandbox:
    """A scratch folder, its Terraform state and the namespaces it owns."""

    def __init__(self, plugin_dir):
        self.plugin_dir = plugin_dir
        self.name = "tf-" + secrets.token_hex(4)
        self.folder = Path(tempfile.mkdtemp(prefix="record-"))
        self.namespaces = []
        self.has_storage_class = False
        self.coder = CoderStandIn()
        self.variables = {}

    def __enter__(self):
        self.ensure_namespace(self.name)
        return self

    def __exit__(self, *_):
        for namespace in self.namespaces:
            kubectl("delete", LISTED, "--all", "--wait=false", "-n", namespace, check=False)
            kubectl("delete", "namespace", namespace, "--wait=false", check=False)
            # There is no namespace controller to clear the finalizer.
            emptied = {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": namespace}}
            path = f"/api/v1/namespaces/{namespace}/finalize"
            kubectl("replace", "--raw", path, "-f", "-", body=emptied, check=False)
        if self.has_storage_class:
            kubectl("delete", "storageclass", self.name, check=False)
        shutil.rmtree(self.folder)

    def ensure_namespace(self, namespace):
        if not namespace.startswith(self.name):
            raise RecordingError(f"namespace {namespace!r} does not start with var.namespace")
        if namespace not in self.namespaces:
            kubectl("create", "namespace", namespace)
            self.namespaces.append(namespace)

    def ensure_storage_class(self):
        if not self.has_storage_class:
            expandable = {
                "apiVersion": "storage.k8s.io/v1",
                "kind": "StorageClass",
                "metadata": {"name": self.name},
                "provisioner": "example.com/none",
                "allowVolumeExpansion": True,
            }
            kubectl("create", "-f", "-", body=expandable)
            self.has_storage_class = True

    def load(self, side, build="start"):
        """Replace the scratch configuration with one side of a case."""
        checkout = self.folder / "checkout"
        shutil.rmtree(checkout, ignore_errors=True)
        shutil.copytree(side, checkout)
        for path in [*checkout.rglob("*.tf"), *checkout.rglob("*.tf.json")]:
            path.write_text(self.coder.rewrite(path.read_text(), build))
        for variable, default in variable_defaults(side).items():
            if default is None:
                self._supply(variable)
        self.terraform("init", f"-plugin-dir={self.plugin_dir}")

    def _supply(self, variable):
        if variable == "storage_class":
            self.ensure_storage_class()
        owned = variable in ("namespace", "storage_class")
        self.variables[f"TF_VAR_{variable}"] = self.name if owned else variable.replace("_", "-")

    def terraform(self, *args, check=True):
        env = os.environ | self.variables | {
            "CHECKPOINT_DISABLE": "1",
            "KUBE_CONFIG_PATH": os.environ["KUBECONFIG"],
            "TF_CLI_CONFIG_FILE": os.devnull,
            "TF_DATA_DIR": str(self.folder / "data"),
            "TF_INPUT": "0",
        }
        return run(["terraform", *args], check, cwd=self.folder / "checkout" / TEMPLATE, env=env)

    def _with_state(self, command, *args):
        state = f"-state={self.folder / 'terraform.tfstate'}"
        return Output(self.terraform(command, "-json", state, *args, check=False))

    def plan(self):
        return self._with_state("plan", "-out=saved.plan")

    def read_plan(self):
        """The saved plan's Kubernetes resources; makes the namespaces they need."""
        plan = json.loads(self.terraform("show", "-json", "saved.plan").stdout)
        resources = [
            r for r in plan.get("resource_changes", []) if r["type"].startswith("kubernetes_")
        ]
        for resource in resources:
            if resource["change"]["after"]:
                self.ensure_namespace(identity(resource, "after")[1])
        return resources

    def apply(self, has_jobs=False):
        with ThreadPoolExecutor(1) as pool:
            applying = pool.submit(self._with_state, "apply", "saved.plan")
            while has_jobs and not applying.done():
                self._collect_garbage()
                time.sleep(1)
            return applying.result()

    def _collect_garbage(self):
        """The provider deletes a Job in the foreground, which waits for a controller."""
        for (kind, namespace, name), item in self.live().items():
            if kind == "Job" and "deletionTimestamp" in item["metadata"]:
                patch = json.dumps({"metadata": {"finalizers": None}})
                kubectl("patch", "job", name, "-n", namespace, "--type=merge", "-p", patch)

    def live(self):
        found = {}
        for namespace in self.namespaces:
            for item in json.loads(kubectl("get", LISTED, "-n", namespace, "-o", "json"))["items"]:
                found[item["kind"], namespace, item["metadata"]["name"]] = item
        return found

    def bind_claims(self, live):
        """Do the volume controller's job: only a bound claim may be resized."""
        for (kind, namespace, name), item in live.items():
            if kind == CLAIM:
                status = {"phase": "Bound", "capacity": item["spec"]["resources"]["requests"]}
                patch = json.dumps({"status": status})
                kubectl("patch", "pvc", name, "-n", namespace,
                        "--subresource=status", "--type=merge", "-p", patch)

    def scrub(self, text):
        """Take out whatever differs from one recording to the next."""
        text = text.replace(self.name, "<namespace>").replace(str(self.folder), "")
        text = " ".join(UUID.sub("<uuid>", text).split())
        return text if len(text) <= 420 else f"{text[:250]} [...] {text[-160:]}"


def identity(resource, when):
    """(kind, namespace, name) of a planned resource, "before" or "after"."""
    values = resource["change"][when]
    if resource["type"] == "kubernetes_manifest":
        kind, metadata = values["manifest"]["kind"], values["manifest"]["metadata"]
    else:
        kind, metadata = kind_of_type(resource["type"]), values["metadata"][0]
    return kind, metadata.get("namespace", "default"), metadata.get("name")


def planned_action(resource):
    actions = resource["change"]["actions"]
    if sorted(actions) == ["create", "delete"]:
        return "replace"
    return actions[0] if actions[0] in ("create", "update", "delete") else None


def differing_paths(before, after, path=()):
    if isinstance(before, dict) and isinstance(after, dict):
        for key in sorted(before.keys() | after.keys()):
            yield from differing_paths(before.get(key), after.get(key), (*path, key))
    elif isinstance(before, list) and isinstance(after, list) and len(before) == len(after):
        for index, pair in enumerate(zip(before, after)):
            yield from differing_paths(*pair, (*path, index))
    elif before != after and (before or after):
        yield path


def show_paths(paths):
    shown = sorted(".".join(map(str, path)) for path in paths)
    return ", ".join(shown[:4]) + (f" and {len(shown) - 4} more" if len(shown) > 4 else "")


def plan_evidence(resource):
    change, address = resource["change"], resource["address"]
    words = f"{address}: {'+'.join(change['actions'])}"
    if "previous_address" in resource:
        words += f" (moved from {resource['previous_address']})"
    if "importing" in change:
        words += " (importing)"
    if "action_reason" in resource:
        words += f" ({resource['action_reason']})"
    if change.get("replace_paths"):
        return f"{words}, forces replacement: {show_paths(change['replace_paths'])}"
    if change["actions"] == ["update"]:
        paths = differing_paths(change["before"], change["after"])
        return f"{words} of {show_paths(p for p in paths if p[0] != 'object')}"
    return words


def error_text(error):
    return f"{error['summary']} {error.get('detail', '')}".strip()


def failed_addresses(error, known):
    """Which instances an error is about. Errors raised early name no instance key."""
    text = error_text(error)
    named = [error["address"]] if error.get("address") else ADDRESS.findall(text)[-1:]
    if named:
        return [a for a in known if a == named[0] or a.startswith(named[0] + "[")] or named
    # A refused move names only the type it was heading for.
    types = re.findall(r'"(kubernetes_\w+)" resource type', text)
    found = [a for a in known if any(f"{name}." in a for name in types)]
    if not found:
        raise RecordingError(f"error names no resource: {text}")
    return found


def head_address(address, head):
    """Where the moved blocks of head send a base address."""
    for match in template_blocks(head, "moved"):
        source, target = (attribute(match.group(0), end) for end in ("from", "to"))
        if source in (address, address.split("[")[0]):
            address = target + address[len(source):]
    return address


def change_entry(address, kind, action, old=None, new=None):
    """One entry of `changes`; old and new are the live object before and after."""
    gone = bool(old) and (not new or new["metadata"]["uid"] != old["metadata"]["uid"])
    rolled = bool(old and new) and (
        old.get("spec", {}).get("template") != new.get("spec", {}).get("template")
    )
    entry = {
        "address": address,
        "kind": kind,
        "action": action,
        "restartsPods": kind in RUNS_PODS and (gone or rolled),
        "destroysData": kind == CLAIM and gone,
    }
    return entry | {"afterDestroy": True} if action == "rejected" and gone else entry


def refused_plan(plan, base_resources, head):
    """A failed plan applies nothing, so only the refused resources are listed."""
    kinds = {head_address(r["address"], head): identity(r, "after")[0] for r in base_resources}
    changes, evidence = {}, []
    for error in plan.errors:
        for address in failed_addresses(error, kinds):
            kind = kinds.get(address) or kind_of_type(re.search(r"kubernetes_\w+", address)[0])
            changes[address] = change_entry(address, kind, "rejected")
            evidence.append(f"{address}: plan failed: {error_text(error)}")
    return {"changes": list(changes.values()), "evidence": sorted(set(evidence))}


def applied_plan(box, plan, before):
    resources = box.read_plan()
    applied = box.apply(has_jobs=any(kind == "Job" for kind, _, _ in before))
    after = box.live()
    addresses = [r["address"] for r in resources]
    errors = {a: error_text(e) for e in applied.errors for a in failed_addresses(e, addresses)}
    started = {m["hook"]["resource"]["addr"] for m in applied.of("apply_start")}
    deleted = {identity(r, "before") for r in resources if planned_action(r) == "delete"}

    result = {"changes": [], "evidence": [], "racy": [], "observations": [], "lost": {}}
    for resource in resources:
        address, action, change = resource["address"], planned_action(resource), resource["change"]
        if change["actions"] != ["no-op"] or "previous_address" in resource or "importing" in change:
            result["evidence"].append(plan_evidence(resource))
        if not action:
            continue
        key = identity(resource, "after" if action == "create" else "before")
        old, new = (None, None) if action == "create" else (before.get(key), after.get(key))
        if action == "create" and key in deleted:
            result["racy"].append(address)
            if address in errors:
                result["lost"][address] = errors[address]
        elif address in errors:
            result["evidence"].append(f"{address}: apply failed: {errors[address]}")
            result["observations"].append(f"{address}: planned as {action}, refused at apply.")
            action = "rejected"
        elif address not in started:
            result["observations"].append(f"{address}: never attempted, as a dependency failed.")
        elif action == "update" and old == new:
            result["observations"].append(
                f"{address}: silent no-op, the apply succeeded but the live object is unchanged."
            )
        result["changes"].append(change_entry(address, key[0], action, old, new))

    if not result["changes"]:
        result["evidence"].append(plan.of("change_summary")[0]["@message"])
    elif applied.ok:
        for address, _, action in box.plan().planned():
            result["observations"].append(f"{address}: the next plan asks for {action} again.")
    result["hasClaims"] = applied.ok and any(kind == CLAIM for kind, _, _ in after)
    return result


def later_plans(box, head):
    found = {}
    for build in LATER_BUILDS:
        box.load(head, build)
        lost = [
            {"address": address, "kind": CLAIM, "action": action, "destroysData": True}
            for address, resource_type, action in box.plan().planned()
            if kind_of_type(resource_type) == CLAIM and action in ("replace", "delete")
        ]
        if lost:
            found[build] = lost
    return found


def stored_values(case):
    """What a push of head to Coder keeps from base: its tfvars lines, or else its defaults."""
    if not any("coder_agent" in m.group(2) for m in template_blocks(case / "base", "resource")):
        return {}
    values = {name: text for name, text in variable_defaults(case / "base").items() if text}
    tfvars = case / "base" / TEMPLATE / "terraform.tfvars"
    if tfvars.exists():
        values |= dict(re.findall(r"^(\w+)\s*= (.*)$", tfvars.read_text(), flags=re.M))
    new = variable_defaults(case / "head")
    # The environment loses to head's own tfvars, as a stored value does.
    return {name: text for name, text in values.items() if name in new and new[name] != text}


def load_head(box, case):
    for name, text in stored_values(case).items():
        box.variables[f"TF_VAR_{name}"] = text.strip('"')
    box.load(case / "head")


def after_stop(case, plugin_dir):
    with Sandbox(plugin_dir) as box:
        for build in ("start", "stop"):
            box.load(case / "base", build)
            if not (box.plan().ok and box.read_plan() and box.apply().ok):
                raise RecordingError(f"base failed to {build}")
        box.bind_claims(box.live())
        before = box.live()
        load_head(box, case)
        plan = box.plan()
        if not plan.ok:
            raise RecordingError("head failed after a stop: " + "; ".join(map(error_text, plan.errors)))
        return sorted(applied_plan(box, plan, before)["changes"], key=lambda change: change["address"])


def run_once(case, plugin_dir, look_ahead=True):
    with Sandbox(plugin_dir) as box:
        box.load(case / "base")
        outcome = box.plan()
        if outcome.ok:
            base_resources = box.read_plan()
            outcome = box.apply()
        if not outcome.ok:
            raise RecordingError("base failed: " + "; ".join(map(error_text, outcome.errors)))
        before = box.live()
        if any(kind == CLAIM for kind, _, _ in before):
            box.bind_claims(before)
            before = box.live()
        # Otherwise a standing diff in base would be blamed on the edit.
        unsettled = box.plan().planned()
        if unsettled:
            raise RecordingError(f"base does not settle: {unsettled}")

        load_head(box, case)
        plan = box.plan()
        if plan.ok:
            result = applied_plan(box, plan, before)
        else:
            result = refused_plan(plan, base_resources, case / "head")
        if result.pop("hasClaims", False) and look_ahead:
            result["laterPlans"] = later_plans(box, case / "head")

        result["assumes"] = list(box.coder.assumptions)
        for name, text in sorted(stored_values(case).items()):
            result["assumes"].append(f"The push keeps the stored value {text} of var.{name}.")
        if box.has_storage_class:
            result["assumes"].append("The claim is bound and its StorageClass allows expansion.")
        result["evidence"] = [box.scrub(line) for line in result["evidence"]]
        result["lost"] = {a: box.scrub(text) for a, text in result.get("lost", {}).items()}
        providers = json.loads(box.terraform("version", "-json").stdout)
        result["recordedWith"] = describe_tools(providers)
        return result


def describe_tools(terraform):
    provider = next(v for k, v in terraform["provider_selections"].items() if "kubernetes" in k)
    server = json.loads(kubectl("get", "--raw", "/version"))["gitVersion"].lstrip("v")
    return (
        f"terraform {terraform['terraform_version']}, "
        f"kubernetes provider {provider}, kube-apiserver {server}"
    )


def run_to_the_end(case, plugin_dir, look_ahead=True):
    """A race may also hang: the delete waits for a name to go that the create has taken again."""
    for _ in range(RACE_RUNS - 1):
        with suppress(subprocess.TimeoutExpired):
            return run_once(case, plugin_dir, look_ahead)
    return run_once(case, plugin_dir, look_ahead)


def record(case, plugin_dir):
    result = run_to_the_end(case, plugin_dir)
    if result.get("racy"):
        runs = [result] + [run_to_the_end(case, plugin_dir, False) for _ in range(RACE_RUNS - 1)]
        for address in result["racy"]:
            failures = [r["lost"][address] for r in runs if address in r["lost"]]
            result["observations"].append(
                f"{address}: its create races the delete of the same object and failed in "
                f"{len(failures)} of {RACE_RUNS} runs" + (f": {failures[0]}" if failures else ".")
            )
    expected = {
        "summary": (case / "summary.txt").read_text().strip(),
        "recordedWith": result["recordedWith"],
        "changes": sorted(result["changes"], key=lambda change: change["address"]),
        "evidence": " | ".join(result["evidence"]),
    }
    if (case / "stops-first.txt").exists():
        result["afterStop"] = after_stop(case, plugin_dir)
    optional = ("racy", "laterPlans", "afterStop", "observations", "assumes")
    return expected | {key: result[key] for key in optional if result.get(key)}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="CASE", help="default: every case")
    parser.add_argument("--plugin-dir", type=Path, required=True, help="local provider mirror")
    parser.add_argument("--cases", type=Path, default=CASES)
    parser.add_argument("--check", action="store_true", help="compare the answers, write nothing")
    args = parser.parse_args()
    if not os.environ.get("KUBECONFIG"):
        parser.error("set KUBECONFIG to a throwaway API server")

    failures = 0
    for name in args.names or sorted(p.name for p in args.cases.iterdir() if p.is_dir()):
        target = args.cases / name / "expected.json"
        try:
            expected = record(target.parent, args.plugin_dir.resolve())
        except (RecordingError, subprocess.TimeoutExpired, OSError) as error:
            failures += 1
            print(f"FAILED  {name}: {error}", flush=True)
            continue
        if args.check:
            stored = json.loads(target.read_text()) if target.exists() else {}
            same = all(stored.get(k) == expected.get(k) for k in ("changes", "racy", "laterPlans"))
            failures += not same
            print(f"{'same   ' if same else 'DIFFERS'} {name}", flush=True)
        else:
            target.write_text(json.dumps(expected, indent=2) + "\n")
            actions = ", ".join(c["action"] for c in expected["changes"]) or "no change"
            print(f"wrote   {name}: {actions}", flush=True)
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
