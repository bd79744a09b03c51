"""The page for editing attributes and their scales. Any panel may open it."""
