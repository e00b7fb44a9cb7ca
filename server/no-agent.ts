/**
 * Takes the place of `@pm2/io` in the bundle. Colyseus starts that monitoring agent wherever it is installed, as it is in
 * a clone, and it then hooks `require`, HTTP and uncaught errors. Our own figures are at `/metrics`.
 */
export default { metric(): void {} };
