import pytest
from django.conf import settings

from games.words.languages import INTERFACE_LANGUAGES
from games.words.lemmas import dictionaries_keep
from games.words.packs import LANGUAGES, PICTURES, built_in_pack
from games.words.vocabulary import is_known_word, is_published_word


@pytest.mark.parametrize(
    "word",
    ["river", "RIVERS", "swam", "Einstein", "Pikachu", "Spider-Man", "baker’s", "café", "ox"],
)
def test_o3_words_their_forms_and_well_known_names_are_known(word):
    assert is_known_word(word, "en")


@pytest.mark.parametrize(
    "text",
    [
        *("addmeonsnap", "call-me-now", "call-me", "two words", "xXgamerXx", "@bob", "bob_smith"),
        *("example.com", "www", "https", "5551234567", "2020", "r2d2", "x", "qz", "aaaa", ""),
    ],
)
def test_o3_messages_handles_addresses_and_numbers_are_not(text):
    assert not is_known_word(text, "en")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "word", "junk"),
    [
        ("es", "ARBOLES", "llamameahora"),
        ("de", "Häusern", "rufmichan"),
        ("el", "ΘΑΛΑΣΣΑ", "παρεμετηλεφωνο"),
        ("tr", "IŞIK", "beniarasana"),
        ("sr", "кућа", "позовимесада"),
        ("hi", "किताबें", "मुझेफोनकरो"),
        ("ar", "المدرسة", "اتصلبيالان"),
        ("fa", "سیب زمینی", "زنگ بزن"),
        ("ko", "학교에서", "나한테전화해줘"),
        ("ja", "走ります", "今すぐ電話して"),
        ("zh", "電腦", "加我微信好友"),
        ("vi", "học sinh", "gọi tôi đi"),
    ],
)
def test_each_language_is_read_as_it_is_written(language, word, junk):
    assert is_published_word(word, language)
    assert not is_known_word(junk, language)


@pytest.mark.slow
def test_a_clue_for_pictures_may_be_in_any_language_of_the_interface():
    assert set(INTERFACE_LANGUAGES) == {code[:2] for code, _ in settings.LANGUAGES}
    assert is_known_word("Eichhörnchen", PICTURES)
    assert is_known_word("किताब", PICTURES)
    assert not is_known_word("Eichhörnchen", "en")
    assert not is_known_word("addmeonsnap", PICTURES)


@pytest.mark.slow
@pytest.mark.parametrize("language", LANGUAGES)
def test_nearly_all_of_a_decks_words_are_published(language):
    words = [card.word for card in built_in_pack(language).cards if " " not in card.word]

    unknown = [word for word in words if not is_published_word(word, language)]
    dictionaries_keep({"en"})

    assert len(unknown) < 0.03 * len(words)
