/** An app's first launch claims its player. A browser that was sent the same address does not. */

import { isInstalled } from "./app.js";

if (isInstalled) document.querySelector("form")?.submit();
else location.replace("/");
