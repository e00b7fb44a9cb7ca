import { join } from "node:path";
import compression from "compression";
import express, { Router } from "express";
import helmet from "helmet";

/** The addresses that the page itself handles. */
const PAGE_PATHS = ["/", "/gm/:table", "/play/:table", "/watch/:table", "/replay/:table"];

const contentPolicy = helmet.contentSecurityPolicy({
  useDefaults: false,
  directives: {
    defaultSrc: ["'none'"],
    scriptSrc: ["'self'"],
    styleSrc: ["'self'"],
    fontSrc: ["'self'"],
    connectSrc: ["'self'"],
    workerSrc: ["'self'"],
    imgSrc: ["'self'", "data:", "blob:"],
    baseUri: ["'none'"],
    formAction: ["'self'"],
    frameAncestors: ["'none'"],
  },
});

/** Serves the built client. */
export function builtPage(directory: string): Router {
  const router = Router();
  router.use(contentPolicy, compression());
  // Assets have their content's hash in their names.
  router.use("/assets", express.static(join(directory, "assets"), { immutable: true, maxAge: "1y" }));
  router.get(PAGE_PATHS, (_request, response) => {
    response.set("Cache-Control", "no-cache").sendFile("index.html", { root: directory });
  });
  return router;
}
