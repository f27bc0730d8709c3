// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

package lurcher

import "time"

// ClientInfo is a connection to the server, from any program.
type ClientInfo struct {
	_ [0]func()

	// The id that the server gave it.
	ID uint32

	// The id of the user who is logged in on it, if any.
	UserID Optional[uint32]

	// How it reaches the server.
	Transport Transport

	// Where it comes from.
	Address string

	// How many consumer groups it is a member of.
	Groups uint32
}

// MembershipInfo is a consumer group that a client is a member of.
type MembershipInfo struct {
	_ [0]func()

	// The id of the stream.
	StreamID uint32

	// The id of the topic.
	TopicID uint32

	// The id of the group.
	GroupID uint32
}

// GroupInfo is a consumer group: readers that share a topic's partitions and its stored offsets.
type GroupInfo struct {
	_ [0]func()

	// The id that the server gave it within its topic.
	ID uint32

	// Its name.
	Name string

	// How many partitions it shares out.
	Partitions uint32

	// How many members it has now.
	Members uint32
}

// MemberInfo is a member of a consumer group.
type MemberInfo struct {
	_ [0]func()

	// The id that the server gave it within its group.
	ID uint32

	// The partitions that it reads.
	Partitions []uint32
}

// PartitionLag says how far behind a reader is in one partition.
type PartitionLag struct {
	_ [0]func()

	// The partition.
	Partition uint32

	// The offset of its newest message, if it ever had one.
	NewestOffset Optional[uint64]

	// The reader's stored offset, if there is one.
	StoredOffset Optional[uint64]

	// How many messages are left to read, at most. Offsets that a server skipped count too.
	Lag uint64
}

// Permissions says what a user may do everywhere, and in single streams. By default that is nothing.
type Permissions struct {
	_ [0]func()

	// Managing the server, which includes reading about it.
	ManageServers bool

	// Reading the server's statistics and clients.
	ReadServers bool

	// Creating, changing and deleting users, which includes reading them.
	ManageUsers bool

	// Reading users.
	ReadUsers bool

	// Everything in every stream.
	ManageStreams bool

	// Reading every stream, with its topics and messages.
	ReadStreams bool

	// Everything in every topic.
	ManageTopics bool

	// Reading every topic, with its messages and groups.
	ReadTopics bool

	// Reading the messages of every topic, and storing offsets.
	PollMessages bool

	// Sending to every topic.
	SendMessages bool

	// What is allowed in single streams besides.
	Streams []StreamPermissions
}

// StreamPermissions says what a user may do in one stream.
type StreamPermissions struct {
	_ [0]func()

	// The id of the stream.
	//
	// Always set it: 0 is an id like any other.
	StreamID uint32

	// Everything in the stream.
	ManageStream bool

	// Reading the stream, with its topics and messages.
	ReadStream bool

	// Everything in its topics.
	ManageTopics bool

	// Reading its topics, with their messages and groups.
	ReadTopics bool

	// Reading the messages of its topics, and storing offsets.
	PollMessages bool

	// Sending to its topics.
	SendMessages bool

	// What is allowed in single topics besides.
	Topics []TopicPermissions
}

// TopicPermissions says what a user may do in one topic.
type TopicPermissions struct {
	_ [0]func()

	// The id of the topic.
	//
	// Always set it: 0 is an id like any other.
	TopicID uint32

	// Everything in the topic.
	ManageTopic bool

	// Reading the topic, with its messages and groups. Producers and consumers need this to open.
	ReadTopic bool

	// Reading its messages, and storing offsets.
	PollMessages bool

	// Sending to it.
	SendMessages bool
}

// ServerInfo is the server that a client found.
type ServerInfo struct {
	_ [0]func()

	// Its version, such as "0.10.0".
	Version string

	// The version of the protocol in use, such as "0.12.2".
	Protocol string

	// Whether topics have the two durability options.
	Durability bool

	// Whether a batch that is resent is stored only once, even after a restart of the server.
	IdempotentProducers bool

	// Whether consumers are told of new messages, as opposed to polling for them.
	LongPolls bool

	// Whether a session, with its group memberships, outlives a lost connection.
	ResumableSessions bool

	// Whether streams and topics can be purged.
	Purge bool
}

