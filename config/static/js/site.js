/** What every page runs, and the helpers that nearly all need. They are joined into one file. */

import "../accounts/js/app.js";
import "../shared/dom.js";
import "../shared/i18n.js";
import "../shared/reloading.js";
import "../shared/share.js";
import "../shared/storage.js";
import "./forms.js";
import "./prefetch.js";
