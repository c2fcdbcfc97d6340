"""What an administrator runs or watches: checks, metrics, retention and backups."""
