//! The words of a comment that is written in HTML.

use quick_xml::escape::{resolve_predefined_entity, unescape_with};

/// The tags that end a line.
const BREAKS: [&str; 9] = ["br", "br/", "p", "/p", "/div", "/li", "/h1", "/h2", "/h3"];
/// The longest reference that is looked for, like `&#x1F600;`.
const REFERENCE_LENGTH: usize = 10;

/// The text without its tags, and with characters for its references. A `<` or an `&` that starts neither is kept.
pub fn plain_text(html: &str) -> String {
    let mut text = String::new();
    let mut rest = html;
    while let Some(at) = rest.find(['<', '&']) {
        text += &rest[..at];
        rest = &rest[at..];
        let length = take_tag(rest, &mut text).or_else(|| take_reference(rest, &mut text)).unwrap_or_else(|| {
            text += &rest[..1];
            1
        });
        rest = &rest[length..];
    }
    text += rest;
    text.trim().to_owned()
}

/// The length of the tag with which `html` starts.
fn take_tag(html: &str, text: &mut String) -> Option<usize> {
    let inside = html.strip_prefix('<')?;
    let end = inside.find(['<', '>']).filter(|&end| inside[end..].starts_with('>'))?;
    if !inside.starts_with(|first: char| first.is_ascii_alphabetic() || "/!".contains(first)) {
        return None;
    }
    let name = inside[..end].split_whitespace().next()?.to_ascii_lowercase();
    if BREAKS.contains(&name.as_str()) && (name.starts_with("br") || !text.ends_with('\n')) {
        text.push('\n');
    }
    Some(end + "<>".len())
}

/// The length of the reference with which `html` starts.
fn take_reference(html: &str, text: &mut String) -> Option<usize> {
    let length = html.strip_prefix('&')?.bytes().take(REFERENCE_LENGTH).position(|byte| byte == b';')? + "&;".len();
    let named = |name: &str| if name == "nbsp" { Some(" ") } else { resolve_predefined_entity(name) };
    *text += &unescape_with(&html[..length], named).ok()?;
    Some(length)
}
