/**
 * What every page runs, and small helpers that many pages share, each of which would otherwise be
 * a file of its own. A helper belongs here only if importing it does nothing.
 */

import "../accounts/js/app.js";
import "../rooms/js/connection.js";
import "../rooms/js/play/holding.js";
import "../rooms/js/room/names.js";
import "../rooms/js/time.js";
import "../rooms/js/words.js";
import "../shared/dom.js";
import "../shared/i18n.js";
import "../shared/reloading.js";
import "../shared/share.js";
import "../shared/storage.js";
import "./forms.js";
import "./prefetch.js";
