"""A browser's subscription, carried from the recording's push service to a test's."""

from cryptography.hazmat.primitives.asymmetric import ec


def remembered(inbox):
    return {
        "origin": inbox.endpoint.removesuffix(inbox.path),
        "path": inbox.path,
        "site_key": inbox.site_key,
        "key": hex(inbox.private_key.private_numbers().private_value),
        "secret": inbox.secret.hex(),
    }


def reopened(service, browser):
    inbox = service.inboxes[browser["path"]] = service.inbox(browser["site_key"])
    inbox.private_key = ec.derive_private_key(int(browser["key"], 16), ec.SECP256R1())
    inbox.secret = bytes.fromhex(browser["secret"])
    return inbox
