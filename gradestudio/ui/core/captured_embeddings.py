"""Embeds captured pictures in the background, so that neither a capture nor a vote waits for it."""

from PySide6.QtCore import QObject, Signal

from gradestudio.services.pictures.stored_embeddings import EmbeddingBatch, compute_missing_embeddings, store_embeddings
from gradestudio.services.training.embeddings import find_embedding_block
from gradestudio.ui.core.session import ProjectSession


class CaptureEmbedder(QObject):
    failed = Signal(str)

    def __init__(self, session: ProjectSession) -> None:
        super().__init__(session)
        self._session, self._is_pending = session, False

    def request_embedding(self) -> None:
        """Embed the pictures that lack an embedding, if the project has embeddings."""
        jobs, project = self._session.jobs, self._session.project
        self._is_pending = jobs.is_running(self)
        if self._is_pending or find_embedding_block(self._session.snapshot) is None:
            return
        job = jobs.start_read(
            self, lambda context: compute_missing_embeddings(project, context.publish_partial_result, context)
        )
        job.partial_result_ready.connect(self._store_batch)
        job.succeeded.connect(self._continue_embedding)
        job.failed.connect(self.failed)

    def _store_batch(self, batch: EmbeddingBatch) -> None:
        self._session.enqueue_write(lambda project, context: store_embeddings(project, batch)).failed.connect(
            self.failed
        )

    def _continue_embedding(self) -> None:
        if self._is_pending:  # An empty write waits for the stored batches, so that none is computed twice.
            self._session.enqueue_write(lambda project, context: None).succeeded.connect(self.request_embedding)
