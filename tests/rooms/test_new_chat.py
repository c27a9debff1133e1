"""A socket that asks for new chat lines only."""


def thrifty_twin(socket):
    return socket.visitor.connect(socket.code, suffix="?chat=new")


def test_a_line_in_a_full_window_costs_one_line(site, clock):
    (host,) = site.room(1)
    for _ in range(60):
        host.do("chat", text="x" * 500)
        clock.advance(seconds=1)
    twin = thrifty_twin(host)

    host.do("chat", text="hi")

    twin.until(lambda: twin.chat == host.chat)
    assert twin.frames[-1]["new_chat"] == {"drop": [0], "add": [host.chat[-1]]}
    assert "chat" not in twin.frames[-1]
    assert not any("new_chat" in frame for frame in host.frames)


def test_the_lines_add_up_to_the_window_as_channels_close(site):
    host, *_ = sockets = site.room(4, "express")
    host.start()
    twins = {socket: thrifty_twin(socket) for socket in sockets}

    def check():
        for socket, twin in twins.items():
            whole = socket.sync().chat
            twin.connection.send('{"type": "ping"}')
            twin.next_frame("pong")
            assert twin.chat == whole

    for channel in host.sync().match["channels"] * 2:
        host.do("chat", text="The same again", channel=channel)
        check()
    assert len({len(twin.chat) for twin in twins.values()}) == 2
    host.do("abandon", match=1)
    host.do("shuffle")
    host.start()
    check()


def test_a_sync_brings_the_whole_window(site):
    (host,) = site.room(1)
    twin = thrifty_twin(host)
    twin.do("chat", text="hi")
    assert twin.sync().frames[-2]["chat"] == host.sync().chat
