"""Reports as Qt-free data. The UI and the `report` command pass them to the same renderer."""
