import { createHash } from "node:crypto";
import { z } from "zod";
import { LIMITS } from "../../shared/model/limits.ts";
import type { Gallery } from "../../shared/model/table.ts";
import type { Reply } from "../../shared/protocol/intents.ts";
import { describeProblem, id, name } from "../../shared/protocol/values.ts";
import type { Remark } from "../../shared/protocol/wire.ts";

const KEPT = 100;
const GAP_MS = 1000;
/** Across the whole gallery. Any faster and nobody could read it. */
const MOST_A_SECOND = 10;

const saying = z.strictObject({ name, secret: id, text: z.string().trim().min(1).max(LIMITS.galleryChat) });

export interface Speaker {
  readonly isGm: boolean;
  spokeAt: number;
}

/** The spectators' own chat. It is no part of the game, so it lasts only while someone is watching. */
export class GalleryChat {
  #remarks: Remark[] = [];

  /** What may be read under these terms, of all that came after a time. */
  since(at: number, { chat, silenced }: Gallery): Remark[] {
    return chat === "closed"
      ? []
      : this.#remarks.filter((remark) => remark.at > at && !(remark.voice && silenced.includes(remark.voice)));
  }

  get lastAt(): number {
    return this.#remarks.at(-1)?.at ?? 0;
  }

  say(speaker: Speaker, message: unknown, { chat, silenced }: Gallery): Reply {
    const parsed = saying.safeParse(message);
    if (!parsed.success) return { ok: false, reason: describeProblem(parsed.error) };
    // Everyone reads the voice, so it is a hash: nobody can borrow another's.
    const voice = speaker.isGm ? null : createHash("sha256").update(parsed.data.secret).digest("hex").slice(0, 12);
    const now = Date.now();
    if (chat === "closed") return { ok: false, reason: "The GM has closed the spectators' chat." };
    if (voice && (chat === "muted" || silenced.includes(voice)))
      return { ok: false, reason: `The GM has muted ${chat === "muted" ? "the spectators' chat" : "you"}.` };
    const isCrowded = voice && (this.#remarks.at(-MOST_A_SECOND)?.at ?? 0) > now - 1000;
    if (now - speaker.spokeAt < GAP_MS || isCrowded)
      return { ok: false, reason: "That is too fast. Try again in a second." };
    speaker.spokeAt = now;
    this.#remarks = [
      ...this.#remarks,
      { at: Math.max(now, this.lastAt + 1), voice, name: parsed.data.name, text: parsed.data.text },
    ].slice(-KEPT);
    return { ok: true };
  }
}
