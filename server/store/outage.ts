export const DISK_NOTICE = "The server's disk is full or failing, so that was not saved. Tell whoever runs it.";

/** Something that the server needs is out of reach for now. */
export class OutageError extends Error {
  constructor(cause: unknown, message = "The server cannot use its database just now. Try again in a moment.") {
    super(message, { cause });
  }
}

/** What to tell someone whose request failed for a reason that is neither theirs nor a bug. */
export function outageNotice(error: unknown): string | undefined {
  if (error instanceof OutageError) return error.message;
  const code = String((error as NodeJS.ErrnoException | undefined)?.code);
  if (code.startsWith("SQLITE_BUSY")) return "Another program has the server's database locked. Try again in a moment.";
  return /^(SQLITE_(FULL|IOERR)|ENOSPC|EDQUOT|EFBIG)/.test(code) ? DISK_NOTICE : undefined;
}
