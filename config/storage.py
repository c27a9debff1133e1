from servestatic.storage import CompressedManifestStaticFilesStorage


class ModuleAwareStorage(CompressedManifestStaticFilesStorage):
    """Puts content hashes into ES module imports too, so that every file can be cached for good."""

    support_js_module_import_aggregation = True
