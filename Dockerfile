FROM python:3.13-slim

WORKDIR /app
COPY pyproject.toml requirements.txt LICENSE ./
COPY engine engine
COPY schemas schemas
COPY service service
# COPY keeps the checkout's permissions, which may shut other users out.
RUN chmod -R a+rX . && pip install --no-cache-dir -r requirements.txt
# A new Docker volume that is mounted here takes this owner.
RUN install -d -o 65534 -g 65534 /data

# `nobody`, by number, so that an orchestrator can tell that it is not root
USER 65534:65534
EXPOSE 8000
CMD ["skerry", "serve", "--host", "::"]
