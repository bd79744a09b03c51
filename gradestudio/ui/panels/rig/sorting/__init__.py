"""The Sort view: deploying a model, qualifying it and sorting lots."""
