/** Every bound on what users can put on a table. `docs/limits.md` states them. */
export const LIMITS = {
  mapSide: 256,
  walls: 20_000,
  scenes: 100,
  lights: 2000,
  marks: 1000,
  pictureSide: 16_384,
  /** A map, a portrait or a handout's picture. */
  mapFileBytes: 100 * 2 ** 20,
  /** The history in an imported table's file, unpacked, and any one line of that file. */
  historyBytes: 512 * 2 ** 20,
  lineBytes: 32 * 2 ** 20,
  /** The long side of a portrait, in times its short one. */
  portraitShape: 16,
  creatures: 500,
  creatureSize: 8,
  seats: 40,
  name: 40,
  chat: 2000,
  notes: 4000,
  waypoints: 600,
  /** Squares that one search for a way may look at. */
  searchedSquares: 25_000,
  brushSquares: 2000,
  items: 60,
  powers: 30,
  materials: 40,
  stack: 10_000,
  /** Items on the ground, and resource nodes, on one map. */
  things: 500,
  /** Designs of one kind in a table's library. */
  designs: 300,
  inbox: 200,
  gallerySeconds: 120,
  galleryChat: 300,
  silenced: 200,
  /** Zones on one map, and likewise hazards. With a plane's own, the zones must fit the 53 bits of a number: see `squareAt`. */
  zones: 50,
  firings: 100,
  minutesAtOnce: 24 * 60,
  undoSteps: 100,
  number: 100_000,
  messageBytes: 256 * 1024,
  fileBytes: 4 * 2 ** 20,
} as const;

/** How much one client or one address may ask of one process. A whole club can sit behind one address. */
export const TRAFFIC = {
  messagesASecond: 60,
  messageBurst: 600,
  /** A message counts once more for each this many bytes. */
  bytesAsOneMessage: 8192,
  requests: { most: 5000, seconds: 10 },
  newTables: { most: 100, seconds: 3600 },
  uploads: { most: 600, seconds: 3600 },
  wrongHostKeys: { most: 20, seconds: 600 },
  uploadsAtOnce: 40,
  tableImportsAtOnce: 2,
  socketsAnAddress: 2000,
  /** TCP connections of any kind. A browser opens up to six beside its WebSocket. */
  connectionsAnAddress: 14_000,
  connections: 30_000,
} as const;

export function megabytes(bytes: number): string {
  return `${Number((bytes / 2 ** 20).toFixed(1))} MB`;
}

/** In metres. */
export const LEAST_LIGHT_RANGE = 0.5;
