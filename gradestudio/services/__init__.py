"""Application services: the Qt-free use cases that the GUI and the command line share."""
