//! Which servers a client believes.

use std::sync::Arc;

use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::{WebPkiSupportedAlgorithms, verify_tls12_signature, verify_tls13_signature};
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::{ClientConfig, DigitallySignedStruct, RootCertStore, SignatureScheme};

use crate::certificate::certificates;
use crate::{Error, provider};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Trust {
    /// The operating system's roots, or those that `SSL_CERT_FILE` and `SSL_CERT_DIR` name.
    #[default]
    System,
    /// The authorities in this PEM text, and no others.
    Pem(Vec<u8>),
    /// Any certificate at all.
    Anyone,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tls {
    pub trust: Trust,
    /// The name that the certificate must bear, in place of the host that is dialled.
    pub domain: Option<String>,
}

#[derive(Clone)]
pub(crate) struct Verifier {
    pub config: Arc<ClientConfig>,
    domain: Option<ServerName<'static>>,
}

impl Verifier {
    pub fn new(Tls { trust, domain }: Tls) -> Result<Self, Error> {
        let builder = ClientConfig::builder_with_provider(provider()).with_safe_default_protocol_versions();
        let builder = builder.expect("ring serves the default versions");
        let builder = match trust {
            Trust::System => builder.with_root_certificates(system_roots()?),
            Trust::Pem(text) => builder.with_root_certificates(given_roots(&text)?),
            Trust::Anyone => builder
                .dangerous()
                .with_custom_certificate_verifier(Arc::new(Credulous(provider().signature_verification_algorithms))),
        };
        let domain = domain.as_deref().map(server_name).transpose()?;
        Ok(Self { config: Arc::new(builder.with_no_client_auth()), domain })
    }

    pub fn name(&self, host: &str) -> Result<ServerName<'static>, Error> {
        self.domain.clone().map_or_else(|| server_name(host), Ok)
    }
}

/// Explains a handshake that TLS itself refused. It goes by the text, which is all that QUIC passes on.
pub(crate) fn refusal(cause: &str) -> Error {
    let Some((_, fault)) = cause.split_once("invalid peer certificate: ") else {
        return Error::Mismatch(format!("the TLS handshake failed: {cause}"));
    };
    Error::Untrusted(if fault.contains("UnknownIssuer") || fault.contains("BadSignature") {
        "the server's certificate is not signed by a trusted CA; give its CA as tls_ca_file or tls_ca_pem".into()
    } else if fault.contains("not valid for name") {
        format!("the server's certificate is for another host: {fault}; dial that name, or set tls_domain")
    } else if fault.contains("CaUsedAsEndEntity") {
        "the server's certificate is that of a CA; give the server one that is made with CA:FALSE".into()
    } else {
        format!("the server's certificate is not valid: {fault}")
    })
}

fn server_name(name: &str) -> Result<ServerName<'static>, Error> {
    ServerName::try_from(name.to_owned()).map_err(|_| {
        Error::Settings(format!("{name:?} is not a name that a certificate can bear; set tls_domain to one"))
    })
}

fn system_roots() -> Result<RootCertStore, Error> {
    let found = rustls_native_certs::load_native_certs();
    let mut roots = RootCertStore::empty();
    roots.add_parsable_certificates(found.certs);
    if roots.is_empty() {
        let cause = found.errors.first().map(|cause| format!(" ({cause})")).unwrap_or_default();
        return Err(Error::Settings(format!(
            "the system has no CA certificates{cause}; install some, check SSL_CERT_FILE, or set tls_ca_file"
        )));
    }
    Ok(roots)
}

fn given_roots(text: &[u8]) -> Result<RootCertStore, Error> {
    let mut roots = RootCertStore::empty();
    for certificate in certificates(text).map_err(|cause| Error::Settings(format!("the CA {cause}")))? {
        roots.add(certificate).map_err(|cause| Error::Settings(format!("the CA cannot be used: {cause}")))?;
    }
    Ok(roots)
}

/// Accepts any certificate whose key the server holds.
#[derive(Debug)]
struct Credulous(WebPkiSupportedAlgorithms);

impl ServerCertVerifier for Credulous {
    fn verify_server_cert(
        &self,
        _: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, rustls::Error> {
        Ok(ServerCertVerified::assertion())
    }

    fn verify_tls12_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        verify_tls12_signature(message, certificate, signature, &self.0)
    }

    fn verify_tls13_signature(
        &self,
        message: &[u8],
        certificate: &CertificateDer<'_>,
        signature: &DigitallySignedStruct,
    ) -> Result<HandshakeSignatureValid, rustls::Error> {
        verify_tls13_signature(message, certificate, signature, &self.0)
    }

    fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
        self.0.supported_schemes()
    }
}
