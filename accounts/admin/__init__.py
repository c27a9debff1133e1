from accounts.admin import mail, users

__all__ = ["mail", "users"]
