from allauth.account.admin import EmailAddress
from allauth.account.utils import has_verified_email
from allauth.socialaccount.admin import SocialAccount, SocialApp, SocialToken
from django.contrib import admin
from django.http import HttpRequest

from accounts.admin.base import BaseAdmin
from accounts.models import User

# Providers' keys come from the environment, and owners look after their own addresses.
admin.site.unregister([EmailAddress, SocialAccount, SocialApp, SocialToken])


@admin.register(User)
class UserAdmin(BaseAdmin):
    """For making other operators. Owners make and delete their own accounts."""

    list_display = ["email", "is_confirmed", "date_joined", "last_login", "is_staff"]
    list_filter = ["is_staff"]
    search_fields = ["email"]
    readonly_fields = ["email", "is_confirmed", "date_joined", "last_login"]
    fields = [*readonly_fields, "is_staff", "is_superuser", "groups"]

    @admin.display(boolean=True, description="address confirmed")
    def is_confirmed(self, user: User) -> bool:
        """Anyone can sign up with a colleague's address, but only the colleague can confirm it."""
        return bool(has_verified_email(user, user.email))

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return False
