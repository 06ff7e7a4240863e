import pytest


@pytest.fixture(scope="session", autouse=True)
def _compiled_solver(compiled_solver):
    pass
