"""One module per device protocol; `registry` lists them."""
