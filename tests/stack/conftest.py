import pytest
import redis

from tests.stack.harness import Stack, missing_servers
from tests.support.site import Site


@pytest.fixture(scope="package")
def stack_servers():
    if missing := missing_servers():
        pytest.skip(f"The production stack's tests need {' and '.join(missing)} installed.")


@pytest.fixture(scope="package")
def installed_stack(stack_servers):
    with Stack() as stack:
        yield stack


@pytest.fixture
def stack(installed_stack):
    """Every process running, and no rate limit used up. Rooms of earlier tests are still there."""
    installed_stack.start()
    with redis.from_url(installed_stack.redis_url) as cache:
        for key in cache.scan_iter("*:1:*"):
            cache.delete(key)
    return installed_stack


@pytest.fixture
def site(stack):
    with Site(stack.url) as site:
        yield site
