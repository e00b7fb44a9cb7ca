export function spaced(name: string): string {
  return name.replaceAll("-", " ");
}

/** `double-time` becomes `Double time`. */
export function titled(name: string): string {
  return spaced(name.charAt(0).toUpperCase() + name.slice(1));
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** With a true minus sign. */
export function inFigures(value: number): string {
  return value < 0 ? `−${-value}` : String(value);
}

/** "20,000" */
export function inThousands(count: number): string {
  return count.toLocaleString("en-US");
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function listed(names: readonly string[]): string {
  if (names.length < 2) return names.join("");
  return `${names.slice(0, -1).join(", ")} and ${names.at(-1)}`;
}

export function namesOf(named: readonly { readonly name: string }[]): string {
  return listed(named.map(({ name }) => name));
}

/** "3 days", in the largest unit that there are two of. */
export function spanOfTime(seconds: number): string {
  const units = [
    ["year", 365 * 86_400],
    ["day", 86_400],
    ["hour", 3600],
  ] as const;
  const [unit, length] = units.find(([, size]) => seconds >= 2 * size || seconds === size) ?? ["minute", 60];
  return counted(Math.round(seconds / length), unit);
}
