// A slow line and a shaky thumb, for thumbs.py. They run on the page's own timers, so that a busy
// machine can't stretch a double tap into two separate ones.
(() => {
  window.line = { roundTrip: 0, sent: [] };
  const later = (then) => setTimeout(then, line.roundTrip / 2);

  window.WebSocket = class extends WebSocket {
    send(text) {
      line.sent.push(JSON.parse(text));
      later(() => super.send(text));
    }

    set onmessage(listener) {
      super.onmessage = listener && ((event) => later(() => listener(event)));
    }
  };

  window.tapAt = (clientX, clientY) => {
    const how = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
    const target = document.elementFromPoint(clientX, clientY);
    target.dispatchEvent(new PointerEvent("pointerdown", how));
    target.dispatchEvent(new PointerEvent("pointerup", how));
    target.dispatchEvent(new MouseEvent("click", how));
  };

  window.echoNextTap = (gap) => {
    window.echoed = new Promise((done) => {
      const echo = ({ clientX, clientY }) => setTimeout(() => done(tapAt(clientX, clientY)), gap);
      addEventListener("click", echo, { capture: true, once: true });
    });
  };
})();
