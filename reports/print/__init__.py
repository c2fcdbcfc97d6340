"""Results that people look at: the summary image and the one-page PDF."""
