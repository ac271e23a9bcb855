import pytest

from tests.tables.party import Party


@pytest.fixture
async def party(tmp_path):
    party = Party(tmp_path)
    yield party
    await party.hall.close()
