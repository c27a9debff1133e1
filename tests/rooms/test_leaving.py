from autobahn.exception import Disconnected
from daphne.ws_protocol import WebSocketProtocol


def test_a_socket_that_is_closing_costs_the_others_no_update(site, monkeypatch, caplog):
    leaver, speaker, listener = site.room(3)
    leavers_port = leaver.connection.local_address[1]
    send = WebSocketProtocol.sendMessage

    def send_unless_leaving(protocol, *message):
        if protocol.client_addr[1] == leavers_port:
            raise Disconnected
        send(protocol, *message)

    monkeypatch.setattr(WebSocketProtocol, "sendMessage", send_unless_leaving)
    speaker.do("chat", text="Bye")
    listener.until(lambda: "Bye" in str(listener.chat))
    speaker.sync()
    assert "A background task failed" not in caplog.text
