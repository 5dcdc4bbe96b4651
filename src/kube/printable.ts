/**
 * The fields whose values a report may print. The value of any other field is masked, whatever it is called and
 * whatever it looks like. This list is the only place that decides it.
 */
import { isObject, type Json, type JsonObject, type Path } from "../core/json.ts";
import { MASK, withoutLogins } from "../core/mask.ts";
import { memoized } from "../core/memo.ts";
import { showText } from "../core/symbolic.ts";
import { holdsStrays, type LabelEntry, mayBeStray } from "./stray-labels.ts";
import { asText, entriesOf } from "./values.ts";

/** Printable wherever they stand. Case, underscores and a final `s` do not count, so Terraform's spellings match too. */
const FIELDS = `
  apiVersion apiGroup apiGroups kind namespace namespaces generateName finalizers
  image imageName imagePullPolicy newName newTag digest appVersion kubeVersion chart targetRevision repoURL
  serviceName serviceAccountName storageClass storageClassName ingressClassName runtimeClassName priorityClassName
  schedulerName nodeName volumeName claimName secretName containerName className gatewayClassName controllerName
  volumeAttributesClassName sectionName releaseName targetNamespace namePrefix nameSuffix nameOverride
  fullnameOverride externalName hostname hostnames subdomain topologyKey provisioner
  mountPath subPath subPathExpr devicePath workingDir mountPropagation fieldPath pathType defaultMode fsType
  port containerPort targetPort nodePort hostPort endPort healthCheckNodePort protocol appProtocol
  clusterIP clusterIPs loadBalancerIP loadBalancerClass loadBalancerSourceRanges ipFamilies ipFamilyPolicy cidr
  sessionAffinity externalTrafficPolicy internalTrafficPolicy policyTypes
  replicas replicaCount minReplicas maxReplicas instances minAvailable maxUnavailable maxSurge partition maxSkew
  parallelism completions backoffLimit revisionHistoryLimit successfulJobsHistoryLimit failedJobsHistoryLimit
  averageUtilization averageValue weight priority size sizeLimit medium accessMode accessModes volumeMode
  minReadySeconds progressDeadlineSeconds activeDeadlineSeconds startingDeadlineSeconds ttlSecondsAfterFinished
  terminationGracePeriodSeconds initialDelaySeconds periodSeconds timeoutSeconds tolerationSeconds
  successThreshold failureThreshold schedule timeZone interval retryInterval timeout
  restartPolicy dnsPolicy concurrencyPolicy podManagementPolicy completionMode preemptionPolicy failurePolicy
  reclaimPolicy persistentVolumeReclaimPolicy volumeBindingMode whenDeleted whenScaled whenUnsatisfiable
  terminationMessagePolicy terminationMessagePath runAsUser runAsGroup fsGroup fsGroupChangePolicy supplementalGroups
  verbs resourceNames storedVersions matchLabelKeys labelSelector
`;

/** Printable only as a child of the first name. `*` is any key of that map. */
const CHILDREN = `
  labels.* matchLabels.* selector.* nodeSelector.* podLabels.* commonLabels.* pairs.* matchLabel.*
  capacity.* hard.* overhead.*
  matchExpressions.key,operator,values matchFields.key,operator,values tolerations.key,operator,value,effect
  metadata.name,namespace,generateName,finalizers containers.name initContainers.name ephemeralContainers.name env.name envFrom.prefix
  volumes.name volumeMounts.name volumeDevices.name ports.name,number imagePullSecrets.name
  configMap.name secret.name configMapRef.name secretRef.name configMapKeyRef.name,key secretKeyRef.name,key
  items.key,path,mode hostPath.path,type nfs.path,server local.path csi.driver,volumeHandle httpGet.path,scheme
  dataSource.name dataSourceRef.name claimRef.name scaleTargetRef.name targetRef.name roleRef.name subjects.name
  service.name,type backendRefs.name parentRefs.name sourceRef.name chartRef.name issuerRef.name dependsOn.name
  rules.host,resources tls.hosts paths.path path.type,value listeners.name ipBlock.except webhooks.name
  capabilities.add,drop seccompProfile.type appArmorProfile.type strategy.type updateStrategy.type
  resource.name metrics.type target.name,type spec.type,version,path,url,group,scope
  names.plural,singular,shortNames,listKind versions.name
  image.repository,registry,tag,pullPolicy images.name ref.tag,branch,semver,commit source.path destination.name
  dependencies.name,version,repository,alias,condition helmCharts.name,version,repo
  secretGenerator.name,behavior,envs,files configMapGenerator.name,behavior,envs,files patches.path
  module.source,version required_providers.* terraform.required_version helm_release.name,version,repository set.name
  coder_agent.os,arch,dir coder_env.name coder_app.slug,display_name coder_parameter.name,display_name,type,form_type
  coder_workspace_preset.name option.name,value validation.min,max,monotonic,error_message
  precondition.error_message postcondition.error_message
`;

/** People choose the keys of these maps, or a slip moves such keys here, so a key that is spelt like a listed field is not that field. */
const FREE_MAPS = "metadata data stringData binaryData annotations parameters volumeAttributes options env substitute";

/** One wrong indent can put a Secret's values under any field near them, even its labels. */
const OF_A_SECRET = "apiVersion kind type metadata.name metadata.generateName metadata.namespace";

