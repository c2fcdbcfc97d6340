"""Where the cameras' pictures lie in a recording's frames, among borders, text and thumbnails."""
