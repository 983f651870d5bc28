//! The bytes of an entry, as `docs/cache.md` describes them.

use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::signature::Signature;

const MAGIC: &[u8; 8] = b"OCLPROG\n";
pub(super) const VERSION: u32 = 1;
pub(super) const MAX_ENTRY_BYTES: u64 = 1 << 30;

/// One device's binary, and what drivers forget when they load one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Record {
    pub(super) key: String,
    pub(super) device: String,
    pub(super) options: String,
    pub(super) log: String,
    pub(super) kernels: Vec<Signature>,
    #[serde(skip)]
    pub(super) binary: Vec<u8>,
}

pub(super) fn encode(records: &[Record]) -> Result<Vec<u8>, serde_json::Error> {
    let description = serde_json::to_vec(records)?;
    let mut body = Vec::new();
    for block in std::iter::once(&description).chain(records.iter().map(|record| &record.binary)) {
        body.extend((block.len() as u64).to_le_bytes());
        body.extend_from_slice(block);
    }
    Ok([MAGIC.as_slice(), &VERSION.to_le_bytes(), &Sha256::digest(&body), &body].concat())
}

/// Fails with what is wrong. Nothing past the header is looked at unless the checksum holds.
pub(super) fn decode(bytes: &[u8]) -> Result<Vec<Record>, String> {
    const CUT_SHORT: &str = "it is cut short";
    let rest = bytes.strip_prefix(MAGIC).ok_or("it does not begin as an entry does")?;
    let (version, rest) = rest.split_first_chunk().ok_or(CUT_SHORT)?;
    let version = u32::from_le_bytes(*version);
    if version != VERSION {
        return Err(format!("it has format {version}, and this release reads {VERSION}"));
    }
    let (checksum, mut body) = rest.split_first_chunk::<32>().ok_or(CUT_SHORT)?;
    if Sha256::digest(body).as_slice() != checksum {
        return Err("its checksum is wrong".to_owned());
    }
    let mut next_block = || -> Option<&[u8]> {
        let (length, rest) = body.split_first_chunk()?;
        let (block, rest) = rest.split_at_checked(u64::from_le_bytes(*length).try_into().ok()?)?;
        body = rest;
        Some(block)
    };
    let mut records: Vec<Record> = serde_json::from_slice(next_block().ok_or(CUT_SHORT)?)
        .map_err(|error| error.to_string())?;
    for record in &mut records {
        record.binary = next_block().filter(|binary| !binary.is_empty()).ok_or(CUT_SHORT)?.to_vec();
    }
    Ok(records)
}
