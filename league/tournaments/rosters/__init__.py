"""Entering many pairs at once: ``sheets`` reads a file, ``layout`` finds its names, and ``operations`` enters them."""
