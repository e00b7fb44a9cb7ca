export const SCORES = [
  "muscle",
  "agility",
  "vitality",
  "fortitude",
  "intellect",
  "senses",
  "nerve",
  "luck",
  "psyche",
  "social",
] as const;
export type Score = (typeof SCORES)[number];

/** The score that each skill adds to its own bonus. */
export const SKILLS = {
  balance: "agility",
  bodyguard: "muscle",
  composure: "nerve",
  perception: "senses",
  endure: "vitality",
  heal: "intellect",
  craft: "intellect",
  forage: "intellect",
  deception: "social",
  intimidation: "social",
} as const satisfies Record<string, Score>;
export type Skill = keyof typeof SKILLS;

/** What a check can be made with. */
export type Ability = Score | Skill;

/** Points by name. What is left out is 0. */
export type Points<Name extends string> = Readonly<Partial<Record<Name, number>>>;

export function isSkill(ability: Ability): ability is Skill {
  return Object.hasOwn(SKILLS, ability);
}
