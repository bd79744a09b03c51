"""The applicability domain of a model: the inputs and the incoming mix on which it was validated."""
