import type { JSX } from "preact";
import { fitMap } from "../board/camera.ts";
import { scene } from "../table/session.ts";
import { IconButton } from "../ui/icon.tsx";
import { isFollowing } from "./following.ts";

export function CameraButtons(): JSX.Element {
  function showAll(): void {
    isFollowing.value = false;
    fitMap(scene.value.size);
  }
  return (
    <>
      <IconButton
        icon="video"
        label="Follow the action"
        pressed={isFollowing.value}
        onClick={() => (isFollowing.value = !isFollowing.value)}
      />
      <IconButton icon="maximize" label="Show the whole map" onClick={showAll} />
    </>
  );
}
