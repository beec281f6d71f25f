//! Keeps other sites out, and users' text inert.

use hyper::header::{HOST, ORIGIN};
use hyper::{Method, Request};

/// Sent with every response.
pub const HEADERS: [(&str, &str); 6] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; \
         connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; \
         require-trusted-types-for 'script'; trusted-types worker",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cross-origin-opener-policy", "same-origin"),
    ("cache-control", "no-cache"),
];

/// Why the request is refused, if it is.
pub fn objection<B>(request: &Request<B>, port: u16) -> Option<&'static str> {
    let all =
        |name| request.headers().get_all(name).iter().map(|value| value.to_str().unwrap_or(""));
    let is_ours = |host: &str| {
        // Browsers leave the default port out.
        let (name, given) = host.rsplit_once(':').unwrap_or((host, "80"));
        (name == "127.0.0.1" || name.eq_ignore_ascii_case("localhost")) && given == port.to_string()
    };
    // A foreign name that resolves to this computer would let its site read our answers.
    let mut hosts = all(HOST.as_str()).chain(request.uri().authority().map(|named| named.as_str()));
    if !request.headers().contains_key(HOST) || !hosts.all(is_ours) {
        return Some("the page answers only at the address that `forcedwin serve` printed");
    }
    let own_origin =
        all(ORIGIN.as_str()).all(|origin| origin.strip_prefix("http://").is_some_and(is_ours));
    let own_site = all("sec-fetch-site").all(|site| matches!(site, "same-origin" | "none"));
    // A link on another site may lead to the page. That site learns nothing from it.
    let follows_link = request.method() == Method::GET
        && request.uri().path() == "/"
        && all("sec-fetch-dest").eq(["document"]);
    (!own_origin || !(own_site || follows_link)).then_some("requests from other sites are refused")
}
