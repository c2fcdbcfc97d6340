"""What the node keeps: a database, and a private folder of files that never change once written."""