// NodeInfo is a node of a cluster.
type NodeInfo struct {
	_ [0]func()

	// Its name.
	Name string

	// The address that it advertises.
	Host string

	// Its TCP port, if it has one.
	TCPPort Optional[uint16]

	// Its QUIC port, if it has one.
	QUICPort Optional[uint16]

	// Its HTTP port, if it has one.
	HTTPPort Optional[uint16]

	// Its WebSocket port, if it has one.
	WebsocketPort Optional[uint16]

	// What it is to the cluster.
	Role NodeRole

	// How it is doing.
	Status NodeStatus
}

// ClusterInfo is a cluster. A server that stands alone is a cluster of one.
type ClusterInfo struct {
	_ [0]func()

	// Its name.
	Name string

	// Its nodes.
	Nodes []NodeInfo
}

// OptionInfo is an option that a server knows.
type OptionInfo struct {
	_ [0]func()

	// Its key.
	Key string

	// Its default as text, if it has one.
	DefaultValue string

	// Whether it can be changed after creation, if the server says.
	Updatable Optional[bool]

	// The server's description of it.
	Description string
}

// Stats says what a server holds, and what its process uses. A figure that it does not keep is zero.
type Stats struct {
	_ [0]func()

	// How many streams there are.
	Streams uint32

	// How many topics there are.
	Topics uint32

	// How many partitions there are.
	Partitions uint32

	// How many segments there are.
	Segments uint32

	// How many consumer groups there are.
	Groups uint32

	// How many clients are connected.
	Clients uint32

	// How many messages there are.
	Messages uint64

	// The size of those messages as stored.
	SizeBytes uint64

	// The server's version.
	ServerVersion string

	// The id of its process.
	ProcessID uint32

	// When it started.
	StartedAt time.Time

	// How long it has run.
	Uptime time.Duration

	// The share of a core that it uses, in per cent.
	CPUUsage float32

	// The share of the machine that all processes use, in per cent.
	TotalCPUUsage float32

	// How many threads it has.
	Threads uint32

	// The memory that it uses.
	MemoryBytes uint64

	// The machine's memory.
	TotalMemoryBytes uint64

	// The memory that the machine has left.
	AvailableMemoryBytes uint64

	// How much it has read from disks.
	ReadBytes uint64

	// How much it has written to disks.
	WrittenBytes uint64

	// The room that is left on its disk.
	FreeDiskBytes uint64

	// The size of its disk.
	TotalDiskBytes uint64

	// How many files it has open, if it reports that.
	OpenFiles Optional[uint64]

	// How many files it may have open, if it reports that.
	OpenFilesLimit Optional[uint64]

	// The name of the machine.
	Hostname string

	// The name of the operating system.
	OSName string

	// The version of the operating system.
	OSVersion string

	// The version of its kernel.
	KernelVersion string
}

// StreamInfo is a stream: a named set of topics.
type StreamInfo struct {
	_ [0]func()

	// The id that the server gave it.
	ID uint32

	// Its name.
	Name string

	// When it was created.
	CreatedAt time.Time

	// How many topics it has.
	Topics uint32

	// How many messages its topics hold.
	Messages uint64

	// The size of those messages as stored.
	SizeBytes uint64
}

// TokenInfo is a personal access token, without its secret.
type TokenInfo struct {
	_ [0]func()

	// Its name.
	Name string

	// When it stops working, if ever.
	ExpiresAt Optional[time.Time]
}

// TopicInfo is a topic, with the options in effect.
type TopicInfo struct {
	_ [0]func()

	// The id that the server gave it within its stream.
	ID uint32

	// Its name.
	Name string

	// When it was created.
	CreatedAt time.Time

	// How many partitions it has. They are numbered from 0.
	Partitions uint32

	// How many messages it holds.
	Messages uint64

	// The size of those messages as stored.
	SizeBytes uint64

	// When a message is acknowledged.
	Durability Durability

	// When a stored consumer offset is acknowledged.
	ConsumerOffsetDurability Durability

	// The size in bytes at which a partition starts a new file, if the server reports it.
	SegmentSize Optional[uint64]

	// How many messages a partition gathers in memory before it writes them, if the server reports it.
	MessagesRequiredToSave Optional[uint32]

	// How many bytes a partition gathers in memory before it writes them, if the server reports it.
	SizeOfMessagesRequiredToSave Optional[uint64]

	// Whether each file takes its full size on the disk from the start, if the server reports it.
	PreallocateSegments Optional[bool]

	// How long messages are kept, unless that is for ever.
	MessageExpiry Optional[time.Duration]

	// The size in bytes beyond which the oldest messages are deleted, if there is one.
	MaxTopicSize Optional[uint64]

	// How messages are compressed.
	CompressionAlgorithm Compression

	// How many nodes store each partition, if the server reports it.
	ReplicationFactor Optional[uint32]

	// Whether the number of partitions may change.
	PartitionResizePolicy ResizePolicy

	// The options that this client does not know, by their keys, with their values as text.
	Other map[string]string
}

