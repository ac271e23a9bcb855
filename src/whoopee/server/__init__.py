"""HTTP and WebSocket in, views out, within limits."""
