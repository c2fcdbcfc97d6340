"""Send report versions to destinations. Each sender takes files that were written when the version was built."""