/** The keys of `requests` and `limits` whose values are printable. A comment is `#`. */
const RESOURCE = /^(?:cpu|memory|storage|ephemeral-storage|hugepages-.+|.+\/.+|type|#)$/;

const MOST_ITEMS_SHOWN = 20;

const wordsOf = (list: string): string[] => list.trim().split(/\s+/);
const spelling = (name: string): string => name.toLowerCase().replaceAll("_", "").replace(/s$/, "");
const pairsOf = (entry: string): string[] => {
  const [parent = "", children = ""] = entry.split(".");
  return children.split(",").map((child) => `${spelling(parent)}.${spelling(child)}`);
};

const fields = new Set(wordsOf(FIELDS).map(spelling));
const children = new Set(wordsOf(CHILDREN).flatMap(pairsOf));
const freeMaps = new Set(wordsOf(FREE_MAPS).map(spelling));
const ofASecret = new Set(wordsOf(OF_A_SECRET));

/** Whether the single value at `path` may be printed. `kind` is that of the object, or empty where there is none. */
export function isPrintable(kind: string, path: Path): boolean {
  const keys = path.filter((step) => typeof step === "string");
  if (kind === "Secret") return ofASecret.has(keys.join("."));
  if (kind === "ConfigMap" && keys.length === 1) return ofASecret.has(keys.join());
  // Its items are maps. A bare one belongs to the list below, such as `args`, whose key was lost.
  if (keys.at(-1) === "ports") return false;
  const [key = "", parent = ""] = [keys.at(-1), keys.at(-2)].map((name) => name && spelling(name));
  // A line that is indented too far lands among the resources above it.
  if (/^(?:request|limit)$/.test(parent)) return RESOURCE.test(key);
  // A webhook's address is its secret.
  if (`${parent}.${key}` === "spec.url" && !/^$|Repository$/.test(kind)) return false;
  if (children.has(`${parent}.${key}`) || children.has(`${parent}.*`)) return true;
  return fields.has(key) && !freeMaps.has(parent);
}

/** A field of a YAML object as a report may print it. `holder` is the map or list that it is in. */
export function printableValue(kind: string, path: Path, value: Json, holder: Json | undefined): string {
  if (typeof value === "boolean" || value === null) return String(value);
  if (typeof value !== "object") {
    const text = showText(asText(value));
    const isStray = mayBeStray(path) && isObject(holder) && isMixedUp(holder);
    return isPrintable(kind, path) && !isStray ? withoutLogins(ownPart(path, text)) : referencesIn(text);
  }
  const entries: [string | number, Json][] = isObject(value) ? entriesOf(value) : [...value.entries()];
  const items = entries.slice(0, MOST_ITEMS_SHOWN).map(([key, item]) => {
    const shown = printableValue(kind, [...path, key], item, value);
    return typeof key === "string" ? `${printableKey(key, path.at(-1))}: ${shown}` : shown;
  });
  const text = [...items, ...(entries.length > MOST_ITEMS_SHOWN ? ["…"] : [])].join(", ");
  return isObject(value) ? `{${text}}` : `[${text}]`;
}

const isMixedUp = memoized((labels: JsonObject): boolean =>
  holdsStrays(
    entriesOf(labels).flatMap(([key, value]): LabelEntry[] => {
      if (value === null) return [[key, undefined]];
      return typeof value === "object" ? [] : [[key, showText(asText(value))]];
    }),
  ),
);

/** YAML folds a line that is indented too far into the value above it, so what follows a space may be anything. */
function ownPart(path: Path, text: string): string {
  const cut = assignedFrom(path, text);
  if (cut !== undefined) return text.slice(0, cut) + MASK;
  const isCron = path.at(-1) === "schedule" && /^[\w*/,?@ -]*$/.test(text);
  return isCron ? text : text.replace(/(?<=\S\s)\s*\S.*/s, MASK);
}

/** Where the value starts in a name that is written as for a shell or Docker Compose: `name: TOKEN=value`. */
export function assignedFrom(path: Path, text: string): number | undefined {
  return path.at(-1) === "name" ? /^[\w.-]+=(?=.)/.exec(text)?.[0].length : undefined;
}

/** A text with all of it masked except plain references: `***${var.host}***`. */
export function referencesIn(text: string): string {
  return text
    .split(/(\$\{[\w.]+\})/)
    .map((part, index) => (index % 2 === 1 || part === "" ? part : MASK))
    .join("");
}

/**
 * Keys are printed, but a missing space or a stray line makes `password:value` one key, and each further line of a
 * value in an env file becomes a key of its own.
 */
export function printableKey(key: string, parent?: Path[number]): string {
  if (key.includes("\uFDD0")) return showText(key);
  const isEncoded = /^[A-Za-z\d+/]{32,}$/.test(key) && [/[a-z]/, /[A-Z]/, /\d/].every((each) => each.test(key));
  const isStrayLine =
    /^(?:data|stringData)$/.test(String(parent)) && !/^[\w.-]*$|^[\w./ -]+\.[a-z]+$|^[\w.-]+[:=]/.test(key);
  return isEncoded || isStrayLine ? MASK : key.replace(/(?<=[:=]|\S\s).+/s, MASK);
}

/** The name of a symbol from a field that is not printable: without its literal text or its default. */
export function printableSymbol(name: string): string {
  return name.replace(/(?<=^\w+)[:=/%#^,-].*/s, "").replace(/".*"/s, `"${MASK}"`);
}