// PartitionInfo is one partition of a topic.
type PartitionInfo struct {
	_ [0]func()

	// Its number within the topic.
	ID uint32

	// When it was created.
	CreatedAt time.Time

	// The offset of its newest message, if it ever had one.
	NewestOffset Optional[uint64]

	// How many messages it holds.
	Messages uint64

	// The size of those messages as stored.
	SizeBytes uint64

	// How many segments hold them.
	Segments uint32
}

// UserInfo is a user.
type UserInfo struct {
	_ [0]func()

	// The id that the server gave them.
	ID uint32

	// Their name.
	Username string

	// When they were created.
	CreatedAt time.Time

	// Whether they may log in.
	Status UserStatus
}

// Undelivered is a message that a producer accepted and could not deliver.
type Undelivered struct {
	_ [0]func()

	// The whole message, with the id that it was given, ready to be sent again.
	Message Message

	// The partition that it was meant for. A message that did not reach the spool has one only if it named it.
	Partition Optional[uint32]

	// Whether it may have been stored.
	Outcome Outcome

	// The kind of error that stopped it.
	Cause ErrorKind
}

// Message is a message to send.
type Message struct {
	_ [0]func()

	// 1 to 64,000,000 bytes.
	Payload []byte

	// 1 to 255 bytes. Messages with equal keys go to the same partition, and so keep their order.
	Key []byte

	// Names and values of 1 to 255 bytes each, and 100,000 bytes in all. No name may start with "lurcher-".
	Headers Headers

	// The message's id. A random UUID stands in for none, or for 0.
	ID MessageID

	// The partition to send to, whatever the key.
	Partition Optional[uint32]
}

// ReceivedMessage is a message that was read. It stays valid after its consumer or client is closed.
type ReceivedMessage struct {
	_ [0]func()

	// The partition that holds it.
	Partition uint32

	// Its place in the partition. Offsets rise, but may have gaps.
	Offset uint64

	// The id that its sender gave it.
	ID MessageID

	// When the server stored it.
	Timestamp time.Time

	// When its sender made it, by the sender's clock.
	OriginTimestamp time.Time

	// The key, if a Lurcher producer sent it with one.
	Key []byte

	// The content.
	Payload []byte

	// The sender's headers.
	Headers Headers

	// The headers as stored, if they cannot be read as headers, as when the sender encrypted them.
	UnparsedHeaders []byte
}

// ClientEvent describes something that happened to a client, or to what it opened. It never holds a secret.
type ClientEvent struct {
	_ [0]func()

	// What happened.
	Kind ClientEventKind

	// When it happened.
	Time time.Time

	// A sentence for people, which may change between releases.
	Message string

	// The host and port of the node that it is about, if any.
	Node string

	// The stream that it is about, if any.
	Stream string

	// The topic that it is about, if any. A connection with a topic is a consumer's own.
	Topic string

	// The consumer group that it is about, if any.
	Group string

	// The partitions that it is about, in rising order.
	Partitions []uint32
}

// Metrics is a client's figures at one moment. Counts run from when it connected.
type Metrics struct {
	_ [0]func()

	// Whether the client is logged in now.
	Connected bool

	// How often a lost connection came back, counting those of consumers.
	Reconnects uint64

	// The counts of all topics, and the retries of requests that name none.
	Total Counters

	// The topics that the client has used, by stream and name. Past 1,024, those no longer in use are left out.
	Topics []TopicMetrics
}

