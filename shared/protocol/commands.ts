import type { Id } from "../model/basics.ts";
import type { Seat } from "../model/table.ts";
import type { GmIntent, PlayerIntent } from "./intents.ts";

/** What the server itself asks of the rules. No client can send these. */
export type ServerIntent =
  | { readonly type: "add-seat"; readonly id: Id; readonly name: string; readonly role: Seat["role"] }
  | { readonly type: "start-next" }
  | { readonly type: "prompts-expired"; readonly prompts: readonly Id[] }
  | { readonly type: "answer-for-absent"; readonly prompts: readonly Id[] }
  | { readonly type: "wait-expired" };

export type Command =
  | { readonly seat: Id; readonly intent: PlayerIntent | GmIntent }
  | { readonly seat: null; readonly intent: ServerIntent };

type AnyIntent = PlayerIntent | GmIntent | ServerIntent;

/** The fields of one kind of intent. */
export type Fields<Type extends AnyIntent["type"]> = Omit<Extract<AnyIntent, { type: Type }>, "type">;
