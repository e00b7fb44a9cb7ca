import { watchButtonClicks } from "./ui/double-clicks.ts";
import { notePageZoom } from "./ui/fingers.ts";
import { releaseBarButtons, releaseDropDowns } from "./ui/focus.ts";
import "@fontsource-variable/inter/wght.css";
import "./styles/index.css";
import { render } from "preact";
import { placeInAddress } from "./net/addresses.ts";
import { Door } from "./pages/door.tsx";
import { Home } from "./pages/home.tsx";

const place = placeInAddress(location.pathname);
const root = document.getElementById("app");
if (root) render(place ? <Door place={place} /> : <Home />, root);

releaseDropDowns();
releaseBarButtons();
watchButtonClicks();
notePageZoom();

// Pasting a link over the same table's address changes only the fragment, which loads nothing by itself.
addEventListener("hashchange", () => location.reload());
