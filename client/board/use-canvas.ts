import type { RefObject } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../net/api.ts";
import { notify } from "../table/notice.ts";

type Mount = (canvas: HTMLCanvasElement) => Promise<() => void>;

/**
 * Gives a canvas its `key` and `ref`, and draws on it. When the GPU takes its context back the key changes, so that
 * everything is drawn again from state on a fresh canvas.
 */
export function useCanvas(mount: Mount, onFirstMount?: () => void): [number, RefObject<HTMLCanvasElement | null>] {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [generation, setGeneration] = useState(0);
  useEffect(() => {
    if (!canvas.current) return undefined;
    canvas.current.addEventListener("webglcontextrestored", () => setGeneration(generation + 1));
    const mounting = mount(canvas.current);
    mounting.then(
      () => generation === 0 && onFirstMount?.(),
      (error) => notify(`The map cannot be drawn: ${messageOf(error)}`),
    );
    return () => void mounting.then((unmount) => unmount());
  }, [generation]);
  return [generation, canvas];
}
