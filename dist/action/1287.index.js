"use strict";
exports.id = 1287;
exports.ids = [1287];
exports.modules = {

/***/ 1287:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ api_table_exports),
/* harmony export */   t: () => (/* binding */ API_TABLE)
/* harmony export */ });
/* harmony import */ var _rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(554);

// src/kube/generated/api-table.ts
var api_table_exports = (0,_rolldown_runtime_js__WEBPACK_IMPORTED_MODULE_0__.t)({ API_TABLE: () => API_TABLE });
const API_TABLE = {
	version: "1.34.3",
	served: {
		v1: {
			Binding: { definition: "core.v1.Binding" },
			ConfigMap: { definition: "core.v1.ConfigMap" },
			Endpoints: { definition: "core.v1.Endpoints" },
			Event: { definition: "core.v1.Event" },
			LimitRange: { definition: "core.v1.LimitRange" },
			Namespace: {
				definition: "core.v1.Namespace",
				clusterScoped: true
			},
			Node: {
				definition: "core.v1.Node",
				clusterScoped: true
			},
			PersistentVolumeClaim: { definition: "core.v1.PersistentVolumeClaim" },
			PersistentVolume: {
				definition: "core.v1.PersistentVolume",
				clusterScoped: true
			},
			Pod: { definition: "core.v1.Pod" },
			PodTemplate: { definition: "core.v1.PodTemplate" },
			ReplicationController: { definition: "core.v1.ReplicationController" },
			ResourceQuota: { definition: "core.v1.ResourceQuota" },
			Secret: { definition: "core.v1.Secret" },
			ServiceAccount: { definition: "core.v1.ServiceAccount" },
			Service: { definition: "core.v1.Service" }
		},
		"admissionregistration.k8s.io/v1": {
			MutatingWebhookConfiguration: {
				definition: "admissionregistration.v1.MutatingWebhookConfiguration",
				clusterScoped: true
			},
			ValidatingAdmissionPolicy: {
				definition: "admissionregistration.v1.ValidatingAdmissionPolicy",
				clusterScoped: true
			},
			ValidatingAdmissionPolicyBinding: {
				definition: "admissionregistration.v1.ValidatingAdmissionPolicyBinding",
				clusterScoped: true
			},
			ValidatingWebhookConfiguration: {
				definition: "admissionregistration.v1.ValidatingWebhookConfiguration",
				clusterScoped: true
			}
		},
		"apiextensions.k8s.io/v1": { CustomResourceDefinition: {
			definition: "apiextensions.v1.CustomResourceDefinition",
			clusterScoped: true
		} },
		"apiregistration.k8s.io/v1": { APIService: {
			definition: "apiregistration.v1.APIService",
			clusterScoped: true
		} },
		"apps/v1": {
			ControllerRevision: { definition: "apps.v1.ControllerRevision" },
			DaemonSet: { definition: "apps.v1.DaemonSet" },
			Deployment: { definition: "apps.v1.Deployment" },
			ReplicaSet: { definition: "apps.v1.ReplicaSet" },
			StatefulSet: { definition: "apps.v1.StatefulSet" }
		},
		"authentication.k8s.io/v1": {
			SelfSubjectReview: {
				definition: "authentication.v1.SelfSubjectReview",
				clusterScoped: true
			},
			TokenReview: {
				definition: "authentication.v1.TokenReview",
				clusterScoped: true
			}
		},
		"authorization.k8s.io/v1": {
			LocalSubjectAccessReview: { definition: "authorization.v1.LocalSubjectAccessReview" },
			SelfSubjectAccessReview: {
				definition: "authorization.v1.SelfSubjectAccessReview",
				clusterScoped: true
			},
			SelfSubjectRulesReview: {
				definition: "authorization.v1.SelfSubjectRulesReview",
				clusterScoped: true
			},
			SubjectAccessReview: {
				definition: "authorization.v1.SubjectAccessReview",
				clusterScoped: true
			}
		},
		"autoscaling/v1": { HorizontalPodAutoscaler: { definition: "autoscaling.v1.HorizontalPodAutoscaler" } },
		"autoscaling/v2": { HorizontalPodAutoscaler: { definition: "autoscaling.v2.HorizontalPodAutoscaler" } },
		"batch/v1": {
			CronJob: { definition: "batch.v1.CronJob" },
			Job: { definition: "batch.v1.Job" }
		},
		"certificates.k8s.io/v1": { CertificateSigningRequest: {
			definition: "certificates.v1.CertificateSigningRequest",
			clusterScoped: true
		} },
		"coordination.k8s.io/v1": { Lease: { definition: "coordination.v1.Lease" } },
		"discovery.k8s.io/v1": { EndpointSlice: { definition: "discovery.v1.EndpointSlice" } },
		"events.k8s.io/v1": { Event: { definition: "events.v1.Event" } },
		"flowcontrol.apiserver.k8s.io/v1": {
			FlowSchema: {
				definition: "flowcontrol.v1.FlowSchema",
				clusterScoped: true
			},
			PriorityLevelConfiguration: {
				definition: "flowcontrol.v1.PriorityLevelConfiguration",
				clusterScoped: true
			}
		},
		"networking.k8s.io/v1": {
			IngressClass: {
				definition: "networking.v1.IngressClass",
				clusterScoped: true
			},
			Ingress: { definition: "networking.v1.Ingress" },
			IPAddress: {
				definition: "networking.v1.IPAddress",
				clusterScoped: true
			},
			NetworkPolicy: { definition: "networking.v1.NetworkPolicy" },
			ServiceCIDR: {
				definition: "networking.v1.ServiceCIDR",
				clusterScoped: true
			}
		},
		"node.k8s.io/v1": { RuntimeClass: {
			definition: "node.v1.RuntimeClass",
			clusterScoped: true
		} },
		"policy/v1": { PodDisruptionBudget: { definition: "policy.v1.PodDisruptionBudget" } },
		"rbac.authorization.k8s.io/v1": {
			ClusterRoleBinding: {
				definition: "rbac.v1.ClusterRoleBinding",
				clusterScoped: true
			},
			ClusterRole: {
				definition: "rbac.v1.ClusterRole",
				clusterScoped: true
			},
			RoleBinding: { definition: "rbac.v1.RoleBinding" },
			Role: { definition: "rbac.v1.Role" }
		},
		"resource.k8s.io/v1": {
			DeviceClass: {
				definition: "resource.v1.DeviceClass",
				clusterScoped: true
			},
			ResourceClaim: { definition: "resource.v1.ResourceClaim" },
			ResourceClaimTemplate: { definition: "resource.v1.ResourceClaimTemplate" },
			ResourceSlice: {
				definition: "resource.v1.ResourceSlice",
				clusterScoped: true
			}
		},
		"scheduling.k8s.io/v1": { PriorityClass: {
			definition: "scheduling.v1.PriorityClass",
			clusterScoped: true
		} },
		"storage.k8s.io/v1": {
			CSIDriver: {
				definition: "storage.v1.CSIDriver",
				clusterScoped: true
			},
			CSINode: {
				definition: "storage.v1.CSINode",
				clusterScoped: true
			},
			CSIStorageCapacity: { definition: "storage.v1.CSIStorageCapacity" },
			StorageClass: {
				definition: "storage.v1.StorageClass",
				clusterScoped: true
			},
			VolumeAttachment: {
				definition: "storage.v1.VolumeAttachment",
				clusterScoped: true
			},
			VolumeAttributesClass: {
				definition: "storage.v1.VolumeAttributesClass",
				clusterScoped: true
			}
		}
	},
	definitions: {
		"admissionregistration.v1.AuditAnnotation": {
			key: {
				type: "string",
				required: true
			},
			valueExpression: {
				type: "string",
				required: true
			}
		},
		"admissionregistration.v1.MatchCondition": {
			expression: {
				type: "string",
				required: true
			},
			name: {
				type: "string",
				required: true
			}
		},
		"admissionregistration.v1.MatchResources": {
			excludeResourceRules: {
				type: "admissionregistration.v1.NamedRuleWithOperations",
				in: "list"
			},
			matchPolicy: {
				type: "string",
				choices: ["Equivalent", "Exact"]
			},
			namespaceSelector: {
				type: "meta.v1.LabelSelector",
				atomic: true
			},
			objectSelector: {
				type: "meta.v1.LabelSelector",
				atomic: true
			},
			resourceRules: {
				type: "admissionregistration.v1.NamedRuleWithOperations",
				in: "list"
			}
		},
		"admissionregistration.v1.MutatingWebhook": {
			admissionReviewVersions: {
				type: "string",
				in: "list",
				required: true
			},
			clientConfig: {
				type: "admissionregistration.v1.WebhookClientConfig",
				required: true,
				default: {}
			},
			failurePolicy: {
				type: "string",
				choices: ["Fail", "Ignore"]
			},
			matchConditions: {
				type: "admissionregistration.v1.MatchCondition",
				in: "list",
				mergeKey: "name",
				listKeys: ["name"]
			},
			matchPolicy: {
				type: "string",
				choices: ["Equivalent", "Exact"]
			},
			name: {
				type: "string",
				required: true
			},
			namespaceSelector: {
				type: "meta.v1.LabelSelector",
				atomic: true
			},
			objectSelector: {
				type: "meta.v1.LabelSelector",
				atomic: true
			},
			reinvocationPolicy: { type: "string" },
			rules: {
				type: "admissionregistration.v1.RuleWithOperations",
				in: "list"
			},
			sideEffects: {
				type: "string",
				required: true,
				choices: [
					"None",
					"NoneOnDryRun",
					"Some",
					"Unknown"
				]
			},
			timeoutSeconds: { type: "int32" }
		},
		"admissionregistration.v1.MutatingWebhookConfiguration": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			webhooks: {
				type: "admissionregistration.v1.MutatingWebhook",
				in: "list",
				mergeKey: "name",
				listKeys: ["name"]
			}
		},
		"admissionregistration.v1.NamedRuleWithOperations": {
			apiGroups: {
				type: "string",
				in: "list"
			},
			apiVersions: {
				type: "string",
				in: "list"
			},
			operations: {
				type: "string",
				in: "list",
				choices: [
					"*",
					"CONNECT",
					"CREATE",
					"DELETE",
					"UPDATE"
				]
			},
			resourceNames: {
				type: "string",
				in: "list"
			},
			resources: {
				type: "string",
				in: "list"
			},
			scope: { type: "string" }
		},
		"admissionregistration.v1.ParamKind": {
			apiVersion: { type: "string" },
			kind: { type: "string" }
		},
		"admissionregistration.v1.ParamRef": {
			name: { type: "string" },
			namespace: { type: "string" },
			parameterNotFoundAction: { type: "string" },
			selector: {
				type: "meta.v1.LabelSelector",
				atomic: true
			}
		},
		"admissionregistration.v1.RuleWithOperations": {
			apiGroups: {
				type: "string",
				in: "list"
			},
			apiVersions: {
				type: "string",
				in: "list"
			},
			operations: {
				type: "string",
				in: "list",
				choices: [
					"*",
					"CONNECT",
					"CREATE",
					"DELETE",
					"UPDATE"
				]
			},
			resources: {
				type: "string",
				in: "list"
			},
			scope: { type: "string" }
		},
		"admissionregistration.v1.ServiceReference": {
			name: {
				type: "string",
				required: true
			},
			namespace: {
				type: "string",
				required: true
			},
			path: { type: "string" },
			port: { type: "int32" }
		},
		"admissionregistration.v1.ValidatingAdmissionPolicy": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "admissionregistration.v1.ValidatingAdmissionPolicySpec",
				default: {}
			},
			status: { type: "any" }
		},
		"admissionregistration.v1.ValidatingAdmissionPolicyBinding": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "admissionregistration.v1.ValidatingAdmissionPolicyBindingSpec",
				default: {}
			}
		},
		"admissionregistration.v1.ValidatingAdmissionPolicyBindingSpec": {
			matchResources: {
				type: "admissionregistration.v1.MatchResources",
				atomic: true
			},
			paramRef: {
				type: "admissionregistration.v1.ParamRef",
				atomic: true
			},
			policyName: { type: "string" },
			validationActions: {
				type: "string",
				in: "list",
				choices: [
					"Audit",
					"Deny",
					"Warn"
				],
				listKeys: []
			}
		},
		"admissionregistration.v1.ValidatingAdmissionPolicySpec": {
			auditAnnotations: {
				type: "admissionregistration.v1.AuditAnnotation",
				in: "list"
			},
			failurePolicy: {
				type: "string",
				choices: ["Fail", "Ignore"]
			},
			matchConditions: {
				type: "admissionregistration.v1.MatchCondition",
				in: "list",
				mergeKey: "name",
				listKeys: ["name"]
			},
			matchConstraints: {
				type: "admissionregistration.v1.MatchResources",
				atomic: true
			},
			paramKind: {
				type: "admissionregistration.v1.ParamKind",
				atomic: true
			},
			validations: {
				type: "admissionregistration.v1.Validation",
				in: "list"
			},
			variables: {
				type: "admissionregistration.v1.Variable",
				in: "list",
				mergeKey: "name",
				listKeys: ["name"]
			}
		},
		"admissionregistration.v1.ValidatingWebhook": {
			admissionReviewVersions: {
				type: "string",
				in: "list",
				required: true
			},
			clientConfig: {
				type: "admissionregistration.v1.WebhookClientConfig",
				required: true,
				default: {}
			},
			failurePolicy: {
				type: "string",
				choices: ["Fail", "Ignore"]
			},
			matchConditions: {
				type: "admissionregistration.v1.MatchCondition",
				in: "list",
				mergeKey: "name",
				listKeys: ["name"]
			},
			matchPolicy: {
				type: "string",
				choices: ["Equivalent", "Exact"]
			},
			name: {
				type: "string",
				required: true
			},
			namespaceSelector: {
				type: "meta.v1.LabelSelector",
				atomic: true
			},
			objectSelector: {
				type: "meta.v1.LabelSelector",
				atomic: true
			},
			rules: {
				type: "admissionregistration.v1.RuleWithOperations",
				in: "list"
			},
			sideEffects: {
				type: "string",
				required: true,
				choices: [
					"None",
					"NoneOnDryRun",
					"Some",
					"Unknown"
				]
			},
			timeoutSeconds: { type: "int32" }
		},
		"admissionregistration.v1.ValidatingWebhookConfiguration": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			webhooks: {
				type: "admissionregistration.v1.ValidatingWebhook",
				in: "list",
				mergeKey: "name",
				listKeys: ["name"]
			}
		},
		"admissionregistration.v1.Validation": {
			expression: {
				type: "string",
				required: true
			},
			message: { type: "string" },
			messageExpression: { type: "string" },
			reason: { type: "string" }
		},
		"admissionregistration.v1.Variable": {
			expression: {
				type: "string",
				required: true
			},
			name: {
				type: "string",
				required: true
			}
		},
		"admissionregistration.v1.WebhookClientConfig": {
			caBundle: { type: "bytes" },
			service: { type: "admissionregistration.v1.ServiceReference" },
			url: { type: "string" }
		},
		"apiextensions.v1.CustomResourceColumnDefinition": {
			description: { type: "string" },
			format: { type: "string" },
			jsonPath: {
				type: "string",
				required: true
			},
			name: {
				type: "string",
				required: true
			},
			priority: { type: "int32" },
			type: {
				type: "string",
				required: true
			}
		},
		"apiextensions.v1.CustomResourceConversion": {
			strategy: {
				type: "string",
				required: true
			},
			webhook: { type: "apiextensions.v1.WebhookConversion" }
		},
		"apiextensions.v1.CustomResourceDefinition": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "apiextensions.v1.CustomResourceDefinitionSpec",
				required: true,
				default: {}
			},
			status: { type: "any" }
		},
		"apiextensions.v1.CustomResourceDefinitionNames": {
			categories: {
				type: "string",
				in: "list"
			},
			kind: {
				type: "string",
				required: true
			},
			listKind: { type: "string" },
			plural: {
				type: "string",
				required: true
			},
			shortNames: {
				type: "string",
				in: "list"
			},
			singular: { type: "string" }
		},
		"apiextensions.v1.CustomResourceDefinitionSpec": {
			conversion: { type: "apiextensions.v1.CustomResourceConversion" },
			group: {
				type: "string",
				required: true
			},
			names: {
				type: "apiextensions.v1.CustomResourceDefinitionNames",
				required: true,
				default: {}
			},
			preserveUnknownFields: { type: "boolean" },
			scope: {
				type: "string",
				required: true
			},
			versions: {
				type: "apiextensions.v1.CustomResourceDefinitionVersion",
				in: "list",
				required: true
			}
		},
		"apiextensions.v1.CustomResourceDefinitionVersion": {
			additionalPrinterColumns: {
				type: "apiextensions.v1.CustomResourceColumnDefinition",
				in: "list"
			},
			deprecated: { type: "boolean" },
			deprecationWarning: { type: "string" },
			name: {
				type: "string",
				required: true
			},
			schema: { type: "apiextensions.v1.CustomResourceValidation" },
			selectableFields: {
				type: "apiextensions.v1.SelectableField",
				in: "list"
			},
			served: {
				type: "boolean",
				required: true
			},
			storage: {
				type: "boolean",
				required: true
			},
			subresources: { type: "apiextensions.v1.CustomResourceSubresources" }
		},
		"apiextensions.v1.CustomResourceSubresourceScale": {
			labelSelectorPath: { type: "string" },
			specReplicasPath: {
				type: "string",
				required: true
			},
			statusReplicasPath: {
				type: "string",
				required: true
			}
		},
		"apiextensions.v1.CustomResourceSubresources": {
			scale: { type: "apiextensions.v1.CustomResourceSubresourceScale" },
			status: { type: "any" }
		},
		"apiextensions.v1.CustomResourceValidation": { openAPIV3Schema: { type: "apiextensions.v1.JSONSchemaProps" } },
		"apiextensions.v1.ExternalDocumentation": {
			description: { type: "string" },
			url: { type: "string" }
		},
		"apiextensions.v1.JSONSchemaProps": {
			"$ref": { type: "string" },
			"$schema": { type: "string" },
			additionalItems: { type: "any" },
			additionalProperties: { type: "any" },
			allOf: {
				type: "apiextensions.v1.JSONSchemaProps",
				in: "list"
			},
			anyOf: {
				type: "apiextensions.v1.JSONSchemaProps",
				in: "list"
			},
			default: { type: "any" },
			definitions: {
				type: "apiextensions.v1.JSONSchemaProps",
				in: "map"
			},
			dependencies: {
				type: "any",
				in: "map"
			},
			description: { type: "string" },
			enum: {
				type: "any",
				in: "list"
			},
			example: { type: "any" },
			exclusiveMaximum: { type: "boolean" },
			exclusiveMinimum: { type: "boolean" },
			externalDocs: { type: "apiextensions.v1.ExternalDocumentation" },
			format: { type: "string" },
			id: { type: "string" },
			items: { type: "any" },
			maxItems: { type: "int64" },
			maxLength: { type: "int64" },
			maxProperties: { type: "int64" },
			maximum: { type: "number" },
			minItems: { type: "int64" },
			minLength: { type: "int64" },
			minProperties: { type: "int64" },
			minimum: { type: "number" },
			multipleOf: { type: "number" },
			not: { type: "apiextensions.v1.JSONSchemaProps" },
			nullable: { type: "boolean" },
			oneOf: {
				type: "apiextensions.v1.JSONSchemaProps",
				in: "list"
			},
			pattern: { type: "string" },
			patternProperties: {
				type: "apiextensions.v1.JSONSchemaProps",
				in: "map"
			},
			properties: {
				type: "apiextensions.v1.JSONSchemaProps",
				in: "map"
			},
			required: {
				type: "string",
				in: "list"
			},
			title: { type: "string" },
			type: { type: "string" },
			uniqueItems: { type: "boolean" },
			"x-kubernetes-embedded-resource": { type: "boolean" },
			"x-kubernetes-int-or-string": { type: "boolean" },
			"x-kubernetes-list-map-keys": {
				type: "string",
				in: "list"
			},
			"x-kubernetes-list-type": { type: "string" },
			"x-kubernetes-map-type": { type: "string" },
			"x-kubernetes-preserve-unknown-fields": { type: "boolean" },
			"x-kubernetes-validations": {
				type: "apiextensions.v1.ValidationRule",
				in: "list",
				mergeKey: "rule",
				listKeys: ["rule"]
			}
		},
		"apiextensions.v1.SelectableField": { jsonPath: {
			type: "string",
			required: true
		} },
		"apiextensions.v1.ServiceReference": {
			name: {
				type: "string",
				required: true
			},
			namespace: {
				type: "string",
				required: true
			},
			path: { type: "string" },
			port: { type: "int32" }
		},
		"apiextensions.v1.ValidationRule": {
			fieldPath: { type: "string" },
			message: { type: "string" },
			messageExpression: { type: "string" },
			optionalOldSelf: { type: "boolean" },
			reason: {
				type: "string",
				choices: [
					"FieldValueDuplicate",
					"FieldValueForbidden",
					"FieldValueInvalid",
					"FieldValueRequired"
				]
			},
			rule: {
				type: "string",
				required: true
			}
		},
		"apiextensions.v1.WebhookClientConfig": {
			caBundle: { type: "bytes" },
			service: { type: "apiextensions.v1.ServiceReference" },
			url: { type: "string" }
		},
		"apiextensions.v1.WebhookConversion": {
			clientConfig: { type: "apiextensions.v1.WebhookClientConfig" },
			conversionReviewVersions: {
				type: "string",
				in: "list",
				required: true
			}
		},
		"apiregistration.v1.APIService": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "apiregistration.v1.APIServiceSpec",
				default: {}
			},
			status: { type: "any" }
		},
		"apiregistration.v1.APIServiceSpec": {
			caBundle: { type: "bytes" },
			group: { type: "string" },
			groupPriorityMinimum: {
				type: "int32",
				required: true
			},
			insecureSkipTLSVerify: { type: "boolean" },
			service: { type: "apiregistration.v1.ServiceReference" },
			version: { type: "string" },
			versionPriority: {
				type: "int32",
				required: true
			}
		},
		"apiregistration.v1.ServiceReference": {
			name: { type: "string" },
			namespace: { type: "string" },
			port: { type: "int32" }
		},
		"apps.v1.ControllerRevision": {
			apiVersion: { type: "string" },
			data: { type: "any" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			revision: {
				type: "int64",
				required: true
			}
		},
		"apps.v1.DaemonSet": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "apps.v1.DaemonSetSpec",
				default: {}
			},
			status: { type: "any" }
		},
		"apps.v1.DaemonSetSpec": {
			minReadySeconds: { type: "int32" },
			revisionHistoryLimit: { type: "int32" },
			selector: {
				type: "meta.v1.LabelSelector",
				required: true,
				atomic: true
			},
			template: {
				type: "core.v1.PodTemplateSpec",
				required: true,
				default: {}
			},
			updateStrategy: {
				type: "apps.v1.DaemonSetUpdateStrategy",
				default: {}
			}
		},
		"apps.v1.DaemonSetUpdateStrategy": {
			rollingUpdate: { type: "apps.v1.RollingUpdateDaemonSet" },
			type: {
				type: "string",
				choices: ["OnDelete", "RollingUpdate"]
			}
		},
		"apps.v1.Deployment": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "apps.v1.DeploymentSpec",
				default: {}
			},
			status: { type: "any" }
		},
		"apps.v1.DeploymentSpec": {
			minReadySeconds: { type: "int32" },
			paused: { type: "boolean" },
			progressDeadlineSeconds: { type: "int32" },
			replicas: { type: "int32" },
			revisionHistoryLimit: { type: "int32" },
			selector: {
				type: "meta.v1.LabelSelector",
				required: true,
				atomic: true
			},
			strategy: {
				type: "apps.v1.DeploymentStrategy",
				default: {},
				strategy: "retainKeys"
			},
			template: {
				type: "core.v1.PodTemplateSpec",
				required: true,
				default: {}
			}
		},
		"apps.v1.DeploymentStrategy": {
			rollingUpdate: { type: "apps.v1.RollingUpdateDeployment" },
			type: {
				type: "string",
				choices: ["Recreate", "RollingUpdate"]
			}
		},
		"apps.v1.ReplicaSet": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "apps.v1.ReplicaSetSpec",
				default: {}
			},
			status: { type: "any" }
		},
		"apps.v1.ReplicaSetSpec": {
			minReadySeconds: { type: "int32" },
			replicas: { type: "int32" },
			selector: {
				type: "meta.v1.LabelSelector",
				required: true,
				atomic: true
			},
			template: {
				type: "core.v1.PodTemplateSpec",
				default: {}
			}
		},
		"apps.v1.RollingUpdateDaemonSet": {
			maxSurge: { type: "intOrString" },
			maxUnavailable: { type: "intOrString" }
		},
		"apps.v1.RollingUpdateDeployment": {
			maxSurge: { type: "intOrString" },
			maxUnavailable: { type: "intOrString" }
		},
		"apps.v1.RollingUpdateStatefulSetStrategy": {
			maxUnavailable: { type: "intOrString" },
			partition: { type: "int32" }
		},
		"apps.v1.StatefulSet": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "apps.v1.StatefulSetSpec",
				default: {}
			},
			status: { type: "any" }
		},
		"apps.v1.StatefulSetOrdinals": { start: { type: "int32" } },
		"apps.v1.StatefulSetPersistentVolumeClaimRetentionPolicy": {
			whenDeleted: { type: "string" },
			whenScaled: { type: "string" }
		},
		"apps.v1.StatefulSetSpec": {
			minReadySeconds: { type: "int32" },
			ordinals: { type: "apps.v1.StatefulSetOrdinals" },
			persistentVolumeClaimRetentionPolicy: { type: "apps.v1.StatefulSetPersistentVolumeClaimRetentionPolicy" },
			podManagementPolicy: {
				type: "string",
				choices: ["OrderedReady", "Parallel"]
			},
			replicas: { type: "int32" },
			revisionHistoryLimit: { type: "int32" },
			selector: {
				type: "meta.v1.LabelSelector",
				required: true,
				atomic: true
			},
			serviceName: { type: "string" },
			template: {
				type: "core.v1.PodTemplateSpec",
				required: true,
				default: {}
			},
			updateStrategy: {
				type: "apps.v1.StatefulSetUpdateStrategy",
				default: {}
			},
			volumeClaimTemplates: {
				type: "core.v1.PersistentVolumeClaim",
				in: "list"
			}
		},
		"apps.v1.StatefulSetUpdateStrategy": {
			rollingUpdate: { type: "apps.v1.RollingUpdateStatefulSetStrategy" },
			type: {
				type: "string",
				choices: ["OnDelete", "RollingUpdate"]
			}
		},
		"authentication.v1.SelfSubjectReview": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			status: { type: "any" }
		},
		"authentication.v1.TokenReview": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "authentication.v1.TokenReviewSpec",
				required: true,
				default: {}
			},
			status: { type: "any" }
		},
		"authentication.v1.TokenReviewSpec": {
			audiences: {
				type: "string",
				in: "list"
			},
			token: { type: "string" }
		},
		"authorization.v1.FieldSelectorAttributes": {
			rawSelector: { type: "string" },
			requirements: {
				type: "meta.v1.FieldSelectorRequirement",
				in: "list"
			}
		},
		"authorization.v1.LabelSelectorAttributes": {
			rawSelector: { type: "string" },
			requirements: {
				type: "meta.v1.LabelSelectorRequirement",
				in: "list"
			}
		},
		"authorization.v1.LocalSubjectAccessReview": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "authorization.v1.SubjectAccessReviewSpec",
				required: true,
				default: {}
			},
			status: { type: "any" }
		},
		"authorization.v1.NonResourceAttributes": {
			path: { type: "string" },
			verb: { type: "string" }
		},
		"authorization.v1.ResourceAttributes": {
			fieldSelector: { type: "authorization.v1.FieldSelectorAttributes" },
			group: { type: "string" },
			labelSelector: { type: "authorization.v1.LabelSelectorAttributes" },
			name: { type: "string" },
			namespace: { type: "string" },
			resource: { type: "string" },
			subresource: { type: "string" },
			verb: { type: "string" },
			version: { type: "string" }
		},
		"authorization.v1.SelfSubjectAccessReview": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "authorization.v1.SelfSubjectAccessReviewSpec",
				required: true,
				default: {}
			},
			status: { type: "any" }
		},
		"authorization.v1.SelfSubjectAccessReviewSpec": {
			nonResourceAttributes: { type: "authorization.v1.NonResourceAttributes" },
			resourceAttributes: { type: "authorization.v1.ResourceAttributes" }
		},
		"authorization.v1.SelfSubjectRulesReview": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "authorization.v1.SelfSubjectRulesReviewSpec",
				required: true,
				default: {}
			},
			status: { type: "any" }
		},
		"authorization.v1.SelfSubjectRulesReviewSpec": { namespace: { type: "string" } },
		"authorization.v1.SubjectAccessReview": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "authorization.v1.SubjectAccessReviewSpec",
				required: true,
				default: {}
			},
			status: { type: "any" }
		},
		"authorization.v1.SubjectAccessReviewSpec": {
			extra: {
				type: "any",
				in: "map"
			},
			groups: {
				type: "string",
				in: "list"
			},
			nonResourceAttributes: { type: "authorization.v1.NonResourceAttributes" },
			resourceAttributes: { type: "authorization.v1.ResourceAttributes" },
			uid: { type: "string" },
			user: { type: "string" }
		},
		"autoscaling.v1.CrossVersionObjectReference": {
			apiVersion: { type: "string" },
			kind: {
				type: "string",
				required: true
			},
			name: {
				type: "string",
				required: true
			}
		},
		"autoscaling.v1.HorizontalPodAutoscaler": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "autoscaling.v1.HorizontalPodAutoscalerSpec",
				default: {}
			},
			status: { type: "any" }
		},
		"autoscaling.v1.HorizontalPodAutoscalerSpec": {
			maxReplicas: {
				type: "int32",
				required: true
			},
			minReplicas: { type: "int32" },
			scaleTargetRef: {
				type: "autoscaling.v1.CrossVersionObjectReference",
				required: true,
				default: {},
				atomic: true
			},
			targetCPUUtilizationPercentage: { type: "int32" }
		},
		"autoscaling.v2.ContainerResourceMetricSource": {
			container: {
				type: "string",
				required: true
			},
			name: {
				type: "string",
				required: true
			},
			target: {
				type: "autoscaling.v2.MetricTarget",
				required: true,
				default: {}
			}
		},
		"autoscaling.v2.CrossVersionObjectReference": {
			apiVersion: { type: "string" },
			kind: {
				type: "string",
				required: true
			},
			name: {
				type: "string",
				required: true
			}
		},
		"autoscaling.v2.ExternalMetricSource": {
			metric: {
				type: "autoscaling.v2.MetricIdentifier",
				required: true,
				default: {}
			},
			target: {
				type: "autoscaling.v2.MetricTarget",
				required: true,
				default: {}
			}
		},
		"autoscaling.v2.HPAScalingPolicy": {
			periodSeconds: {
				type: "int32",
				required: true
			},
			type: {
				type: "string",
				required: true
			},
			value: {
				type: "int32",
				required: true
			}
		},
		"autoscaling.v2.HPAScalingRules": {
			policies: {
				type: "autoscaling.v2.HPAScalingPolicy",
				in: "list"
			},
			selectPolicy: { type: "string" },
			stabilizationWindowSeconds: { type: "int32" },
			tolerance: { type: "quantity" }
		},
		"autoscaling.v2.HorizontalPodAutoscaler": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "autoscaling.v2.HorizontalPodAutoscalerSpec",
				default: {}
			},
			status: { type: "any" }
		},
		"autoscaling.v2.HorizontalPodAutoscalerBehavior": {
			scaleDown: { type: "autoscaling.v2.HPAScalingRules" },
			scaleUp: { type: "autoscaling.v2.HPAScalingRules" }
		},
		"autoscaling.v2.HorizontalPodAutoscalerSpec": {
			behavior: { type: "autoscaling.v2.HorizontalPodAutoscalerBehavior" },
			maxReplicas: {
				type: "int32",
				required: true
			},
			metrics: {
				type: "autoscaling.v2.MetricSpec",
				in: "list"
			},
			minReplicas: { type: "int32" },
			scaleTargetRef: {
				type: "autoscaling.v2.CrossVersionObjectReference",
				required: true,
				default: {}
			}
		},
		"autoscaling.v2.MetricIdentifier": {
			name: {
				type: "string",
				required: true
			},
			selector: {
				type: "meta.v1.LabelSelector",
				atomic: true
			}
		},
		"autoscaling.v2.MetricSpec": {
			containerResource: { type: "autoscaling.v2.ContainerResourceMetricSource" },
			external: { type: "autoscaling.v2.ExternalMetricSource" },
			object: { type: "autoscaling.v2.ObjectMetricSource" },
			pods: { type: "autoscaling.v2.PodsMetricSource" },
			resource: { type: "autoscaling.v2.ResourceMetricSource" },
			type: {
				type: "string",
				required: true
			}
		},
		"autoscaling.v2.MetricTarget": {
			averageUtilization: { type: "int32" },
			averageValue: { type: "quantity" },
			type: {
				type: "string",
				required: true
			},
			value: { type: "quantity" }
		},
		"autoscaling.v2.ObjectMetricSource": {
			describedObject: {
				type: "autoscaling.v2.CrossVersionObjectReference",
				required: true,
				default: {}
			},
			metric: {
				type: "autoscaling.v2.MetricIdentifier",
				required: true,
				default: {}
			},
			target: {
				type: "autoscaling.v2.MetricTarget",
				required: true,
				default: {}
			}
		},
		"autoscaling.v2.PodsMetricSource": {
			metric: {
				type: "autoscaling.v2.MetricIdentifier",
				required: true,
				default: {}
			},
			target: {
				type: "autoscaling.v2.MetricTarget",
				required: true,
				default: {}
			}
		},
		"autoscaling.v2.ResourceMetricSource": {
			name: {
				type: "string",
				required: true
			},
			target: {
				type: "autoscaling.v2.MetricTarget",
				required: true,
				default: {}
			}
		},
		"batch.v1.CronJob": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "batch.v1.CronJobSpec",
				default: {}
			},
			status: { type: "any" }
		},
		"batch.v1.CronJobSpec": {
			concurrencyPolicy: {
				type: "string",
				choices: [
					"Allow",
					"Forbid",
					"Replace"
				]
			},
			failedJobsHistoryLimit: { type: "int32" },
			jobTemplate: {
				type: "batch.v1.JobTemplateSpec",
				required: true,
				default: {}
			},
			schedule: {
				type: "string",
				required: true
			},
			startingDeadlineSeconds: { type: "int64" },
			successfulJobsHistoryLimit: { type: "int32" },
			suspend: { type: "boolean" },
			timeZone: { type: "string" }
		},
		"batch.v1.Job": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "batch.v1.JobSpec",
				default: {}
			},
			status: { type: "any" }
		},
		"batch.v1.JobSpec": {
			activeDeadlineSeconds: { type: "int64" },
			backoffLimit: { type: "int32" },
			backoffLimitPerIndex: { type: "int32" },
			completionMode: {
				type: "string",
				choices: ["Indexed", "NonIndexed"]
			},
			completions: { type: "int32" },
			managedBy: { type: "string" },
			manualSelector: { type: "boolean" },
			maxFailedIndexes: { type: "int32" },
			parallelism: { type: "int32" },
			podFailurePolicy: { type: "batch.v1.PodFailurePolicy" },
			podReplacementPolicy: {
				type: "string",
				choices: ["Failed", "TerminatingOrFailed"]
			},
			selector: {
				type: "meta.v1.LabelSelector",
				atomic: true
			},
			successPolicy: { type: "batch.v1.SuccessPolicy" },
			suspend: { type: "boolean" },
			template: {
				type: "core.v1.PodTemplateSpec",
				required: true,
				default: {}
			},
			ttlSecondsAfterFinished: { type: "int32" }
		},
		"batch.v1.JobTemplateSpec": {
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "batch.v1.JobSpec",
				default: {}
			}
		},
		"batch.v1.PodFailurePolicy": { rules: {
			type: "batch.v1.PodFailurePolicyRule",
			in: "list",
			required: true
		} },
		"batch.v1.PodFailurePolicyOnExitCodesRequirement": {
			containerName: { type: "string" },
			operator: {
				type: "string",
				required: true,
				choices: ["In", "NotIn"]
			},
			values: {
				type: "int32",
				in: "list",
				required: true,
				listKeys: []
			}
		},
		"batch.v1.PodFailurePolicyOnPodConditionsPattern": {
			status: {
				type: "string",
				required: true
			},
			type: {
				type: "string",
				required: true
			}
		},
		"batch.v1.PodFailurePolicyRule": {
			action: {
				type: "string",
				required: true,
				choices: [
					"Count",
					"FailIndex",
					"FailJob",
					"Ignore"
				]
			},
			onExitCodes: { type: "batch.v1.PodFailurePolicyOnExitCodesRequirement" },
			onPodConditions: {
				type: "batch.v1.PodFailurePolicyOnPodConditionsPattern",
				in: "list"
			}
		},
		"batch.v1.SuccessPolicy": { rules: {
			type: "batch.v1.SuccessPolicyRule",
			in: "list",
			required: true
		} },
		"batch.v1.SuccessPolicyRule": {
			succeededCount: { type: "int32" },
			succeededIndexes: { type: "string" }
		},
		"certificates.v1.CertificateSigningRequest": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "certificates.v1.CertificateSigningRequestSpec",
				required: true,
				default: {}
			},
			status: { type: "any" }
		},
		"certificates.v1.CertificateSigningRequestSpec": {
			expirationSeconds: { type: "int32" },
			extra: {
				type: "any",
				in: "map"
			},
			groups: {
				type: "string",
				in: "list"
			},
			request: {
				type: "bytes",
				required: true
			},
			signerName: {
				type: "string",
				required: true
			},
			uid: { type: "string" },
			usages: {
				type: "string",
				in: "list",
				choices: [
					"any",
					"cert sign",
					"client auth",
					"code signing",
					"content commitment",
					"crl sign",
					"data encipherment",
					"decipher only",
					"digital signature",
					"email protection",
					"encipher only",
					"ipsec end system",
					"ipsec tunnel",
					"ipsec user",
					"key agreement",
					"key encipherment",
					"microsoft sgc",
					"netscape sgc",
					"ocsp signing",
					"s/mime",
					"server auth",
					"signing",
					"timestamping"
				]
			},
			username: { type: "string" }
		},
		"coordination.v1.Lease": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "coordination.v1.LeaseSpec",
				default: {}
			}
		},
		"coordination.v1.LeaseSpec": {
			acquireTime: { type: "string" },
			holderIdentity: { type: "string" },
			leaseDurationSeconds: { type: "int32" },
			leaseTransitions: { type: "int32" },
			preferredHolder: { type: "string" },
			renewTime: { type: "string" },
			strategy: { type: "string" }
		},
		"core.v1.AWSElasticBlockStoreVolumeSource": {
			fsType: { type: "string" },
			partition: { type: "int32" },
			readOnly: { type: "boolean" },
			volumeID: {
				type: "string",
				required: true
			}
		},
		"core.v1.Affinity": {
			nodeAffinity: { type: "core.v1.NodeAffinity" },
			podAffinity: { type: "core.v1.PodAffinity" },
			podAntiAffinity: { type: "core.v1.PodAntiAffinity" }
		},
		"core.v1.AppArmorProfile": {
			localhostProfile: { type: "string" },
			type: {
				type: "string",
				required: true,
				choices: [
					"Localhost",
					"RuntimeDefault",
					"Unconfined"
				]
			}
		},
		"core.v1.AzureDiskVolumeSource": {
			cachingMode: {
				type: "string",
				choices: [
					"None",
					"ReadOnly",
					"ReadWrite"
				],
				default: "ReadWrite"
			},
			diskName: {
				type: "string",
				required: true
			},
			diskURI: {
				type: "string",
				required: true
			},
			fsType: {
				type: "string",
				default: "ext4"
			},
			kind: {
				type: "string",
				choices: [
					"Dedicated",
					"Managed",
					"Shared"
				],
				default: "Shared"
			},
			readOnly: { type: "boolean" }
		},
		"core.v1.AzureFilePersistentVolumeSource": {
			readOnly: { type: "boolean" },
			secretName: {
				type: "string",
				required: true
			},
			secretNamespace: { type: "string" },
			shareName: {
				type: "string",
				required: true
			}
		},
		"core.v1.AzureFileVolumeSource": {
			readOnly: { type: "boolean" },
			secretName: {
				type: "string",
				required: true
			},
			shareName: {
				type: "string",
				required: true
			}
		},
		"core.v1.Binding": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			target: {
				type: "core.v1.ObjectReference",
				required: true,
				default: {},
				atomic: true
			}
		},
		"core.v1.CSIPersistentVolumeSource": {
			controllerExpandSecretRef: {
				type: "core.v1.SecretReference",
				atomic: true
			},
			controllerPublishSecretRef: {
				type: "core.v1.SecretReference",
				atomic: true
			},
			driver: {
				type: "string",
				required: true
			},
			fsType: { type: "string" },
			nodeExpandSecretRef: {
				type: "core.v1.SecretReference",
				atomic: true
			},
			nodePublishSecretRef: {
				type: "core.v1.SecretReference",
				atomic: true
			},
			nodeStageSecretRef: {
				type: "core.v1.SecretReference",
				atomic: true
			},
			readOnly: { type: "boolean" },
			volumeAttributes: {
				type: "string",
				in: "map"
			},
			volumeHandle: {
				type: "string",
				required: true
			}
		},
		"core.v1.CSIVolumeSource": {
			driver: {
				type: "string",
				required: true
			},
			fsType: { type: "string" },
			nodePublishSecretRef: {
				type: "core.v1.LocalObjectReference",
				atomic: true
			},
			readOnly: { type: "boolean" },
			volumeAttributes: {
				type: "string",
				in: "map"
			}
		},
		"core.v1.Capabilities": {
			add: {
				type: "string",
				in: "list"
			},
			drop: {
				type: "string",
				in: "list"
			}
		},
		"core.v1.CephFSPersistentVolumeSource": {
			monitors: {
				type: "string",
				in: "list",
				required: true
			},
			path: { type: "string" },
			readOnly: { type: "boolean" },
			secretFile: { type: "string" },
			secretRef: {
				type: "core.v1.SecretReference",
				atomic: true
			},
			user: { type: "string" }
		},
		"core.v1.CephFSVolumeSource": {
			monitors: {
				type: "string",
				in: "list",
				required: true
			},
			path: { type: "string" },
			readOnly: { type: "boolean" },
			secretFile: { type: "string" },
			secretRef: {
				type: "core.v1.LocalObjectReference",
				atomic: true
			},
			user: { type: "string" }
		},
		"core.v1.CinderPersistentVolumeSource": {
			fsType: { type: "string" },
			readOnly: { type: "boolean" },
			secretRef: {
				type: "core.v1.SecretReference",
				atomic: true
			},
			volumeID: {
				type: "string",
				required: true
			}
		},
		"core.v1.CinderVolumeSource": {
			fsType: { type: "string" },
			readOnly: { type: "boolean" },
			secretRef: {
				type: "core.v1.LocalObjectReference",
				atomic: true
			},
			volumeID: {
				type: "string",
				required: true
			}
		},
		"core.v1.ClientIPConfig": { timeoutSeconds: { type: "int32" } },
		"core.v1.ClusterTrustBundleProjection": {
			labelSelector: {
				type: "meta.v1.LabelSelector",
				atomic: true
			},
			name: { type: "string" },
			optional: { type: "boolean" },
			path: {
				type: "string",
				required: true
			},
			signerName: { type: "string" }
		},
		"core.v1.ConfigMap": {
			apiVersion: { type: "string" },
			binaryData: {
				type: "bytes",
				in: "map"
			},
			data: {
				type: "string",
				in: "map"
			},
			immutable: { type: "boolean" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			}
		},
		"core.v1.ConfigMapEnvSource": {
			name: { type: "string" },
			optional: { type: "boolean" }
		},
		"core.v1.ConfigMapKeySelector": {
			key: {
				type: "string",
				required: true
			},
			name: { type: "string" },
			optional: { type: "boolean" }
		},
		"core.v1.ConfigMapNodeConfigSource": {
			kubeletConfigKey: {
				type: "string",
				required: true
			},
			name: {
				type: "string",
				required: true
			},
			namespace: {
				type: "string",
				required: true
			},
			resourceVersion: { type: "string" },
			uid: { type: "string" }
		},
		"core.v1.ConfigMapProjection": {
			items: {
				type: "core.v1.KeyToPath",
				in: "list"
			},
			name: { type: "string" },
			optional: { type: "boolean" }
		},
		"core.v1.ConfigMapVolumeSource": {
			defaultMode: { type: "int32" },
			items: {
				type: "core.v1.KeyToPath",
				in: "list"
			},
			name: { type: "string" },
			optional: { type: "boolean" }
		},
		"core.v1.Container": {
			args: {
				type: "string",
				in: "list"
			},
			command: {
				type: "string",
				in: "list"
			},
			env: {
				type: "core.v1.EnvVar",
				in: "list",
				mergeKey: "name",
				listKeys: ["name"]
			},
			envFrom: {
				type: "core.v1.EnvFromSource",
				in: "list"
			},
			image: { type: "string" },
			imagePullPolicy: {
				type: "string",
				choices: [
					"Always",
					"IfNotPresent",
					"Never"
				]
			},
			lifecycle: { type: "core.v1.Lifecycle" },
			livenessProbe: { type: "core.v1.Probe" },
			name: {
				type: "string",
				required: true
			},
			ports: {
				type: "core.v1.ContainerPort",
				in: "list",
				mergeKey: "containerPort",
				listKeys: ["containerPort", "protocol"]
			},
			readinessProbe: { type: "core.v1.Probe" },
			resizePolicy: {
				type: "core.v1.ContainerResizePolicy",
				in: "list"
			},
			resources: {
				type: "core.v1.ResourceRequirements",
				default: {}
			},
			restartPolicy: { type: "string" },
			restartPolicyRules: {
				type: "core.v1.ContainerRestartRule",
				in: "list"
			},
			securityContext: { type: "core.v1.SecurityContext" },
			startupProbe: { type: "core.v1.Probe" },
			stdin: { type: "boolean" },
			stdinOnce: { type: "boolean" },
			terminationMessagePath: { type: "string" },
			terminationMessagePolicy: {
				type: "string",
				choices: ["FallbackToLogsOnError", "File"]
			},
			tty: { type: "boolean" },
			volumeDevices: {
				type: "core.v1.VolumeDevice",
				in: "list",
				mergeKey: "devicePath",
				listKeys: ["devicePath"]
			},
			volumeMounts: {
				type: "core.v1.VolumeMount",
				in: "list",
				mergeKey: "mountPath",
				listKeys: ["mountPath"]
			},
			workingDir: { type: "string" }
		},
		"core.v1.ContainerPort": {
			containerPort: {
				type: "int32",
				required: true
			},
			hostIP: { type: "string" },
			hostPort: { type: "int32" },
			name: { type: "string" },
			protocol: {
				type: "string",
				choices: [
					"SCTP",
					"TCP",
					"UDP"
				],
				default: "TCP"
			}
		},
		"core.v1.ContainerResizePolicy": {
			resourceName: {
				type: "string",
				required: true
			},
			restartPolicy: {
				type: "string",
				required: true
			}
		},
		"core.v1.ContainerRestartRule": {
			action: {
				type: "string",
				required: true
			},
			exitCodes: { type: "core.v1.ContainerRestartRuleOnExitCodes" }
		},
		"core.v1.ContainerRestartRuleOnExitCodes": {
			operator: {
				type: "string",
				required: true
			},
			values: {
				type: "int32",
				in: "list",
				listKeys: []
			}
		},
		"core.v1.DownwardAPIProjection": { items: {
			type: "core.v1.DownwardAPIVolumeFile",
			in: "list"
		} },
		"core.v1.DownwardAPIVolumeFile": {
			fieldRef: {
				type: "core.v1.ObjectFieldSelector",
				atomic: true
			},
			mode: { type: "int32" },
			path: {
				type: "string",
				required: true
			},
			resourceFieldRef: {
				type: "core.v1.ResourceFieldSelector",
				atomic: true
			}
		},
		"core.v1.DownwardAPIVolumeSource": {
			defaultMode: { type: "int32" },
			items: {
				type: "core.v1.DownwardAPIVolumeFile",
				in: "list"
			}
		},
		"core.v1.EmptyDirVolumeSource": {
			medium: { type: "string" },
			sizeLimit: { type: "quantity" }
		},
		"core.v1.EndpointAddress": {
			hostname: { type: "string" },
			ip: {
				type: "string",
				required: true
			},
			nodeName: { type: "string" },
			targetRef: {
				type: "core.v1.ObjectReference",
				atomic: true
			}
		},
		"core.v1.EndpointPort": {
			appProtocol: { type: "string" },
			name: { type: "string" },
			port: {
				type: "int32",
				required: true
			},
			protocol: {
				type: "string",
				choices: [
					"SCTP",
					"TCP",
					"UDP"
				]
			}
		},
		"core.v1.EndpointSubset": {
			addresses: {
				type: "core.v1.EndpointAddress",
				in: "list"
			},
			notReadyAddresses: {
				type: "core.v1.EndpointAddress",
				in: "list"
			},
			ports: {
				type: "core.v1.EndpointPort",
				in: "list"
			}
		},
		"core.v1.Endpoints": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			subsets: {
				type: "core.v1.EndpointSubset",
				in: "list"
			}
		},
		"core.v1.EnvFromSource": {
			configMapRef: { type: "core.v1.ConfigMapEnvSource" },
			prefix: { type: "string" },
			secretRef: { type: "core.v1.SecretEnvSource" }
		},
		"core.v1.EnvVar": {
			name: {
				type: "string",
				required: true
			},
			value: { type: "string" },
			valueFrom: { type: "core.v1.EnvVarSource" }
		},
		"core.v1.EnvVarSource": {
			configMapKeyRef: {
				type: "core.v1.ConfigMapKeySelector",
				atomic: true
			},
			fieldRef: {
				type: "core.v1.ObjectFieldSelector",
				atomic: true
			},
			fileKeyRef: {
				type: "core.v1.FileKeySelector",
				atomic: true
			},
			resourceFieldRef: {
				type: "core.v1.ResourceFieldSelector",
				atomic: true
			},
			secretKeyRef: {
				type: "core.v1.SecretKeySelector",
				atomic: true
			}
		},
		"core.v1.EphemeralContainer": {
			args: {
				type: "string",
				in: "list"
			},
			command: {
				type: "string",
				in: "list"
			},
			env: {
				type: "core.v1.EnvVar",
				in: "list",
				mergeKey: "name",
				listKeys: ["name"]
			},
			envFrom: {
				type: "core.v1.EnvFromSource",
				in: "list"
			},
			image: { type: "string" },
			imagePullPolicy: {
				type: "string",
				choices: [
					"Always",
					"IfNotPresent",
					"Never"
				]
			},
			lifecycle: { type: "core.v1.Lifecycle" },
			livenessProbe: { type: "core.v1.Probe" },
			name: {
				type: "string",
				required: true
			},
			ports: {
				type: "core.v1.ContainerPort",
				in: "list",
				mergeKey: "containerPort",
				listKeys: ["containerPort", "protocol"]
			},
			readinessProbe: { type: "core.v1.Probe" },
			resizePolicy: {
				type: "core.v1.ContainerResizePolicy",
				in: "list"
			},
			resources: {
				type: "core.v1.ResourceRequirements",
				default: {}
			},
			restartPolicy: { type: "string" },
			restartPolicyRules: {
				type: "core.v1.ContainerRestartRule",
				in: "list"
			},
			securityContext: { type: "core.v1.SecurityContext" },
			startupProbe: { type: "core.v1.Probe" },
			stdin: { type: "boolean" },
			stdinOnce: { type: "boolean" },
			targetContainerName: { type: "string" },
			terminationMessagePath: { type: "string" },
			terminationMessagePolicy: {
				type: "string",
				choices: ["FallbackToLogsOnError", "File"]
			},
			tty: { type: "boolean" },
			volumeDevices: {
				type: "core.v1.VolumeDevice",
				in: "list",
				mergeKey: "devicePath",
				listKeys: ["devicePath"]
			},
			volumeMounts: {
				type: "core.v1.VolumeMount",
				in: "list",
				mergeKey: "mountPath",
				listKeys: ["mountPath"]
			},
			workingDir: { type: "string" }
		},
		"core.v1.EphemeralVolumeSource": { volumeClaimTemplate: { type: "core.v1.PersistentVolumeClaimTemplate" } },
		"core.v1.Event": {
			action: { type: "string" },
			apiVersion: { type: "string" },
			count: { type: "int32" },
			eventTime: { type: "string" },
			firstTimestamp: { type: "string" },
			involvedObject: {
				type: "core.v1.ObjectReference",
				required: true,
				default: {},
				atomic: true
			},
			kind: { type: "string" },
			lastTimestamp: { type: "string" },
			message: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				required: true,
				default: {}
			},
			reason: { type: "string" },
			related: {
				type: "core.v1.ObjectReference",
				atomic: true
			},
			reportingComponent: { type: "string" },
			reportingInstance: { type: "string" },
			series: { type: "core.v1.EventSeries" },
			source: {
				type: "core.v1.EventSource",
				default: {}
			},
			type: { type: "string" }
		},
		"core.v1.EventSeries": {
			count: { type: "int32" },
			lastObservedTime: { type: "string" }
		},
		"core.v1.EventSource": {
			component: { type: "string" },
			host: { type: "string" }
		},
		"core.v1.ExecAction": { command: {
			type: "string",
			in: "list"
		} },
		"core.v1.FCVolumeSource": {
			fsType: { type: "string" },
			lun: { type: "int32" },
			readOnly: { type: "boolean" },
			targetWWNs: {
				type: "string",
				in: "list"
			},
			wwids: {
				type: "string",
				in: "list"
			}
		},
		"core.v1.FileKeySelector": {
			key: {
				type: "string",
				required: true
			},
			optional: { type: "boolean" },
			path: {
				type: "string",
				required: true
			},
			volumeName: {
				type: "string",
				required: true
			}
		},
		"core.v1.FlexPersistentVolumeSource": {
			driver: {
				type: "string",
				required: true
			},
			fsType: { type: "string" },
			options: {
				type: "string",
				in: "map"
			},
			readOnly: { type: "boolean" },
			secretRef: {
				type: "core.v1.SecretReference",
				atomic: true
			}
		},
		"core.v1.FlexVolumeSource": {
			driver: {
				type: "string",
				required: true
			},
			fsType: { type: "string" },
			options: {
				type: "string",
				in: "map"
			},
			readOnly: { type: "boolean" },
			secretRef: {
				type: "core.v1.LocalObjectReference",
				atomic: true
			}
		},
		"core.v1.FlockerVolumeSource": {
			datasetName: { type: "string" },
			datasetUUID: { type: "string" }
		},
		"core.v1.GCEPersistentDiskVolumeSource": {
			fsType: { type: "string" },
			partition: { type: "int32" },
			pdName: {
				type: "string",
				required: true
			},
			readOnly: { type: "boolean" }
		},
		"core.v1.GRPCAction": {
			port: {
				type: "int32",
				required: true
			},
			service: { type: "string" }
		},
		"core.v1.GitRepoVolumeSource": {
			directory: { type: "string" },
			repository: {
				type: "string",
				required: true
			},
			revision: { type: "string" }
		},
		"core.v1.GlusterfsPersistentVolumeSource": {
			endpoints: {
				type: "string",
				required: true
			},
			endpointsNamespace: { type: "string" },
			path: {
				type: "string",
				required: true
			},
			readOnly: { type: "boolean" }
		},
		"core.v1.GlusterfsVolumeSource": {
			endpoints: {
				type: "string",
				required: true
			},
			path: {
				type: "string",
				required: true
			},
			readOnly: { type: "boolean" }
		},
		"core.v1.HTTPGetAction": {
			host: { type: "string" },
			httpHeaders: {
				type: "core.v1.HTTPHeader",
				in: "list"
			},
			path: { type: "string" },
			port: {
				type: "intOrString",
				required: true
			},
			scheme: {
				type: "string",
				choices: ["HTTP", "HTTPS"]
			}
		},
		"core.v1.HTTPHeader": {
			name: {
				type: "string",
				required: true
			},
			value: {
				type: "string",
				required: true
			}
		},
		"core.v1.HostAlias": {
			hostnames: {
				type: "string",
				in: "list"
			},
			ip: {
				type: "string",
				required: true
			}
		},
		"core.v1.HostPathVolumeSource": {
			path: {
				type: "string",
				required: true
			},
			type: {
				type: "string",
				choices: [
					"",
					"BlockDevice",
					"CharDevice",
					"Directory",
					"DirectoryOrCreate",
					"File",
					"FileOrCreate",
					"Socket"
				]
			}
		},
		"core.v1.ISCSIPersistentVolumeSource": {
			chapAuthDiscovery: { type: "boolean" },
			chapAuthSession: { type: "boolean" },
			fsType: { type: "string" },
			initiatorName: { type: "string" },
			iqn: {
				type: "string",
				required: true
			},
			iscsiInterface: {
				type: "string",
				default: "default"
			},
			lun: {
				type: "int32",
				required: true
			},
			portals: {
				type: "string",
				in: "list"
			},
			readOnly: { type: "boolean" },
			secretRef: {
				type: "core.v1.SecretReference",
				atomic: true
			},
			targetPortal: {
				type: "string",
				required: true
			}
		},
		"core.v1.ISCSIVolumeSource": {
			chapAuthDiscovery: { type: "boolean" },
			chapAuthSession: { type: "boolean" },
			fsType: { type: "string" },
			initiatorName: { type: "string" },
			iqn: {
				type: "string",
				required: true
			},
			iscsiInterface: {
				type: "string",
				default: "default"
			},
			lun: {
				type: "int32",
				required: true
			},
			portals: {
				type: "string",
				in: "list"
			},
			readOnly: { type: "boolean" },
			secretRef: {
				type: "core.v1.LocalObjectReference",
				atomic: true
			},
			targetPortal: {
				type: "string",
				required: true
			}
		},
		"core.v1.ImageVolumeSource": {
			pullPolicy: {
				type: "string",
				choices: [
					"Always",
					"IfNotPresent",
					"Never"
				]
			},
			reference: { type: "string" }
		},
		"core.v1.KeyToPath": {
			key: {
				type: "string",
				required: true
			},
			mode: { type: "int32" },
			path: {
				type: "string",
				required: true
			}
		},
		"core.v1.Lifecycle": {
			postStart: { type: "core.v1.LifecycleHandler" },
			preStop: { type: "core.v1.LifecycleHandler" },
			stopSignal: {
				type: "string",
				choices: [
					"SIGABRT",
					"SIGALRM",
					"SIGBUS",
					"SIGCHLD",
					"SIGCLD",
					"SIGCONT",
					"SIGFPE",
					"SIGHUP",
					"SIGILL",
					"SIGINT",
					"SIGIO",
					"SIGIOT",
					"SIGKILL",
					"SIGPIPE",
					"SIGPOLL",
					"SIGPROF",
					"SIGPWR",
					"SIGQUIT",
					"SIGRTMAX",
					"SIGRTMAX-1",
					"SIGRTMAX-10",
					"SIGRTMAX-11",
					"SIGRTMAX-12",
					"SIGRTMAX-13",
					"SIGRTMAX-14",
					"SIGRTMAX-2",
					"SIGRTMAX-3",
					"SIGRTMAX-4",
					"SIGRTMAX-5",
					"SIGRTMAX-6",
					"SIGRTMAX-7",
					"SIGRTMAX-8",
					"SIGRTMAX-9",
					"SIGRTMIN",
					"SIGRTMIN+1",
					"SIGRTMIN+10",
					"SIGRTMIN+11",
					"SIGRTMIN+12",
					"SIGRTMIN+13",
					"SIGRTMIN+14",
					"SIGRTMIN+15",
					"SIGRTMIN+2",
					"SIGRTMIN+3",
					"SIGRTMIN+4",
					"SIGRTMIN+5",
					"SIGRTMIN+6",
					"SIGRTMIN+7",
					"SIGRTMIN+8",
					"SIGRTMIN+9",
					"SIGSEGV",
					"SIGSTKFLT",
					"SIGSTOP",
					"SIGSYS",
					"SIGTERM",
					"SIGTRAP",
					"SIGTSTP",
					"SIGTTIN",
					"SIGTTOU",
					"SIGURG",
					"SIGUSR1",
					"SIGUSR2",
					"SIGVTALRM",
					"SIGWINCH",
					"SIGXCPU",
					"SIGXFSZ"
				]
			}
		},
		"core.v1.LifecycleHandler": {
			exec: { type: "core.v1.ExecAction" },
			httpGet: { type: "core.v1.HTTPGetAction" },
			sleep: { type: "core.v1.SleepAction" },
			tcpSocket: { type: "core.v1.TCPSocketAction" }
		},
		"core.v1.LimitRange": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "core.v1.LimitRangeSpec",
				default: {}
			}
		},
		"core.v1.LimitRangeItem": {
			default: {
				type: "quantity",
				in: "map"
			},
			defaultRequest: {
				type: "quantity",
				in: "map"
			},
			max: {
				type: "quantity",
				in: "map"
			},
			maxLimitRequestRatio: {
				type: "quantity",
				in: "map"
			},
			min: {
				type: "quantity",
				in: "map"
			},
			type: {
				type: "string",
				required: true
			}
		},
		"core.v1.LimitRangeSpec": { limits: {
			type: "core.v1.LimitRangeItem",
			in: "list",
			required: true
		} },
		"core.v1.LocalObjectReference": { name: { type: "string" } },
		"core.v1.LocalVolumeSource": {
			fsType: { type: "string" },
			path: {
				type: "string",
				required: true
			}
		},
		"core.v1.NFSVolumeSource": {
			path: {
				type: "string",
				required: true
			},
			readOnly: { type: "boolean" },
			server: {
				type: "string",
				required: true
			}
		},
		"core.v1.Namespace": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "core.v1.NamespaceSpec",
				default: {}
			},
			status: { type: "any" }
		},
		"core.v1.NamespaceSpec": { finalizers: {
			type: "string",
			in: "list"
		} },
		"core.v1.Node": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "core.v1.NodeSpec",
				default: {}
			},
			status: { type: "any" }
		},
		"core.v1.NodeAffinity": {
			preferredDuringSchedulingIgnoredDuringExecution: {
				type: "core.v1.PreferredSchedulingTerm",
				in: "list"
			},
			requiredDuringSchedulingIgnoredDuringExecution: {
				type: "core.v1.NodeSelector",
				atomic: true
			}
		},
		"core.v1.NodeConfigSource": { configMap: { type: "core.v1.ConfigMapNodeConfigSource" } },
		"core.v1.NodeSelector": { nodeSelectorTerms: {
			type: "core.v1.NodeSelectorTerm",
			in: "list",
			required: true
		} },
		"core.v1.NodeSelectorRequirement": {
			key: {
				type: "string",
				required: true
			},
			operator: {
				type: "string",
				required: true,
				choices: [
					"DoesNotExist",
					"Exists",
					"Gt",
					"In",
					"Lt",
					"NotIn"
				]
			},
			values: {
				type: "string",
				in: "list"
			}
		},
		"core.v1.NodeSelectorTerm": {
			matchExpressions: {
				type: "core.v1.NodeSelectorRequirement",
				in: "list"
			},
			matchFields: {
				type: "core.v1.NodeSelectorRequirement",
				in: "list"
			}
		},
		"core.v1.NodeSpec": {
			configSource: { type: "core.v1.NodeConfigSource" },
			externalID: { type: "string" },
			podCIDR: { type: "string" },
			podCIDRs: {
				type: "string",
				in: "list",
				listKeys: []
			},
			providerID: { type: "string" },
			taints: {
				type: "core.v1.Taint",
				in: "list"
			},
			unschedulable: { type: "boolean" }
		},
		"core.v1.ObjectFieldSelector": {
			apiVersion: { type: "string" },
			fieldPath: {
				type: "string",
				required: true
			}
		},
		"core.v1.ObjectReference": {
			apiVersion: { type: "string" },
			fieldPath: { type: "string" },
			kind: { type: "string" },
			name: { type: "string" },
			namespace: { type: "string" },
			resourceVersion: { type: "string" },
			uid: { type: "string" }
		},
		"core.v1.PersistentVolume": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "core.v1.PersistentVolumeSpec",
				default: {}
			},
			status: { type: "any" }
		},
		"core.v1.PersistentVolumeClaim": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "core.v1.PersistentVolumeClaimSpec",
				default: {}
			},
			status: { type: "any" }
		},
		"core.v1.PersistentVolumeClaimSpec": {
			accessModes: {
				type: "string",
				in: "list",
				choices: [
					"ReadOnlyMany",
					"ReadWriteMany",
					"ReadWriteOnce",
					"ReadWriteOncePod"
				]
			},
			dataSource: {
				type: "core.v1.TypedLocalObjectReference",
				atomic: true
			},
			dataSourceRef: { type: "core.v1.TypedObjectReference" },
			resources: {
				type: "core.v1.VolumeResourceRequirements",
				default: {}
			},
			selector: {
				type: "meta.v1.LabelSelector",
				atomic: true
			},
			storageClassName: { type: "string" },
			volumeAttributesClassName: { type: "string" },
			volumeMode: {
				type: "string",
				choices: ["Block", "Filesystem"]
			},
			volumeName: { type: "string" }
		},
		"core.v1.PersistentVolumeClaimTemplate": {
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "core.v1.PersistentVolumeClaimSpec",
				required: true,
				default: {}
			}
		},
		"core.v1.PersistentVolumeClaimVolumeSource": {
			claimName: {
				type: "string",
				required: true
			},
			readOnly: { type: "boolean" }
		},
		"core.v1.PersistentVolumeSpec": {
			accessModes: {
				type: "string",
				in: "list",
				choices: [
					"ReadOnlyMany",
					"ReadWriteMany",
					"ReadWriteOnce",
					"ReadWriteOncePod"
				]
			},
			awsElasticBlockStore: { type: "core.v1.AWSElasticBlockStoreVolumeSource" },
			azureDisk: { type: "core.v1.AzureDiskVolumeSource" },
			azureFile: { type: "core.v1.AzureFilePersistentVolumeSource" },
			capacity: {
				type: "quantity",
				in: "map"
			},
			cephfs: { type: "core.v1.CephFSPersistentVolumeSource" },
			cinder: { type: "core.v1.CinderPersistentVolumeSource" },
			claimRef: { type: "core.v1.ObjectReference" },
			csi: { type: "core.v1.CSIPersistentVolumeSource" },
			fc: { type: "core.v1.FCVolumeSource" },
			flexVolume: { type: "core.v1.FlexPersistentVolumeSource" },
			flocker: { type: "core.v1.FlockerVolumeSource" },
			gcePersistentDisk: { type: "core.v1.GCEPersistentDiskVolumeSource" },
			glusterfs: { type: "core.v1.GlusterfsPersistentVolumeSource" },
			hostPath: { type: "core.v1.HostPathVolumeSource" },
			iscsi: { type: "core.v1.ISCSIPersistentVolumeSource" },
			local: { type: "core.v1.LocalVolumeSource" },
			mountOptions: {
				type: "string",
				in: "list"
			},
			nfs: { type: "core.v1.NFSVolumeSource" },
			nodeAffinity: { type: "core.v1.VolumeNodeAffinity" },
			persistentVolumeReclaimPolicy: {
				type: "string",
				choices: [
					"Delete",
					"Recycle",
					"Retain"
				]
			},
			photonPersistentDisk: { type: "core.v1.PhotonPersistentDiskVolumeSource" },
			portworxVolume: { type: "core.v1.PortworxVolumeSource" },
			quobyte: { type: "core.v1.QuobyteVolumeSource" },
			rbd: { type: "core.v1.RBDPersistentVolumeSource" },
			scaleIO: { type: "core.v1.ScaleIOPersistentVolumeSource" },
			storageClassName: { type: "string" },
			storageos: { type: "core.v1.StorageOSPersistentVolumeSource" },
			volumeAttributesClassName: { type: "string" },
			volumeMode: {
				type: "string",
				choices: ["Block", "Filesystem"]
			},
			vsphereVolume: { type: "core.v1.VsphereVirtualDiskVolumeSource" }
		},
		"core.v1.PhotonPersistentDiskVolumeSource": {
			fsType: { type: "string" },
			pdID: {
				type: "string",
				required: true
			}
		},
		"core.v1.Pod": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "core.v1.PodSpec",
				default: {}
			},
			status: { type: "any" }
		},
		"core.v1.PodAffinity": {
			preferredDuringSchedulingIgnoredDuringExecution: {
				type: "core.v1.WeightedPodAffinityTerm",
				in: "list"
			},
			requiredDuringSchedulingIgnoredDuringExecution: {
				type: "core.v1.PodAffinityTerm",
				in: "list"
			}
		},
		"core.v1.PodAffinityTerm": {
			labelSelector: {
				type: "meta.v1.LabelSelector",
				atomic: true
			},
			matchLabelKeys: {
				type: "string",
				in: "list"
			},
			mismatchLabelKeys: {
				type: "string",
				in: "list"
			},
			namespaceSelector: {
				type: "meta.v1.LabelSelector",
				atomic: true
			},
			namespaces: {
				type: "string",
				in: "list"
			},
			topologyKey: {
				type: "string",
				required: true
			}
		},
		"core.v1.PodAntiAffinity": {
			preferredDuringSchedulingIgnoredDuringExecution: {
				type: "core.v1.WeightedPodAffinityTerm",
				in: "list"
			},
			requiredDuringSchedulingIgnoredDuringExecution: {
				type: "core.v1.PodAffinityTerm",
				in: "list"
			}
		},
		"core.v1.PodCertificateProjection": {
			certificateChainPath: { type: "string" },
			credentialBundlePath: { type: "string" },
			keyPath: { type: "string" },
			keyType: {
				type: "string",
				required: true
			},
			maxExpirationSeconds: { type: "int32" },
			signerName: {
				type: "string",
				required: true
			}
		},
		"core.v1.PodDNSConfig": {
			nameservers: {
				type: "string",
				in: "list"
			},
			options: {
				type: "core.v1.PodDNSConfigOption",
				in: "list"
			},
			searches: {
				type: "string",
				in: "list"
			}
		},
		"core.v1.PodDNSConfigOption": {
			name: { type: "string" },
			value: { type: "string" }
		},
		"core.v1.PodOS": { name: {
			type: "string",
			required: true
		} },
		"core.v1.PodReadinessGate": { conditionType: {
			type: "string",
			required: true
		} },
		"core.v1.PodResourceClaim": {
			name: {
				type: "string",
				required: true
			},
			resourceClaimName: { type: "string" },
			resourceClaimTemplateName: { type: "string" }
		},
		"core.v1.PodSchedulingGate": { name: {
			type: "string",
			required: true
		} },
		"core.v1.PodSecurityContext": {
			appArmorProfile: { type: "core.v1.AppArmorProfile" },
			fsGroup: { type: "int64" },
			fsGroupChangePolicy: {
				type: "string",
				choices: ["Always", "OnRootMismatch"]
			},
			runAsGroup: { type: "int64" },
			runAsNonRoot: { type: "boolean" },
			runAsUser: { type: "int64" },
			seLinuxChangePolicy: { type: "string" },
			seLinuxOptions: { type: "core.v1.SELinuxOptions" },
			seccompProfile: { type: "core.v1.SeccompProfile" },
			supplementalGroups: {
				type: "int64",
				in: "list"
			},
			supplementalGroupsPolicy: {
				type: "string",
				choices: ["Merge", "Strict"]
			},
			sysctls: {
				type: "core.v1.Sysctl",
				in: "list"
			},
			windowsOptions: { type: "core.v1.WindowsSecurityContextOptions" }
		},
		"core.v1.PodSpec": {
			activeDeadlineSeconds: { type: "int64" },
			affinity: { type: "core.v1.Affinity" },
			automountServiceAccountToken: { type: "boolean" },
			containers: {
				type: "core.v1.Container",
				in: "list",
				required: true,
				mergeKey: "name",
				listKeys: ["name"]
			},
			dnsConfig: { type: "core.v1.PodDNSConfig" },
			dnsPolicy: {
				type: "string",
				choices: [
					"ClusterFirst",
					"ClusterFirstWithHostNet",
					"Default",
					"None"
				]
			},
			enableServiceLinks: { type: "boolean" },
			ephemeralContainers: {
				type: "core.v1.EphemeralContainer",
				in: "list",
				mergeKey: "name",
				listKeys: ["name"]
			},
			hostAliases: {
				type: "core.v1.HostAlias",
				in: "list",
				mergeKey: "ip",
				listKeys: ["ip"]
			},
			hostIPC: { type: "boolean" },
			hostNetwork: { type: "boolean" },
			hostPID: { type: "boolean" },
			hostUsers: { type: "boolean" },
			hostname: { type: "string" },
			hostnameOverride: { type: "string" },
			imagePullSecrets: {
				type: "core.v1.LocalObjectReference",
				in: "list",
				mergeKey: "name",
				listKeys: ["name"]
			},
			initContainers: {
				type: "core.v1.Container",
				in: "list",
				mergeKey: "name",
				listKeys: ["name"]
			},
			nodeName: { type: "string" },
			nodeSelector: {
				type: "string",
				in: "map",
				atomic: true
			},
			os: { type: "core.v1.PodOS" },
			overhead: {
				type: "quantity",
				in: "map"
			},
			preemptionPolicy: {
				type: "string",
				choices: ["Never", "PreemptLowerPriority"]
			},
			priority: { type: "int32" },
			priorityClassName: { type: "string" },
			readinessGates: {
				type: "core.v1.PodReadinessGate",
				in: "list"
			},
			resourceClaims: {
				type: "core.v1.PodResourceClaim",
				in: "list",
				mergeKey: "name",
				strategy: "retainKeys",
				listKeys: ["name"]
			},
			resources: { type: "core.v1.ResourceRequirements" },
			restartPolicy: {
				type: "string",
				choices: [
					"Always",
					"Never",
					"OnFailure"
				]
			},
			runtimeClassName: { type: "string" },
			schedulerName: { type: "string" },
			schedulingGates: {
				type: "core.v1.PodSchedulingGate",
				in: "list",
				mergeKey: "name",
				listKeys: ["name"]
			},
			securityContext: { type: "core.v1.PodSecurityContext" },
			serviceAccount: { type: "string" },
			serviceAccountName: { type: "string" },
			setHostnameAsFQDN: { type: "boolean" },
			shareProcessNamespace: { type: "boolean" },
			subdomain: { type: "string" },
			terminationGracePeriodSeconds: { type: "int64" },
			tolerations: {
				type: "core.v1.Toleration",
				in: "list"
			},
			topologySpreadConstraints: {
				type: "core.v1.TopologySpreadConstraint",
				in: "list",
				mergeKey: "topologyKey",
				listKeys: ["topologyKey", "whenUnsatisfiable"]
			},
			volumes: {
				type: "core.v1.Volume",
				in: "list",
				mergeKey: "name",
				strategy: "retainKeys",
				listKeys: ["name"]
			}
		},
		"core.v1.PodTemplate": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			template: {
				type: "core.v1.PodTemplateSpec",
				default: {}
			}
		},
		"core.v1.PodTemplateSpec": {
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "core.v1.PodSpec",
				default: {}
			}
		},
		"core.v1.PortworxVolumeSource": {
			fsType: { type: "string" },
			readOnly: { type: "boolean" },
			volumeID: {
				type: "string",
				required: true
			}
		},
		"core.v1.PreferredSchedulingTerm": {
			preference: {
				type: "core.v1.NodeSelectorTerm",
				required: true,
				default: {},
				atomic: true
			},
			weight: {
				type: "int32",
				required: true
			}
		},
		"core.v1.Probe": {
			exec: { type: "core.v1.ExecAction" },
			failureThreshold: { type: "int32" },
			grpc: { type: "core.v1.GRPCAction" },
			httpGet: { type: "core.v1.HTTPGetAction" },
			initialDelaySeconds: { type: "int32" },
			periodSeconds: { type: "int32" },
			successThreshold: { type: "int32" },
			tcpSocket: { type: "core.v1.TCPSocketAction" },
			terminationGracePeriodSeconds: { type: "int64" },
			timeoutSeconds: { type: "int32" }
		},
		"core.v1.ProjectedVolumeSource": {
			defaultMode: { type: "int32" },
			sources: {
				type: "core.v1.VolumeProjection",
				in: "list"
			}
		},
		"core.v1.QuobyteVolumeSource": {
			group: { type: "string" },
			readOnly: { type: "boolean" },
			registry: {
				type: "string",
				required: true
			},
			tenant: { type: "string" },
			user: { type: "string" },
			volume: {
				type: "string",
				required: true
			}
		},
		"core.v1.RBDPersistentVolumeSource": {
			fsType: { type: "string" },
			image: {
				type: "string",
				required: true
			},
			keyring: {
				type: "string",
				default: "/etc/ceph/keyring"
			},
			monitors: {
				type: "string",
				in: "list",
				required: true
			},
			pool: {
				type: "string",
				default: "rbd"
			},
			readOnly: { type: "boolean" },
			secretRef: {
				type: "core.v1.SecretReference",
				atomic: true
			},
			user: {
				type: "string",
				default: "admin"
			}
		},
		"core.v1.RBDVolumeSource": {
			fsType: { type: "string" },
			image: {
				type: "string",
				required: true
			},
			keyring: {
				type: "string",
				default: "/etc/ceph/keyring"
			},
			monitors: {
				type: "string",
				in: "list",
				required: true
			},
			pool: {
				type: "string",
				default: "rbd"
			},
			readOnly: { type: "boolean" },
			secretRef: {
				type: "core.v1.LocalObjectReference",
				atomic: true
			},
			user: {
				type: "string",
				default: "admin"
			}
		},
		"core.v1.ReplicationController": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "core.v1.ReplicationControllerSpec",
				default: {}
			},
			status: { type: "any" }
		},
		"core.v1.ReplicationControllerSpec": {
			minReadySeconds: { type: "int32" },
			replicas: {
				type: "int32",
				default: 1
			},
			selector: {
				type: "string",
				in: "map",
				atomic: true
			},
			template: { type: "core.v1.PodTemplateSpec" }
		},
		"core.v1.ResourceClaim": {
			name: {
				type: "string",
				required: true
			},
			request: { type: "string" }
		},
		"core.v1.ResourceFieldSelector": {
			containerName: { type: "string" },
			divisor: { type: "quantity" },
			resource: {
				type: "string",
				required: true
			}
		},
		"core.v1.ResourceQuota": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "core.v1.ResourceQuotaSpec",
				default: {}
			},
			status: { type: "any" }
		},
		"core.v1.ResourceQuotaSpec": {
			hard: {
				type: "quantity",
				in: "map"
			},
			scopeSelector: {
				type: "core.v1.ScopeSelector",
				atomic: true
			},
			scopes: {
				type: "string",
				in: "list",
				choices: [
					"BestEffort",
					"CrossNamespacePodAffinity",
					"NotBestEffort",
					"NotTerminating",
					"PriorityClass",
					"Terminating",
					"VolumeAttributesClass"
				]
			}
		},
		"core.v1.ResourceRequirements": {
			claims: {
				type: "core.v1.ResourceClaim",
				in: "list",
				listKeys: ["name"]
			},
			limits: {
				type: "quantity",
				in: "map"
			},
			requests: {
				type: "quantity",
				in: "map"
			}
		},
		"core.v1.SELinuxOptions": {
			level: { type: "string" },
			role: { type: "string" },
			type: { type: "string" },
			user: { type: "string" }
		},
		"core.v1.ScaleIOPersistentVolumeSource": {
			fsType: {
				type: "string",
				default: "xfs"
			},
			gateway: {
				type: "string",
				required: true
			},
			protectionDomain: { type: "string" },
			readOnly: { type: "boolean" },
			secretRef: {
				type: "core.v1.SecretReference",
				required: true,
				atomic: true
			},
			sslEnabled: { type: "boolean" },
			storageMode: {
				type: "string",
				default: "ThinProvisioned"
			},
			storagePool: { type: "string" },
			system: {
				type: "string",
				required: true
			},
			volumeName: { type: "string" }
		},
		"core.v1.ScaleIOVolumeSource": {
			fsType: {
				type: "string",
				default: "xfs"
			},
			gateway: {
				type: "string",
				required: true
			},
			protectionDomain: { type: "string" },
			readOnly: { type: "boolean" },
			secretRef: {
				type: "core.v1.LocalObjectReference",
				required: true,
				atomic: true
			},
			sslEnabled: { type: "boolean" },
			storageMode: {
				type: "string",
				default: "ThinProvisioned"
			},
			storagePool: { type: "string" },
			system: {
				type: "string",
				required: true
			},
			volumeName: { type: "string" }
		},
		"core.v1.ScopeSelector": { matchExpressions: {
			type: "core.v1.ScopedResourceSelectorRequirement",
			in: "list"
		} },
		"core.v1.ScopedResourceSelectorRequirement": {
			operator: {
				type: "string",
				required: true,
				choices: [
					"DoesNotExist",
					"Exists",
					"In",
					"NotIn"
				]
			},
			scopeName: {
				type: "string",
				required: true,
				choices: [
					"BestEffort",
					"CrossNamespacePodAffinity",
					"NotBestEffort",
					"NotTerminating",
					"PriorityClass",
					"Terminating",
					"VolumeAttributesClass"
				]
			},
			values: {
				type: "string",
				in: "list"
			}
		},
		"core.v1.SeccompProfile": {
			localhostProfile: { type: "string" },
			type: {
				type: "string",
				required: true,
				choices: [
					"Localhost",
					"RuntimeDefault",
					"Unconfined"
				]
			}
		},
		"core.v1.Secret": {
			apiVersion: { type: "string" },
			data: {
				type: "bytes",
				in: "map"
			},
			immutable: { type: "boolean" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			stringData: {
				type: "string",
				in: "map"
			},
			type: { type: "string" }
		},
		"core.v1.SecretEnvSource": {
			name: { type: "string" },
			optional: { type: "boolean" }
		},
		"core.v1.SecretKeySelector": {
			key: {
				type: "string",
				required: true
			},
			name: { type: "string" },
			optional: { type: "boolean" }
		},
		"core.v1.SecretProjection": {
			items: {
				type: "core.v1.KeyToPath",
				in: "list"
			},
			name: { type: "string" },
			optional: { type: "boolean" }
		},
		"core.v1.SecretReference": {
			name: { type: "string" },
			namespace: { type: "string" }
		},
		"core.v1.SecretVolumeSource": {
			defaultMode: { type: "int32" },
			items: {
				type: "core.v1.KeyToPath",
				in: "list"
			},
			optional: { type: "boolean" },
			secretName: { type: "string" }
		},
		"core.v1.SecurityContext": {
			allowPrivilegeEscalation: { type: "boolean" },
			appArmorProfile: { type: "core.v1.AppArmorProfile" },
			capabilities: { type: "core.v1.Capabilities" },
			privileged: { type: "boolean" },
			procMount: {
				type: "string",
				choices: ["Default", "Unmasked"]
			},
			readOnlyRootFilesystem: { type: "boolean" },
			runAsGroup: { type: "int64" },
			runAsNonRoot: { type: "boolean" },
			runAsUser: { type: "int64" },
			seLinuxOptions: { type: "core.v1.SELinuxOptions" },
			seccompProfile: { type: "core.v1.SeccompProfile" },
			windowsOptions: { type: "core.v1.WindowsSecurityContextOptions" }
		},
		"core.v1.Service": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "core.v1.ServiceSpec",
				default: {}
			},
			status: { type: "any" }
		},
		"core.v1.ServiceAccount": {
			apiVersion: { type: "string" },
			automountServiceAccountToken: { type: "boolean" },
			imagePullSecrets: {
				type: "core.v1.LocalObjectReference",
				in: "list"
			},
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			secrets: {
				type: "core.v1.ObjectReference",
				in: "list",
				mergeKey: "name",
				listKeys: ["name"]
			}
		},
		"core.v1.ServiceAccountTokenProjection": {
			audience: { type: "string" },
			expirationSeconds: { type: "int64" },
			path: {
				type: "string",
				required: true
			}
		},
		"core.v1.ServicePort": {
			appProtocol: { type: "string" },
			name: { type: "string" },
			nodePort: { type: "int32" },
			port: {
				type: "int32",
				required: true
			},
			protocol: {
				type: "string",
				choices: [
					"SCTP",
					"TCP",
					"UDP"
				],
				default: "TCP"
			},
			targetPort: { type: "intOrString" }
		},
		"core.v1.ServiceSpec": {
			allocateLoadBalancerNodePorts: { type: "boolean" },
			clusterIP: { type: "string" },
			clusterIPs: {
				type: "string",
				in: "list"
			},
			externalIPs: {
				type: "string",
				in: "list"
			},
			externalName: { type: "string" },
			externalTrafficPolicy: {
				type: "string",
				choices: ["Cluster", "Local"]
			},
			healthCheckNodePort: { type: "int32" },
			internalTrafficPolicy: {
				type: "string",
				choices: ["Cluster", "Local"]
			},
			ipFamilies: {
				type: "string",
				in: "list",
				choices: [
					"",
					"IPv4",
					"IPv6"
				]
			},
			ipFamilyPolicy: {
				type: "string",
				choices: [
					"PreferDualStack",
					"RequireDualStack",
					"SingleStack"
				]
			},
			loadBalancerClass: { type: "string" },
			loadBalancerIP: { type: "string" },
			loadBalancerSourceRanges: {
				type: "string",
				in: "list"
			},
			ports: {
				type: "core.v1.ServicePort",
				in: "list",
				mergeKey: "port",
				listKeys: ["port", "protocol"]
			},
			publishNotReadyAddresses: { type: "boolean" },
			selector: {
				type: "string",
				in: "map",
				atomic: true
			},
			sessionAffinity: {
				type: "string",
				choices: ["ClientIP", "None"]
			},
			sessionAffinityConfig: { type: "core.v1.SessionAffinityConfig" },
			trafficDistribution: { type: "string" },
			type: {
				type: "string",
				choices: [
					"ClusterIP",
					"ExternalName",
					"LoadBalancer",
					"NodePort"
				]
			}
		},
		"core.v1.SessionAffinityConfig": { clientIP: { type: "core.v1.ClientIPConfig" } },
		"core.v1.SleepAction": { seconds: {
			type: "int64",
			required: true
		} },
		"core.v1.StorageOSPersistentVolumeSource": {
			fsType: { type: "string" },
			readOnly: { type: "boolean" },
			secretRef: {
				type: "core.v1.ObjectReference",
				atomic: true
			},
			volumeName: { type: "string" },
			volumeNamespace: { type: "string" }
		},
		"core.v1.StorageOSVolumeSource": {
			fsType: { type: "string" },
			readOnly: { type: "boolean" },
			secretRef: {
				type: "core.v1.LocalObjectReference",
				atomic: true
			},
			volumeName: { type: "string" },
			volumeNamespace: { type: "string" }
		},
		"core.v1.Sysctl": {
			name: {
				type: "string",
				required: true
			},
			value: {
				type: "string",
				required: true
			}
		},
		"core.v1.TCPSocketAction": {
			host: { type: "string" },
			port: {
				type: "intOrString",
				required: true
			}
		},
		"core.v1.Taint": {
			effect: {
				type: "string",
				required: true,
				choices: [
					"NoExecute",
					"NoSchedule",
					"PreferNoSchedule"
				]
			},
			key: {
				type: "string",
				required: true
			},
			timeAdded: { type: "string" },
			value: { type: "string" }
		},
		"core.v1.Toleration": {
			effect: {
				type: "string",
				choices: [
					"NoExecute",
					"NoSchedule",
					"PreferNoSchedule"
				]
			},
			key: { type: "string" },
			operator: {
				type: "string",
				choices: ["Equal", "Exists"]
			},
			tolerationSeconds: { type: "int64" },
			value: { type: "string" }
		},
		"core.v1.TopologySelectorLabelRequirement": {
			key: {
				type: "string",
				required: true
			},
			values: {
				type: "string",
				in: "list",
				required: true
			}
		},
		"core.v1.TopologySelectorTerm": { matchLabelExpressions: {
			type: "core.v1.TopologySelectorLabelRequirement",
			in: "list"
		} },
		"core.v1.TopologySpreadConstraint": {
			labelSelector: {
				type: "meta.v1.LabelSelector",
				atomic: true
			},
			matchLabelKeys: {
				type: "string",
				in: "list"
			},
			maxSkew: {
				type: "int32",
				required: true
			},
			minDomains: { type: "int32" },
			nodeAffinityPolicy: {
				type: "string",
				choices: ["Honor", "Ignore"]
			},
			nodeTaintsPolicy: {
				type: "string",
				choices: ["Honor", "Ignore"]
			},
			topologyKey: {
				type: "string",
				required: true
			},
			whenUnsatisfiable: {
				type: "string",
				required: true,
				choices: ["DoNotSchedule", "ScheduleAnyway"]
			}
		},
		"core.v1.TypedLocalObjectReference": {
			apiGroup: { type: "string" },
			kind: {
				type: "string",
				required: true
			},
			name: {
				type: "string",
				required: true
			}
		},
		"core.v1.TypedObjectReference": {
			apiGroup: { type: "string" },
			kind: {
				type: "string",
				required: true
			},
			name: {
				type: "string",
				required: true
			},
			namespace: { type: "string" }
		},
		"core.v1.Volume": {
			awsElasticBlockStore: { type: "core.v1.AWSElasticBlockStoreVolumeSource" },
			azureDisk: { type: "core.v1.AzureDiskVolumeSource" },
			azureFile: { type: "core.v1.AzureFileVolumeSource" },
			cephfs: { type: "core.v1.CephFSVolumeSource" },
			cinder: { type: "core.v1.CinderVolumeSource" },
			configMap: { type: "core.v1.ConfigMapVolumeSource" },
			csi: { type: "core.v1.CSIVolumeSource" },
			downwardAPI: { type: "core.v1.DownwardAPIVolumeSource" },
			emptyDir: { type: "core.v1.EmptyDirVolumeSource" },
			ephemeral: { type: "core.v1.EphemeralVolumeSource" },
			fc: { type: "core.v1.FCVolumeSource" },
			flexVolume: { type: "core.v1.FlexVolumeSource" },
			flocker: { type: "core.v1.FlockerVolumeSource" },
			gcePersistentDisk: { type: "core.v1.GCEPersistentDiskVolumeSource" },
			gitRepo: { type: "core.v1.GitRepoVolumeSource" },
			glusterfs: { type: "core.v1.GlusterfsVolumeSource" },
			hostPath: { type: "core.v1.HostPathVolumeSource" },
			image: { type: "core.v1.ImageVolumeSource" },
			iscsi: { type: "core.v1.ISCSIVolumeSource" },
			name: {
				type: "string",
				required: true
			},
			nfs: { type: "core.v1.NFSVolumeSource" },
			persistentVolumeClaim: { type: "core.v1.PersistentVolumeClaimVolumeSource" },
			photonPersistentDisk: { type: "core.v1.PhotonPersistentDiskVolumeSource" },
			portworxVolume: { type: "core.v1.PortworxVolumeSource" },
			projected: { type: "core.v1.ProjectedVolumeSource" },
			quobyte: { type: "core.v1.QuobyteVolumeSource" },
			rbd: { type: "core.v1.RBDVolumeSource" },
			scaleIO: { type: "core.v1.ScaleIOVolumeSource" },
			secret: { type: "core.v1.SecretVolumeSource" },
			storageos: { type: "core.v1.StorageOSVolumeSource" },
			vsphereVolume: { type: "core.v1.VsphereVirtualDiskVolumeSource" }
		},
		"core.v1.VolumeDevice": {
			devicePath: {
				type: "string",
				required: true
			},
			name: {
				type: "string",
				required: true
			}
		},
		"core.v1.VolumeMount": {
			mountPath: {
				type: "string",
				required: true
			},
			mountPropagation: {
				type: "string",
				choices: [
					"Bidirectional",
					"HostToContainer",
					"None"
				]
			},
			name: {
				type: "string",
				required: true
			},
			readOnly: { type: "boolean" },
			recursiveReadOnly: { type: "string" },
			subPath: { type: "string" },
			subPathExpr: { type: "string" }
		},
		"core.v1.VolumeNodeAffinity": { required: {
			type: "core.v1.NodeSelector",
			atomic: true
		} },
		"core.v1.VolumeProjection": {
			clusterTrustBundle: { type: "core.v1.ClusterTrustBundleProjection" },
			configMap: { type: "core.v1.ConfigMapProjection" },
			downwardAPI: { type: "core.v1.DownwardAPIProjection" },
			podCertificate: { type: "core.v1.PodCertificateProjection" },
			secret: { type: "core.v1.SecretProjection" },
			serviceAccountToken: { type: "core.v1.ServiceAccountTokenProjection" }
		},
		"core.v1.VolumeResourceRequirements": {
			limits: {
				type: "quantity",
				in: "map"
			},
			requests: {
				type: "quantity",
				in: "map"
			}
		},
		"core.v1.VsphereVirtualDiskVolumeSource": {
			fsType: { type: "string" },
			storagePolicyID: { type: "string" },
			storagePolicyName: { type: "string" },
			volumePath: {
				type: "string",
				required: true
			}
		},
		"core.v1.WeightedPodAffinityTerm": {
			podAffinityTerm: {
				type: "core.v1.PodAffinityTerm",
				required: true,
				default: {}
			},
			weight: {
				type: "int32",
				required: true
			}
		},
		"core.v1.WindowsSecurityContextOptions": {
			gmsaCredentialSpec: { type: "string" },
			gmsaCredentialSpecName: { type: "string" },
			hostProcess: { type: "boolean" },
			runAsUserName: { type: "string" }
		},
		"discovery.v1.Endpoint": {
			addresses: {
				type: "string",
				in: "list",
				required: true,
				listKeys: []
			},
			conditions: {
				type: "discovery.v1.EndpointConditions",
				default: {}
			},
			deprecatedTopology: {
				type: "string",
				in: "map"
			},
			hints: { type: "discovery.v1.EndpointHints" },
			hostname: { type: "string" },
			nodeName: { type: "string" },
			targetRef: {
				type: "core.v1.ObjectReference",
				atomic: true
			},
			zone: { type: "string" }
		},
		"discovery.v1.EndpointConditions": {
			ready: { type: "boolean" },
			serving: { type: "boolean" },
			terminating: { type: "boolean" }
		},
		"discovery.v1.EndpointHints": {
			forNodes: {
				type: "discovery.v1.ForNode",
				in: "list"
			},
			forZones: {
				type: "discovery.v1.ForZone",
				in: "list"
			}
		},
		"discovery.v1.EndpointPort": {
			appProtocol: { type: "string" },
			name: { type: "string" },
			port: { type: "int32" },
			protocol: {
				type: "string",
				choices: [
					"SCTP",
					"TCP",
					"UDP"
				]
			}
		},
		"discovery.v1.EndpointSlice": {
			addressType: {
				type: "string",
				required: true,
				choices: [
					"FQDN",
					"IPv4",
					"IPv6"
				]
			},
			apiVersion: { type: "string" },
			endpoints: {
				type: "discovery.v1.Endpoint",
				in: "list",
				required: true
			},
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			ports: {
				type: "discovery.v1.EndpointPort",
				in: "list"
			}
		},
		"discovery.v1.ForNode": { name: {
			type: "string",
			required: true
		} },
		"discovery.v1.ForZone": { name: {
			type: "string",
			required: true
		} },
		"events.v1.Event": {
			action: { type: "string" },
			apiVersion: { type: "string" },
			deprecatedCount: { type: "int32" },
			deprecatedFirstTimestamp: { type: "string" },
			deprecatedLastTimestamp: { type: "string" },
			deprecatedSource: {
				type: "core.v1.EventSource",
				default: {}
			},
			eventTime: {
				type: "string",
				required: true
			},
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			note: { type: "string" },
			reason: { type: "string" },
			regarding: {
				type: "core.v1.ObjectReference",
				default: {},
				atomic: true
			},
			related: {
				type: "core.v1.ObjectReference",
				atomic: true
			},
			reportingController: { type: "string" },
			reportingInstance: { type: "string" },
			series: { type: "events.v1.EventSeries" },
			type: { type: "string" }
		},
		"events.v1.EventSeries": {
			count: {
				type: "int32",
				required: true
			},
			lastObservedTime: {
				type: "string",
				required: true
			}
		},
		"flowcontrol.v1.ExemptPriorityLevelConfiguration": {
			lendablePercent: { type: "int32" },
			nominalConcurrencyShares: { type: "int32" }
		},
		"flowcontrol.v1.FlowDistinguisherMethod": { type: {
			type: "string",
			required: true
		} },
		"flowcontrol.v1.FlowSchema": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "flowcontrol.v1.FlowSchemaSpec",
				default: {}
			},
			status: { type: "any" }
		},
		"flowcontrol.v1.FlowSchemaSpec": {
			distinguisherMethod: { type: "flowcontrol.v1.FlowDistinguisherMethod" },
			matchingPrecedence: { type: "int32" },
			priorityLevelConfiguration: {
				type: "flowcontrol.v1.PriorityLevelConfigurationReference",
				required: true,
				default: {}
			},
			rules: {
				type: "flowcontrol.v1.PolicyRulesWithSubjects",
				in: "list"
			}
		},
		"flowcontrol.v1.GroupSubject": { name: {
			type: "string",
			required: true
		} },
		"flowcontrol.v1.LimitResponse": {
			queuing: { type: "flowcontrol.v1.QueuingConfiguration" },
			type: {
				type: "string",
				required: true
			}
		},
		"flowcontrol.v1.LimitedPriorityLevelConfiguration": {
			borrowingLimitPercent: { type: "int32" },
			lendablePercent: { type: "int32" },
			limitResponse: {
				type: "flowcontrol.v1.LimitResponse",
				default: {}
			},
			nominalConcurrencyShares: { type: "int32" }
		},
		"flowcontrol.v1.NonResourcePolicyRule": {
			nonResourceURLs: {
				type: "string",
				in: "list",
				required: true,
				listKeys: []
			},
			verbs: {
				type: "string",
				in: "list",
				required: true,
				listKeys: []
			}
		},
		"flowcontrol.v1.PolicyRulesWithSubjects": {
			nonResourceRules: {
				type: "flowcontrol.v1.NonResourcePolicyRule",
				in: "list"
			},
			resourceRules: {
				type: "flowcontrol.v1.ResourcePolicyRule",
				in: "list"
			},
			subjects: {
				type: "flowcontrol.v1.Subject",
				in: "list",
				required: true
			}
		},
		"flowcontrol.v1.PriorityLevelConfiguration": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "flowcontrol.v1.PriorityLevelConfigurationSpec",
				default: {}
			},
			status: { type: "any" }
		},
		"flowcontrol.v1.PriorityLevelConfigurationReference": { name: {
			type: "string",
			required: true
		} },
		"flowcontrol.v1.PriorityLevelConfigurationSpec": {
			exempt: { type: "flowcontrol.v1.ExemptPriorityLevelConfiguration" },
			limited: { type: "flowcontrol.v1.LimitedPriorityLevelConfiguration" },
			type: {
				type: "string",
				required: true
			}
		},
		"flowcontrol.v1.QueuingConfiguration": {
			handSize: { type: "int32" },
			queueLengthLimit: { type: "int32" },
			queues: { type: "int32" }
		},
		"flowcontrol.v1.ResourcePolicyRule": {
			apiGroups: {
				type: "string",
				in: "list",
				required: true,
				listKeys: []
			},
			clusterScope: { type: "boolean" },
			namespaces: {
				type: "string",
				in: "list",
				listKeys: []
			},
			resources: {
				type: "string",
				in: "list",
				required: true,
				listKeys: []
			},
			verbs: {
				type: "string",
				in: "list",
				required: true,
				listKeys: []
			}
		},
		"flowcontrol.v1.ServiceAccountSubject": {
			name: {
				type: "string",
				required: true
			},
			namespace: {
				type: "string",
				required: true
			}
		},
		"flowcontrol.v1.Subject": {
			group: { type: "flowcontrol.v1.GroupSubject" },
			kind: {
				type: "string",
				required: true
			},
			serviceAccount: { type: "flowcontrol.v1.ServiceAccountSubject" },
			user: { type: "flowcontrol.v1.UserSubject" }
		},
		"flowcontrol.v1.UserSubject": { name: {
			type: "string",
			required: true
		} },
		"meta.v1.FieldSelectorRequirement": {
			key: {
				type: "string",
				required: true
			},
			operator: {
				type: "string",
				required: true
			},
			values: {
				type: "string",
				in: "list"
			}
		},
		"meta.v1.LabelSelector": {
			matchExpressions: {
				type: "meta.v1.LabelSelectorRequirement",
				in: "list"
			},
			matchLabels: {
				type: "string",
				in: "map"
			}
		},
		"meta.v1.LabelSelectorRequirement": {
			key: {
				type: "string",
				required: true
			},
			operator: {
				type: "string",
				required: true
			},
			values: {
				type: "string",
				in: "list"
			}
		},
		"meta.v1.ManagedFieldsEntry": {
			apiVersion: { type: "string" },
			fieldsType: { type: "string" },
			fieldsV1: { type: "any" },
			manager: { type: "string" },
			operation: { type: "string" },
			subresource: { type: "string" },
			time: { type: "string" }
		},
		"meta.v1.ObjectMeta": {
			annotations: {
				type: "string",
				in: "map"
			},
			creationTimestamp: { type: "string" },
			deletionGracePeriodSeconds: { type: "int64" },
			deletionTimestamp: { type: "string" },
			finalizers: {
				type: "string",
				in: "list",
				listKeys: []
			},
			generateName: { type: "string" },
			generation: { type: "int64" },
			labels: {
				type: "string",
				in: "map"
			},
			managedFields: {
				type: "meta.v1.ManagedFieldsEntry",
				in: "list"
			},
			name: { type: "string" },
			namespace: { type: "string" },
			ownerReferences: {
				type: "meta.v1.OwnerReference",
				in: "list",
				mergeKey: "uid",
				listKeys: ["uid"]
			},
			resourceVersion: { type: "string" },
			selfLink: { type: "string" },
			uid: { type: "string" }
		},
		"meta.v1.OwnerReference": {
			apiVersion: {
				type: "string",
				required: true
			},
			blockOwnerDeletion: { type: "boolean" },
			controller: { type: "boolean" },
			kind: {
				type: "string",
				required: true
			},
			name: {
				type: "string",
				required: true
			},
			uid: {
				type: "string",
				required: true
			}
		},
		"networking.v1.HTTPIngressPath": {
			backend: {
				type: "networking.v1.IngressBackend",
				required: true,
				default: {}
			},
			path: { type: "string" },
			pathType: {
				type: "string",
				required: true,
				choices: [
					"Exact",
					"ImplementationSpecific",
					"Prefix"
				]
			}
		},
		"networking.v1.HTTPIngressRuleValue": { paths: {
			type: "networking.v1.HTTPIngressPath",
			in: "list",
			required: true
		} },
		"networking.v1.IPAddress": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "networking.v1.IPAddressSpec",
				default: {}
			}
		},
		"networking.v1.IPAddressSpec": { parentRef: {
			type: "networking.v1.ParentReference",
			required: true
		} },
		"networking.v1.IPBlock": {
			cidr: {
				type: "string",
				required: true
			},
			except: {
				type: "string",
				in: "list"
			}
		},
		"networking.v1.Ingress": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "networking.v1.IngressSpec",
				default: {}
			},
			status: { type: "any" }
		},
		"networking.v1.IngressBackend": {
			resource: {
				type: "core.v1.TypedLocalObjectReference",
				atomic: true
			},
			service: { type: "networking.v1.IngressServiceBackend" }
		},
		"networking.v1.IngressClass": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "networking.v1.IngressClassSpec",
				default: {}
			}
		},
		"networking.v1.IngressClassParametersReference": {
			apiGroup: { type: "string" },
			kind: {
				type: "string",
				required: true
			},
			name: {
				type: "string",
				required: true
			},
			namespace: { type: "string" },
			scope: { type: "string" }
		},
		"networking.v1.IngressClassSpec": {
			controller: { type: "string" },
			parameters: { type: "networking.v1.IngressClassParametersReference" }
		},
		"networking.v1.IngressRule": {
			host: { type: "string" },
			http: { type: "networking.v1.HTTPIngressRuleValue" }
		},
		"networking.v1.IngressServiceBackend": {
			name: {
				type: "string",
				required: true
			},
			port: {
				type: "networking.v1.ServiceBackendPort",
				default: {},
				atomic: true
			}
		},
		"networking.v1.IngressSpec": {
			defaultBackend: { type: "networking.v1.IngressBackend" },
			ingressClassName: { type: "string" },
			rules: {
				type: "networking.v1.IngressRule",
				in: "list"
			},
			tls: {
				type: "networking.v1.IngressTLS",
				in: "list"
			}
		},
		"networking.v1.IngressTLS": {
			hosts: {
				type: "string",
				in: "list"
			},
			secretName: { type: "string" }
		},
		"networking.v1.NetworkPolicy": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "networking.v1.NetworkPolicySpec",
				default: {}
			}
		},
		"networking.v1.NetworkPolicyEgressRule": {
			ports: {
				type: "networking.v1.NetworkPolicyPort",
				in: "list"
			},
			to: {
				type: "networking.v1.NetworkPolicyPeer",
				in: "list"
			}
		},
		"networking.v1.NetworkPolicyIngressRule": {
			from: {
				type: "networking.v1.NetworkPolicyPeer",
				in: "list"
			},
			ports: {
				type: "networking.v1.NetworkPolicyPort",
				in: "list"
			}
		},
		"networking.v1.NetworkPolicyPeer": {
			ipBlock: { type: "networking.v1.IPBlock" },
			namespaceSelector: {
				type: "meta.v1.LabelSelector",
				atomic: true
			},
			podSelector: {
				type: "meta.v1.LabelSelector",
				atomic: true
			}
		},
		"networking.v1.NetworkPolicyPort": {
			endPort: { type: "int32" },
			port: { type: "intOrString" },
			protocol: {
				type: "string",
				choices: [
					"SCTP",
					"TCP",
					"UDP"
				]
			}
		},
		"networking.v1.NetworkPolicySpec": {
			egress: {
				type: "networking.v1.NetworkPolicyEgressRule",
				in: "list"
			},
			ingress: {
				type: "networking.v1.NetworkPolicyIngressRule",
				in: "list"
			},
			podSelector: {
				type: "meta.v1.LabelSelector",
				default: {},
				atomic: true
			},
			policyTypes: {
				type: "string",
				in: "list",
				choices: ["Egress", "Ingress"]
			}
		},
		"networking.v1.ParentReference": {
			group: { type: "string" },
			name: {
				type: "string",
				required: true
			},
			namespace: { type: "string" },
			resource: {
				type: "string",
				required: true
			}
		},
		"networking.v1.ServiceBackendPort": {
			name: { type: "string" },
			number: { type: "int32" }
		},
		"networking.v1.ServiceCIDR": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "networking.v1.ServiceCIDRSpec",
				default: {}
			},
			status: { type: "any" }
		},
		"networking.v1.ServiceCIDRSpec": { cidrs: {
			type: "string",
			in: "list"
		} },
		"node.v1.Overhead": { podFixed: {
			type: "quantity",
			in: "map"
		} },
		"node.v1.RuntimeClass": {
			apiVersion: { type: "string" },
			handler: {
				type: "string",
				required: true
			},
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			overhead: { type: "node.v1.Overhead" },
			scheduling: { type: "node.v1.Scheduling" }
		},
		"node.v1.Scheduling": {
			nodeSelector: {
				type: "string",
				in: "map",
				atomic: true
			},
			tolerations: {
				type: "core.v1.Toleration",
				in: "list"
			}
		},
		"policy.v1.PodDisruptionBudget": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "policy.v1.PodDisruptionBudgetSpec",
				default: {}
			},
			status: { type: "any" }
		},
		"policy.v1.PodDisruptionBudgetSpec": {
			maxUnavailable: { type: "intOrString" },
			minAvailable: { type: "intOrString" },
			selector: {
				type: "meta.v1.LabelSelector",
				strategy: "replace",
				atomic: true
			},
			unhealthyPodEvictionPolicy: {
				type: "string",
				choices: ["AlwaysAllow", "IfHealthyBudget"]
			}
		},
		"rbac.v1.AggregationRule": { clusterRoleSelectors: {
			type: "meta.v1.LabelSelector",
			in: "list"
		} },
		"rbac.v1.ClusterRole": {
			aggregationRule: { type: "rbac.v1.AggregationRule" },
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			rules: {
				type: "rbac.v1.PolicyRule",
				in: "list"
			}
		},
		"rbac.v1.ClusterRoleBinding": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			roleRef: {
				type: "rbac.v1.RoleRef",
				required: true,
				default: {},
				atomic: true
			},
			subjects: {
				type: "rbac.v1.Subject",
				in: "list"
			}
		},
		"rbac.v1.PolicyRule": {
			apiGroups: {
				type: "string",
				in: "list"
			},
			nonResourceURLs: {
				type: "string",
				in: "list"
			},
			resourceNames: {
				type: "string",
				in: "list"
			},
			resources: {
				type: "string",
				in: "list"
			},
			verbs: {
				type: "string",
				in: "list",
				required: true
			}
		},
		"rbac.v1.Role": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			rules: {
				type: "rbac.v1.PolicyRule",
				in: "list"
			}
		},
		"rbac.v1.RoleBinding": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			roleRef: {
				type: "rbac.v1.RoleRef",
				required: true,
				default: {},
				atomic: true
			},
			subjects: {
				type: "rbac.v1.Subject",
				in: "list"
			}
		},
		"rbac.v1.RoleRef": {
			apiGroup: {
				type: "string",
				required: true
			},
			kind: {
				type: "string",
				required: true
			},
			name: {
				type: "string",
				required: true
			}
		},
		"rbac.v1.Subject": {
			apiGroup: { type: "string" },
			kind: {
				type: "string",
				required: true
			},
			name: {
				type: "string",
				required: true
			},
			namespace: { type: "string" }
		},
		"resource.v1.CELDeviceSelector": { expression: {
			type: "string",
			required: true
		} },
		"resource.v1.CapacityRequestPolicy": {
			default: { type: "quantity" },
			validRange: { type: "resource.v1.CapacityRequestPolicyRange" },
			validValues: {
				type: "quantity",
				in: "list"
			}
		},
		"resource.v1.CapacityRequestPolicyRange": {
			max: { type: "quantity" },
			min: {
				type: "quantity",
				required: true
			},
			step: { type: "quantity" }
		},
		"resource.v1.CapacityRequirements": { requests: {
			type: "quantity",
			in: "map"
		} },
		"resource.v1.Counter": { value: {
			type: "quantity",
			required: true
		} },
		"resource.v1.CounterSet": {
			counters: {
				type: "resource.v1.Counter",
				in: "map",
				required: true
			},
			name: {
				type: "string",
				required: true
			}
		},
		"resource.v1.Device": {
			allNodes: { type: "boolean" },
			allowMultipleAllocations: { type: "boolean" },
			attributes: {
				type: "resource.v1.DeviceAttribute",
				in: "map"
			},
			bindingConditions: {
				type: "string",
				in: "list"
			},
			bindingFailureConditions: {
				type: "string",
				in: "list"
			},
			bindsToNode: { type: "boolean" },
			capacity: {
				type: "resource.v1.DeviceCapacity",
				in: "map"
			},
			consumesCounters: {
				type: "resource.v1.DeviceCounterConsumption",
				in: "list"
			},
			name: {
				type: "string",
				required: true
			},
			nodeName: { type: "string" },
			nodeSelector: {
				type: "core.v1.NodeSelector",
				atomic: true
			},
			taints: {
				type: "resource.v1.DeviceTaint",
				in: "list"
			}
		},
		"resource.v1.DeviceAttribute": {
			bool: { type: "boolean" },
			int: { type: "int64" },
			string: { type: "string" },
			version: { type: "string" }
		},
		"resource.v1.DeviceCapacity": {
			requestPolicy: { type: "resource.v1.CapacityRequestPolicy" },
			value: {
				type: "quantity",
				required: true
			}
		},
		"resource.v1.DeviceClaim": {
			config: {
				type: "resource.v1.DeviceClaimConfiguration",
				in: "list"
			},
			constraints: {
				type: "resource.v1.DeviceConstraint",
				in: "list"
			},
			requests: {
				type: "resource.v1.DeviceRequest",
				in: "list"
			}
		},
		"resource.v1.DeviceClaimConfiguration": {
			opaque: { type: "resource.v1.OpaqueDeviceConfiguration" },
			requests: {
				type: "string",
				in: "list"
			}
		},
		"resource.v1.DeviceClass": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "resource.v1.DeviceClassSpec",
				required: true,
				default: {}
			}
		},
		"resource.v1.DeviceClassConfiguration": { opaque: { type: "resource.v1.OpaqueDeviceConfiguration" } },
		"resource.v1.DeviceClassSpec": {
			config: {
				type: "resource.v1.DeviceClassConfiguration",
				in: "list"
			},
			extendedResourceName: { type: "string" },
			selectors: {
				type: "resource.v1.DeviceSelector",
				in: "list"
			}
		},
		"resource.v1.DeviceConstraint": {
			distinctAttribute: { type: "string" },
			matchAttribute: { type: "string" },
			requests: {
				type: "string",
				in: "list"
			}
		},
		"resource.v1.DeviceCounterConsumption": {
			counterSet: {
				type: "string",
				required: true
			},
			counters: {
				type: "resource.v1.Counter",
				in: "map",
				required: true
			}
		},
		"resource.v1.DeviceRequest": {
			exactly: { type: "resource.v1.ExactDeviceRequest" },
			firstAvailable: {
				type: "resource.v1.DeviceSubRequest",
				in: "list"
			},
			name: {
				type: "string",
				required: true
			}
		},
		"resource.v1.DeviceSelector": { cel: { type: "resource.v1.CELDeviceSelector" } },
		"resource.v1.DeviceSubRequest": {
			allocationMode: { type: "string" },
			capacity: { type: "resource.v1.CapacityRequirements" },
			count: { type: "int64" },
			deviceClassName: {
				type: "string",
				required: true
			},
			name: {
				type: "string",
				required: true
			},
			selectors: {
				type: "resource.v1.DeviceSelector",
				in: "list"
			},
			tolerations: {
				type: "resource.v1.DeviceToleration",
				in: "list"
			}
		},
		"resource.v1.DeviceTaint": {
			effect: {
				type: "string",
				required: true,
				choices: ["NoExecute", "NoSchedule"]
			},
			key: {
				type: "string",
				required: true
			},
			timeAdded: { type: "string" },
			value: { type: "string" }
		},
		"resource.v1.DeviceToleration": {
			effect: {
				type: "string",
				choices: ["NoExecute", "NoSchedule"]
			},
			key: { type: "string" },
			operator: {
				type: "string",
				choices: ["Equal", "Exists"],
				default: "Equal"
			},
			tolerationSeconds: { type: "int64" },
			value: { type: "string" }
		},
		"resource.v1.ExactDeviceRequest": {
			adminAccess: { type: "boolean" },
			allocationMode: { type: "string" },
			capacity: { type: "resource.v1.CapacityRequirements" },
			count: { type: "int64" },
			deviceClassName: {
				type: "string",
				required: true
			},
			selectors: {
				type: "resource.v1.DeviceSelector",
				in: "list"
			},
			tolerations: {
				type: "resource.v1.DeviceToleration",
				in: "list"
			}
		},
		"resource.v1.OpaqueDeviceConfiguration": {
			driver: {
				type: "string",
				required: true
			},
			parameters: {
				type: "any",
				required: true
			}
		},
		"resource.v1.ResourceClaim": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "resource.v1.ResourceClaimSpec",
				required: true,
				default: {}
			},
			status: { type: "any" }
		},
		"resource.v1.ResourceClaimSpec": { devices: {
			type: "resource.v1.DeviceClaim",
			default: {}
		} },
		"resource.v1.ResourceClaimTemplate": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "resource.v1.ResourceClaimTemplateSpec",
				required: true,
				default: {}
			}
		},
		"resource.v1.ResourceClaimTemplateSpec": {
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "resource.v1.ResourceClaimSpec",
				required: true,
				default: {}
			}
		},
		"resource.v1.ResourcePool": {
			generation: {
				type: "int64",
				required: true
			},
			name: {
				type: "string",
				required: true
			},
			resourceSliceCount: {
				type: "int64",
				required: true
			}
		},
		"resource.v1.ResourceSlice": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "resource.v1.ResourceSliceSpec",
				required: true,
				default: {}
			}
		},
		"resource.v1.ResourceSliceSpec": {
			allNodes: { type: "boolean" },
			devices: {
				type: "resource.v1.Device",
				in: "list"
			},
			driver: {
				type: "string",
				required: true
			},
			nodeName: { type: "string" },
			nodeSelector: {
				type: "core.v1.NodeSelector",
				atomic: true
			},
			perDeviceNodeSelection: { type: "boolean" },
			pool: {
				type: "resource.v1.ResourcePool",
				required: true,
				default: {}
			},
			sharedCounters: {
				type: "resource.v1.CounterSet",
				in: "list"
			}
		},
		"scheduling.v1.PriorityClass": {
			apiVersion: { type: "string" },
			description: { type: "string" },
			globalDefault: { type: "boolean" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			preemptionPolicy: {
				type: "string",
				choices: ["Never", "PreemptLowerPriority"]
			},
			value: {
				type: "int32",
				required: true
			}
		},
		"storage.v1.CSIDriver": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "storage.v1.CSIDriverSpec",
				required: true,
				default: {}
			}
		},
		"storage.v1.CSIDriverSpec": {
			attachRequired: { type: "boolean" },
			fsGroupPolicy: { type: "string" },
			nodeAllocatableUpdatePeriodSeconds: { type: "int64" },
			podInfoOnMount: { type: "boolean" },
			requiresRepublish: { type: "boolean" },
			seLinuxMount: { type: "boolean" },
			storageCapacity: { type: "boolean" },
			tokenRequests: {
				type: "storage.v1.TokenRequest",
				in: "list"
			},
			volumeLifecycleModes: {
				type: "string",
				in: "list",
				listKeys: []
			}
		},
		"storage.v1.CSINode": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "storage.v1.CSINodeSpec",
				required: true,
				default: {}
			}
		},
		"storage.v1.CSINodeDriver": {
			allocatable: { type: "storage.v1.VolumeNodeResources" },
			name: {
				type: "string",
				required: true
			},
			nodeID: {
				type: "string",
				required: true
			},
			topologyKeys: {
				type: "string",
				in: "list"
			}
		},
		"storage.v1.CSINodeSpec": { drivers: {
			type: "storage.v1.CSINodeDriver",
			in: "list",
			required: true,
			mergeKey: "name",
			listKeys: ["name"]
		} },
		"storage.v1.CSIStorageCapacity": {
			apiVersion: { type: "string" },
			capacity: { type: "quantity" },
			kind: { type: "string" },
			maximumVolumeSize: { type: "quantity" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			nodeTopology: {
				type: "meta.v1.LabelSelector",
				atomic: true
			},
			storageClassName: {
				type: "string",
				required: true
			}
		},
		"storage.v1.StorageClass": {
			allowVolumeExpansion: { type: "boolean" },
			allowedTopologies: {
				type: "core.v1.TopologySelectorTerm",
				in: "list"
			},
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			mountOptions: {
				type: "string",
				in: "list"
			},
			parameters: {
				type: "string",
				in: "map"
			},
			provisioner: {
				type: "string",
				required: true
			},
			reclaimPolicy: {
				type: "string",
				choices: [
					"Delete",
					"Recycle",
					"Retain"
				]
			},
			volumeBindingMode: {
				type: "string",
				choices: ["Immediate", "WaitForFirstConsumer"]
			}
		},
		"storage.v1.TokenRequest": {
			audience: {
				type: "string",
				required: true
			},
			expirationSeconds: { type: "int64" }
		},
		"storage.v1.VolumeAttachment": {
			apiVersion: { type: "string" },
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			spec: {
				type: "storage.v1.VolumeAttachmentSpec",
				required: true,
				default: {}
			},
			status: { type: "any" }
		},
		"storage.v1.VolumeAttachmentSource": {
			inlineVolumeSpec: { type: "core.v1.PersistentVolumeSpec" },
			persistentVolumeName: { type: "string" }
		},
		"storage.v1.VolumeAttachmentSpec": {
			attacher: {
				type: "string",
				required: true
			},
			nodeName: {
				type: "string",
				required: true
			},
			source: {
				type: "storage.v1.VolumeAttachmentSource",
				required: true,
				default: {}
			}
		},
		"storage.v1.VolumeAttributesClass": {
			apiVersion: { type: "string" },
			driverName: {
				type: "string",
				required: true
			},
			kind: { type: "string" },
			metadata: {
				type: "meta.v1.ObjectMeta",
				default: {}
			},
			parameters: {
				type: "string",
				in: "map"
			}
		},
		"storage.v1.VolumeNodeResources": { count: { type: "int32" } }
	}
};



/***/ })

};
;