//! The ports that the server listens on, and what is spoken there: plain HTTP, TLS under the server's own identity, or
//! TLS with a certificate for a domain. `docs/hosting.md` says which is for whom.

mod advice;
mod bind;
mod certificate;
mod connection;
mod identity_tls;

use std::net::SocketAddr;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, ensure};
use axum::Router;
use axum::http::{Uri, header};
use axum::response::Redirect;
use gomoku_protocol::Address;
use tokio::net::TcpListener;
use tokio::time::sleep;

pub use self::bind::public_address;
use self::certificate::Authority;
use self::connection::{Encryption, Site};
use crate::node::Node;
use crate::settings::Settings;
use crate::web;

pub struct Ports {
    main: TcpListener,
    /// With a domain, the port that only sends browsers on to HTTPS.
    redirecting: Option<TcpListener>,
    authority: Option<Authority>,
}

impl Ports {
    pub fn open(settings: &Settings) -> Result<Self> {
        let main = bind::listen(settings.listen)?;
        let Some(domain) = &settings.https.domain else { return Ok(Self { main, redirecting: None, authority: None }) };
        ensure!(!settings.behind_proxy, "--domain takes the place of a proxy, so it cannot go with --behind-proxy");
        let authority = Authority::new(domain, &settings.https)?;
        let redirecting = match bind::listen(SocketAddr::new(settings.listen.ip(), settings.https.http_port)) {
            Ok(listener) => {
                tracing::info!(listen = %listener.local_addr()?, "redirecting plain HTTP");
                Some(listener)
            }
            // The certificate and the players need only the main port.
            Err(cause) => {
                tracing::warn!("plain HTTP will not be redirected, because the server {cause:#}");
                None
            }
        };
        Ok(Self { main, redirecting, authority: Some(authority) })
    }

    pub fn local_address(&self) -> Result<SocketAddr> {
        Ok(self.main.local_addr()?)
    }

    /// Serves whoever connects, and keeps any certificate fresh. It ends only if it cannot begin.
    pub async fn serve(self, node: &Arc<Node>) -> Result<()> {
        let routes = web::routes(node.clone());
        let Some(authority) = self.authority else {
            let encryption = Encryption::Identity(identity_tls::config(&node.key)?);
            accept(node, self.main, Site { routes: routes.clone(), plain_routes: routes, encryption }).await;
            return Ok(());
        };
        let redirect = redirect_to(node.address.clone());
        let (encryption, renewal) = authority.manage(node.clone());
        let main = accept(node, self.main, Site { routes, plain_routes: redirect.clone(), encryption });
        let redirecting = async {
            if let Some(listener) = self.redirecting {
                let site = Site { routes: redirect.clone(), plain_routes: redirect, encryption: Encryption::None };
                accept(node, listener, site).await;
            }
        };
        tokio::join!(main, redirecting, renewal);
        Ok(())
    }
}

/// Answers every request with the same path at `address`. The request's own host is not believed.
fn redirect_to(address: Address) -> Router {
    Router::new().fallback(async move |uri: Uri| {
        let path = uri.path_and_query().map(ToString::to_string).filter(|path| path.starts_with('/'));
        let target = format!("{address}{}", path.unwrap_or_default());
        ([(header::CONNECTION, "close")], Redirect::permanent(&target))
    })
}

async fn accept(node: &Node, listener: TcpListener, site: Site) {
    let site = Arc::new(site);
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                if let Some(pass) = node.limits.request(peer.ip().into()) {
                    tokio::spawn(connection::serve(site.clone(), stream, peer, pass));
                }
            }
            Err(cause) => {
                tracing::error!(%cause, "cannot accept");
                sleep(Duration::from_millis(100)).await;
            }
        }
    }
}
