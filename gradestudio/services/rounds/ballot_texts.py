"""The texts of the booth page (resources/booth), in each expert's language."""

import re

from gradestudio.core.i18n import LANGUAGES, SOURCE_LANGUAGE, tr, use_language


def choose_language(preferences: str) -> str:
    """Return the first key of `LANGUAGES` in `preferences`, a language tag or an Accept-Language header."""
    languages_by_subtag = {language.partition("_")[0]: language for language in LANGUAGES}
    subtags = (re.split(r"[-_;]", tag.strip().lower())[0] for tag in preferences.split(","))
    return next(filter(None, map(languages_by_subtag.get, subtags)), SOURCE_LANGUAGE)


def build_ballot_texts(language: str) -> dict[str, object]:
    """Return the page's texts in `language`, with BCP 47 language tags. The page substitutes the `{fields}`."""
    with use_language(language):
        texts = _translate_ballot_texts() | _translate_status_texts()
    language_names = {key.replace("_", "-"): name for key, name in LANGUAGES.items()}
    return {"language": language.replace("_", "-"), "languages": language_names, "texts": texts}


def _translate_ballot_texts() -> dict[str, str]:
    return {
        "answer": tr("Answer||noun"),
        "answeredQuestion": tr("{name}: you said {answer}", name="{name}", answer="{answer}"),
        "attributes": tr("Attributes"),
        "back": tr("Back"),
        "cancel": tr("Cancel"),
        "cannotJudge": tr("Cannot judge"),
        "confirm": tr("Confirm"),
        "continue": tr("Continue"),
        "defer": tr("Later"),
        "feedbackTitle": tr("Feedback on {code}", code="{code}"),
        "filter": tr("Filter"),
        "forward": tr("Next"),
        "language": tr("Language"),
        "markHint": tr("Mark a point on the line."),
        "note": tr("Note"),
        "noteTitle": tr("Note on {code}", code="{code}"),
        "picture": tr("Picture"),
        "progress": tr("Progress"),
        "progressCount": tr("{done} of {total} done", done="{done}", total="{total}"),
        "sample": tr("Sample"),
        "save": tr("Save"),
        "scoreQuestion": tr("{name}, {low} to {high}", name="{name}", low="{low}", high="{high}"),
        "settings": tr("Language and keys"),
        "spaceKey": tr("Space||key"),
        "undo": tr("Undo"),
        "zoom": tr("Zoom"),
        "zoomIn": tr("Zoom in"),
        "zoomOut": tr("Zoom out"),
    }


def _translate_status_texts() -> dict[str, str]:
    return {
        "answerKept": tr("Your answer is kept on this device."),
        "closedText": tr("Thank you. You can close this page."),
        "closedTitle": tr("This round is closed"),
        "connecting": tr("Connecting…"),
        "doneText": tr("All your answers are saved. Thank you."),
        "doneTitle": tr("You have finished"),
        "inputRejected": tr("Too fast. That key was not taken."),
        "invalidLinkText": tr("It may be incomplete, revoked or expired. Ask the panel leader for a new one."),
        "invalidLinkTitle": tr("This link is not valid"),
        "noteSaved": tr("Note saved for {code}.", code="{code}"),
        "notSaved": tr("Not saved for {code}: {answer}.", code="{code}", answer="{answer}"),
        "offline": tr("No connection. Trying again…"),
        "offScale": tr(
            "{text} is not on the scale: {low} to {high} in steps of {step}.",
            text="{text}",
            low="{low}",
            high="{high}",
            step="{step}",
        ),
        "otherDeviceText": tr("If you continue here, the other device stops."),
        "otherDeviceTitle": tr("This link is open on another device"),
        "pausedText": tr("The panel leader has paused the round. It resumes here by itself."),
        "pausedTitle": tr("Paused"),
        "pictureFailed": tr("The picture could not be loaded. Trying again…"),
        "pictureLoading": tr("Loading the picture…"),
        "rinseText": tr("The next sample appears when the time is up."),
        "rinseTitle": tr("Rinse and wait"),
        "scanIgnored": tr("Several keys at once were not taken."),
        "unconfirmed": tr(
            "Tell the panel leader that this may not be saved. {code}: {answer}", code="{code}", answer="{answer}"
        ),
        "unknownKey": tr("No grade has the key {key}.", key="{key}"),
        "voteSaved": tr("Saved for {code}: {answer}", code="{code}", answer="{answer}"),
        "waitingText": tr("Keep this page open: more samples may follow."),
        "waitingTitle": tr("No more of your votes are needed for now."),
    }
