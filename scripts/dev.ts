// `npm run dev`: the real server, with Vite serving the page from source and reloading it on every change.
import { createServer } from "vite";
import { serve } from "../server/cli/serve.ts";

const vite = await createServer({ server: { middlewareMode: true }, appType: "spa" });
await serve(vite.middlewares);
