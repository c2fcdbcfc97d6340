"""All that touches the outside: receiving, decoding, delivery, the review page and the command line."""
