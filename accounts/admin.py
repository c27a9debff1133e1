from datetime import datetime

from allauth.account.admin import EmailAddress
from allauth.account.utils import has_verified_email
from allauth.socialaccount.admin import SocialAccount, SocialApp, SocialToken
from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.mail.delivery import mail_requeue
from accounts.models import OutgoingMessage, User

# Providers' keys come from the environment, and owners look after their own addresses.
admin.site.unregister([EmailAddress, SocialAccount, SocialApp, SocialToken])


@admin.register(User)
class UserAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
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


@admin.register(OutgoingMessage)
class OutgoingMailAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """Mail that the server has not accepted. A body may hold a reset link, so none is shown."""

    list_display = ["recipient", "subject", "created_at", "tries", "next_try", "last_error"]
    list_display_links = None
    fields = ["recipient", "created_at", "tries", "last_error"]
    readonly_fields = ["recipient", "created_at", "tries", "last_error"]
    search_fields = ["recipient"]
    actions = ["send_again"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[OutgoingMessage]:
        return OutgoingMessage.objects.filter(channel=OutgoingMessage.Channel.MAIL)

    def subject(self, message: OutgoingMessage) -> str:
        return str(message.payload["subject"])

    @admin.display(ordering="due_at", empty_value="Given up")
    def next_try(self, message: OutgoingMessage) -> datetime | None:
        return message.due_at

    @admin.action(description="Try again now", permissions=["change"])
    def send_again(self, request: HttpRequest, messages: QuerySet[OutgoingMessage]) -> None:
        for message in messages:
            self.log_change(request, message, "Queued again")
        self.message_user(request, f"Queued again: {mail_requeue(messages)}.")

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False