// TopicMetrics is the figures for one topic.
type TopicMetrics struct {
	_ [0]func()

	// The stream's name, or "#" and its id if that is how it was given.
	Stream string

	// The topic's name, or "#" and its id if that is how it was given.
	Topic string

	// The counts of all its partitions.
	Total Counters

	// The bytes that producers hold in memory: unacknowledged, or failed and not yet reported.
	BufferedBytes uint64

	// The bytes that consumers have fetched ahead.
	PrefetchedBytes uint64

	// How long acknowledgements took, if there were any.
	AckLatency Optional[Latency]

	// The partitions that have figures, in rising order.
	Partitions []PartitionMetrics
}

// PartitionMetrics is the figures for one partition.
type PartitionMetrics struct {
	_ [0]func()

	// The partition.
	Partition uint32

	// Its counts.
	Counters Counters

	// How many offsets the slowest of this client's readers is behind the newest one that it has seen, if one reads it.
	Lag Optional[uint64]
}

// Counters describes counts that only rise. Bytes are those on the wire, with each message's header.
type Counters struct {
	_ [0]func()

	// Messages that the server acknowledged.
	MessagesSent uint64

	// Their bytes.
	BytesSent uint64

	// Messages that a producer gave up on, and that were not stored.
	MessagesFailed uint64

	// Messages that a producer gave up on, and that may have been stored.
	MessagesUnknown uint64

	// Messages that consumers and processors fetched, counting those fetched again.
	MessagesReceived uint64

	// Their bytes.
	BytesReceived uint64

	// Attempts at a request after the first.
	Retries uint64

	// Polls, commits and checkpoints that were refused because the partition had gone to another member.
	Fences uint64
}

// Latency is the times from accepting a batch's first message to the batch's acknowledgement. Percentiles are within
// 1%.
type Latency struct {
	_ [0]func()

	// The number of batches.
	Count uint64

	// The sum of their times.
	Sum time.Duration

	// The median.
	P50 time.Duration

	// The time that 99 in 100 stayed within.
	P99 time.Duration

	// The longest.
	Max time.Duration
}

// CloseReport says how a processor ended.
type CloseReport struct {
	_ [0]func()

	// Whether no item was left running and all progress was saved. Messages that had not started do not count.
	Clean bool

	// How many items were still running when time ran out. Their results are discarded, and they come again.
	Abandoned uint32

	// The partitions whose last progress may not be saved, so that some finished messages may come again.
	Unsaved []uint32
}

// ProcessorStatus is a processor at one moment. The counts are since it opened.
type ProcessorStatus struct {
	_ [0]func()

	// Where it is in its life.
	Phase ProcessorPhase

	// The items that handlers have now.
	Running uint32

	// The items that were finished, the skipped and dead-lettered ones included.
	Finished uint64

	// The attempts that ended in a retry.
	Retries uint64

	// The items that were skipped.
	Skipped uint64

	// The items that went to the dead-letter topic.
	DeadLettered uint64

	// The results that came after their partition had gone, and were discarded.
	Discarded uint64

	// How often a partition was taken away without a handover, by the server or by another member's checkpoint.
	Fences uint64

	// The checkpoints that were confirmed.
	Checkpoints uint64

	// The partitions that it has now, in rising order.
	Partitions []PartitionProgress
}

// PartitionProgress says how far a processor is with one partition.
type PartitionProgress struct {
	_ [0]func()

	// The partition.
	Partition uint32

	// Every message below this offset is finished.
	Frontier uint64

	// The first offset that is not read yet.
	NextOffset uint64

	// The group's stored offset, if it has one.
	StoredOffset Optional[uint64]

	// The messages that are fetched and not finished.
	Unfinished uint64

	// Their size in bytes.
	BufferedBytes uint64

	// The keys that have state or timers.
	Keys uint64

	// Those of them whose state is in memory.
	LoadedKeys uint64

	// Whether its checkpoints are still being read.
	Recovering bool

	// Whether another member is waiting for it.
	Draining bool

	// Whether it is paused.
	Paused bool
}

// ProcessorEvent describes something that happened to a processor.
type ProcessorEvent struct {
	_ [0]func()

	// What sort of thing it was.
	Kind ProcessorEventKind

	// The partition that it concerns.
	Partition Optional[uint32]

	// The offset of the message that it concerns, if there is one.
	Offset Optional[uint64]

	// What happened, in words.
	Message string
}

