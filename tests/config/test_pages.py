"""What search engines, chat apps and browsers ask of the site."""

import re

import pytest


@pytest.mark.slow
def test_every_page_in_the_sitemap_is_open_and_has_a_title_of_its_own(site):
    stranger = site.visitor()
    assert f"Sitemap: {site.url}/sitemap.xml" in stranger.get("/robots.txt").text
    listed = stranger.get("/sitemap.xml").text
    addresses = set(re.findall(r'hreflang="x-default" href="(.+?)"', listed))
    pages = [stranger.get(address).raise_for_status().text for address in addresses]
    assert {f"{site.url}/", f"{site.url}/daily/", f"{site.url}/rules/duet/"} <= addresses
    assert len({re.search(r"<title>(.+?)</title>", page)[1] for page in pages}) == len(pages)
    assert not any("noindex" in page for page in pages)


def test_an_invitation_has_a_preview_and_is_not_indexed(live_site):
    (host,) = live_site.room(1)
    stranger = live_site.visitor()
    page = stranger.get(f"/r/{host.code}/").text
    assert "noindex" in page
    assert "Classic" in re.search(r'property="og:title" content="(.+?)"', page)[1]
    assert f'property="og:url" content="{live_site.url}/r/{host.code}/"' in page
    assert 'property="og:type" content="website"' in page
    picture = stranger.get(re.search(r'property="og:image" content="(.+?)"', page)[1])
    assert picture.headers["content-type"] == "image/png"


def test_the_site_can_be_installed_to_a_home_screen(live_site):
    stranger = live_site.visitor()
    manifest = stranger.get("/site.webmanifest").json()
    assert (manifest["display"], manifest["start_url"]) == ("standalone", "/")
    assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"]}
    assert all(stranger.get(icon["src"]).is_success for icon in manifest["icons"])


def test_static_files_are_compressed_and_kept_by_their_hash(live_site):
    stranger = live_site.visitor()
    address = re.search(r"/static/css/site\.\w{12}\.css", stranger.get("/").text)[0]
    headers = stranger.get(address).headers
    assert headers["content-encoding"] in ("gzip", "br")
    assert "immutable" in headers["cache-control"]


@pytest.mark.parametrize("path", ["/r/AAAAAAAA/", "/r/%00/", "/rules/chess/", "/m/nothing/"])
def test_what_does_not_exist_is_a_page_that_says_so(site, path):
    response = site.visitor().get(path)
    assert response.status_code == 404
    assert 'href="/"' in response.text
