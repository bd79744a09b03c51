"""The part of a grading session that a booth receives. It holds nothing that the expert's station file would not."""

import hashlib
import math
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from gradestudio.core.grade_colours import list_grade_colours
from gradestudio.project import Attribute
from gradestudio.services.booths.pictures import PictureKey
from gradestudio.services.booths.protocol import JsonObject
from gradestudio.services.rounds.answer_options import list_answer_options
from gradestudio.services.rounds.ballot_rules import ItemFeedback
from gradestudio.services.rounds.session import GradingSession

_PRELOAD_COUNT = 2
_MAX_SERVING_PICTURES = 12


class _ItemIdentifiers(NamedTuple):
    code: str
    serving_id: str
    picture_id: str
    picture_key: PictureKey


class BallotView:
    """Serializes `session` under identifiers that are specific to one link and one serving."""

    def __init__(self, session: GradingSession, token: str) -> None:
        self.session, self.token = session, token
        self._recent_keys: dict[str, PictureKey] = {}
        self._example_keys: dict[str, PictureKey] = {}
        self._get_identifiers = lru_cache(_MAX_SERVING_PICTURES)(partial(_derive_identifiers, session, token))
        self.attributes = [self._serialize_attribute(attribute) for attribute in session.attributes]

    def find_picture_key(self, picture_id: str) -> PictureKey | None:
        """Return the key of an example, or of a picture that was offered recently. Any thread may call this."""
        return self._example_keys.get(picture_id) or self._recent_keys.get(picture_id)

    def get_serving_id(self, item: int | None) -> str | None:
        return None if item is None else self._get_identifiers(item).serving_id

    def serialize_serving(self, item: int) -> JsonObject:
        session = self.session
        answers = zip(session.attributes, session.values[item].tolist(), session.answered[item], strict=True)
        return {
            "id": self.get_serving_id(item),
            "code": self._get_identifiers(item).code,
            "picture": self._offer_item_picture(item),
            "attribute": session.attributes[session.attribute_index].key,
            "answers": [
                {"attribute": attribute.key, "value": None if math.isnan(value) else value}
                for attribute, value, is_answered in answers
                if is_answered
            ],
            "note": session.get_remark(item).text,
        }

    def serialize_feedback(self, feedback: ItemFeedback) -> JsonObject:
        answers = [
            {
                "attribute": answer.attribute.name,
                "is_correct": answer.is_correct,
                "message": answer.format_message(),
                "definition": answer.reference_definition,
            }
            for answer in feedback.answers
        ]
        key = PictureKey(f"picture {feedback.label}", feedback.picture)
        picture = self._offer_recent_picture(_derive_id(self.token, key.name), key)
        return {"code": feedback.label, "picture": picture, "answers": answers}

    def list_preload_urls(self, includes_current: bool) -> list[str]:
        """Return the next pictures' URLs. Twins are not deduplicated, since that would reveal them."""
        session = self.session
        index = session.current_index
        order = np.concatenate([session.order[index if includes_current else index + 1 :], session.order[:index]])
        items = order[~session.is_complete[order]][: _PRELOAD_COUNT + includes_current].tolist()
        return list(filter(None, map(self._offer_item_picture, items)))

    def _serialize_attribute(self, attribute: Attribute) -> JsonObject:
        scores, colours = attribute.scores, list_grade_colours(len(attribute.grades), attribute.ordered)
        options = []
        for option in [] if scores and scores.is_line else list_answer_options(attribute):
            grade = attribute.grades[option.grade_index]
            options.append(
                {
                    "name": option.name,
                    "value": option.value,
                    "shortcut": option.shortcut,
                    "definition": grade.definition,
                    "colour": None if scores else colours[option.grade_index],
                    "picture": self._offer_example_picture(
                        f"example {attribute.key} {option.name} {grade.picture}", grade.picture
                    ),
                }
            )
        score_range = scores and {name: getattr(scores, name) for name in ("low", "high", "step", "is_line", "anchors")}
        return {"id": attribute.key, "name": attribute.name, "options": options, "range": score_range}

    def _offer_item_picture(self, item: int) -> str | None:
        identifiers = self._get_identifiers(item)
        return self._offer_recent_picture(identifiers.picture_id, identifiers.picture_key)

    def _offer_recent_picture(self, picture_id: str, key: PictureKey) -> str | None:
        if not key.digest:
            return None
        self._recent_keys.pop(picture_id, None)
        self._recent_keys[picture_id] = key
        if len(self._recent_keys) > _MAX_SERVING_PICTURES:
            del self._recent_keys[next(iter(self._recent_keys))]
        return f"/api/pictures/{picture_id}"

    def _offer_example_picture(self, name: str, digest: str) -> str | None:
        if not digest:
            return None
        picture_id = _derive_id(self.token, name)
        self._example_keys[picture_id] = PictureKey(name, digest)
        return f"/api/pictures/{picture_id}"


def _derive_identifiers(session: GradingSession, token: str, item: int) -> _ItemIdentifiers:
    code = session.labels[item].as_py()
    key = PictureKey(f"picture {code}", session.pictures[item].as_py() or "")
    return _ItemIdentifiers(code, _derive_id(token, f"serving {code}"), _derive_id(token, key.name), key)


def _derive_id(token: str, name: str) -> str:
    return hashlib.blake2b(name.encode(), key=token.encode(), digest_size=12).hexdigest()
