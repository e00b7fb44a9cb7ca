import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A relay on loopback in front of a test's own server. It records what clients receive, and can lag or go silent. */
export async function wireTap(port) {
  const sockets = new Set();
  const tap = { received: "", lagMs: 0, silent: false };

  function relay(from, to, record) {
    sockets.add(from);
    from.on("error", () => {});
    from.on("close", () => tap.silent || setTimeout(() => to.destroy(), tap.lagMs));
    from.on("data", (bytes) => {
      if (tap.silent) return;
      if (record) tap.received += bytes.toString("latin1");
      setTimeout(() => to.write(bytes), tap.lagMs);
    });
  }

  const server = createServer((client) => {
    const upstream = connect(port, "127.0.0.1");
    relay(client, upstream, false);
    relay(upstream, client, true);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const cut = () => {
    for (const socket of sockets) socket.destroy();
  };
  return Object.assign(tap, {
    origin: `http://127.0.0.1:${server.address().port}`,
    cut,
    close() {
      server.close();
      cut();
    },
  });
}
