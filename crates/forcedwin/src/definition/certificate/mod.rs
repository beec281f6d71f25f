//! Writes certificates. `docs/certificates.md` specifies them, and `forcedwin-check` reads them.

mod evidence;
mod met;
mod proof;
mod strategy;
mod writer;

pub(crate) use self::evidence::{Evidence, Subject};
pub(crate) use self::met::{Keyed, MetKeys, MetPositions};
pub use self::proof::Proof;
pub(crate) use self::strategy::{Obligation, StrategyCursor, push_number};
pub(crate) use self::writer::{CertificateWriter, before_evidence};
