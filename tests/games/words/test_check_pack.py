import pytest
from django.core.management import CommandError, call_command

CARDS = ["crème brûlée", *(f"card {n}" for n in range(25))]


def test_cards_are_printed_one_a_line_and_repeats_apart(tmp_path, capsys):
    file = tmp_path / "list.csv"
    file.write_text(";".join([*CARDS, "CARD 1"]), encoding="utf-16")
    call_command("check_pack", file)
    printed = capsys.readouterr()
    assert printed.out.splitlines() == CARDS
    assert "CARD 1" in printed.err


def test_a_short_list_fails_with_the_reason(tmp_path):
    file = tmp_path / "list.txt"
    file.write_text("cat, dog")
    with pytest.raises(CommandError, match="has 2"):
        call_command("check_pack", file)


def test_a_sheet_that_could_be_read_two_ways_needs_its_column(tmp_path, capsys):
    file = tmp_path / "list.csv"
    file.write_text("".join(f"anioł{n};angel{n}\n" for n in range(25)), encoding="cp1250")
    with pytest.raises(CommandError, match="columns"):
        call_command("check_pack", file)
    call_command("check_pack", file, "--column", "1", "--language", "pl")
    assert capsys.readouterr() == ("".join(f"anioł{n}\n" for n in range(25)), "")
    call_command("check_pack", file, "--column", "1")
    assert "--language" in capsys.readouterr().err


def test_a_question_names_the_flag_that_answers_it(tmp_path, capsys):
    file = tmp_path / "list.txt"
    file.write_text("Our favourites\n\n" + "\n".join(CARDS), encoding="utf-8")
    with pytest.raises(CommandError, match=r"Our favourites.*--leave-out"):
        call_command("check_pack", file)
    call_command("check_pack", file, "--leave-out", "1,3")
    printed = capsys.readouterr()
    assert printed.out.splitlines() == CARDS[1:]
    assert "row 3: crème brûlée" in printed.err


def test_meanings_are_printed_only_when_asked_for(tmp_path, capsys):
    file = tmp_path / "list.txt"
    file.write_text("".join(f"{card}#a, b\n" for card in CARDS), encoding="utf-8")
    call_command("check_pack", file, "--separator", "hash", "--column", "1")
    assert capsys.readouterr().out.splitlines() == CARDS
    call_command("check_pack", file, "--column", "1", "--meanings", "2")
    assert capsys.readouterr().out.splitlines() == [f"{card}\ta, b" for card in CARDS]


def test_a_missing_file_fails_with_the_reason(tmp_path):
    with pytest.raises(CommandError, match="Cannot read"):
        call_command("check_pack", tmp_path / "absent.txt")
