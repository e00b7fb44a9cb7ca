import { explain, type LogEntry, plainText } from "../model/log.ts";

/** Text that reads in Markdown as it was typed: on one line, and with no markup, HTML or link. */
export function literal(text: string): string {
  return text
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .replace(/[\\`*_[\]<>|~&#$@]|:(?=\/\/)|(?<=www)\./gi, "\\$&")
    .replace(/^[-+=]|(?<=^\d+)[.)](?= |$)/, "\\$&");
}

export function markdownTitle(tableName: string): string {
  return `# ${literal(tableName)}\n\n`;
}

export function markdownPlace(place: string | undefined): string {
  return place ? `\n*In ${literal(place)}*\n\n` : "";
}

/** A round is a heading. Anything else is an item of a list, with its sums beneath it. */
export function markdownOf({ kind, text, from, gm, cost, sums = [] }: LogEntry, { isUndone = false } = {}): string {
  const written = (plain: string): string => (isUndone ? `~~${literal(plain)}~~` : literal(plain));
  const words = written(plainText(text));
  if (kind === "cue") return "";
  if (kind === "round") return `\n## ${words}\n\n`;
  const speaker = from ? `**${literal(from)}:** ` : "";
  const workings = sums.map(({ label, total, terms }) => {
    const how = terms.length > 0 ? ` = ${explain(terms)}` : "";
    return `  - ${written(`${label} ${total}${how}`)}\n`;
  });
  const aside = gm ? `by ${gm}` : cost;
  return `- ${speaker}${words}${aside ? ` (${literal(aside)})` : ""}\n${workings.join("")}`;
}
