/** Faults go to standard error, with what was being done. Keys never travel in URLs, so none can end up here. */
export function reportFault(doing: string, error: unknown): void {
  console.error(`${new Date().toISOString()} Failed while ${doing}:`, error);
}
