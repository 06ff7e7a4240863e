"""Telling a Python that trusts no certificate from a network that is down."""

import ssl


class NoCertificatesError(Exception):
    """No secure connection can be made, so waiting will not help."""

    def __init__(self) -> None:
        super().__init__(
            "This Python has no certificates to check Discord's against. On macOS, open "
            "Install Certificates.command in Python's folder under Applications. On Linux, "
            "install ca-certificates. Or set SSL_CERT_FILE to a file of them."
        )


def check_certificates(failure: Exception) -> None:
    """Raise `NoCertificatesError` if that is why a connection failed."""
    if isinstance(failure, ssl.SSLCertVerificationError):
        # Those in a folder are loaded only as they are needed, so the count leaves them out.
        has_folder = ssl.get_default_verify_paths().capath is not None
        if not (has_folder or ssl.create_default_context().cert_store_stats()["x509"]):
            raise NoCertificatesError from failure
