import type { Id } from "../model/basics.ts";
import type { Scene } from "../model/scene.ts";
import type { Handout, Past, Seat } from "../model/table.ts";
import type { GmIntent, PlayerIntent } from "./intents.ts";

/** The intents that the autopilot shares with a person. */
export type PilotIntent = Extract<PlayerIntent, { type: "declare" | "answer" | "pass" }>;

/** What the server itself asks of the rules. No client can send these. */
export type ServerIntent =
  | { readonly type: "add-seat"; readonly id: Id; readonly name: string; readonly role: Seat["role"] }
  | { readonly type: "seat-linked"; readonly by: Id; readonly seat: Id; readonly renewed: boolean }
  | { readonly type: "invite-renewed"; readonly by: Id; readonly role: Seat["role"] | "spectator" }
  | { readonly type: "import-scene"; readonly scene: Scene }
  | { readonly type: "set-portrait"; readonly creature: Id; readonly portrait: Id | null }
  | { readonly type: "set-handout"; readonly handout: Handout | null }
  | { readonly type: "fork-timeline"; readonly name: string; readonly past: Past; readonly first: Id }
  | { readonly type: "start-next" }
  | { readonly type: "autopilot"; readonly intent: PilotIntent }
  | { readonly type: "fight-decided" }
  | { readonly type: "prompts-expired"; readonly prompts: readonly Id[] }
  | { readonly type: "answer-for-absent"; readonly prompts: readonly Id[] }
  | { readonly type: "wait-expired" };

/** Without a scene, a command is about the seat's own. */
export type Command = { readonly scene?: Id } & (
  | { readonly seat: Id; readonly intent: PlayerIntent | GmIntent }
  | { readonly seat: null; readonly intent: ServerIntent }
);

type AnyIntent = PlayerIntent | GmIntent | ServerIntent;

/** The fields of one kind of intent. */
export type Fields<Type extends AnyIntent["type"]> = Omit<Extract<AnyIntent, { type: Type }>, "type">;
