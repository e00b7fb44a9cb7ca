import { type Game, signAsGm } from "../engine/game.ts";
import { startNext } from "../engine/queue.ts";
import { refuse } from "../engine/refusal.ts";
import { lookUp } from "../model/basics.ts";
import { homeScene, type Seat } from "../model/table.ts";
import type { Command, Fields, ServerIntent } from "../protocol/commands.ts";
import type { GmIntent, PlayerIntent } from "../protocol/intents.ts";
import {
  addBody,
  addSystem,
  editBody,
  moveBody,
  removeBody,
  rerollSystem,
  revealBody,
  setSystem,
} from "../world/system-intents.ts";
import { forkTimeline } from "../world/time-travel.ts";
import { land, landAgain, voyage } from "../world/travel-intents.ts";
import { addTrek, march, setTrek } from "../world/trek-intents.ts";
import { endDecidedFight, playByAutopilot, resumeAutopilot, setAutopilot } from "./autopilot.ts";
import { build, proposeRest, removeBuilding, rest, setCamp, stopBuilding } from "./camp.ts";
import { chat } from "./chat.ts";
import { addCreature, createCharacter, placeCreature, removeCreature } from "./creatures.ts";
import { bring } from "./crossing.ts";
import { endFight, endRoundNow, pause, setRound, startFight } from "./fight.ts";
import { addNode, clearSquare, removeDesign, saveDesigns } from "./library.ts";
import { putLight } from "./lights.ts";
import { inviteRenewed, seatLinked } from "./links.ts";
import { paintSquares, resizeMap } from "./map.ts";
import { putMark, removeMarks } from "./marks.ts";
import { moveParty } from "./party.ts";
import { importScene, setHandout, setPortrait } from "./pictures.ts";
import { answer, cancel, declareOrder, pass, setAnswers } from "./play.ts";
import { affectByHand, askFreely, callCheck, dropFromHeight, reply } from "./rulings.ts";
import { addScene, reinforce, removeScene, reveal, setScene } from "./scenes.ts";
import { addSeat, assign, claim, removeSeat, rename, setGallery, setRole } from "./seats.ts";
import { duplicateCreatures, moveSelection, removeSelection } from "./selection.ts";
import { setTable } from "./set-table.ts";
import { adjustPool, editCreature } from "./sheets.ts";
import {
  advance,
  fireHazard,
  putHazard,
  putZone,
  refillRoom,
  removeHazard,
  removeZone,
  setBiome,
  setDoor,
  setWeather,
} from "./surroundings.ts";
import { answerForAbsent, promptsExpired, waitExpired } from "./timeouts.ts";
import { addWall, changeWalls, removeWalls } from "./walls.ts";
import { callFavour, jumpAhead, putPlane, putTie, reckon, removePlane, removeTie } from "./world.ts";

type SeatHandlers<Intent extends PlayerIntent | GmIntent> = {
  readonly [Type in Intent["type"]]: (game: Game, fields: Fields<Type>, seat: Seat) => void;
};

const FOR_ANYONE: SeatHandlers<PlayerIntent> = {
  declare: declareOrder,
  "move-party": moveParty,
  build,
  "stop-building": stopBuilding,
  "call-favour": callFavour,
  cancel,
  pass,
  answer,
  "set-answers": setAnswers,
  "edit-creature": editCreature,
  "adjust-pool": adjustPool,
  "create-character": createCharacter,
  "ask-gm": askFreely,
  claim,
  rename,
  chat,
  "put-mark": putMark,
  "remove-marks": removeMarks,
};

