//! A page or a file that is made and compressed once, and sent to many.

use std::io::Write;

use axum::body::Bytes;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;
use headers::{ETag, HeaderMapExt, IfNoneMatch};
use sha2::{Digest, Sha256};

use crate::web::encoding::accepts;

const POLICY: &str = "default-src 'none'; script-src 'self'; connect-src 'self'; style-src 'self'; img-src data:; \
                      base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

#[derive(Clone)]
pub struct Document {
    kind: &'static str,
    plain: Bytes,
    gzipped: Option<Bytes>,
    tag: Option<ETag>,
}

impl Document {
    pub fn new(kind: &'static str, contents: String) -> Self {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        let gzipped = encoder.write_all(contents.as_bytes()).and_then(|()| encoder.finish()).ok();
        // It is weak, because it stands for both encodings.
        let tag = format!("W/\"{}\"", hex::encode(&Sha256::digest(&contents)[..12])).parse().ok();
        Self { kind, plain: contents.into(), gzipped: gzipped.map(Bytes::from), tag }
    }

    /// The memory that it takes, in bytes.
    pub fn weight(&self) -> u32 {
        (self.plain.len() + self.gzipped.as_ref().map_or(0, Bytes::len)) as u32
    }

    /// It has children's names, so no cache may store it. A reader who has it already says so with `If-None-Match`.
    pub fn answer(self, request: &HeaderMap) -> Response {
        let known = request.typed_get::<IfNoneMatch>().zip(self.tag.as_ref());
        let mut response = if known.is_some_and(|(known, tag)| !known.precondition_passes(tag)) {
            StatusCode::NOT_MODIFIED.into_response()
        } else if let Some(gzipped) = self.gzipped.filter(|_| accepts(request, "gzip")) {
            ([(header::CONTENT_TYPE, self.kind), (header::CONTENT_ENCODING, "gzip")], gzipped).into_response()
        } else {
            ([(header::CONTENT_TYPE, self.kind)], self.plain).into_response()
        };
        for (name, value) in [
            (header::CONTENT_SECURITY_POLICY, POLICY),
            (header::CACHE_CONTROL, "no-store"),
            (header::VARY, "Accept-Language, Accept-Encoding"),
            (HeaderName::from_static("x-robots-tag"), "noindex"),
        ] {
            response.headers_mut().insert(name, HeaderValue::from_static(value));
        }
        if let Some(tag) = self.tag {
            response.headers_mut().typed_insert(tag);
        }
        response
    }
}
