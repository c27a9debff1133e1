from datetime import datetime

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from accounts.admin.base import BaseAdmin
from accounts.mail.delivery import mail_requeue
from accounts.models import OutgoingMessage


@admin.register(OutgoingMessage)
class OutgoingMailAdmin(BaseAdmin):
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
