from functools import partial

from daphne.ws_protocol import WebSocketProtocol

from tests.support.waiting import wait_until


def test_a_socket_that_is_closing_costs_the_others_no_update(live_site, monkeypatch, caplog):
    from config.server.site_server import loop

    leaver, speaker, listener = live_site.room(3)
    tell_consumer, untold = WebSocketProtocol.onClose, []
    # This holds open the moment between a browser's goodbye and the consumer's hearing of it.
    with monkeypatch.context() as patch:
        patch.setattr(
            WebSocketProtocol, "onClose", lambda *how: untold.append(partial(tell_consumer, *how))
        )
        leaver.close()
        wait_until(lambda: untold)
    try:
        speaker.do("chat", text="Bye")
        listener.until(lambda: "Bye" in str(listener.chat))
        speaker.sync()
    finally:
        loop.call_soon_threadsafe(*untold)
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []
