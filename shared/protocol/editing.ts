import * as z from "zod";
import { WALL_KINDS } from "../model/scene.ts";
import { corner, ids, intent } from "./values.ts";

/** What a GM does to a map's walls, lights and marks, and to many things at once. */
export const editingIntents = [
  intent("add-wall", { from: corner, to: corner, kind: z.enum(WALL_KINDS).optional() }),
  intent("remove-walls", { walls: ids }),
] as const;
