from django.contrib.admin.apps import AdminConfig


class OperatorAdminConfig(AdminConfig):
    default_site = "config.admin.site.OperatorSite"

    def ready(self) -> None:
        super().ready()
        # Not in the package's __init__, which is imported before any model can be.
        from config.admin import records  # noqa: F401
