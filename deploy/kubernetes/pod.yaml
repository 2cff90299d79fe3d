# What every stage's pod has in common.
apiVersion: apps/v1
kind: Deployment
metadata: {name: any}
spec:
  template:
    metadata:
      annotations: {prometheus.io/scrape: "true", prometheus.io/port: "7434"}
    spec:
      automountServiceAccountToken: false
      enableServiceLinks: false
      terminationGracePeriodSeconds: 45
      securityContext:
        runAsNonRoot: true
        fsGroup: 65532
        seccompProfile: {type: RuntimeDefault}
      containers:
        - name: heed
          image: heed
          envFrom: [{configMapRef: {name: heed}}]
          ports: [{name: metrics, containerPort: 7434}]
          # A process that waits for NATS or the database is alive, and not ready.
          livenessProbe:
            httpGet: {path: /healthz, port: metrics}
            timeoutSeconds: 5
          readinessProbe:
            httpGet: {path: /readyz, port: metrics}
            periodSeconds: 5
            timeoutSeconds: 4
          resources:
            requests: {cpu: 100m, memory: 128Mi}
            limits: {memory: 1Gi}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: {drop: [ALL]}
          volumeMounts:
            - {name: secrets, mountPath: /run/heed, readOnly: true}
            - {name: tls, mountPath: /run/tls, readOnly: true}
            - {name: scratch, mountPath: /tmp}
      volumes:
        - {name: secrets, secret: {secretName: heed, defaultMode: 0440}}
        - {name: tls, secret: {secretName: nats-tls, defaultMode: 0440}}
        - {name: scratch, emptyDir: {}}
