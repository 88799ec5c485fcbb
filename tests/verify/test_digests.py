from hypothesis import example, given
from hypothesis import strategies as st

from league.core import signing

OUR_OWN = st.recursive(
    st.none() | st.booleans() | st.integers(-(2**53) + 1, 2**53 - 1) | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.text(st.characters(codec="ascii")), inner),
    max_leaves=8,
)


@given(OUR_OWN)
@example({"title": "".join(map(chr, range(0x2030))) + "🂡", "a_b": 1, "a": 2, "B": 3})
def test_the_quick_digest_of_an_archive_is_that_of_rfc_8785(value):
    assert signing.digest_of_our_own(value) == signing.digest(value)
