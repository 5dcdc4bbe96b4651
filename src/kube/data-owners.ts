import type { JsonObject } from "../core/json.ts";
import { groupOf, kindOf } from "./manifest.ts";

const CLAIMS = "its volume claims";

/** Custom resources whose operator may delete data along with them, in its default or a common configuration. */
const OWNERS: readonly (readonly [group: string, kinds: string, data: string])[] = [
  ["postgresql.cnpg.io", "Cluster", CLAIMS],
  ["acid.zalan.do", "postgresql", CLAIMS],
  ["postgres-operator.crunchydata.com", "PostgresCluster", CLAIMS],
  ["pgv2.percona.com", "PerconaPGCluster", CLAIMS],
  ["pxc.percona.com", "PerconaXtraDBCluster", CLAIMS],
  ["psmdb.percona.com", "PerconaServerMongoDB", CLAIMS],
  ["k8s.mariadb.com", "Database", "its database"],
  ["moco.cybozu.com", "MySQLCluster", CLAIMS],
  ["kafka.strimzi.io", "Kafka KafkaNodePool", CLAIMS],
  ["kafka.strimzi.io", "KafkaTopic", "its topic, with every message"],
  ["rabbitmq.com", "RabbitmqCluster", CLAIMS],
  ["rabbitmq.com", "Queue Vhost", "its messages"],
  ["elasticsearch.k8s.elastic.co", "Elasticsearch", CLAIMS],
  ["clickhouse.altinity.com", "ClickHouseInstallation", CLAIMS],
  ["cassandra.datastax.com", "CassandraDatacenter", CLAIMS],
  ["k8ssandra.io", "K8ssandraCluster", CLAIMS],
  ["redis.redis.opstreelabs.in", "Redis RedisCluster RedisReplication", CLAIMS],
  ["databases.spotahome.com", "RedisFailover", CLAIMS],
  ["ceph.rook.io", "CephCluster CephBlockPool CephFilesystem CephObjectStore", "its pools"],
  ["objectbucket.io", "ObjectBucketClaim", "its bucket"],
  ["longhorn.io", "Volume", "its replicas"],
  ["kubevirt.io", "VirtualMachine", "the disks of its `dataVolumeTemplates`"],
  ["cdi.kubevirt.io", "DataVolume", "its volume claim"],
  ["snapshot.storage.k8s.io", "VolumeSnapshot", "its snapshot"],
  ["agents.x-k8s.io", "Sandbox", CLAIMS],
  ["extensions.agents.x-k8s.io", "SandboxClaim", "its Sandbox, with that one's volume claims"],
  ["kubeflow.org", "Profile", "its Namespace, with all that it holds"],
];

/** What goes with the object, as the end of a sentence. Undefined for a kind that is not known to own data. */
export function dataOwnedBy(manifest: JsonObject): string | undefined {
  const [group, kind] = [groupOf(manifest), kindOf(manifest)];
  return OWNERS.find(([each, kinds]) => each === group && kinds.split(" ").includes(kind))?.[2];
}

/** Whether its operator runs pods for it, on claims that the operator makes. */
export function isRunByOperator(manifest: JsonObject): boolean {
  return dataOwnedBy(manifest) === CLAIMS;
}
