/** A perfect game is celebrated, once. */

import { celebrate } from "../rooms/js/moments.js";
import { remember, remembered } from "../rooms/js/storage.js";

const STORE = "last-applauded";

if (remembered(STORE, "") !== location.pathname) celebrate("series");
remember(STORE, location.pathname);