// KeyTimer is a timer of one key.
type KeyTimer struct {
	_ [0]func()

	// The name that the handler gave it.
	Name string

	// When it is due.
	Time time.Time
}

// Receipt says where an acknowledged message was stored.
type Receipt struct {
	_ [0]func()

	// The partition, unless the message was spooled.
	Partition Optional[uint32]

	// The offset, unless the message was spooled or the server gave none, as it may when it recognises a repeat.
	Offset Optional[uint64]

	// Whether the message was stored in the producer's spool, from where it is sent in the background.
	Spooled bool
}

// OffsetRange describes messages that were stored next to each other.
type OffsetRange struct {
	_ [0]func()

	// The partition.
	Partition uint32

	// The offset of the first one, unless the server gave none.
	FirstOffset Optional[uint64]

	// How many there are.
	Count uint32
}

// BatchReceipt says where the messages of one call were stored.
type BatchReceipt struct {
	_ [0]func()

	// The ranges, in the order of the messages for each partition. Spooled messages have none.
	Ranges []OffsetRange

	// Whether the messages were stored in the producer's spool, from where they are sent in the background.
	Spooled bool
}

// SpoolStatus is the state of a producer's spool.
type SpoolStatus struct {
	_ [0]func()

	// How many spooled messages are still to be sent.
	Messages uint64

	// How many rejected messages it holds.
	Rejected uint64

	// The size of its files, which counts against its limit.
	Bytes uint64

	// Why messages are not moving, if something is known to be wrong. The spool keeps trying.
	Problem string
}

// RejectedMessage is a spooled message that the server can never accept.
type RejectedMessage struct {
	_ [0]func()

	// Its place among the spool's rejected messages. Numbers rise from 0 and are never reused.
	Number uint64

	// The whole message, with the id that it was given.
	Message Message

	// Why it was rejected.
	Reason string

	// The server's error code, if it gave one.
	Code Optional[uint32]
}

// Transport says how a client reaches a server.
//
// A server may have other values than these constants.
type Transport string

// The values of [Transport].
const (
	// TCP, with or without TLS.
	TransportTCP Transport = "tcp"

	// QUIC.
	TransportQUIC Transport = "quic"

	// HTTP.
	TransportHTTP Transport = "http"

	// WebSocket, with or without TLS.
	TransportWebsocket Transport = "websocket"
)

// NodeRole says what a node is to its cluster.
//
// A server may have other values than these constants.
type NodeRole string

// The values of [NodeRole].
const (
	// It takes the changes to streams, topics and users.
	NodeRoleLeader NodeRole = "leader"

	// It follows the leader.
	NodeRoleFollower NodeRole = "follower"
)

// NodeStatus says how a node is doing, as far as the one that was asked knows.
//
// A server may have other values than these constants.
type NodeStatus string

// The values of [NodeStatus].
const (
	// It serves clients.
	NodeStatusHealthy NodeStatus = "healthy"

	// It is starting.
	NodeStatusStarting NodeStatus = "starting"

	// It is stopping.
	NodeStatusStopping NodeStatus = "stopping"

	// It cannot be reached.
	NodeStatusUnreachable NodeStatus = "unreachable"

	// It was taken out of service.
	NodeStatusMaintenance NodeStatus = "maintenance"
)

// OptionScope is a kind of resource that has options.
type OptionScope string

// The values of [OptionScope].
const (
	// Topics.
	OptionScopeTopic OptionScope = "topic"

	// Streams.
	OptionScopeStream OptionScope = "stream"

	// Users.
	OptionScopeUser OptionScope = "user"
)

// SnapshotPart is a part of a diagnostic snapshot.
type SnapshotPart string

// The values of [SnapshotPart].
const (
	// A listing of the server's files.
	SnapshotPartFilesystemOverview SnapshotPart = "filesystem_overview"

	// The machine's processes.
	SnapshotPartProcessList SnapshotPart = "process_list"

	// What the processes use.
	SnapshotPartResourceUsage SnapshotPart = "resource_usage"

	// A small file for trying the command.
	SnapshotPartTest SnapshotPart = "test"

	// The server's logs.
	SnapshotPartServerLogs SnapshotPart = "server_logs"

	// The server's configuration.
	SnapshotPartServerConfig SnapshotPart = "server_config"
)

