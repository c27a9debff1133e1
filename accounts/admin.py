from allauth.account.admin import EmailAddress
from allauth.socialaccount.admin import SocialAccount, SocialApp, SocialToken
from django.contrib import admin
from django.http import HttpRequest

from accounts.models import User

# Providers' keys come from the environment, and owners look after their own addresses.
admin.site.unregister([EmailAddress, SocialAccount, SocialApp, SocialToken])


@admin.register(User)
class UserAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """For making other operators. Owners make and delete their own accounts."""

    list_display = ["email", "date_joined", "last_login", "is_staff"]
    list_filter = ["is_staff"]
    search_fields = ["email"]
    fields = ["email", "date_joined", "last_login", "is_staff", "is_superuser", "groups"]
    readonly_fields = ["email", "date_joined", "last_login"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return False
