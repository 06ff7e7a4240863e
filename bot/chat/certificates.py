"""Telling a Python that trusts no certificate, and a wrong clock, from a network that is down."""

import ssl

import aiohttp

from bot.game import clock

# OpenSSL's codes for a certificate that is not yet valid, and for one that has expired.
_OUT_OF_DATE = (9, 10)


class NoCertificatesError(Exception):
    """No secure connection can be made, so waiting will not help."""

    def __init__(self) -> None:
        super().__init__(
            "This Python has no certificates to check Discord's against. On macOS, open "
            "Install Certificates.command in Python's folder under Applications. On Linux, "
            "install ca-certificates. Or set SSL_CERT_FILE to a file of them."
        )


def explain(failure: Exception) -> str:
    """Why Discord could not be reached, for the log."""
    is_refused = isinstance(failure, aiohttp.ClientConnectorCertificateError)
    if is_refused and getattr(failure.__cause__, "verify_code", None) in _OUT_OF_DATE:
        return (
            "its certificate seems to be out of date. The likely cause is this computer's clock, "
            f"which says {clock.system_clock():%Y-%m-%d}"
        )
    return str(failure) or type(failure).__name__


def check_certificates(failure: Exception) -> None:
    """Raise `NoCertificatesError` if that is why a connection failed."""
    if isinstance(failure, ssl.SSLCertVerificationError):
        # Those in a folder are loaded only as they are needed, so the count leaves them out.
        has_folder = ssl.get_default_verify_paths().capath is not None
        if not (has_folder or ssl.create_default_context().cert_store_stats()["x509"]):
            raise NoCertificatesError from failure
