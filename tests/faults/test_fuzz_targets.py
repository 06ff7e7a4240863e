import pytest

from fuzz.targets import TARGETS


@pytest.mark.parametrize("name", ["moves", "boards", "links", "days", "zones"])
def test_the_fuzzers_own_examples_pass(name):
    """The fuzzers run outside CI, so this keeps them in step with the code."""
    target, examples = TARGETS[name]
    assert [target(example) for example in examples]
