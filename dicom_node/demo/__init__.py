"""`lewis-node demo`: a phantom recording, a small PACS, and a real node between them."""
