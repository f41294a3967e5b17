"""Build and serve the static site. Uses only the standard library; never sent to the browser."""
