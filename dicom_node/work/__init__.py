"""A worker's durable work, in three stages: inference, building a report version, and delivering it."""
