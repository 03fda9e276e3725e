//! The browser app's files, which are built into the program.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use axum::http::{HeaderMap, HeaderValue, header};
use axum::response::{IntoResponse, Response};

use super::encoding::accepts;

/// Most have a packed twin for each of [`PACKINGS`].
#[derive(rust_embed::Embed)]
#[folder = "$GOMOKU_WEB_APP"]
#[allow_missing = true]
struct Files;

pub const INDEX: &str = "index.html";
/// Each content encoding with the suffix of its files, the smallest first. Browsers take Brotli only in a secure context.
const PACKINGS: [(&str, &str); 2] = [("br", "br"), ("gzip", "gz")];
/// The page has its own policy too, for other hosts. A header reaches its workers as well, and can forbid framing.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; \
                      connect-src 'self' ws: wss:; manifest-src 'self'; base-uri 'none'; form-action 'none'; \
                      frame-ancestors 'none'";

/// Tells a connection that it is sending one of these files, which takes minutes on a slow link.
#[derive(Clone, Default)]
pub struct Download(Arc<AtomicBool>);

impl Download {
    pub fn has_begun(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }
}

pub fn is_built_in() -> bool {
    Files::get(INDEX).is_some()
}

pub fn file(name: &str, request: &HeaderMap, download: &Download) -> Option<Response> {
    let plain = Files::get(name)?;
    // A name with a hyphen has a hash of the contents after it.
    let caching = if name.contains('-') { "public, max-age=31536000, immutable" } else { "no-cache" };
    let packed = PACKINGS
        .into_iter()
        .filter(|(encoding, _)| name != INDEX && accepts(request, encoding))
        .find_map(|(encoding, suffix)| Some((encoding, Files::get(&format!("{name}.{suffix}"))?)));
    let mut body = packed.as_ref().map_or(&plain, |(_, twin)| twin).data.clone();
    if name == INDEX {
        let tag = |server| format!(r#"<meta name="gomoku-server" content="{server}">"#);
        body = String::from_utf8_lossy(&body).replace(&tag(""), &tag("/")).into_bytes().into();
    }
    let headers = [
        (header::CONTENT_TYPE, plain.metadata.mimetype()),
        (header::CACHE_CONTROL, caching),
        (header::CONTENT_SECURITY_POLICY, POLICY),
        (header::VARY, "Accept-Encoding"),
    ];
    let mut response = (headers, body).into_response();
    if let Some((encoding, _)) = packed {
        response.headers_mut().insert(header::CONTENT_ENCODING, HeaderValue::from_static(encoding));
    }
    download.0.store(true, Ordering::Relaxed);
    Some(response)
}
