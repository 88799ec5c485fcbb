"""Socket.IO: the server, its packets, and the relay between a site's processes."""
