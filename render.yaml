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
      - key: SKERRY_SEAL_KEYS
        generateValue: true

  - type: keyvalue
    name: skerry-cache
    plan: free
    maxmemoryPolicy: volatile-lru  # evicts cached answers, and never a sealed game
    ipAllowList: []  # reachable from the private network only
