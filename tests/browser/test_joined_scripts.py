"""A game that someone adds may import and export in ways that the site's own scripts don't."""

from config.assets.scripts import JoinedScripts

SOURCES = {
    "js/site.js": "",
    "game.js": """
import greeting, { mark as ending } from "./parts/unusual.js";
import * as state from "./parts/state.js";
/** @type {import("./types.js").Thing} */
const name = "outer";
state.seen.push(name);
const late = await import("./parts/late.js");
export default [greeting + ending, state.seen, late.count()];
""",
    "parts/unusual.js": 'const mark = "!";\nexport { mark };\nexport default "Hello";',
    "parts/state.js": 'const name = "inner";\nexport const seen = [name]; // A last comment',
    "parts/late.js": """
import {
  seen,
} from './state.js'
export function count() { return seen.length; }
""",
}


def test_joined_modules_run_as_they_would_apart(devices):
    scripts = JoinedScripts(SOURCES, ["game.js", "js/site.js"])
    page = devices.open("/privacy/", service_workers="block")
    for name, code in scripts.files.items():
        page.route(
            f"**/{name}",
            lambda route, _, code=code: route.fulfill(body=code, content_type="text/javascript"),
        )
    own = scripts.files_of("game.js")[0]
    result = page.evaluate("async (file) => (await import(file)).default", f"/{own}")
    assert result == ["Hello!", ["inner", "outer"], 2]
