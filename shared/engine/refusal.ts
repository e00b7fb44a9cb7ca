/**
 * Thrown by a rule to turn an intent down. Its message is shown to the player, so it says what to do instead.
 * It is no Error, because previews and the autopilot are refused by the thousand, and would pay for a stack trace each time.
 */
export class Refusal {
  readonly message: string;

  constructor(message: string) {
    this.message = message;
  }
}

export function refuse(reason: string): never {
  throw new Refusal(reason);
}

export type Attempt<T> = { readonly ok: true; readonly value: T } | { readonly ok: false; readonly reason: string };

/** Turns a refusal into a value. Any other error is a bug, and keeps travelling. */
export function attempt<T>(rule: () => T): Attempt<T> {
  try {
    return { ok: true, value: rule() };
  } catch (error) {
    if (error instanceof Refusal) return { ok: false, reason: error.message };
    throw error;
  }
}

export function whyNot(rule: () => unknown): string | undefined {
  const tried = attempt(rule);
  return tried.ok ? undefined : tried.reason;
}

export async function attemptLater<T>(work: Promise<T>): Promise<Attempt<T>> {
  try {
    return { ok: true, value: await work };
  } catch (error) {
    return attempt(() => {
      throw error;
    });
  }
}
