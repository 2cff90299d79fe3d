# Heed on Kubernetes 1.30 or later, with KEDA. docs/cluster.md says which secrets to create first.
apiVersion: kustomize.config.k8s.io/v1beta1
kind: Kustomization
namespace: heed
resources: [namespace.yaml, nats.yaml, stages.yaml, scaling.yaml]

# Build deploy/Dockerfile, push it, and name it here.
images:
  - {name: heed, newName: registry.example/heed, newTag: latest}

configMapGenerator:
  - name: nats
    files: [nats.conf]
  - name: heed
    literals:
      - HEED_NATS=tls://nats-0.nats:4222,tls://nats-1.nats:4222,tls://nats-2.nats:4222
      - HEED_REPLICAS=3
      - HEED_NATS_USER=heed
      - HEED_NATS_PASSWORD_FILE=/run/heed/nats-password
      - HEED_NATS_CA=/run/tls/ca.crt
      - HEED_NATS_CERT=/run/tls/tls.crt
      - HEED_NATS_KEY=/run/tls/tls.key
      - HEED_DB_FILE=/run/heed/db

patches:
  - target: {kind: Deployment}
    path: pod.yaml
  - target: {kind: ScaledObject}
    patch: |
      - {op: add, path: /spec/triggers/0/metadata/natsServerMonitoringEndpoint, value: "nats.heed.svc:8222"}
      - {op: add, path: /spec/triggers/0/metadata/account, value: $G}
