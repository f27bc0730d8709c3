//! Streams.

use crate::options::Options;
use crate::topics::Topic;
use crate::{Identifier, Name};

records! {
    CreateStream { name: Name, options: Options } => CreateStream -> StreamDetails;
    UpdateStream { stream: Identifier, name: Name, options: Options } => UpdateStream -> ();
    DeleteStream { stream: Identifier } => DeleteStream -> ();
    PurgeStream { stream: Identifier } => PurgeStream -> ();
    GetStream { stream: Identifier } => GetStream -> Option<StreamDetails>;
    ListStreams {} => ListStreams -> StreamList;

    Stream {
        id: u32,
        created_at: u64,
        topics: u32,
        size: u64,
        messages: u64,
        name: Name,
        options: Options as Prefixed,
        derived_options: Options as Since12<Prefixed>,
    };
    StreamDetails { stream: Stream, topics: Vec<Topic> as ToEnd };
    StreamList { streams: Vec<Stream> as ToEnd };
}
