//! Every command against every grant. A new command does not compile until it has a row in [`rule`].

use lurcher_wire::frame::Eviction;
use lurcher_wire::streams::{DeleteStream, GetStream, ListStreams};
use lurcher_wire::{Identifier, Request, groups, messages, offsets, routing, status, streams, system, topics, users};

use super::*;

/// Who may run a command, apart from root.
#[derive(Clone, Copy, PartialEq)]
enum Rule {
    Anyone,
    /// It is how one gets a session.
    Entry,
    AnyUser,
    /// The names from [`grants`] of which any one is enough.
    Holders(&'static str),
}

const READ_SERVER: Rule = Rule::Holders("manage_servers read_servers");
const MANAGE_USERS: Rule = Rule::Holders("manage_users");
const READ_USERS: Rule = Rule::Holders("manage_users read_users");
const MANAGE_STREAM: Rule = Rule::Holders("manage_streams s.manage_stream");
const READ_STREAM: Rule = Rule::Holders("manage_streams read_streams s.manage_stream s.read_stream");
const CREATE_TOPIC: Rule = Rule::Holders("manage_streams manage_topics s.manage_stream s.manage_topics");
const MANAGE_TOPIC: Rule = Rule::Holders("manage_streams manage_topics s.manage_stream s.manage_topics t.manage_topic");
const LIST_TOPICS: Rule = Rule::Holders(
    "manage_streams read_streams manage_topics read_topics s.manage_stream s.read_stream s.manage_topics s.read_topics",
);
const READ_TOPIC: Rule = Rule::Holders(
    "manage_streams read_streams manage_topics read_topics s.manage_stream s.read_stream s.manage_topics s.read_topics \
     t.manage_topic t.read_topic",
);
const POLL: Rule = Rule::Holders(
    "manage_streams read_streams manage_topics read_topics s.manage_stream s.read_stream s.manage_topics s.read_topics \
     t.manage_topic t.read_topic poll_messages s.poll_messages t.poll_messages",
);
const SEND: Rule = Rule::Holders(
    "manage_streams manage_topics s.manage_stream s.manage_topics t.manage_topic \
     send_messages s.send_messages t.send_messages",
);
const ROUTE: Rule = Rule::Holders(
    "manage_streams read_streams manage_topics read_topics s.manage_stream s.read_stream s.manage_topics s.read_topics \
     t.manage_topic t.read_topic poll_messages s.poll_messages t.poll_messages \
     send_messages s.send_messages t.send_messages",
);

/// Each grant alone, then none, then grants on another stream and another topic.
fn grants() -> Vec<(String, Option<Permissions>)> {
    macro_rules! each {
        ($($prefix:literal $level:ident: $($flag:ident)*;)*) => {
            vec![$($((format!("{}{}", $prefix, stringify!($flag)), $level(|it| it.$flag = true)),)*)*]
        };
    }
    let mut grants = each! {
        "" globally: manage_servers read_servers manage_users read_users manage_streams read_streams manage_topics
            read_topics poll_messages send_messages;
        "s." on_stream: manage_stream read_stream manage_topics read_topics poll_messages send_messages;
        "t." on_topic: manage_topic read_topic poll_messages send_messages;
    };
    grants.extend([
        ("nothing".into(), None),
        ("another stream".into(), on_stream(|it| (it.stream, it.manage_stream) = (1, true))),
        ("another topic".into(), on_topic(|it| (it.topic, it.manage_topic) = (1, true))),
    ]);
    grants
}

/// A command's rules, each with a request. Where it can, a request fails after the check and so changes nothing.
fn rule(command: Command, protocol: Protocol) -> Vec<(Rule, Vec<u8>)> {
    fn encode<R: Request>(command: Command, protocol: Protocol, request: R) -> Vec<u8> {
        assert_eq!(R::COMMAND, command);
        request.encode(protocol)
    }
    macro_rules! rows {
        ($($rule:expr, $request:expr);*) => { vec![$(($rule, encode(command, protocol, $request))),*] };
    }
    let (stream, user, cursor, options) = (named("s"), Identifier::Id(0), consumer(0), Options::default());
    let update = |target| UpdateResource { target, reset: Vec::new(), options: Options::default() };
    let identity = SessionIdentity { client: 1, session: 1, watermark: 0 };
    match command {
        Command::Ping => rows![Rule::Anyone, system::Ping {}],
        Command::Login => rows![Rule::Entry, login_in(protocol, "iggy", "wrong")],
        Command::Bind => rows![Rule::Entry, bind(1, 1)],
        Command::Logout => rows![Rule::AnyUser, lurcher_wire::session::Logout {}],
        Command::Attach => rows![Rule::AnyUser, lurcher_wire::session::Attach { identity }],
        Command::Cancel => rows![Rule::AnyUser, lurcher_wire::fetch::Cancel {}],
        Command::Flush => rows![Rule::AnyUser, messages::Flush { topic: topic(), partition: 0, sync: true }],
        Command::GetCluster => rows![Rule::AnyUser, system::GetCluster {}],
        Command::DescribeOptions => rows![Rule::AnyUser, system::DescribeOptions { scope: 1 }],
        Command::GetMe => rows![Rule::AnyUser, system::GetMe {}],
        Command::SyncGroup => rows![Rule::AnyUser, groups::SyncGroup { group: group() }],
        Command::CreateToken => rows![Rule::AnyUser, create_token("x")],
        Command::DeleteToken => rows![Rule::AnyUser, users::DeleteToken { name: name("x") }],
        Command::ListTokens => rows![Rule::AnyUser, users::ListTokens {}],

        Command::GetStats => rows![READ_SERVER, system::GetStats {}],
        Command::GetSnapshot => rows![READ_SERVER, system::GetSnapshot { compression: 1, kinds: vec![4] }],
        Command::GetClient => rows![READ_SERVER, system::GetClient { id: 1 }],
        Command::ListClients => rows![READ_SERVER, system::ListClients {}],
        Command::GetMetadataChanges => vec![(READ_SERVER, Vec::new())],

        Command::CreateUser => rows![MANAGE_USERS, CreateUser { password: secret("x"), ..create_user("new") }],
        Command::UpdateUser => rows![MANAGE_USERS, UpdateUser { user, username: None, status: None, options }],
        Command::DeleteUser => rows![MANAGE_USERS, users::DeleteUser { user }],
        Command::UpdatePermissions => rows![MANAGE_USERS, UpdatePermissions { user, permissions: None }],
        Command::ChangePassword => {
            let change = |user| users::ChangePassword { user, current: secret("x"), new: secret("x") };
            rows![MANAGE_USERS, change(user); Rule::AnyUser, change(named("ann"))]
        }
        Command::GetUser => {
            rows![READ_USERS, users::GetUser { user }; Rule::AnyUser, users::GetUser { user: named("ann") }]
        }
        Command::ListUsers => rows![READ_USERS, users::ListUsers {}],

        Command::CreateStream => rows![Rule::Holders("manage_streams"), create_stream("s")],
        Command::ListStreams => rows![Rule::Holders("manage_streams read_streams"), ListStreams {}],
        Command::UpdateStream => rows![MANAGE_STREAM, streams::UpdateStream { stream, name: name("s"), options }],
        Command::DeleteStream => rows![MANAGE_STREAM, DeleteStream { stream }],
        Command::PurgeStream => rows![MANAGE_STREAM, streams::PurgeStream { stream }],
        Command::GetStream => rows![READ_STREAM, GetStream { stream }],
        Command::UpdateResource => rows![
            MANAGE_STREAM, update(Resource::Stream(stream));
            MANAGE_TOPIC, update(Resource::Topic(topic()));
            MANAGE_USERS, update(Resource::User(named("ann")))
        ],

        Command::CreateTopic => rows![CREATE_TOPIC, create_topic(0, options)],
        Command::ListTopics => rows![LIST_TOPICS, topics::ListTopics { stream }],
        Command::UpdateTopic => rows![MANAGE_TOPIC, topics::UpdateTopic { topic: topic(), name: name("t"), options }],
        Command::DeleteTopic => rows![MANAGE_TOPIC, topics::DeleteTopic { topic: topic() }],
        Command::PurgeTopic => rows![MANAGE_TOPIC, topics::PurgeTopic { topic: topic() }],
        Command::CreatePartitions => rows![MANAGE_TOPIC, topics::CreatePartitions { topic: topic(), count: 0 }],
        Command::DeletePartitions => rows![MANAGE_TOPIC, topics::DeletePartitions { topic: topic(), count: 0 }],
        Command::DeleteSegments => {
            rows![MANAGE_TOPIC, topics::DeleteSegments { topic: topic(), partition: 0, count: 1 }]
        }
        Command::GetTopic => rows![READ_TOPIC, topics::GetTopic { topic: topic() }],

        Command::CreateGroup => rows![READ_TOPIC, groups::CreateGroup { topic: topic(), name: name("other") }],
        Command::DeleteGroup => rows![READ_TOPIC, groups::DeleteGroup { group: group() }],
        Command::JoinGroup => rows![READ_TOPIC, groups::JoinGroup { group: group() }],
        Command::LeaveGroup => rows![READ_TOPIC, groups::LeaveGroup { group: group() }],
        Command::GetGroup => rows![READ_TOPIC, groups::GetGroup { group: group() }],
        Command::ListGroups => rows![READ_TOPIC, groups::ListGroups { topic: topic() }],

        Command::Send => rows![SEND, send(0, &["a"])],
        Command::GetRoute => rows![ROUTE, routing::GetRoute { topic: topic(), partition: 0 }],
        Command::Poll => rows![POLL, poll()],
        Command::LongPoll => rows![POLL, long_poll()],
        Command::Fetch => rows![POLL, fetch(0)],
        Command::PollOnPrimary => rows![POLL, routing::PollOnPrimary { poll: poll() }],
        Command::GetPollRoute => rows![POLL, routing::GetPollRoute { poll: poll() }],
        Command::GetOffsetRoute => rows![POLL, routing::GetOffsetRoute { cursor }],
        Command::GetOffset => rows![POLL, offsets::GetOffset { cursor }],
        Command::StoreOffset => rows![POLL, store(cursor, 0)],
        Command::DeleteOffset => rows![POLL, offsets::DeleteOffset { cursor, ack: true }],
    }
}

fn rows(protocol: Protocol) -> impl Iterator<Item = (Command, Rule, Vec<u8>)> {
    let of = move |command| rule(command, protocol).into_iter().map(move |(rule, body)| (command, rule, body));
    Command::ALL.iter().copied().flat_map(of)
}

impl Client {
    /// The code of a refusal. An eviction counts as being refused for want of a login.
    fn refusal(&mut self, command: Command, body: &[u8]) -> Option<u32> {
        self.number += 1;
        let (session, number) = if command == Command::Login { (0, 0) } else { (self.session, self.number) };
        self.write_raw(RequestHeader::new(command, self.id, session, number), body);
        match self.frame() {
            (ServerHeader::Reply(header), body) => header.outcome(self.protocol, body).unwrap().err(),
            (ServerHeader::Eviction(Eviction { reason, .. }), _) => {
                assert!(
                    [Eviction::NO_SESSION, Eviction::INVALID_CREDENTIALS, Eviction::INCOMPATIBLE_PROTOCOL]
                        .contains(&reason)
                );
                Some(status::UNAUTHENTICATED)
            }
        }
    }
}

#[test]
fn nothing_but_ping_works_without_a_login_even_in_the_name_of_a_live_session() {
    for protocol in Protocol::ALL.iter().copied() {
        let rig = Rig::with(|config| config.protocols = vec![protocol]);
        let mut root = rig.enter(protocol, "iggy", "secret").unwrap();
        root.create(1, &[]);
        let before = root.call(&ListStreams {});
        for session in [0, root.session] {
            let mut stranger = Client { id: root.id, session, ..rig.newcomer(protocol) };
            for (command, rule, body) in rows(protocol) {
                let expected = (rule != Rule::Anyone).then_some(status::UNAUTHENTICATED);
                assert_eq!(stranger.refusal(command, &body), expected, "{command:?} in {protocol:?}");
            }
        }
        assert_eq!(root.call(&ListStreams {}), before);
    }
}

#[test]
fn each_command_is_open_to_exactly_the_grants_of_its_rule() {
    on_both(|rig, mut root| {
        let protocol = root.protocol;
        let mut ann = rig.user(&mut root, "ann", None);
        // Without partitions the topic is quick to make again, and no read waits.
        root.create(0, &[]);
        for (grant, permissions) in grants() {
            root.permit("ann", permissions.clone());
            for (command, rule, body) in rows(protocol) {
                // These end or replace the session, or have no reply.
                if rule == Rule::Entry || [Command::Logout, Command::Cancel].contains(&command) {
                    continue;
                }
                let is_open = !matches!(rule, Rule::Holders(all) if all.split(' ').all(|holder| holder != grant));
                let (refusal, case) =
                    (ann.refusal(command, &body), format!("{command:?} in {protocol:?} with {grant}"));
                if !command.exists_in(protocol) {
                    assert_eq!(refusal, Some(status::INVALID_COMMAND), "{case}");
                    continue;
                }
                assert_eq!(refusal != Some(status::UNAUTHORIZED), is_open, "{case}: {refusal:?}");
                assert!(![Some(status::UNAUTHENTICATED), Some(status::STALE_CLIENT)].contains(&refusal), "{case}");
                if is_open && [Command::DeleteStream, Command::DeleteTopic].contains(&command) {
                    let _ = root.call(&create_stream("s"));
                    root.call(&create_topic(0, Options::default())).unwrap();
                    root.permit("ann", permissions.clone());
                }
            }
        }
    });
}
