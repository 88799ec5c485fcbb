from io import BytesIO

from PIL import Image


def picture(colour="red", size=(40, 20), format="PNG", mode="RGB", **options):
    """The bytes of a picture file in one colour."""
    Image.new(mode, size, colour).save(saved := BytesIO(), format, **options)
    return saved.getvalue()
