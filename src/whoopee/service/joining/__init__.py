"""Joins the client's hundreds of files into a few, in memory, for any host. See docs/loading.md."""
