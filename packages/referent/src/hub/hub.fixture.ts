import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { onTestFinished } from "vitest";

export const COMMIT = "c0".repeat(20);
export const WEIGHTS = Buffer.alloc(200_000, "weights");
export const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");
const gitHash = (bytes) => createHash("sha1").update(`blob ${bytes.length}\0`).update(bytes).digest("hex");

const SIZES = {
  hidden_act: "gelu",
  vocab_size: 8,
  max_position_embeddings: 8,
  num_hidden_layers: 1,
  hidden_size: 8,
  num_attention_heads: 1,
  intermediate_size: 8,
};

export const encoderFiles = (type = "roberta") => ({
  "config.json": Buffer.from(JSON.stringify({ model_type: type, ...SIZES })),
  "tokenizer.json": Buffer.from('{"model":{}}'),
  "model.safetensors": WEIGHTS,
});

async function listen(server) {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    server.closeAllConnections();
  });
  return `http://127.0.0.1:${server.address().port}`;
}

/**
 * A stand-in for the hub, on loopback. As the real one does, it redirects small files within itself and
 * weights to a second server. `state.send` may replace how that one sends them. `state.earlier` holds the
 * files of older commits, and `statuses` and `storeStatuses` the answers to give first. `claimedHash` lets a few
 * bytes pass for a real encoder's, until they have all come.
 */
export async function standInHub(models = { "acme/tiny": encoderFiles() }) {
  const state = {
    requests: [],
    storeRequests: [],
    statuses: [],
    storeStatuses: [],
    earlier: {},
    send: (response, bytes) => response.end(bytes),
  };
  const answerWith = (response, statuses) => response.writeHead(...[statuses.shift()].flat()).end();
  const stored = new Map();
  const store = await listen(
    createServer(({ url, headers }, response) => {
      state.storeRequests.push(headers);
      if (state.storeStatuses.length > 0) return answerWith(response, state.storeStatuses);
      const bytes = stored.get(url);
      const from = state.ignoresRanges ? 0 : Number(/\d+/.exec(headers.range)?.[0] ?? 0);
      if (from > 0) response.setHeader("content-range", `bytes ${from}-${bytes.length - 1}/${bytes.length}`);
      response.writeHead(from > 0 ? 206 : 200, { "content-length": bytes.length - from });
      state.send(response, bytes.subarray(from));
    }),
  );
  const url = await listen(
    createServer(({ url, headers }, response) => {
      state.requests.push({ url, headers });
      if (state.isDown) return response.destroy();
      if (state.statuses.length > 0) return answerWith(response, state.statuses);
      if (url.startsWith("/api/")) {
        const commits = [COMMIT, ...Object.keys(state.earlier)];
        return response.end(JSON.stringify(commits.map((id) => ({ id, authors: [] }))));
      }
      const [, inner, model, revision, name] = /^(\/inner)?\/(.+)\/resolve\/(\w+)\/(.+)$/.exec(url);
      const commit = revision === "main" ? COMMIT : revision;
      const bytes = (commit === COMMIT ? models[model] : state.earlier[commit])?.[name];
      if (!bytes) return response.writeHead(404).end();
      response.setHeader("x-repo-commit", commit);
      if (name === "model.safetensors") {
        stored.set(`/${commit}`, bytes);
        const linked = {
          "x-linked-etag": `"${state.claimedHash ?? sha256(bytes)}"`,
          "x-linked-size": bytes.length,
        };
        return response.writeHead(302, { ...linked, location: `${store}/${commit}` }).end();
      }
      if (!inner) return response.writeHead(307, { location: `/inner${url}` }).end();
      response.writeHead(200, { etag: `W/"${gitHash(bytes)}"`, "content-length": bytes.length }).end(bytes);
    }),
  );
  return Object.assign(state, { url });
}

/** A proxy on loopback, which tunnels to other ports there and records them. */
export async function standInProxy() {
  const tunnels = [];
  const server = createServer().on("connect", ({ url }, socket) => {
    tunnels.push(url);
    const target = connect(Number(url.split(":")[1]), "127.0.0.1", () =>
      socket.write("HTTP/1.1 200 OK\r\n\r\n"),
    );
    for (const end of [socket, target]) end.on("error", () => {});
    socket.pipe(target).pipe(socket);
  });
  return { url: await listen(server), tunnels };
}
