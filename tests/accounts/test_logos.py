from io import BytesIO

import pytest
from PIL import Image

from tests.support.pages import Visitor
from tests.support.pictures import picture


@pytest.fixture
def event(api):
    return api.event(2, play="paper")


@pytest.fixture
def upload(app, event):
    page = Visitor(app, event.organiser).open(f"/clubs/{event.club}/settings")
    return lambda data: page.submit("/settings/logo", file=(BytesIO(data), "logo.png"))


def served(app, event):
    return app.test_client().get(f"/clubs/{event.club}/logo.png")


@pytest.mark.parametrize(("format", "mode"), [("PNG", "RGBA"), ("JPEG", "CMYK"), ("WEBP", "RGB"), ("GIF", "P")])
def test_a_picture_is_drawn_anew_and_nothing_of_its_file_is_served(app, event, upload, format, mode):
    upload(picture(mode=mode, format=format) + b"<script>tail</script>")
    answer = served(app, event)
    assert (answer.mimetype, Image.open(BytesIO(answer.data)).size) == ("image/png", (512, 512))
    assert b"script" not in answer.data


def test_a_phones_photograph_is_turned_upright_and_loses_its_details(app, event, upload):
    details = Image.Exif()
    details.update({0x0112: 6, 0x010F: "Secret maker"})
    upload(picture(size=(400, 100), format="JPEG", exif=details))
    logo = Image.open(BytesIO(served(app, event).data))
    assert (logo.getpixel((5, 256)), logo.getpixel((256, 5))[1] < 9, dict(logo.getexif())) == (
        (255, 255, 255),
        True,
        {},
    )


def test_the_logo_is_on_the_page_the_poster_the_tv_and_in_link_previews(app, event, upload):
    upload(picture())
    for path in ("", "/print/poster", "/tv", "/print/regulation"):
        assert (
            f'src="/clubs/{event.club}/logo.png?mark=' in app.test_client().get(f"/tournaments/{event.id}{path}").text
        )
    preview = f'og:image" content="http://localhost/clubs/{event.club}/logo.png'
    assert preview in app.test_client().get(f"/tournaments/{event.id}").text


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a whole PNG"),
        (b'<svg xmlns="http://www.w3.org/2000/svg"/>', "not a whole PNG"),
        (picture(size=(900, 900))[:200], "not a whole PNG"),
        (picture(1, (4001, 4000), mode="1"), "at most 16 million pixels"),
        (picture() + bytes(2 * 2**20), "at most 2 MB"),
    ],
    ids=["empty", "svg", "cut off", "pixels", "bytes"],
)
def test_a_bad_file_is_refused_with_its_cause_and_the_old_logo_stays(app, event, upload, data, cause):
    upload(picture())
    before = served(app, event).data
    assert cause in upload(data).text
    assert served(app, event).data == before
