"""The languages that a list of words can be in."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Language:
    name: str  # In itself.
    code_page: str = "cp1252"  # What Notepad and Excel write there, when it is not Unicode.
    ampersand: str = "&"  # The word that & stands for.
    dictionary: str = ""  # simplemma's name for it, where that is not its ISO code.


KNOWN_LANGUAGES = {
    "en": Language("English", ampersand="and"),
    "ar": Language("العربية", "cp1256"),
    "bg": Language("Български", "cp1251", "и"),
    "bn": Language("বাংলা"),
    "bs": Language("Bosanski", "cp1250", "i", "hbs"),
    "ca": Language("Català", ampersand="i"),
    "cs": Language("Čeština", "cp1250", "a"),
    "cy": Language("Cymraeg", ampersand="a"),
    "da": Language("Dansk", ampersand="og"),
    "de": Language("Deutsch", ampersand="und"),
    "el": Language("Ελληνικά", "cp1253", "και"),
    "es": Language("Español", ampersand="y"),
    "et": Language("Eesti", "cp1257", "ja"),
    "fa": Language("فارسی", "cp1256", "و"),
    "fi": Language("Suomi", ampersand="ja"),
    "fil": Language("Filipino", ampersand="at", dictionary="tl"),
    "fr": Language("Français", ampersand="et"),
    "ga": Language("Gaeilge", ampersand="agus"),
    "he": Language("עברית", "cp1255"),
    "hi": Language("हिन्दी", ampersand="और"),
    "hr": Language("Hrvatski", "cp1250", "i", "hbs"),
    "hu": Language("Magyar", "cp1250", "és"),
    "id": Language("Bahasa Indonesia", ampersand="dan"),
    "is": Language("Íslenska", ampersand="og"),
    "it": Language("Italiano", ampersand="e"),
    "ja": Language("日本語", "cp932"),
    "ko": Language("한국어", "cp949"),
    "la": Language("Latina", ampersand="et"),
    "lt": Language("Lietuvių", "cp1257", "ir"),
    "lv": Language("Latviešu", "cp1257", "un"),
    "mk": Language("Македонски", "cp1251", "и"),
    "ms": Language("Bahasa Melayu", ampersand="dan"),
    "nb": Language("Norsk bokmål", ampersand="og"),
    "nl": Language("Nederlands", ampersand="en"),
    "pl": Language("Polski", "cp1250", "i"),
    "pt": Language("Português", ampersand="e"),
    "ro": Language("Română", "cp1250", "și"),
    "ru": Language("Русский", "cp1251", "и"),
    "sk": Language("Slovenčina", "cp1250", "a"),
    "sl": Language("Slovenščina", "cp1250", "in"),
    "sr": Language("Српски", "cp1251", "и", "hbs"),
    "sv": Language("Svenska", ampersand="och"),
    "sw": Language("Kiswahili", ampersand="na"),
    "ta": Language("தமிழ்"),
    "th": Language("ไทย", "cp874"),
    "tr": Language("Türkçe", "cp1254", "ve"),
    "uk": Language("Українська", "cp1251", "і"),
    "ur": Language("اردو", "cp1256", "اور"),
    "vi": Language("Tiếng Việt", "cp1258", "và"),
    "zh": Language("中文", "gb18030"),
}
INTERFACE_LANGUAGES = ("en", "es", "fr", "de", "pt", "hi", "ar")


def language_of(code: str) -> Language:
    """A list whose language nobody gave is read as English is."""
    return KNOWN_LANGUAGES.get(code, KNOWN_LANGUAGES["en"])
