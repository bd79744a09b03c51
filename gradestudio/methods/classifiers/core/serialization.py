"""Conversion of fitted models to JSON plus arrays, and the checks that validate them after loading."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, fields
from typing import Any, ClassVar

import numpy as np

from gradestudio.core.arrays import Array
from gradestudio.core.errors import ModelError
from gradestudio.core.i18n import tr


@dataclass(frozen=True, eq=False)
class Serializable(ABC):
    """A dataclass of arrays, JSON scalars, other `Serializable` objects and tuples of these.

    Field names are part of the file format, so a renamed field has its "stored_name" in its metadata.
    """

    kind: ClassVar[str]
    """The type tag in model files, which must never change. `classifiers.deserialization` maps it back."""

    @classmethod
    def get_stored_names(cls) -> dict[str, str]:
        """Map each field to its name in model files, in field order."""
        return {field.name: field.metadata.get("stored_name", field.name) for field in fields(cls)}

    @abstractmethod
    def validate(self) -> None:
        """Raise `ModelError` unless the object is safe to use. Its components are already validated."""


def make_damaged_model_error(field_name: str, detail: str = "") -> ModelError:
    """Return the user-facing error, with the invalid field in a note for developers."""
    error = ModelError(tr("The model is damaged: its parts do not fit together. Train it again."))
    error.add_note(f"invalid field: {field_name} {detail}".rstrip())
    return error


def require_valid(field_name: str, condition: object, detail: str = "") -> None:
    if not condition:
        raise make_damaged_model_error(field_name, detail)


def require_array(field_name: str, array: object, dtype: type, *shape: int | None, finite: bool = True) -> None:
    """Raise `ModelError` unless `array` has `dtype` and `shape`, where None allows any length."""
    if not isinstance(array, np.ndarray):
        raise make_damaged_model_error(field_name, f"is a {type(array).__name__}, expected an array")
    detail = f"is {array.dtype} {array.shape}, expected {dtype.__name__} {shape}"
    require_valid(field_name, array.dtype == dtype and array.ndim == len(shape), detail)
    require_valid(field_name, all(shape[axis] in (None, length) for axis, length in enumerate(array.shape)), detail)
    require_valid(field_name, not finite or np.isfinite(array).all(), "is not finite")


def require_indices(field_name: str, indices: Array, length: int) -> None:
    require_valid(field_name, ((indices >= 0) & (indices < length)).all(), f"is outside range({length})")


def serialize_component(value: object, path: str, arrays: dict[str, Array]) -> Any:
    """Return `value` as JSON types, and add its arrays to `arrays` under names that start with `path`."""
    if isinstance(value, Serializable):
        return {"kind": value.kind} | {
            stored_name: serialize_component(getattr(value, name), f"{path}.{stored_name}", arrays)
            for name, stored_name in value.get_stored_names().items()
        }
    if isinstance(value, tuple):
        return [serialize_component(item, f"{path}.{i}", arrays) for i, item in enumerate(value)]
    if isinstance(value, np.ndarray):
        arrays[path] = value
        return {"array": path}
    return value
