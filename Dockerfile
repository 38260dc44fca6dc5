# The full image has the compilers that SQLite needs where no prebuilt binary can be fetched.
FROM node:24-bookworm AS build
WORKDIR /app
COPY . .
# Installing also builds. The variable keeps ONNX Runtime from downloading its CUDA libraries.
RUN ONNXRUNTIME_NODE_INSTALL=skip npm ci && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
WORKDIR /app
COPY --from=build /app/node_modules node_modules
COPY --from=build /app/package.json ./
COPY --from=build /app/dist dist
RUN ln -s /app/dist/server/cli.js /usr/local/bin/askwell && install -d -o node -g node -m 700 /data

ENV HOST=0.0.0.0 PORT=3000 DATA_DIR=/data MODEL_CACHE_DIR=/data/models LLM_LOCAL_HOST=host.docker.internal
USER node
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=10s --start-period=60s \
  CMD ["node", "-e", "fetch(`http://127.0.0.1:${process.env.PORT}/api/health`).then(({ ok }) => process.exit(ok ? 0 : 1))"]
CMD ["askwell", "serve"]
