//! Asks a live machine everything that it promises.

use std::sync::Arc;

use crate::checked_source::CheckedSource;
use crate::query::shape::{Element, Layout, Shape};
use crate::query::{Info, Listed};
use crate::recording::{Failure, Origin, PlatformRecording, Recording, Replies, Reply};
use crate::source::Source;
use crate::{Error, OpenCl, Platform, device_info, loader_info, platform_info};

const LAYOUT: Layout = Layout { is_live: false, ..Layout::LIVE };

pub(super) fn machine(cl: &OpenCl) -> Recording {
    let loader_queries = loader_info::Scope::ALL.iter().map(|(info, _)| *info);
    Recording {
        origin: Origin {
            os: Some(std::env::consts::OS.to_owned()),
            architecture: Some(std::env::consts::ARCH.to_owned()),
            tool_version: Some(env!("CARGO_PKG_VERSION").to_owned()),
            ..Origin::default()
        },
        layout: LAYOUT,
        library_path: cl.library_path().map(ToOwned::to_owned),
        // SAFETY: a loader with the function has all of its queries.
        loader: cl.loader_source().map(|source| unsafe { replies(&source, loader_queries) }),
        platforms: cl
            .platforms()
            .map(|platforms| platforms.iter().map(platform).collect())
            .map_err(failure),
    }
}

fn platform(platform: &Platform) -> PlatformRecording {
    let devices = platform.devices().map_err(failure);
    PlatformRecording {
        replies: promised_replies::<platform_info::Scope>(platform.checked_source()),
        devices: devices.map(|all| {
            all.iter()
                .map(|one| promised_replies::<device_info::Scope>(one.checked_source()))
                .collect()
        }),
    }
}

fn promised_replies<Scope: Listed>(object: CheckedSource<'_>) -> Arc<Replies> {
    let promised = Scope::ALL.iter().map(|(info, _)| *info).filter(|info| {
        object
            .check_promise(info, object.own.version)
            .and_then(|()| object.check_defined(info))
            .is_ok()
    });
    // SAFETY: the object promises these queries.
    unsafe { replies(object.source, promised) }
}

/// # Safety
///
/// As for `Source::read`, for each query.
unsafe fn replies(source: &Source, queries: impl Iterator<Item = &'static Info>) -> Arc<Replies> {
    let mut replies = Replies { layout: LAYOUT, by_query: std::collections::BTreeMap::new() };
    for info in queries {
        replies.by_query.entry(info.id).or_insert_with(|| {
            // SAFETY: the caller vouches for the query.
            unsafe { source.read(info, |bytes, _| Ok(reply(info.shape, bytes))) }.map_err(failure)
        });
    }
    Arc::new(replies)
}

fn reply(shape: Shape, bytes: &[u8]) -> Reply {
    match shape {
        Shape::StringPointers => Reply::Strings(bytes.to_vec()),
        // Only whether a handle is null is kept, so that two snapshots of one machine are equal.
        Shape::One(Element::Handle) | Shape::List(Element::Handle) => {
            let handles = bytes.chunks(LAYOUT.pointer_bytes).flat_map(|handle| {
                usize::from(handle.iter().any(|byte| *byte != 0))
                    .to_ne_bytes()
                    .into_iter()
                    .take(handle.len())
            });
            Reply::Bytes(handles.collect())
        }
        _ => Reply::Bytes(bytes.to_vec()),
    }
}

fn failure(error: Error) -> Failure {
    match error {
        Error::Call { code, .. } => Failure::Code(code.to_raw()),
        Error::BadReply { problem, .. } => Failure::BadReply(problem),
        other => Failure::BadReply(other.to_string()),
    }
}
