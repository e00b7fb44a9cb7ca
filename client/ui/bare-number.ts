/** A typed number without its unit or thousands' commas. A comma before one or two digits is a decimal point. */
export function bareNumber(text: string, unit?: string): string {
  const typed = text.trim().replace("−", "-");
  const ending = (unit ? [unit] : ["%", "m"]).find((each) => typed.toLowerCase().endsWith(each.toLowerCase())) ?? "";
  const digits = typed.slice(0, typed.length - ending.length).trim();
  if (/^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(digits)) return digits.replaceAll(",", "");
  return digits.replace(/^([+-]?\d+),(\d\d?)(?!\d)/, "$1.$2");
}
