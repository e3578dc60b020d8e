import pytest

from factspan.tasks.items import Item
from factspan.tasks.text.language import identify_source_language, resolve_language


@pytest.mark.parametrize(
    ("item", "expected"),
    [
        (Item("1", "Helsinki on Suomen pääkaupunki."), "fi"),
        (Item("1", "青葉図書館は1984年に開館しました"), "ja"),
        (Item("1", "Gael García Bernal is Mexican."), "en"),
        (Item("1", "Kimi Räikkönen won in 2007."), "en"),
        (Item("1", "Lech Wałęsa led Solidarność."), "en"),
        (Item("1", "Gabriel García Márquez", question="Who wrote it?"), "en"),
        (Item("1", "Bern ist die Hauptstadt.", lang="en-US"), "en"),
        (Item("1", "1984"), "en"),
        (Item("1", ""), "en"),
        (Item("1", "1984", question="Wann wurde die Bibliothek eröffnet?"), "de"),
        (Item("1", "<think>The user asks about the capital, so I answer.</think>Bern ist die Hauptstadt."), "de"),
        (Item("1", "The shop opens at nine.", lang="SV-se"), "sv"),
    ],
)
def test_the_language_is_the_stated_one_or_else_identified(item, expected):
    assert resolve_language(item) == expected


def test_a_source_is_foreign_only_if_enough_of_it_is():
    english, german = "The shop opens at nine on weekdays. " * 9, "Der Laden ist sonntags geschlossen. "
    assert identify_source_language([english, german], "en") == "en"
    assert identify_source_language([english, german * 5], "en") == "de"
    assert identify_source_language([], "fi") == "fi"
