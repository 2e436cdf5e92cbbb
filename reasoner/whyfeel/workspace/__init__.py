"""What users make: the log of their edits, imports and learned figures, and their rule files."""
