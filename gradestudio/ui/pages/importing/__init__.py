"""The pages that preview and confirm the import of a table or of pictures."""
