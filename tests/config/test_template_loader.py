"""What a template renders once is only what can't differ between visitors."""

import pytest
from django.template import Context, Engine
from django.utils import translation

LIBRARIES = {"i18n": "django.templatetags.i18n", "static": "django.templatetags.static"}
VISITS = [
    ("en-gb", {"word": "Close", "page": "home", "game": "duet", "n": 1, "file": "css/page.css"}),
    ("en-gb", {"word": "<b>", "page": "privacy", "game": "classic", "n": 2, "file": "js/app.js"}),
    ("de", {"word": "Close", "page": "home", "game": "duet", "n": 1, "file": "css/page.css"}),
]


def renderings(loader, source):
    sources = ("django.template.loaders.locmem.Loader", {"page": "{% load i18n static %}" + source})
    engine = Engine(loaders=[(loader, [sources])], libraries=LIBRARIES)
    for language, values in VISITS:
        with translation.override(language):
            yield engine.get_template("page").render(Context(values))


@pytest.mark.parametrize(
    "source",
    [
        "<p>{% translate 'Close' %} {% url 'home' %} {% static 'css/page.css' %}</p>",
        "{% translate word %}",
        "{% translate 'Close'|add:word %}",
        "{% translate 'Close' as said %}{{ said }}",
        "{% blocktranslate %}Say {{ word }}{% endblocktranslate %}",
        "{% blocktranslate count n=n %}one{% plural %}many{% endblocktranslate %}",
        "{% blocktranslate asvar said %}Close{% endblocktranslate %}{{ said }}",
        "{% url page %}",
        "{% url 'rules' game %}",
        "{% url 'rules' game=game %}",
        "{% url 'home' as path %}{{ path }}",
        "{% static file %}",
        "{% if n == 1 %}{% translate 'Close' %}{% else %}{% translate 'Copy' %}{% endif %}",
        "{% for each in game %}{% translate 'Close' %}{{ each }}{% endfor %}",
    ],
)
def test_a_template_renders_as_it_would_with_djangos_loader(source, static_files):
    ours = renderings("config.template_loader.Loader", source)
    assert list(ours) == list(renderings("django.template.loaders.cached.Loader", source))


def test_no_visitor_can_choose_the_links_that_are_kept_for_all(site, monkeypatch):
    monkeypatch.setattr("config.templatetags.fixed.get_language", lambda: "not yet rendered")
    page = site.visitor().http.get("/", headers={"Daphne-Root-Path": "/elsewhere"})
    assert 'href="/privacy/"' in page.text
    assert 'href="/elsewhere' not in page.text
