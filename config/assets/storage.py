from pathlib import PurePath

import rcssmin
import rjsmin
from django.core.files.base import ContentFile, File
from servestatic.storage import CompressedManifestStaticFilesStorage

# Comments are a third of a script, and a first visit has no room for them.
_MINIFIERS = {".js": rjsmin.jsmin, ".css": rcssmin.cssmin}


class ModuleAwareStorage(CompressedManifestStaticFilesStorage):
    """Puts content hashes into ES module imports too, so that every file can be cached for good."""

    support_js_module_import_aggregation = True
    max_post_process_passes = 12  # It can take one for each link of a chain of imports.

    def _save(self, name: str, content: "File[bytes]") -> str:
        if (minify := _MINIFIERS.get(PurePath(name).suffix)) and not name.startswith("admin/"):
            content = ContentFile(minify(b"".join(content.chunks())))
        saved: str = super()._save(name, content)
        return saved
