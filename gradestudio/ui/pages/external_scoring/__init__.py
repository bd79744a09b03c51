"""The page that scores an external system's predictions or confusion matrix."""
