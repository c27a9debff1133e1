/** A perfect game is celebrated, once. */

import { celebrate } from "../shared/moments.js";
import { remember, remembered } from "../shared/storage.js";

const STORE = "last-applauded";

if (remembered(STORE, "") !== location.pathname) celebrate("series");
remember(STORE, location.pathname);
