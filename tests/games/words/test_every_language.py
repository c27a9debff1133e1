"""The clue check and Insider's proposals, in each language that has a pack."""

from random import Random

import pytest

from games.rules.clue_giving import GiveClue, checked_clue
from games.rules.engine import Refusal, Setup
from games.rules.insider import Insider
from games.words.clues import is_one_word, same_word
from games.words.insider_words import insider_words
from games.words.lemmas import dictionaries_keep
from games.words.packs import LANGUAGES, built_in_pack
from tests.games.words.dictionaries import QUICK_LANGUAGES, by_language

# A card, a form of it, and another word that starts or looks like it. Model-written.
TRIPLES = {
    "ar": ("سيارة", "السيارة", "سياج"),
    "bg": ("книга", "книгите", "княз"),
    "bn": ("বই", "বইগুলো", "বইঠা"),
    "ca": ("casa", "cases", "castell"),
    "cs": ("pes", "psi", "pěst"),
    "da": ("hund", "hundene", "hundrede"),
    "de": ("Haus", "Häuser", "Haut"),
    "el": ("σπίτι", "σπίτια", "σπίρτο"),
    "en": ("mouse", "mice", "mousse"),
    "es": ("flor", "flores", "flota"),
    "fa": ("کتاب", "کتاب‌ها", "کباب"),
    "fi": ("talo", "talossa", "talvi"),
    "fil": ("bahay", "bahay-bahay", "buhay"),
    "fr": ("cheval", "chevaux", "cheveu"),
    "he": ("ספר", "ספרים", "ספה"),
    "hi": ("किताब", "किताबें", "किरण"),
    "hr": ("kuća", "kućama", "kuhar"),
    "hu": ("ház", "házak", "háló"),
    "id": ("buku", "bukunya", "bukit"),
    "is": ("hestur", "hestar", "hella"),
    "it": ("gatto", "gatti", "gamba"),
    "ja": ("パン", "パン屋", "パンダ"),
    "ko": ("고양이", "고양이들", "고향"),
    "lt": ("namas", "namuose", "naktis"),
    "lv": ("māja", "mājām", "māte"),
    "mk": ("книга", "книгите", "кнез"),
    "ms": ("buku", "buku-buku", "bukit"),
    "nb": ("hund", "hundene", "hundre"),
    "nl": ("huis", "huizen", "huid"),
    "pl": ("pies", "psy", "pieśń"),
    "pt": ("pão", "pães", "pano"),
    "ro": ("casă", "casele", "castel"),
    "ru": ("кот", "котами", "котёл"),
    "sk": ("dom", "domy", "doska"),
    "sl": ("hiša", "hišami", "hitrost"),
    "sr": ("кућа", "кућама", "кувар"),
    "sv": ("hund", "hundarna", "hundra"),
    "ta": ("மரம்", "மரங்கள்", "மருந்து"),
    "tr": ("kitap", "KİTAPLAR", "kibrit"),
    "uk": ("кіт", "коти", "кит"),
    "ur": ("کتاب", "کتابیں", "کباب"),
    "vi": ("máy bay", "máy bay giấy", "máy tính"),
    "zh": ("苹果", "苹果树", "水果"),
}

each_language = by_language(["language"], [[code] for code in LANGUAGES])


@pytest.fixture(autouse=True, scope="module")
def _memory_given_back():
    yield
    dictionaries_keep(QUICK_LANGUAGES)


@each_language
def test_a_form_of_a_card_is_refused_and_a_look_alike_allowed(language):
    card, form, other = TRIPLES[language]
    for clue in (card, form):
        with pytest.raises(Refusal, match="too close"):
            checked_clue(GiveClue(clue, 1), {0: card}, language)
    assert checked_clue(GiveClue(other, 1), {0: card}, language).word == other


@each_language
def test_a_word_solves_itself_and_a_look_alike_does_not(language):
    card, _, other = TRIPLES[language]
    assert same_word(f" {card}!", card, language)
    assert not same_word(other, card, language)


@by_language(
    ("language", "word", "proposal"),
    [
        ("ar", "قلم", "القلم"),
        ("el", "σπίτι", "ΤΟ ΣΠΙΤΙ"),
        ("fi", "talo", "talot"),
        ("it", "albero", "l'albero"),
        ("ja", "りんご", "リンゴですか"),
        ("ko", "고양이", "고양이입니다"),
        ("nl", "huis", "het huis"),
        ("ru", "ёлка", "елки"),
        ("tr", "ışık", "IŞIK"),
        ("vi", "mèo", "con meo"),
        ("zh", "猫", "一只猫"),
    ],
)
def test_a_proposal_may_be_put_as_people_say_it(language, word, proposal):
    assert same_word(proposal, word, language)


def test_only_vietnamese_has_spaces_inside_a_word():
    assert is_one_word("máy bay", "vi")
    assert not is_one_word("con mèo màu đen", "vi")
    assert not is_one_word("máy bay", "fr")


@pytest.mark.slow(sample=3)
@pytest.mark.parametrize("language", sorted(LANGUAGES.keys() - {"en"}))
def test_insider_deals_one_of_the_languages_concrete_words(language):
    setup = Setup(built_in_pack(language), dict.fromkeys(range(1, 6), "player"))
    assert Insider.deal(setup, Random(1)).game.state.cast.word in insider_words(language)


def test_there_are_more_than_forty():
    assert len(LANGUAGES) > 40
