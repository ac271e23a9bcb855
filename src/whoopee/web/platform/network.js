/** The transport to a server: HTTP for requests, and a WebSocket for a table. */

import { address } from "./addresses.js";
import { unreachable } from "./blame.js";
import { PASSWORD_NEEDED, signInIfNeeded } from "./sign-in.js";

/** @type {import("./transport.js").Transport} */
export const network = {
  async request({ method, path, token, body, timeoutMs }) {
    const patience = new AbortController();
    // Made apart from the fetch, which would report a mistake in it as it does a dead network.
    const asked = new Request(address(path), {
      method,
      headers: { Authorization: `Bearer ${token}` },
      body,
      cache: "no-store",
      signal: patience.signal,
    });
    const timer = setTimeout(() => patience.abort(), timeoutMs);
    try {
      const response = await fetch(asked);
      if (response.status === PASSWORD_NEEDED) await signInIfNeeded();
      return { ok: response.ok, status: response.status, body: await response.blob() };
    } catch {
      throw unreachable();
    } finally {
      clearTimeout(timer);
    }
  },

  connect(code, { opened, heard, closed }) {
    const socket = new WebSocket(location.origin.replace(/^http/, "ws") + address(`t/${code}/ws`));
    socket.onopen = () => {
      socket.onclose = closed;
      opened();
    };
    socket.onmessage = (event) => heard(event.data);
    // A browser does not say why a socket never opened.
    socket.onclose = () => {
      signInIfNeeded();
      closed();
    };
    return {
      isOpen: () => socket.readyState === WebSocket.OPEN,
      send: (text) => socket.send(text),
      close() {
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close();
      },
    };
  },
};
