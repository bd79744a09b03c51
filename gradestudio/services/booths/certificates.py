"""The server's TLS certificate: supplied by the user, or self-signed and kept for its host."""

import hashlib
import ipaddress
import ssl
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from gradestudio.core.errors import UserError
from gradestudio.core.i18n import tr
from gradestudio.services.booths.links import get_private_directory, write_private_file

_VALIDITY = timedelta(days=820)  # Apple's devices reject more than 825 days
_RENEWAL_MARGIN = timedelta(days=30)


def create_tls_context(host: str, certificate_path: Path | None, key_path: Path | None) -> tuple[ssl.SSLContext, str]:
    """Return a server context and its certificate's SHA-256 fingerprint.

    Without `certificate_path`, it is self-signed. Without `key_path`, the certificate's file holds the key.
    """
    certificate_path = certificate_path or get_or_create_certificate(host)
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        certificate = x509.load_pem_x509_certificate(certificate_path.read_bytes())
        context.load_cert_chain(certificate_path, key_path, password="")  # an empty password prevents a prompt
    except (OSError, ValueError) as error:
        raise UserError(
            tr(
                "{file} must be a PEM certificate, with its private key in PEM and without a password.",
                file=certificate_path,
            )
        ) from error
    if certificate.not_valid_after_utc < datetime.now(UTC):
        raise UserError(tr("The certificate {file} has expired.", file=certificate_path))
    return context, certificate.fingerprint(hashes.SHA256()).hex(":").upper()


def get_or_create_certificate(host: str) -> Path:
    """Return the PEM file with the self-signed certificate and key for `host`, replacing one that expires soon."""
    path = get_private_directory() / f"{hashlib.sha256(host.encode()).hexdigest()[:32]}.pem"
    now = datetime.now(UTC)
    with suppress(FileNotFoundError, ValueError):
        if x509.load_pem_x509_certificate(path.read_bytes()).not_valid_after_utc > now + _RENEWAL_MARGIN:
            return path
    alternative_name: x509.GeneralName
    try:
        alternative_name = x509.IPAddress(ipaddress.ip_address(host))
    except ValueError:
        alternative_name = x509.DNSName(host.encode("idna").decode())
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "GradeStudio booths")])
    certificate = (
        x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number())
        .not_valid_before(now - timedelta(days=1))
        .not_valid_after(now + _VALIDITY)
        .add_extension(x509.SubjectAlternativeName([alternative_name]), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    encoding = serialization.Encoding.PEM
    key_bytes = key.private_bytes(encoding, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    write_private_file(path, certificate.public_bytes(encoding) + key_bytes)
    return path