const FOR_GMS: SeatHandlers<GmIntent> = {
  "start-fight": startFight,
  "end-fight": endFight,
  "end-round": endRoundNow,
  "set-round": setRound,
  pause,
  "set-table": setTable,
  "set-autopilot": setAutopilot,
  "resume-autopilot": resumeAutopilot,
  "add-scene": addScene,
  "set-scene": setScene,
  "remove-scene": removeScene,
  bring,
  reveal,
  reinforce,
  "add-system": addSystem,
  "set-system": setSystem,
  "add-body": addBody,
  "remove-body": removeBody,
  "edit-body": editBody,
  "move-body": moveBody,
  "reroll-system": rerollSystem,
  "reveal-body": revealBody,
  voyage,
  land,
  "land-again": landAgain,
  "add-trek": addTrek,
  "set-trek": setTrek,
  march,
  "resize-map": resizeMap,
  paint: paintSquares,
  "add-wall": addWall,
  "change-walls": changeWalls,
  "remove-walls": removeWalls,
  "put-light": putLight,
  "move-selection": moveSelection,
  "remove-selection": removeSelection,
  "duplicate-creatures": duplicateCreatures,
  "add-creature": addCreature,
  "place-creature": placeCreature,
  "remove-creature": removeCreature,
  "set-door": setDoor,
  repressurise: refillRoom,
  "put-zone": putZone,
  "remove-zone": removeZone,
  "put-hazard": putHazard,
  "fire-hazard": fireHazard,
  "remove-hazard": removeHazard,
  "set-weather": setWeather,
  "set-biome": setBiome,
  advance,
  "add-node": addNode,
  "clear-square": clearSquare,
  reply,
  "call-check": callCheck,
  affect: affectByHand,
  drop: dropFromHeight,
  "propose-rest": proposeRest,
  "set-camp": setCamp,
  "remove-building": removeBuilding,
  "put-tie": putTie,
  "remove-tie": removeTie,
  reckon,
  "put-plane": putPlane,
  "remove-plane": removePlane,
  "jump-forward": jumpAhead,
  rest,
  "save-designs": saveDesigns,
  "remove-design": removeDesign,
  assign,
  "set-role": setRole,
  "set-gallery": setGallery,
  "remove-seat": removeSeat,
};

/** These concern people and preparation rather than the game, so Undo passes over them. */
const NOT_UNDONE: readonly string[] = [
  "pause",
  "set-gallery",
  "set-autopilot",
  "resume-autopilot",
  "add-scene",
  "add-system",
  "add-trek",
  "assign",
  "set-role",
  "remove-seat",
  "reply",
  "save-designs",
  "remove-design",
];

const FOR_SERVER: { readonly [Type in ServerIntent["type"]]: (game: Game, fields: Fields<Type>) => void } = {
  "add-seat": addSeat,
  "seat-linked": seatLinked,
  "invite-renewed": inviteRenewed,
  "fork-timeline": forkTimeline,
  "import-scene": importScene,
  "set-portrait": setPortrait,
  "set-handout": setHandout,
  "start-next": (game) => startNext(game, game.scene),
  autopilot: playByAutopilot,
  "fight-decided": endDecidedFight,
  "prompts-expired": promptsExpired,
  "answer-for-absent": answerForAbsent,
  "wait-expired": waitExpired,
};

const FOR_SEATS = { ...FOR_ANYONE, ...FOR_GMS };

/** The log tells of these as the world's doing, with no line about the GM that could be signed. */
const TOLD_AS_HAPPENINGS: readonly string[] = ["advance", "put-hazard", "fire-hazard", "march"];

export const GM_ONLY = "Only the GM can do that.";

/** Checks who is asking, then hands the intent to its rule. */
export function carryOut(game: Game, command: Command): void {
  // The tables above pair each type with its handler, which TypeScript cannot follow through a union.
  const fields = command.intent as never;
  const usual = homeScene(game.table, lookUp(game.table.seats, command.seat));
  game.scene = lookUp(game.table.scenes, command.scene ?? usual.id) ?? refuse("That scene is gone.");
  if (command.seat === null) {
    FOR_SERVER[command.intent.type](game, fields);
    return;
  }
  const seat = lookUp(game.table.seats, command.seat) ?? refuse("You no longer have a seat at this table.");
  const { type } = command.intent;
  if (type in FOR_GMS) {
    if (seat.role !== "gm") refuse(GM_ONLY);
    game.undoable = !NOT_UNDONE.includes(type);
  }
  FOR_SEATS[type](game, fields, seat);
  if (seat.role === "gm") signAsGm(game, seat, { firstLine: TOLD_AS_HAPPENINGS.includes(type) });
}
