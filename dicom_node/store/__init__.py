"""The node's storage: a database, and a private folder of files that never change once written."""
