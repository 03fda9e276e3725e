//! Getting a certificate for the server's domain by ACME, and renewing it. The keys are kept in the database.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use async_trait::async_trait;
use futures_util::StreamExt;
use rustls::pki_types::CertificateDer;
use rustls::pki_types::pem::PemObject;
use rustls::{ClientConfig, RootCertStore};
use rustls_acme::{AccountCache, AcmeConfig, CertCache, EventError, EventOk, OrderError};
use tokio::time::sleep;

use super::advice;
use super::connection::Encryption;
use super::identity_tls::provider;
use crate::db;
use crate::node::Node;
use crate::settings::Https;

/// The wait after the authority has tried the domain in vain. Let's Encrypt allows five such tries an hour.
const AFTER_FAILED_CHECK: Duration = Duration::from_mins(15);

/// A certificate authority, and the domain to ask it about.
pub struct Authority {
    domain: String,
    config: AcmeConfig<std::convert::Infallible>,
}

impl Authority {
    pub fn new(domain: &str, settings: &Https) -> Result<Self> {
        let roots = match &settings.acme_root {
            Some(file) => read_roots(file).with_context(|| format!("cannot use --acme-root {}", file.display()))?,
            None => RootCertStore { roots: webpki_roots::TLS_SERVER_ROOTS.to_vec() },
        };
        let client = ClientConfig::builder_with_provider(provider())
            .with_safe_default_protocol_versions()?
            .with_root_certificates(roots)
            .with_no_client_auth();
        let config = AcmeConfig::new_with_client_config([domain], client.into()).directory(&settings.acme_directory);
        Ok(Self { domain: domain.to_owned(), config })
    }

    /// Gives the TLS that always has the newest certificate, and the endless work that gets each one.
    pub fn manage(self, node: Arc<Node>) -> (Encryption, impl Future<Output = ()>) {
        let Self { domain, config } = self;
        let mut events = config.cache(KeysInDatabase(node)).state();
        let encryption = Encryption::Certificate {
            usual: events.default_rustls_config(),
            challenge: events.challenge_rustls_config(),
        };
        let renewal = async move {
            while let Some(event) = events.next().await {
                match event {
                    Ok(EventOk::DeployedCachedCert) => tracing::info!(domain, "using the stored certificate"),
                    Ok(EventOk::CertCacheStore) => tracing::info!(domain, "got a new certificate"),
                    Ok(EventOk::DeployedNewCert | EventOk::AccountCacheStore) => {}
                    Err(EventError::Order(failure)) => {
                        let (advice, cause) = advice::explain(&failure, &domain);
                        tracing::error!(cause, "cannot get a certificate: {advice}");
                        if matches!(failure, OrderError::BadAuth(_) | OrderError::TooManyAttemptsAuth(_)) {
                            tracing::info!(
                                "trying again in {} minutes, or at a restart",
                                AFTER_FAILED_CHECK.as_secs() / 60
                            );
                            sleep(AFTER_FAILED_CHECK).await;
                        }
                    }
                    Err(cause) => tracing::error!(%cause, "cannot keep or read the certificate"),
                }
            }
        };
        (encryption, renewal)
    }
}

fn read_roots(file: &Path) -> Result<RootCertStore> {
    let mut roots = RootCertStore::empty();
    for certificate in CertificateDer::pem_file_iter(file)? {
        roots.add(certificate?)?;
    }
    ensure!(!roots.is_empty(), "it holds no certificate in PEM");
    Ok(roots)
}

/// Each authority has its own account and certificates, so that one from a trial is never served for real.
struct KeysInDatabase(Arc<Node>);

impl KeysInDatabase {
    async fn load(&self, name: String) -> Result<Option<Vec<u8>>> {
        let stored = self.0.db.read(|tx| Box::pin(async move { db::certificates::get(tx, &name).await })).await?;
        Ok(stored.map(hex::decode).transpose()?)
    }

    async fn store(&self, name: String, contents: &[u8]) -> Result<()> {
        let contents = hex::encode(contents);
        let stored = self
            .0
            .writer
            .submit(None, move |tx| Box::pin(async move { db::certificates::put(tx, &name, &contents).await }));
        Ok(stored.await??)
    }
}

fn certificate_name(domains: &[String], directory: &str) -> String {
    format!("certificate {} {directory}", domains.join(","))
}

fn account_name(directory: &str) -> String {
    format!("account {directory}")
}

#[async_trait]
impl CertCache for KeysInDatabase {
    type EC = anyhow::Error;

    async fn load_cert(&self, domains: &[String], directory: &str) -> Result<Option<Vec<u8>>> {
        self.load(certificate_name(domains, directory)).await
    }

    async fn store_cert(&self, domains: &[String], directory: &str, certificate: &[u8]) -> Result<()> {
        self.store(certificate_name(domains, directory), certificate).await
    }
}

#[async_trait]
impl AccountCache for KeysInDatabase {
    type EA = anyhow::Error;

    async fn load_account(&self, _contact: &[String], directory: &str) -> Result<Option<Vec<u8>>> {
        self.load(account_name(directory)).await
    }

    async fn store_account(&self, _contact: &[String], directory: &str, account: &[u8]) -> Result<()> {
        self.store(account_name(directory), account).await
    }
}
