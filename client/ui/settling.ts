import { useEffect, useState } from "preact/hooks";
import { DOUBLE_CLICK_MS } from "./double-clicks.ts";

/**
 * Whether `layout` has only just changed from what it was, or from `atFirst`. A press that lands so soon was aimed at
 * whatever lay there before.
 */
export function useSettling<Layout>(layout: Layout, atFirst = layout): boolean {
  const [settled, setSettled] = useState(atFirst);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(layout), DOUBLE_CLICK_MS);
    return () => clearTimeout(timer);
  }, [layout]);
  return settled !== layout;
}
