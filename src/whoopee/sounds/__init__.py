"""The synthesizer behind the album of 99 farts and the table's small sounds.

The finished MP3s ship in `web/sounds/`, so playing needs none of this. NumPy, SciPy and
soundfile load only with the submodules that use them.
"""
