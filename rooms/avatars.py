"""The faces that players wear. Each is a picture in art/avatars/."""

from games.phrases import phrase

AVATARS = {
    "mango": phrase("Mango"),
    "tiger": phrase("Tiger"),
    "ghost": phrase("Ghost"),
    "cactus": phrase("Cactus"),
    "fish": phrase("Fish"),
    "samosa": phrase("Samosa"),
    "moon": phrase("Moon"),
    "cat": phrase("Cat"),
    "chilli": phrase("Chilli"),
    "kite": phrase("Kite"),
    "mouse": phrase("Mouse"),
    "chai": phrase("Chai"),
}
BOT_AVATAR = "bot"
# For strangers, such as "Tiger 002". A card has room for only a name's first few letters.
CODE_NAMES = {
    key: phrase("%(name)s %(number)s", name=name, number=f"{number:03}")
    for number, (key, name) in enumerate(AVATARS.items(), 1)
}
