// `npm run dev`: the real server, with Vite serving the page from source and reloading it on every change.
import { createServer } from "vite";
import { serve } from "../server/cli/serve.ts";

// Its socket for reloading has a port of its own, which would otherwise be open on every interface.
const vite = await createServer({ server: { middlewareMode: true, ws: { host: "127.0.0.1" } }, appType: "spa" });
await serve(vite.middlewares);
