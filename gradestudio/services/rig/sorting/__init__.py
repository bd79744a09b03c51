"""Deploying a model on a sorter, qualifying it and sorting lots."""