// SnapshotCompression says how the files of a snapshot are compressed.
type SnapshotCompression string

// The values of [SnapshotCompression].
const (
	// Not at all.
	SnapshotCompressionStored SnapshotCompression = "stored"

	// With deflate, which every tool can read.
	SnapshotCompressionDeflated SnapshotCompression = "deflated"

	// With bzip2.
	SnapshotCompressionBzip2 SnapshotCompression = "bzip2"

	// With Zstandard.
	SnapshotCompressionZstd SnapshotCompression = "zstd"

	// With LZMA.
	SnapshotCompressionLzma SnapshotCompression = "lzma"

	// With xz.
	SnapshotCompressionXz SnapshotCompression = "xz"
)

// Compression says how a server is asked to compress a topic's messages.
//
// A server may have other values than these constants.
type Compression string

// The values of [Compression].
const (
	// Not at all.
	CompressionNone Compression = "none"

	// With gzip.
	CompressionGzip Compression = "gzip"
)

// ResizePolicy says whether a topic's number of partitions may change.
//
// A server may have other values than these constants.
type ResizePolicy string

// The values of [ResizePolicy].
const (
	// It may.
	ResizePolicyMutable ResizePolicy = "mutable"

	// It may not, so each key keeps its partition for good.
	ResizePolicyFixed ResizePolicy = "fixed"
)

// UserStatus says whether a user may log in.
//
// A server may have other values than these constants.
type UserStatus string

// The values of [UserStatus].
const (
	// They may.
	UserStatusActive UserStatus = "active"

	// They may not.
	UserStatusInactive UserStatus = "inactive"
)

// Commit says who decides that a message is handled.
type Commit string

// The values of [Commit].
const (
	// A message or batch is handled when the application asks for the next, or commits. Closing handles nothing.
	CommitAuto Commit = "auto"

	// Only a commit by the application stores an offset.
	CommitManual Commit = "manual"
)

// Durability says when the server acknowledges a write.
//
// A server may have other values than these constants.
type Durability string

// The values of [Durability].
const (
	// Once a quorum of nodes has it, perhaps only in memory.
	DurabilityReplicated Durability = "replicated"

	// Once a quorum of nodes has it on stable storage, so that it survives a loss of power.
	DurabilityPersisted Durability = "persisted"
)

// Outcome says what is known of a message that was not acknowledged.
type Outcome string

// The values of [Outcome].
const (
	// It was not stored, so sending it again makes no duplicate.
	OutcomeFailed Outcome = "failed"

	// It may have been stored.
	OutcomeUnknown Outcome = "unknown"
)

// ClientEventKind says what happened to a client.
//
// A server may have other values than these constants.
type ClientEventKind string

// The values of [ClientEventKind].
const (
	// The client logged in, on connecting or at a call to log in.
	ClientEventKindConnected ClientEventKind = "connected"

	// A connection was lost, and is being opened again.
	ClientEventKindConnectionLost ClientEventKind = "connection_lost"

	// A connection that was lost is back.
	ClientEventKindLoggedInAgain ClientEventKind = "logged_in_again"

	// The login was refused or the retries are used up. Nothing is tried until the next call to log in.
	ClientEventKindGaveUp ClientEventKind = "gave_up"

	// Another node leads the cluster.
	ClientEventKindLeaderChanged ClientEventKind = "leader_changed"

	// A consumer or processor gained partitions.
	ClientEventKindPartitionsAssigned ClientEventKind = "partitions_assigned"

	// A consumer or processor lost partitions. It may still finish what it has fetched of them.
	ClientEventKindPartitionsRevoked ClientEventKind = "partitions_revoked"

	// A spool cannot send or cannot write, and keeps trying.
	ClientEventKindSpoolBlocked ClientEventKind = "spool_blocked"

	// A spool set messages aside that the server can never accept.
	ClientEventKindSpoolRejected ClientEventKind = "spool_rejected"

	// Older events were dropped, because nobody asked for them in time.
	ClientEventKindEventsDropped ClientEventKind = "events_dropped"
)

// Position says where to start reading.
//
// It is one of [PositionFirst], [PositionEnd], [PositionTime], [PositionOffset], [PositionOffsets]. More may be added.
type Position interface{ isPosition() }

