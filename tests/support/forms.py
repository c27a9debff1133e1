"""A page's form as a browser holds it, to be sent more than once."""

import re
from concurrent.futures import ThreadPoolExecutor

import pytest


class Form:
    """Each way of sending returns the page that the visitor ends up on."""

    def __init__(self, visitor, page, action=None, files=None, **fields):
        shown = visitor.get(page)
        hidden = re.findall(r'name="(csrfmiddlewaretoken|showing)" value="(\w+)"', shown.text)
        self.visitor = visitor
        self.url = shown.url.join(action or "")
        self.fields = dict(hidden) | fields
        self.files = files

    def send(self):
        return self.visitor.http.post(self.url, data=self.fields, files=self.files)

    def lose_answer(self, cookies=None, **headers):
        """The browser stays as it was. Returns the answer that it never got."""
        cookies = dict(self.visitor.http.cookies) if cookies is None else cookies
        http = self.visitor.site.http_client(cookies=cookies)
        return http.post(self.url, data=self.fields, files=self.files, headers=headers)

    def send_twice_at_once(self):
        cookies = dict(self.visitor.http.cookies)
        with ThreadPoolExecutor() as pool:
            first, second = pool.submit(self.lose_answer, cookies), pool.submit(self.send)
        assert first.result().status_code < 400
        return second.result()

    def send_again_after_a_lost_answer(self):
        self.lose_answer()
        return self.send()

    def send_again_before_the_next_page(self):
        """The browser has the first answer's cookies."""
        self.visitor.http.post(self.url, data=self.fields, files=self.files, follow_redirects=False)
        return self.send()

    def send_again_as_the_next_page_loads(self):
        self.send()
        return self.send()


TWICE = [
    pytest.param(
        Form.send_twice_at_once, marks=[pytest.mark.slow, pytest.mark.django_db(transaction=True)]
    ),
    Form.send_again_after_a_lost_answer,
    Form.send_again_before_the_next_page,
    Form.send_again_as_the_next_page_loads,
]
