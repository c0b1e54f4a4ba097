//! The layout of a `.hi` file: a signature, a checked header, and the two parts.

use crate::{Part, PartWriter, Section};
use rhc_span::Module;
use serde::{Deserialize, Serialize};

const SIGNATURE: &[u8] = b"rhc interface\n";

/// A module, or its hs-boot file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Dependency {
    pub module: Module,
    pub is_boot: bool,
}

/// What is needed to decide whether the module must be compiled again, and to find its imports without its source.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub dependencies: Vec<Dependency>,
    /// The fingerprint of the source and the flags.
    pub source: u128,
    /// The fingerprint of the interfaces of all that it imports, directly or not.
    pub imports: u128,
    /// The length and fingerprint of the object file that was written with it.
    pub object: Option<(u64, u128)>,
    pub stubs: Option<CStubs>,
}

/// The C code in a module's object file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CStubs {
    pub source: String,
    /// The text of `M_stub.h`, if the module has foreign exports.
    pub header: Option<String>,
    /// The fingerprint of the preprocessed source and the C compiler's flags.
    pub inputs: u128,
}

pub struct Interface {
    pub header: Header,
    /// What importers are renamed and type-checked against.
    pub types: Part,
    /// What importers are optimised against.
    pub code: Part,
}

impl Interface {
    pub fn encode(build_id: &str, header: &Header, types: &Part, code: &Part) -> Vec<u8> {
        let mut writer = PartWriter::default();
        writer.add(Section::Header, None, header);
        let mut bytes = [SIGNATURE, build_id.as_bytes()].concat();
        for part in [&writer.finish(), types, code] {
            bytes.extend((part.bytes().len() as u64).to_le_bytes());
            bytes.extend(part.fingerprint().to_le_bytes());
            bytes.extend_from_slice(part.bytes());
        }
        bytes
    }

    /// Gives nothing for a file that is damaged, or that another compiler or another build of this one wrote.
    pub fn decode(build_id: &str, bytes: &[u8]) -> Option<Self> {
        let mut rest = bytes.strip_prefix(SIGNATURE)?.strip_prefix(build_id.as_bytes())?;
        let mut part = || {
            let (length, after) = rest.split_first_chunk()?;
            let (expected, after) = after.split_first_chunk()?;
            let (contents, after) = after.split_at_checked(usize::try_from(u64::from_le_bytes(*length)).ok()?)?;
            rest = after;
            Some(Part::new(contents.to_vec())).filter(|part| part.fingerprint() == u128::from_le_bytes(*expected))
        };
        let (header, types, code) = (part()?, part()?, part()?);
        Some(Self { header: header.get(Section::Header, None)?, types, code })
    }
}
