"""A stand-in for the game's site, on loopback: a canvas with a Play button."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

PLAY = "200,250"

_PAGE = """<!doctype html><body style="margin:0">
<canvas width="1440" height="940" style="width:720px"></canvas>
<script>
const cells = CELLS, canvas = document.querySelector("canvas"), pen = canvas.getContext("2d");
const box = (colour, ...place) => { pen.fillStyle = colour; pen.fillRect(...place); };
function apple(text, x, y, radius) {
  pen.fillStyle = "#f33"; pen.beginPath(); pen.arc(x, y, radius, 0, 7); pen.fill();
  pen.fillStyle = "#fff"; pen.fillText(text, x, y + 6);
}
pen.scale(2, 2); pen.font = "bold 17px sans-serif"; pen.textAlign = "center";
box("#0c6", 6, 6, 708, 458); box("#d5f6cd", 38, 44, 643, 386); apple("Play", 200, 250, 50);
canvas.onclick = (event) => {
  if (Math.hypot(event.x - 200, event.y - 250) > 50) return;
  box("#d5f6cd", 38, 44, 643, 386);
  cells.forEach((digit, i) => apple(digit, 86 + 33 * (i % 17), 90 + 33 * Math.floor(i / 17), 12.5));
};
</script>"""


@contextmanager
def game_site(answers):
    """Yield a URL. Each load takes the first of the list `answers`: a board, or an HTTP status."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            answer = answers.pop(0) if answers and self.path == "/" else 404
            is_status = isinstance(answer, int)
            page = "No" if is_status else _PAGE.replace("CELLS", json.dumps(list(answer.digits)))
            self.send_response(answer if is_status else 200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(page.encode())

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/#game"
        finally:
            server.shutdown()
