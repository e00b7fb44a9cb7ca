import type { BodyKind, Site } from "../../model/cosmos.ts";

// The generators' names and stories. All of them are ours.

const words = (text: string): string[] => text.split(" ");

export const NAME_STARTS = words(
  "Al Ar Bel Bry Cal Cor Dal Dre El Esh Fen Gal Hal Hes Il Is Jor Kal Kes Lor Lys Mar Mor Nal Ner Ol Or Pel Quil Ras Rho Sar Sev Tal Thes Ul Val Ver Wyn Yar Zan Zeph",
);
export const NAME_MIDDLES = words("a e i o an en ar er il om ath ev");
export const NAME_ENDS = words("a is os on ia eth une ara ix or ea um ai ys oth ine");
export const BELT_NAMES = words("Belt Drift Shoals Scatter Reef Girdle");
export const STATION_NAMES = words("Anchorage Dock Relay Spindle Exchange Watch Yards Halt");
export const GALAXY_NAMES = words("Spiral Wheel Veil Cloud Whorl Cluster");

/** A hook is who is there, and what has gone wrong. */
export const HOOK_FOLK: Readonly<Record<BodyKind, readonly string[]>> = {
  star: ["The keepers of a flare observatory", "The crew of a corona skimmer", "Sun worshippers in a mirrored barge"],
  planet: [
    "The first settlers",
    "The heirs of a bankrupt terraformer",
    "A survey team two years overdue",
    "The last garrison of a fallen empire",
    "Diggers at a buried city",
    "Exiles from a neighbouring system",
    "The wardens of a game preserve",
    "Feuding homesteads",
  ],
  giant: ["The gas riggers", "Storm divers", "The nobles of a floating court", "The whalers of the upper clouds"],
  moon: [
    "The monks of a silent order",
    "The inmates of an unguarded prison",
    "A family of well drillers",
    "The staff of a secret laboratory",
    "Retired pirates",
    "The tenders of a war cemetery",
  ],
  belt: [
    "A miners' cooperative",
    "Wreck salvagers",
    "The clans of the hollow rocks",
    "The racers of an outlawed circuit",
  ],
  station: [
    "The dockers",
    "The customs officers",
    "The surgeons of a free hospital",
    "The owners of a famous casino",
    "The machines that run the place",
  ],
};

export const HOOK_TROUBLES = [
  "have stopped answering, though their lights still come on each evening.",
  "will pay well to have one crate taken away, unopened.",
  "are hiding a runaway heir, and the hunters arrive tomorrow.",
  "have found a door far older than they are, and something has knocked.",
  "count one more person at every roll call.",
  "are ten days from running out of power, and know who has a spare core.",
  "have a distress call on record, in the party's voices, dated next week.",
  "need outsiders to judge a murder, since everyone else is a suspect.",
  "have been sold, home and all, and the buyer is coming to collect.",
  "all had the same dream, and have begun to build what was in it.",
  "have woken a weapon that now wants orders.",
  "owe a debt to something on another plane, and it falls due tonight.",
  "are selling a map to a world that is on no chart.",
  "have split in two over a discovery, and each half wants the party's ship.",
  "lose an hour every day, and nobody remembers what they do in it.",
  "have caught a spy, who claims to be working for the party.",
  "offer a fortune for a creature that escaped them, alive.",
  "are planning a festival as cover for a revolt.",
];

export const BUILDINGS = [
  "Inn",
  "Market",
  "Workshop",
  "Clinic",
  "Shrine",
  "Store",
  "Watch house",
  "Meeting hall",
  "Bathhouse",
  "Home",
  "Garage",
  "Archive",
];
export const ROOMS = [
  "Bridge",
  "Reactor",
  "Hydroponics",
  "Hold",
  "Infirmary",
  "Quarters",
  "Mess",
  "Workshop",
  "Brig",
  "Laboratory",
  "Armoury",
  "Lounge",
];

export const SITE_ENCOUNTERS: Readonly<Record<Exclude<Site, "wilderness">, readonly string[]>> = {
  settlement: [
    "A pickpocket, and the crew that she works for",
    "The watch, looking for someone much like one of the party",
    "A trader with a job that cannot wait",
    "A funeral for someone who is standing in the crowd",
  ],
  station: [
    "A security patrol that wants to see papers",
    "Vermin in the ducts, larger than they should be",
    "An engineer who begs for help before anyone notices",
    "A door that is on no plan",
  ],
  space: [
    "Scavengers who saw the wreck first",
    "A mine, waking up",
    "A survivor in a failing suit",
    "A ship that casts no reflection",
  ],
};

export const WEATHER_ENCOUNTERS = {
  rain: "A flooded crossing, and travellers stuck on the far side",
  storm: "A beast driven wild by the thunder",
  snow: "Fresh tracks that circle back behind the party",
} as const;
