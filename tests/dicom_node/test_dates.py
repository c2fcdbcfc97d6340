"""Dates as people type them on the command line."""

from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicom_node.cli.dates import period_of
from dicom_node.errors import InputError

TODAY = date(2026, 3, 10)


@pytest.mark.parametrize(
    ("typed", "first", "last"),
    [
        *(
            (typed, "2026-03-04", "2026-03-04")
            for typed in (
                *("2026-03-04", " 20260304 ", "2026/3/4", "2026.03.04", "4.3.2026", "04. 03. 2026", "4 March 2026"),
                *("4th mar 2026", "MAR 4, 2026", "04-Mar-2026", "4Mar2026", "6 days ago", "6d", "2026–03–04"),
            )
        ),
        ("25/03/2026", "2026-03-25", "2026-03-25"),
        ("03/25/2026", "2026-03-25", "2026-03-25"),
        ("3/3/2026", "2026-03-03", "2026-03-03"),
        ("Yesterday", "2026-03-09", "2026-03-09"),
        ("2024-02", "2024-02-01", "2024-02-29"),
        ("Sept 2024", "2024-09-01", "2024-09-30"),
        ("2024", "2024-01-01", "2024-12-31"),
    ],
)
def test_dates_are_read_as_people_type_them(typed, first, last):
    assert tuple(map(str, period_of(typed, TODAY))) == (first, last)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("03/04/2026", "could be 2026-03-04 or 2026-04-03"),
        *((typed, "is not a date") for typed in ("", "4.3.26", "2026-02-30", "soon", "04032026", "12.25.2026")),
    ],
)
def test_a_date_that_is_unclear_is_refused(typed, cause):
    with pytest.raises(InputError, match=cause):
        period_of(typed, TODAY)


@given(st.dates(date(1900, 1, 1), date(2100, 1, 1)), st.sampled_from(["%d/%m/%Y", "%m/%d/%Y", "%d-%m-%Y", "%d %b %Y"]))
def test_no_date_is_misread(day, spelling):
    try:
        assert period_of(day.strftime(spelling), TODAY) == (day, day)
    except InputError as error:
        assert str(day) in str(error)
