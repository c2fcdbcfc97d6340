"""Which of a study's files make up its recording, and how. `score` and the service both follow these rules."""
