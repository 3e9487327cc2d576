# Sealed games are off, as Render's free database expires. For them, set DATABASE_URL to a PostgreSQL that lasts.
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
      - key: SKERRY_RATE_LIMIT  # for each address, or once there are keys, for each key
        value: 3000/minute
      - key: SKERRY_TRUSTED_PROXIES  # by a public report, X-Forwarded-For has three addresses on Render
        value: "3"

  - type: keyvalue
    name: skerry-cache
    plan: free
    maxmemoryPolicy: volatile-lru
    ipAllowList: []  # reachable from the private network only
