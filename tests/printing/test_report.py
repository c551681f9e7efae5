import pytest

from cards.document import Chart, Document, Heading, HeatMap, Paragraph, Series, Table
from cards.messages import InputError
from printing.report import write_document
from tests.printing.reading import read_pdf


@pytest.fixture
def written(tmp_path):
    def pages(*blocks, title="Report", language="en", paper="a4"):
        write_document(Document(title, language, blocks, "Beneath"), tmp_path / "r.pdf", paper)
        return read_pdf(tmp_path / "r.pdf")

    return pages


def test_every_kind_of_block_is_drawn_and_words_stay_words(written):
    [page] = written(
        Heading("胜率 **A**"),
        Paragraph("<b>{hearts}</b> *é*"),
        Table(("Name", "Share"), (("Rat", 2.0), ("Bat", 0.12345))),
        Chart("Wins", "bars", ("one", "two"), (Series("all", (0.2, 0.6)),), percent=True),
        HeatMap("Deaths", ("<.#", "..>"), ((1, 0, 0), (0, 4, 0))),
    )
    for words in ("胜率 **A**", "<b>{hearts}</b> *é*", "Rat 2 Bat 0.123", "Wins", "Deaths"):
        assert words in page.text


def test_a_long_table_repeats_its_headings_and_loses_no_row(written):
    pages = written(Table(("Round", "Event"), tuple((n, f"e{n}x") for n in range(150))))
    assert len(pages) > 2
    for number, page in enumerate(pages, 1):
        assert "Round Event" in page.text
        assert f"{number} / {len(pages)}" in page.text
    words = " ".join(page.text for page in pages).split()
    assert [word for word in words if word.endswith("x")] == [f"e{n}x" for n in range(150)]


@pytest.mark.parametrize("in_table", [False, True])
def test_text_longer_than_a_page_goes_on_and_stays_on_the_paper(written, in_table):
    text = " ".join(f"w{n}x" for n in range(2500))
    pages = written(Table(("A", "B"), (("a", text),)) if in_table else Paragraph(text), paper="a5")
    found = [(page, word) for page in pages for word in page.text.split() if word.endswith("x")]
    assert [word for _, word in found] == text.split()
    for page, word in dict(found).items():
        assert page.find(word)[0][1] < page.size[1] - 15


def test_a_heading_is_never_the_last_thing_on_a_page(written):
    blocks = [b for n in range(60) for b in (Heading(f"Head{n}"), Paragraph(f"body{n} " * (n + 1)))]
    for page in written(*blocks):
        for n in range(60):
            assert (f"Head{n} " in page.text) == (f"body{n} " in page.text)


def test_a_wide_table_keeps_inside_the_page(written):
    headings = tuple(f"Heading{n}" for n in range(13))
    [page] = written(Table(headings, ((*range(12), "end"),)))
    assert page.find("end")[0][0] < 190


def test_an_empty_document_is_one_page(written):
    [page] = written(Table((), ()), Paragraph(""))
    assert page.text.startswith("Report Beneath")


def test_a_missing_folder_is_named(tmp_path):
    with pytest.raises(InputError, match="folder does not exist"):
        write_document(Document("R", "en", ()), tmp_path / "nowhere" / "r.pdf")
