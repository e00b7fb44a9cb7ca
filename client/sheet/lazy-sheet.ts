import { lazy } from "../ui/lazy.tsx";

export const SheetPanel = lazy(async () => (await import("./sheet-panel.tsx")).SheetPanel);
