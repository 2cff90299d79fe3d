# KEDA adds a replica for every lagThreshold messages that wait. kustomization.yaml says where it asks.
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: split}
spec:
  scaleTargetRef: {name: split}
  minReplicaCount: 1
  maxReplicaCount: 8
  triggers:
    - type: nats-jetstream
      metadata: {stream: LOG, consumer: split, lagThreshold: "50"}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: tag}
spec:
  scaleTargetRef: {name: tag}
  minReplicaCount: 1
  maxReplicaCount: 16
  triggers:
    - type: nats-jetstream
      metadata: {stream: CUTS, consumer: tag, lagThreshold: "50"}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: resolve}
spec:
  scaleTargetRef: {name: resolve}
  minReplicaCount: 1
  maxReplicaCount: 4
  triggers:
    - type: nats-jetstream
      metadata: {stream: READINGS, consumer: resolve, lagThreshold: "200"}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: decide}
spec:
  scaleTargetRef: {name: decide}
  minReplicaCount: 1
  maxReplicaCount: 2
  triggers:
    - type: nats-jetstream
      metadata: {stream: RESOLVED, consumer: decide, lagThreshold: "200"}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: propagate}
spec:
  scaleTargetRef: {name: propagate}
  minReplicaCount: 1
  maxReplicaCount: 2
  triggers:
    - type: nats-jetstream
      metadata: {stream: DECIDED, consumer: propagate, lagThreshold: "200"}
---
apiVersion: keda.sh/v1alpha1
kind: ScaledObject
metadata: {name: learn}
spec:
  scaleTargetRef: {name: learn}
  minReplicaCount: 1
  maxReplicaCount: 2
  triggers:
    - type: nats-jetstream
      metadata: {stream: CHANGES, consumer: learn, lagThreshold: "200"}
