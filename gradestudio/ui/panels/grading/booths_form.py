"""The form in which the leader chooses the network on which booths are served."""

from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QFormLayout, QLineEdit, QSpinBox, QWidget

from gradestudio.core.i18n import tr
from gradestudio.services.booths.links import LinkSettings
from gradestudio.services.booths.network import LOOPBACK_HOST, MAX_PORT, ServerOptions, list_network_addresses
from gradestudio.ui.widgets import dialogs
from gradestudio.ui.widgets.basics import (
    CollapsibleSection,
    create_button,
    create_column,
    create_combo_box,
    create_label,
    create_row,
)


class BoothNetworkForm(QWidget):
    """Starts with the round's `previous` settings, so that its links stay the same."""

    def __init__(self, previous: LinkSettings) -> None:
        super().__init__()
        networks = [(f"{name} ({address})", address) for name, address in list_network_addresses()]
        self.network_combo = create_combo_box(tr("Network"), [(tr("This computer only"), LOOPBACK_HOST), *networks])
        self.network_combo.setCurrentIndex(max(0, self.network_combo.findData(previous.host)))
        self.hint_label = create_label(variant="muted", word_wrap=True)
        self.port_spin = QSpinBox(maximum=MAX_PORT)
        self.port_spin.setSpecialValueText(tr("Automatic"))
        self.host_edit = QLineEdit(previous.host_name, placeholderText=tr("The network's address"))
        self.certificate_edit = QLineEdit(previous.certificate_path, placeholderText=tr("Self-signed"))
        self.key_edit = QLineEdit(previous.key_path, placeholderText=tr("In the certificate's file"))
        self.http_check = QCheckBox(tr("Plain HTTP, without encryption"))
        self._is_https_forced = previous.is_https
        self.http_check.setChecked(previous.is_unencrypted_by_choice and self.get_options().host == previous.host)

        details = QWidget()
        form = QFormLayout(details)
        for title, editor in ((tr("Port"), self.port_spin), (tr("Host name"), self.host_edit)):
            editor.setAccessibleName(title)
            form.addRow(title, editor)
        for title, path_edit in ((tr("Certificate"), self.certificate_edit), (tr("Private key"), self.key_edit)):
            path_edit.setAccessibleName(title)
            form.addRow(title, create_row((path_edit, 1), self._create_browse_button(path_edit)))
        form.addRow("", self.http_check)
        self.details_section = CollapsibleSection(tr("Port and certificate"), details)
        self.details_section.toggle_button.setChecked(
            bool(previous.host_name or previous.certificate_path) or self.http_check.isChecked()
        )
        network_row = create_row(create_label(tr("Network")), self.network_combo, None)
        create_column(network_row, self.hint_label, self.details_section, parent=self)
        for signal in (
            self.network_combo.currentIndexChanged,
            self.http_check.toggled,
            self.host_edit.textChanged,
            self.certificate_edit.textChanged,
        ):
            signal.connect(self._update_hint)
        self._update_hint()

    def get_options(self) -> ServerOptions:
        is_http = self.http_check.isChecked()
        certificate_path, key_path = (
            Path(text) if (text := edit.text().strip()) and not is_http else None
            for edit in (self.certificate_edit, self.key_edit)
        )
        return ServerOptions(
            host=self.host_edit.text().strip() or self.network_combo.currentData(),
            port=self.port_spin.value(),
            use_https=False if is_http else self._is_https_forced or None,
            certificate_path=certificate_path,
            key_path=key_path,
        )

    def _create_browse_button(self, edit: QLineEdit) -> QWidget:
        def choose_path() -> None:
            if path := dialogs.prompt_open_path(self, edit.accessibleName(), {"PEM": [".pem", ".crt", ".cer", ".key"]}):
                edit.setText(str(path))

        return create_button(tr("Choose…"), choose_path)

    def _update_hint(self) -> None:
        options = self.get_options()
        self.network_combo.setEnabled(not self.host_edit.text().strip())
        if options.host == LOOPBACK_HOST:
            hint = tr("For tablets and phones, choose the network that they are on.")
        elif options.use_https is False:
            hint = tr("Without encryption, others on this network can read the links and the answers.")
        elif options.certificate_path:
            hint = tr("The connection is encrypted with your certificate.")
        else:
            hint = tr("The connection is encrypted. Each browser asks once whether to trust this computer.")
        self.hint_label.setText(hint)
