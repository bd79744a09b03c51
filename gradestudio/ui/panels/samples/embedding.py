"""The job that embeds a project's pictures."""

from gradestudio.core.i18n import tr, trn
from gradestudio.core.tasks import TaskContext
from gradestudio.services.pictures.stored_embeddings import compute_missing_embeddings, store_embeddings
from gradestudio.ui.core.panel import Panel
from gradestudio.ui.widgets.backbone_prompt import run_with_backbone


def request_embedding(panel: Panel) -> None:
    """Embed the pictures that lack an embedding. Each batch is a separate write, so grading can continue."""
    project = panel.session.project

    def compute_embeddings(context: TaskContext) -> int:
        return compute_missing_embeddings(project, context.publish_partial_result, context)

    def show_count(count: int) -> None:
        message = trn("Embedded {n} picture.", "Embedded {n} pictures.", count)
        panel.banner.show_info(message if count else tr("Every picture is embedded already."))

    def start_job() -> None:
        if not panel.jobs.is_running((panel, "embed")):
            job = panel.start_job("embed", compute_embeddings, show_count, tr("Embedding the pictures"))
            job.partial_result_ready.connect(lambda batch: panel.apply_operation(store_embeddings, batch))

    run_with_backbone(panel, start_job)
