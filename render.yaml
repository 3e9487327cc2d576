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
      - key: SKERRY_PUBLIC_RATE_LIMIT  # lets callers with no key in. Remove it to let only keys in.
        value: 3000/minute
      - key: SKERRY_TRUSTED_PROXIES  # by a public report, X-Forwarded-For has three addresses on Render
        value: "3"

  - type: keyvalue
    name: skerry-cache
    plan: free
    maxmemoryPolicy: volatile-lru  # evicts cached answers, and never a sealed game
    ipAllowList: []  # reachable from the private network only
