//! The layout of a `.hi` file: a signature, and then four checked parts, of which the first is the header.

use crate::{Part, PartWriter, Section};
use rhc_span::Module;
use serde::{Deserialize, Serialize};
use std::path::PathBuf;

const SIGNATURE: &[u8] = b"rhc interface\n";

/// Before each part are its length and its fingerprint.
const FRAME_BYTES: usize = size_of::<u64>() + size_of::<u128>();

/// A module, or its hs-boot file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Dependency {
    pub module: Module,
    pub is_boot: bool,
}

/// What is needed to decide whether the module must be compiled again, and to find its imports without its source.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub key: Dependency,
    /// The platform and the ABI of its code.
    pub way: String,
    pub dependencies: Vec<Dependency>,
    pub inputs: Inputs,
    /// The other files that it was made from, such as headers, with their fingerprints.
    pub files: Vec<(PathBuf, u128)>,
    /// The fingerprint of all that it imports, directly or not.
    pub imports: u128,
    /// The length and fingerprint of the object file that was written with it.
    pub object: Option<(u64, u128)>,
    pub stubs: Option<CStubs>,
}

/// The fingerprints of a module's own source and settings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Inputs {
    /// The file as it is saved.
    pub source: u128,
    /// What the preprocessors made of it.
    pub preprocessed: u128,
    pub flags: u128,
    pub optimisation: u128,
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
    /// Read only when `header.imports` has changed.
    pub usages: Part,
    /// What importers are renamed and type-checked against.
    pub types: Part,
    /// What importers are optimised against.
    pub code: Part,
}

impl Interface {
    pub fn encode(&self, build_id: &str) -> Vec<u8> {
        let mut writer = PartWriter::default();
        writer.add(Section::Header, None, &self.header);
        let mut bytes = [SIGNATURE, build_id.as_bytes()].concat();
        for part in [&writer.finish(), &self.usages, &self.types, &self.code] {
            bytes.extend((part.bytes().len() as u64).to_le_bytes());
            bytes.extend(part.fingerprint().to_le_bytes());
            bytes.extend_from_slice(part.bytes());
        }
        bytes
    }

    /// Gives nothing for a file that is damaged, or that another compiler or another build of this one wrote.
    pub fn decode(build_id: &str, bytes: &[u8]) -> Option<Self> {
        let framed: Vec<_> = Self::framed_parts(build_id, bytes).collect();
        let length: usize = framed.iter().map(|(_, contents)| FRAME_BYTES + contents.len()).sum();
        let mut parts = framed.into_iter();
        let mut part = || {
            let (expected, contents) = parts.next()?;
            Part::parse(contents).filter(|part| part.fingerprint() == expected)
        };
        let (header, usages, types, code) = (part()?, part()?, part()?, part()?);
        let header = header.try_all(Section::Header)?.pop()?.1;
        (SIGNATURE.len() + build_id.len() + length == bytes.len()).then_some(Self { header, usages, types, code })
    }

    /// The bytes of each part, with the fingerprint that they should have.
    pub fn framed_parts<'a>(build_id: &str, bytes: &'a [u8]) -> impl Iterator<Item = (u128, &'a [u8])> + use<'a> {
        let mut rest = bytes.strip_prefix(SIGNATURE).and_then(|rest| rest.strip_prefix(build_id.as_bytes()));
        let part = move || {
            let (length, after) = rest?.split_first_chunk()?;
            let (expected, after) = after.split_first_chunk()?;
            let (contents, after) = after.split_at_checked(usize::try_from(u64::from_le_bytes(*length)).ok()?)?;
            rest = Some(after);
            Some((u128::from_le_bytes(*expected), contents))
        };
        std::iter::from_fn(part).take(4)
    }
}
