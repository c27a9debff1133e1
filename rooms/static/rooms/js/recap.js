/** A finished match, drawn from the view that the page carries. */

import "../../shared/share.js";
import { stage } from "./play/stage.js";

stage(async () => false)(JSON.parse(document.getElementById("recap")?.textContent ?? ""));
