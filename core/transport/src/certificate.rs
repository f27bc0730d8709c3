//! What a server proves itself with.

use std::fmt;
use std::sync::Arc;

use rustls::ServerConfig;
use rustls::pki_types::pem::{self, PemObject};
use rustls::pki_types::{CertificateDer, PrivateKeyDer};

use crate::{Error, provider};

/// A certificate chain and its private key.
#[derive(Clone)]
pub struct Certificate(pub(crate) Arc<ServerConfig>);

impl Certificate {
    /// The chain starts with the server's own certificate.
    pub fn from_pem(chain: &[u8], key: &[u8]) -> Result<Self, Error> {
        let chain = certificates(chain).map_err(|cause| Error::Settings(format!("the certificate {cause}")))?;
        // The parser's own errors may quote a line of the key.
        let key = PrivateKeyDer::from_pem_slice(key)
            .map_err(|_| Error::Settings("the key is not an unencrypted private key in PEM form".into()))?;
        let config = ServerConfig::builder_with_provider(provider())
            .with_safe_default_protocol_versions()
            .and_then(|builder| builder.with_no_client_auth().with_single_cert(chain, key));
        config.map(|config| Self(Arc::new(config))).map_err(|cause| {
            Error::Settings(match cause {
                rustls::Error::InconsistentKeys(_) => "the key does not belong to the certificate".into(),
                cause => format!("the certificate or its key cannot be used: {cause}"),
            })
        })
    }
}

impl fmt::Debug for Certificate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Certificate").finish_non_exhaustive()
    }
}

/// At least one. The error completes a sentence about the text.
pub(crate) fn certificates(text: &[u8]) -> Result<Vec<CertificateDer<'static>>, &'static str> {
    match CertificateDer::pem_slice_iter(text).collect::<Result<Vec<_>, pem::Error>>() {
        Ok(found) if found.is_empty() => Err("is not in PEM form: no line is -----BEGIN CERTIFICATE-----"),
        Ok(found) => Ok(found),
        Err(_) => Err("is cut short or is not valid PEM"),
    }
}
