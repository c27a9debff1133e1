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
CODE_NAMES = {key: phrase("Agent %(name)s", name=name) for key, name in AVATARS.items()}
