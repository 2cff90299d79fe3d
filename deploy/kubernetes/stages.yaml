# pod.yaml completes each Deployment. Those with no replicas are scaled by scaling.yaml.
apiVersion: apps/v1
kind: Deployment
metadata: {name: gateway}
spec:
  replicas: 2
  selector: {matchLabels: {stage: gateway}}
  template:
    metadata: {labels: {stage: gateway}}
    spec:
      containers:
        - name: heed
          args: [serve, --only, gateway]
          env: [{name: HEED_TOKEN_FILE, value: /run/heed/token}]
          ports: [{name: http, containerPort: 7433}]
          # Requests keep coming until the Service has dropped the pod.
          lifecycle: {preStop: {sleep: {seconds: 5}}}
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: split}
spec:
  selector: {matchLabels: {stage: split}}
  template:
    metadata: {labels: {stage: split}}
    spec:
      containers:
        - name: heed
          args: [serve, --only, split]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: tag}
spec:
  selector: {matchLabels: {stage: tag}}
  template:
    metadata: {labels: {stage: tag}}
    spec:
      containers:
        - name: heed
          args: [serve, --only, tag]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: resolve}
spec:
  selector: {matchLabels: {stage: resolve}}
  template:
    metadata: {labels: {stage: resolve}}
    spec:
      containers:
        - name: heed
          args: [serve, --only, resolve]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: decide}
spec:
  selector: {matchLabels: {stage: decide}}
  template:
    metadata: {labels: {stage: decide}}
    spec:
      containers:
        - name: heed
          args: [serve, --only, decide]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: propagate}
spec:
  selector: {matchLabels: {stage: propagate}}
  template:
    metadata: {labels: {stage: propagate}}
    spec:
      containers:
        - name: heed
          args: [serve, --only, propagate]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: view}
spec:
  replicas: 2
  selector: {matchLabels: {stage: view}}
  template:
    metadata: {labels: {stage: view}}
    spec:
      containers:
        - name: heed
          args: [serve, --only, view]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: learn}
spec:
  selector: {matchLabels: {stage: learn}}
  template:
    metadata: {labels: {stage: learn}}
    spec:
      containers:
        - name: heed
          args: [serve, --only, learn]
---
apiVersion: apps/v1
kind: Deployment
metadata: {name: extras}
spec:
  replicas: 1
  selector: {matchLabels: {stage: extras}}
  template:
    metadata: {labels: {stage: extras}}
    spec:
      containers:
        - name: heed
          args: [serve, --only, "upkeep,encounter,episodes,fitting,wishes"]
---
apiVersion: v1
kind: Service
metadata: {name: gateway}
spec:
  selector: {stage: gateway}
  ports: [{name: http, port: 7433, targetPort: http}]