// PositionFirst means: at the oldest message.
type PositionFirst struct{}

// PositionEnd means: after the newest message, so that only new ones are read.
type PositionEnd struct{}

// PositionTime means: at the first message that the server stored at this time or later.
type PositionTime time.Time

// PositionOffset means: at this offset.
type PositionOffset uint64

// PositionOffsets means: at an offset for each partition.
type PositionOffsets map[uint32]uint64

func (PositionFirst) isPosition()   {}
func (PositionEnd) isPosition()     {}
func (PositionTime) isPosition()    {}
func (PositionOffset) isPosition()  {}
func (PositionOffsets) isPosition() {}

// ProcessingOrder says which messages a processor handles one after another.
type ProcessingOrder string

// The values of [ProcessingOrder].
const (
	// Those of a partition that have the same key. Messages with no key count as one key.
	ProcessingOrderKey ProcessingOrder = "key"

	// All those of a partition.
	ProcessingOrderPartition ProcessingOrder = "partition"

	// Any message may be handled beside any other.
	ProcessingOrderNone ProcessingOrder = "none"
)

// OnExhausted says what becomes of an item that was rejected, or has used up its attempts.
type OnExhausted string

// The values of [OnExhausted].
const (
	// The processor stops with an error, and the item comes again at the next start.
	OnExhaustedStop OnExhausted = "stop"

	// The item counts as finished, and a warning is logged.
	OnExhaustedSkip OnExhausted = "skip"

	// The item counts as finished once the dead-letter topic has a copy.
	OnExhaustedDeadLetter OnExhausted = "dead_letter"
)

// ProgressMode says how a processor saves its progress.
type ProgressMode string

// The values of [ProgressMode].
const (
	// As the group's offset alone. What was finished beyond the oldest unfinished message repeats after a restart.
	ProgressModeOffset ProgressMode = "offset"

	// Also in a checkpoint topic, which says exactly which messages are finished.
	ProgressModeLog ProgressMode = "log"
)

// ProcessorPhase says where a processor is in its life.
type ProcessorPhase string

// The values of [ProcessorPhase].
const (
	// It hands out items, except of paused partitions.
	ProcessorPhaseRunning ProcessorPhase = "running"

	// It waits for running items, and saves.
	ProcessorPhaseStopping ProcessorPhase = "stopping"

	// It has ended.
	ProcessorPhaseStopped ProcessorPhase = "stopped"
)

// ProcessorEventKind is the sorts of event. More may be added.
type ProcessorEventKind string

// The values of [ProcessorEventKind].
const (
	// The processor gained a partition.
	ProcessorEventKindAssigned ProcessorEventKind = "assigned"

	// A partition's checkpoints are read, and its messages are now handled.
	ProcessorEventKindRecovered ProcessorEventKind = "recovered"

	// Another member is waiting for a partition, whose fetched messages are now being finished.
	ProcessorEventKindDraining ProcessorEventKind = "draining"

	// A partition was given up, with its messages finished or at the end of the time for that.
	ProcessorEventKindReleased ProcessorEventKind = "released"

	// A partition was taken away without a handover, or another member wrote to its checkpoints.
	ProcessorEventKindFenced ProcessorEventKind = "fenced"

	// An attempt failed, and the item will be tried again.
	ProcessorEventKindRetrying ProcessorEventKind = "retrying"

	// A rejected or exhausted item was skipped.
	ProcessorEventKindSkipped ProcessorEventKind = "skipped"

	// A rejected or exhausted item went to the dead-letter topic.
	ProcessorEventKindDeadLettered ProcessorEventKind = "dead_lettered"

	// A partition has been waiting on one message for a long time.
	ProcessorEventKindStalled ProcessorEventKind = "stalled"

	// An output, a dead letter or a checkpoint could not be written, or state could not be read. It is tried again.
	ProcessorEventKindDelayed ProcessorEventKind = "delayed"
)

// OnUnknown says what a producer does when it cannot tell whether the server stored a batch.
type OnUnknown string

// The values of [OnUnknown].
const (
	// Sends it again. Nothing is lost, and a duplicate is possible unless the server recognises the repeat.
	OnUnknownResend OnUnknown = "resend"

	// Reports its messages with an unknown outcome.
	OnUnknownFail OnUnknown = "fail"
)
