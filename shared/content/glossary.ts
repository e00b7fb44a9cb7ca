import { CONDITIONS } from "../model/conditions.ts";
/** The game's own words, each with the spellings that it has on the page. */
export const GLOSSARY: readonly { readonly word: string; readonly spelled: RegExp; readonly meaning: string }[] = [
  {
    word: "TP (Time Points)",
    spelled: /\bTP\b|Time Points/,
    meaning: "What acting and reacting cost. They refill each round, so keep some back for defence.",
  },
  {
    word: "HP",
    spelled: /\bHP\b/,
    meaning: "Health. At 0 a creature is at death's door, or knocked out if the damage was nonlethal.",
  },
  { word: "SP", spelled: /\bSP\b/, meaning: "Stamina, which manoeuvres and perks cost. It comes back with rest." },
  { word: "MP", spelled: /\bMP\b/, meaning: "What powers cost. It comes back with rest." },
  {
    word: "Exposure",
    spelled: /\b[Ee]xpos(?:ed|ure|es)\b|\b[Pp]rovokes?\b/,
    meaning:
      "A careless action within an enemy's reach, or leaving that reach, lets the enemy strike first. That strike cannot be dodged.",
  },
  {
    word: "Round",
    spelled: /\bRound\b/,
    meaning: "Six seconds, with no turns. It ends when the shared actions run out, or everyone has passed.",
  },
  {
    word: "Pass",
    spelled: /\bpass(?:es)?(?=\.)/,
    meaning: "Take no more actions this round. You still react, and can change your mind by acting.",
  },
  {
    word: "Dodge",
    spelled: /\b[Dd]odg(?:es?|ed)\b/,
    meaning: "For 1 TP, avoid an attack if d100 + Agility reaches its total. It exposes you to other enemies.",
  },
  {
    word: "Block",
    spelled: /\b[Bb]lock(?:s|ed)?\b/,
    meaning: "For 0.5 TP, take 50 + Fortitude less damage, and less again with a shield.",
  },
  { word: "Absorb", spelled: /\b[Aa]bsorb\b/, meaning: "Spend nothing, and rely on your armour." },
  { word: "DC", spelled: /\bDC\b/, meaning: "The number that d100 + modifiers must reach." },
  {
    word: "DR",
    spelled: /\bDR\b/,
    meaning: "Damage reduction: the percentage that armour takes off every hit, up to 80.",
  },
  { word: "DT", spelled: /\bDT\b/, meaning: "Damage threshold: an amount taken off a hit, after DR." },
  { word: "Critical", spelled: /\bcritical\b/, meaning: "A very high attack roll, which multiplies the damage." },
  { word: "Death's door", spelled: /[Dd]eath's door/, meaning: CONDITIONS["deaths-door"].effect },
  { word: "Wound", spelled: /\bwounds?\b/, meaning: "What a creature has left at death's door. With none, it dies." },
  {
    word: "Nonlethal",
    spelled: /\b[Nn]onlethal\b/,
    meaning: "Damage that knocks out at 0 HP, instead of bringing death's door.",
  },
  {
    word: "Prone",
    spelled: /\bprone\b/,
    meaning: "Lying down. Shots at you are at −50, melee always hits, and you must Stand Up or Crawl.",
  },
  {
    word: "Stranded",
    spelled: /\bstranded\b/,
    meaning:
      "Afloat in zero gravity with no floor, wall or creature within 1 m. You can act, but not move until you have thrust, someone comes within 1 m, or gravity returns.",
  },
  {
    word: "Depleted",
    spelled: /\bdepleted\b/,
    meaning: "Jammed by a failed Reload. The gun works again after a Repair, or when the fight ends.",
  },
  {
    word: "Save",
    spelled: /\bsaves?\b/,
    meaning: "A check against an effect. Passing halves its damage and avoids the rest.",
  },
  ...Object.entries(CONDITIONS)
    .filter(([name]) => name !== "deaths-door")
    .map(([, { label, effect }]) => ({
      word: label,
      spelled: new RegExp(`\\b${label.toLowerCase()}\\b`),
      meaning: effect,
    })),
];
