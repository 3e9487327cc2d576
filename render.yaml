services:
  - type: web
    name: skerry
    runtime: python
    plan: free
    buildCommand: pip install -r requirements.txt
    startCommand: skerry serve --host '::'
    healthCheckPath: /healthz
    envVars:
      - key: REDIS_URL
        fromService:
          type: keyvalue
          name: skerry-cache
          property: connectionString

  - type: keyvalue
    name: skerry-cache
    plan: free
    maxmemoryPolicy: allkeys-lru
    ipAllowList: []  # reachable from the private network only
