//! What an operator should do when the certificate authority gives no certificate.

use rustls_acme::OrderError;
use rustls_acme::acme::{AcmeError, Problem};

/// Gives the advice, and the cause in the authority's or the system's own words.
pub fn explain(failure: &OrderError, domain: &str) -> (String, String) {
    let problem = match failure {
        OrderError::BadAuth(check) => check.challenges.iter().find_map(|challenge| challenge.error.as_ref()),
        OrderError::BadOrder(order) => order.error.as_ref(),
        _ => None,
    };
    if let Some(Problem { typ: kind, detail }) = problem {
        return (for_problem(kind.as_deref().unwrap_or_default(), domain), detail.clone().unwrap_or_default());
    }
    // The library does not export the error of a request, so a refusal can be told only by its text.
    let cause = failure.to_string();
    let advice = match failure {
        OrderError::Acme(AcmeError::HttpRequest(_)) if !cause.contains(PROBLEM_PREFIX) => {
            "this computer cannot reach the certificate authority. Check its connection and its clock".to_owned()
        }
        _ => for_problem(&cause, domain),
    };
    (advice, cause)
}

const PROBLEM_PREFIX: &str = "urn:ietf:params:acme:error:";

/// `text` holds one of the types of problem in RFC 8555.
fn for_problem(text: &str, domain: &str) -> String {
    let after_prefix = text.split_once(PROBLEM_PREFIX).unwrap_or_default().1;
    match after_prefix.split(|next: char| !next.is_ascii_alphabetic()).next().unwrap_or_default() {
        "dns" => {
            format!("{domain} has no address in DNS. Give it an A or AAAA record with this computer's public address")
        }
        // Authorities differ in which of these they report for a port that is closed.
        "connection" | "tls" | "unauthorized" | "incorrectResponse" => format!(
            "port 443 of {domain} does not lead to this server. Check that its A and AAAA records have this computer's \
             public address, that the firewall and any router let the port through, and that no proxy or CDN is in between"
        ),
        "caa" => format!("a CAA record of {domain} forbids this certificate authority"),
        "rejectedIdentifier" => {
            format!("the certificate authority gives none for {domain}. It has to be a public name")
        }
        "rateLimited" => "the certificate authority has been asked too often. The server goes on trying".to_owned(),
        _ => format!("check that {domain} is in DNS, and that its port 443 leads to this server"),
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn each_failed_check_has_its_own_advice_and_the_authoritys_words() {
        for (kind, expected) in [
            ("dns", "a.example has no address in DNS"),
            ("connection", "port 443 of a.example does not lead"),
            ("unauthorized", "port 443 of a.example does not lead"),
            ("caa", "a CAA record"),
            ("somethingNew", "check that a.example is in DNS"),
        ] {
            let error = json!({"type": format!("{PROBLEM_PREFIX}{kind}"), "detail": "in detail"});
            let check = json!({
                "status": "invalid",
                "identifier": {"type": "dns", "value": "a.example"},
                "challenges": [{"type": "http-01", "url": ""}, {"type": "tls-alpn-01", "url": "", "error": error}],
            });
            let (advice, cause) = explain(&OrderError::BadAuth(serde_json::from_value(check).unwrap()), "a.example");
            assert!(advice.contains(expected), "{kind}: {advice}");
            assert_eq!(cause, "in detail");
        }
    }
}
