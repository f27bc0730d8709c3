//! Whether a client uses TLS and whom it trusts, as its URL and its options say together.

use lurcher_transport::{Tls, Transport, Trust};

use crate::{ConnectOptions, Error, Result};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct TlsSettings {
    pub enabled: Option<bool>,
    pub validate: Option<bool>,
    pub domain: Option<String>,
    pub ca_file: Option<String>,
    ca_pem: Option<String>,
}

impl TlsSettings {
    /// Adds the options to the URL's settings, and refuses any that would have no effect. An embedded broker has no
    /// `transport`.
    pub fn with(self, options: &ConnectOptions, transport: Option<Transport>) -> Result<Self> {
        let ConnectOptions { tls_ca_pem, tls_ca_file, tls_domain, .. } = options;
        let ca_option = first([("tls_ca_pem", tls_ca_pem.is_some()), ("tls_ca_file", tls_ca_file.is_some())]);
        let enabled = match (transport, self.enabled) {
            (Some(Transport::Quic), Some(false)) => {
                return Err(Error::invalid("QUIC always uses TLS; remove tls=false"));
            }
            (Some(Transport::Quic), _) => true,
            (_, enabled) => enabled == Some(true),
        };
        if !enabled {
            let in_url = first([
                ("tls_ca_file", self.ca_file.is_some()),
                ("tls_domain", self.domain.is_some()),
                ("tls_validate_certificate", self.validate.is_some()),
            ]);
            // A URL that says tls=false beside its own settings misleads nobody.
            let in_url = in_url.filter(|_| self.enabled.is_none());
            let remedy = if transport.is_some() { "add tls=true to the URL" } else { "an embedded broker has none" };
            return match ca_option.or(first([("tls_domain", tls_domain.is_some())])).or(in_url) {
                Some(setting) => Err(Error::invalid(format!("{setting} is set, but TLS is off; {remedy}"))),
                None => Ok(Self::default()),
            };
        }
        if tls_ca_pem.is_some() && tls_ca_file.is_some() {
            return Err(Error::invalid("tls_ca_pem cannot be set beside tls_ca_file"));
        }
        if let (Some(option), Some(false)) = (ca_option, self.validate) {
            return Err(Error::invalid(format!("{option} is set, but the URL turns the check of certificates off")));
        }
        Ok(Self {
            enabled: Some(true),
            validate: self.validate,
            domain: tls_domain.clone().or(self.domain),
            ca_file: tls_ca_file.clone().or(self.ca_file),
            ca_pem: tls_ca_pem.clone(),
        })
    }

    /// Blocks while it reads the CA file.
    pub fn load(self) -> Result<Option<Tls>> {
        if self.enabled != Some(true) {
            return Ok(None);
        }
        let trust = match (self.validate, self.ca_pem, self.ca_file) {
            (Some(false), ..) => Trust::Anyone,
            (_, Some(text), _) => Trust::Pem(text.into_bytes()),
            (_, None, Some(path)) if path.contains("-----BEGIN") => {
                return Err(Error::invalid("tls_ca_file holds PEM text and not a path; use tls_ca_pem"));
            }
            (_, None, Some(path)) => Trust::Pem(
                std::fs::read(&path)
                    .map_err(|cause| Error::invalid(format!("cannot read tls_ca_file {path:?}: {cause}")))?,
            ),
            (_, None, None) => Trust::System,
        };
        Ok(Some(Tls { trust, domain: self.domain }))
    }
}

fn first<const N: usize>(settings: [(&'static str, bool); N]) -> Option<&'static str> {
    settings.into_iter().find_map(|(name, is_set)| is_set.then_some(name))
}
