"""What the server does to tables by itself."""
