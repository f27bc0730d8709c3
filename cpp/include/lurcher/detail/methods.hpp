// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.

#pragma once

#include "../client.hpp"

namespace lurcher {

namespace detail {

constexpr Operation closer(As<Client>) { return Operation::ClientClose; }
constexpr Operation closer(As<Consumer>) { return Operation::ConsumerClose; }
constexpr Operation closer(As<Processor>) { return Operation::ProcessorClose; }
constexpr Operation closer(As<Producer>) { return Operation::ProducerClose; }

} // namespace detail

template <class>
Client connect(std::string_view url, const ConnectOptions& options, const std::stop_token& stop) {
    return detail::call<Client>({}, detail::Operation::Connect, {.stop = stop}, url, options);
}

template <class>
std::future<Client> connect_async(std::string_view url, const ConnectOptions& options, const std::stop_token& stop) {
    return detail::submit<Client>({}, detail::Operation::Connect, {.stop = stop}, url, options);
}

template <class>
ClientInfo Client::get_me(const CallOptions& call) const {
    return detail::call<ClientInfo>({&handle_}, detail::Operation::ClientGetMe, call);
}

template <class>
std::future<ClientInfo> Client::get_me_async(const CallOptions& call) const {
    return detail::submit<ClientInfo>({&handle_}, detail::Operation::ClientGetMe, call);
}

template <class>
ClientInfo Client::get_client(std::uint32_t id, const CallOptions& call) const {
    return detail::call<ClientInfo>({&handle_}, detail::Operation::ClientGetClient, call, id);
}

template <class>
std::future<ClientInfo> Client::get_client_async(std::uint32_t id, const CallOptions& call) const {
    return detail::submit<ClientInfo>({&handle_}, detail::Operation::ClientGetClient, call, id);
}

template <class>
std::vector<ClientInfo> Client::list_clients(const CallOptions& call) const {
    return detail::call<std::vector<ClientInfo>>({&handle_}, detail::Operation::ClientListClients, call);
}

template <class>
std::future<std::vector<ClientInfo>> Client::list_clients_async(const CallOptions& call) const {
    return detail::submit<std::vector<ClientInfo>>({&handle_}, detail::Operation::ClientListClients, call);
}

template <class>
std::vector<MembershipInfo> Client::list_memberships(std::uint32_t client_id, const CallOptions& call) const {
    return detail::call<std::vector<MembershipInfo>>({&handle_}, detail::Operation::ClientListMemberships, call,
                                                     client_id);
}

template <class>
std::future<std::vector<MembershipInfo>> Client::list_memberships_async(std::uint32_t client_id,
                                                                        const CallOptions& call) const {
    return detail::submit<std::vector<MembershipInfo>>({&handle_}, detail::Operation::ClientListMemberships, call,
                                                       client_id);
}

template <class>
GroupInfo Client::create_group(const Identifier& stream, const Identifier& topic, std::string_view name,
                               const CallOptions& call) const {
    return detail::call<GroupInfo>({&handle_}, detail::Operation::ClientCreateGroup, call, stream, topic, name);
}

template <class>
std::future<GroupInfo> Client::create_group_async(const Identifier& stream, const Identifier& topic,
                                                  std::string_view name, const CallOptions& call) const {
    return detail::submit<GroupInfo>({&handle_}, detail::Operation::ClientCreateGroup, call, stream, topic, name);
}

template <class>
GroupInfo Client::get_group(const Identifier& stream, const Identifier& topic, const Identifier& group,
                            const CallOptions& call) const {
    return detail::call<GroupInfo>({&handle_}, detail::Operation::ClientGetGroup, call, stream, topic, group);
}

template <class>
std::future<GroupInfo> Client::get_group_async(const Identifier& stream, const Identifier& topic,
                                               const Identifier& group, const CallOptions& call) const {
    return detail::submit<GroupInfo>({&handle_}, detail::Operation::ClientGetGroup, call, stream, topic, group);
}

template <class>
std::vector<GroupInfo> Client::list_groups(const Identifier& stream, const Identifier& topic,
                                           const CallOptions& call) const {
    return detail::call<std::vector<GroupInfo>>({&handle_}, detail::Operation::ClientListGroups, call, stream, topic);
}

template <class>
std::future<std::vector<GroupInfo>> Client::list_groups_async(const Identifier& stream, const Identifier& topic,
                                                              const CallOptions& call) const {
    return detail::submit<std::vector<GroupInfo>>({&handle_}, detail::Operation::ClientListGroups, call, stream, topic);
}

template <class>
std::vector<MemberInfo> Client::list_members(const Identifier& stream, const Identifier& topic, const Identifier& group,
                                             const CallOptions& call) const {
    return detail::call<std::vector<MemberInfo>>({&handle_}, detail::Operation::ClientListMembers, call, stream, topic,
                                                 group);
}

template <class>
std::future<std::vector<MemberInfo>> Client::list_members_async(const Identifier& stream, const Identifier& topic,
                                                                const Identifier& group,
                                                                const CallOptions& call) const {
    return detail::submit<std::vector<MemberInfo>>({&handle_}, detail::Operation::ClientListMembers, call, stream,
                                                   topic, group);
}

template <class>
void Client::delete_group(const Identifier& stream, const Identifier& topic, const Identifier& group,
                          const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ClientDeleteGroup, call, stream, topic, group);
}

template <class>
std::future<void> Client::delete_group_async(const Identifier& stream, const Identifier& topic, const Identifier& group,
                                             const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ClientDeleteGroup, call, stream, topic, group);
}

template <class>
std::uint64_t Client::get_offset(const Identifier& stream, const Identifier& topic, std::uint32_t partition,
                                 const OffsetOptions& options, const CallOptions& call) const {
    return detail::call<std::uint64_t>({&handle_}, detail::Operation::ClientGetOffset, call, stream, topic, partition,
                                       options);
}

template <class>
std::future<std::uint64_t> Client::get_offset_async(const Identifier& stream, const Identifier& topic,
                                                    std::uint32_t partition, const OffsetOptions& options,
                                                    const CallOptions& call) const {
    return detail::submit<std::uint64_t>({&handle_}, detail::Operation::ClientGetOffset, call, stream, topic, partition,
                                         options);
}

template <class>
void Client::store_offset(const Identifier& stream, const Identifier& topic, std::uint32_t partition,
                          std::uint64_t offset, const OffsetOptions& options, const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ClientStoreOffset, call, stream, topic, partition, offset,
                       options);
}

template <class>
std::future<void> Client::store_offset_async(const Identifier& stream, const Identifier& topic, std::uint32_t partition,
                                             std::uint64_t offset, const OffsetOptions& options,
                                             const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ClientStoreOffset, call, stream, topic, partition,
                                offset, options);
}

template <class>
void Client::delete_offset(const Identifier& stream, const Identifier& topic, std::uint32_t partition,
                           const OffsetOptions& options, const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ClientDeleteOffset, call, stream, topic, partition, options);
}

template <class>
std::future<void> Client::delete_offset_async(const Identifier& stream, const Identifier& topic,
                                              std::uint32_t partition, const OffsetOptions& options,
                                              const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ClientDeleteOffset, call, stream, topic, partition,
                                options);
}

template <class>
std::vector<PartitionLag> Client::lag(const Identifier& stream, const Identifier& topic, const OffsetOptions& options,
                                      const CallOptions& call) const {
    return detail::call<std::vector<PartitionLag>>({&handle_}, detail::Operation::ClientLag, call, stream, topic,
                                                   options);
}

template <class>
std::future<std::vector<PartitionLag>> Client::lag_async(const Identifier& stream, const Identifier& topic,
                                                         const OffsetOptions& options, const CallOptions& call) const {
    return detail::submit<std::vector<PartitionLag>>({&handle_}, detail::Operation::ClientLag, call, stream, topic,
                                                     options);
}

template <class>
std::vector<ReceivedMessage> Client::poll(const Identifier& stream, const Identifier& topic, std::uint32_t partition,
                                          const PollOptions& options, const CallOptions& call) const {
    return detail::call<std::vector<ReceivedMessage>>({&handle_}, detail::Operation::ClientPoll, call, stream, topic,
                                                      partition, options);
}

template <class>
std::future<std::vector<ReceivedMessage>> Client::poll_async(const Identifier& stream, const Identifier& topic,
                                                             std::uint32_t partition, const PollOptions& options,
                                                             const CallOptions& call) const {
    return detail::submit<std::vector<ReceivedMessage>>({&handle_}, detail::Operation::ClientPoll, call, stream, topic,
                                                        partition, options);
}

template <class>
ServerInfo Client::server_info(const CallOptions& call) const {
    return detail::call<ServerInfo>({&handle_}, detail::Operation::ClientServerInfo, call);
}

template <class>
std::future<ServerInfo> Client::server_info_async(const CallOptions& call) const {
    return detail::submit<ServerInfo>({&handle_}, detail::Operation::ClientServerInfo, call);
}

template <class>
ClusterInfo Client::cluster(const CallOptions& call) const {
    return detail::call<ClusterInfo>({&handle_}, detail::Operation::ClientCluster, call);
}

template <class>
std::future<ClusterInfo> Client::cluster_async(const CallOptions& call) const {
    return detail::submit<ClusterInfo>({&handle_}, detail::Operation::ClientCluster, call);
}

template <class>
std::vector<OptionInfo> Client::describe_options(OptionScope scope, const CallOptions& call) const {
    return detail::call<std::vector<OptionInfo>>({&handle_}, detail::Operation::ClientDescribeOptions, call, scope);
}

template <class>
std::future<std::vector<OptionInfo>> Client::describe_options_async(OptionScope scope, const CallOptions& call) const {
    return detail::submit<std::vector<OptionInfo>>({&handle_}, detail::Operation::ClientDescribeOptions, call, scope);
}

template <class>
Bytes Client::raw_request(std::uint32_t code, const Bytes& body, const CallOptions& call) const {
    return detail::call<Bytes>({&handle_}, detail::Operation::ClientRawRequest, call, code, body);
}

template <class>
std::future<Bytes> Client::raw_request_async(std::uint32_t code, const Bytes& body, const CallOptions& call) const {
    return detail::submit<Bytes>({&handle_}, detail::Operation::ClientRawRequest, call, code, body);
}

template <class>
Stats Client::stats(const CallOptions& call) const {
    return detail::call<Stats>({&handle_}, detail::Operation::ClientStats, call);
}

template <class>
std::future<Stats> Client::stats_async(const CallOptions& call) const {
    return detail::submit<Stats>({&handle_}, detail::Operation::ClientStats, call);
}

template <class>
Bytes Client::snapshot(const SnapshotOptions& options, const CallOptions& call) const {
    return detail::call<Bytes>({&handle_}, detail::Operation::ClientSnapshot, call, options);
}

template <class>
std::future<Bytes> Client::snapshot_async(const SnapshotOptions& options, const CallOptions& call) const {
    return detail::submit<Bytes>({&handle_}, detail::Operation::ClientSnapshot, call, options);
}

template <class>
StreamInfo Client::create_stream(std::string_view name, const CallOptions& call) const {
    return detail::call<StreamInfo>({&handle_}, detail::Operation::ClientCreateStream, call, name);
}

template <class>
std::future<StreamInfo> Client::create_stream_async(std::string_view name, const CallOptions& call) const {
    return detail::submit<StreamInfo>({&handle_}, detail::Operation::ClientCreateStream, call, name);
}

template <class>
StreamInfo Client::get_stream(const Identifier& stream, const CallOptions& call) const {
    return detail::call<StreamInfo>({&handle_}, detail::Operation::ClientGetStream, call, stream);
}

template <class>
std::future<StreamInfo> Client::get_stream_async(const Identifier& stream, const CallOptions& call) const {
    return detail::submit<StreamInfo>({&handle_}, detail::Operation::ClientGetStream, call, stream);
}

template <class>
std::vector<StreamInfo> Client::list_streams(const CallOptions& call) const {
    return detail::call<std::vector<StreamInfo>>({&handle_}, detail::Operation::ClientListStreams, call);
}

template <class>
std::future<std::vector<StreamInfo>> Client::list_streams_async(const CallOptions& call) const {
    return detail::submit<std::vector<StreamInfo>>({&handle_}, detail::Operation::ClientListStreams, call);
}

template <class>
void Client::update_stream(const Identifier& stream, std::string_view name, const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ClientUpdateStream, call, stream, name);
}

template <class>
std::future<void> Client::update_stream_async(const Identifier& stream, std::string_view name,
                                              const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ClientUpdateStream, call, stream, name);
}

template <class>
void Client::delete_stream(const Identifier& stream, const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ClientDeleteStream, call, stream);
}

template <class>
std::future<void> Client::delete_stream_async(const Identifier& stream, const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ClientDeleteStream, call, stream);
}

template <class>
void Client::purge_stream(const Identifier& stream, const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ClientPurgeStream, call, stream);
}

template <class>
std::future<void> Client::purge_stream_async(const Identifier& stream, const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ClientPurgeStream, call, stream);
}

template <class>
std::string Client::create_token(std::string_view name, const TokenOptions& options, const CallOptions& call) const {
    return detail::call<std::string>({&handle_}, detail::Operation::ClientCreateToken, call, name, options);
}

template <class>
std::future<std::string> Client::create_token_async(std::string_view name, const TokenOptions& options,
                                                    const CallOptions& call) const {
    return detail::submit<std::string>({&handle_}, detail::Operation::ClientCreateToken, call, name, options);
}

template <class>
std::vector<TokenInfo> Client::list_tokens(const CallOptions& call) const {
    return detail::call<std::vector<TokenInfo>>({&handle_}, detail::Operation::ClientListTokens, call);
}

template <class>
std::future<std::vector<TokenInfo>> Client::list_tokens_async(const CallOptions& call) const {
    return detail::submit<std::vector<TokenInfo>>({&handle_}, detail::Operation::ClientListTokens, call);
}

template <class>
void Client::delete_token(std::string_view name, const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ClientDeleteToken, call, name);
}

template <class>
std::future<void> Client::delete_token_async(std::string_view name, const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ClientDeleteToken, call, name);
}

template <class>
TopicInfo Client::create_topic(const Identifier& stream, std::string_view name, const TopicOptions& options,
                               const CallOptions& call) const {
    return detail::call<TopicInfo>({&handle_}, detail::Operation::ClientCreateTopic, call, stream, name, options);
}

template <class>
std::future<TopicInfo> Client::create_topic_async(const Identifier& stream, std::string_view name,
                                                  const TopicOptions& options, const CallOptions& call) const {
    return detail::submit<TopicInfo>({&handle_}, detail::Operation::ClientCreateTopic, call, stream, name, options);
}

template <class>
TopicInfo Client::ensure_topic(std::string_view stream, std::string_view name, const TopicOptions& options,
                               const CallOptions& call) const {
    return detail::call<TopicInfo>({&handle_}, detail::Operation::ClientEnsureTopic, call, stream, name, options);
}

template <class>
std::future<TopicInfo> Client::ensure_topic_async(std::string_view stream, std::string_view name,
                                                  const TopicOptions& options, const CallOptions& call) const {
    return detail::submit<TopicInfo>({&handle_}, detail::Operation::ClientEnsureTopic, call, stream, name, options);
}

template <class>
TopicInfo Client::get_topic(const Identifier& stream, const Identifier& topic, const CallOptions& call) const {
    return detail::call<TopicInfo>({&handle_}, detail::Operation::ClientGetTopic, call, stream, topic);
}

template <class>
std::future<TopicInfo> Client::get_topic_async(const Identifier& stream, const Identifier& topic,
                                               const CallOptions& call) const {
    return detail::submit<TopicInfo>({&handle_}, detail::Operation::ClientGetTopic, call, stream, topic);
}

template <class>
std::vector<TopicInfo> Client::list_topics(const Identifier& stream, const CallOptions& call) const {
    return detail::call<std::vector<TopicInfo>>({&handle_}, detail::Operation::ClientListTopics, call, stream);
}

template <class>
std::future<std::vector<TopicInfo>> Client::list_topics_async(const Identifier& stream, const CallOptions& call) const {
    return detail::submit<std::vector<TopicInfo>>({&handle_}, detail::Operation::ClientListTopics, call, stream);
}

template <class>
void Client::update_topic(const Identifier& stream, const Identifier& topic, const UpdateTopicOptions& options,
                          const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ClientUpdateTopic, call, stream, topic, options);
}

template <class>
std::future<void> Client::update_topic_async(const Identifier& stream, const Identifier& topic,
                                             const UpdateTopicOptions& options, const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ClientUpdateTopic, call, stream, topic, options);
}

template <class>
void Client::delete_topic(const Identifier& stream, const Identifier& topic, const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ClientDeleteTopic, call, stream, topic);
}

template <class>
std::future<void> Client::delete_topic_async(const Identifier& stream, const Identifier& topic,
                                             const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ClientDeleteTopic, call, stream, topic);
}

template <class>
void Client::purge_topic(const Identifier& stream, const Identifier& topic, const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ClientPurgeTopic, call, stream, topic);
}

template <class>
std::future<void> Client::purge_topic_async(const Identifier& stream, const Identifier& topic,
                                            const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ClientPurgeTopic, call, stream, topic);
}

template <class>
void Client::create_partitions(const Identifier& stream, const Identifier& topic, std::uint32_t count,
                               const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ClientCreatePartitions, call, stream, topic, count);
}

template <class>
std::future<void> Client::create_partitions_async(const Identifier& stream, const Identifier& topic,
                                                  std::uint32_t count, const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ClientCreatePartitions, call, stream, topic, count);
}

template <class>
std::vector<PartitionInfo> Client::list_partitions(const Identifier& stream, const Identifier& topic,
                                                   const CallOptions& call) const {
    return detail::call<std::vector<PartitionInfo>>({&handle_}, detail::Operation::ClientListPartitions, call, stream,
                                                    topic);
}

template <class>
std::future<std::vector<PartitionInfo>> Client::list_partitions_async(const Identifier& stream, const Identifier& topic,
                                                                      const CallOptions& call) const {
    return detail::submit<std::vector<PartitionInfo>>({&handle_}, detail::Operation::ClientListPartitions, call, stream,
                                                      topic);
}

template <class>
void Client::delete_partitions(const Identifier& stream, const Identifier& topic, std::uint32_t count,
                               const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ClientDeletePartitions, call, stream, topic, count);
}

template <class>
std::future<void> Client::delete_partitions_async(const Identifier& stream, const Identifier& topic,
                                                  std::uint32_t count, const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ClientDeletePartitions, call, stream, topic, count);
}

template <class>
void Client::delete_segments(const Identifier& stream, const Identifier& topic, std::uint32_t partition,
                             std::uint32_t count, const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ClientDeleteSegments, call, stream, topic, partition, count);
}

template <class>
std::future<void> Client::delete_segments_async(const Identifier& stream, const Identifier& topic,
                                                std::uint32_t partition, std::uint32_t count,
                                                const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ClientDeleteSegments, call, stream, topic, partition,
                                count);
}

template <class>
UserInfo Client::create_user(std::string_view username, std::string_view password, const UserOptions& options,
                             const CallOptions& call) const {
    return detail::call<UserInfo>({&handle_}, detail::Operation::ClientCreateUser, call, username, password, options);
}

template <class>
std::future<UserInfo> Client::create_user_async(std::string_view username, std::string_view password,
                                                const UserOptions& options, const CallOptions& call) const {
    return detail::submit<UserInfo>({&handle_}, detail::Operation::ClientCreateUser, call, username, password, options);
}

template <class>
UserInfo Client::get_user(const Identifier& user, const CallOptions& call) const {
    return detail::call<UserInfo>({&handle_}, detail::Operation::ClientGetUser, call, user);
}

template <class>
std::future<UserInfo> Client::get_user_async(const Identifier& user, const CallOptions& call) const {
    return detail::submit<UserInfo>({&handle_}, detail::Operation::ClientGetUser, call, user);
}

template <class>
std::vector<UserInfo> Client::list_users(const CallOptions& call) const {
    return detail::call<std::vector<UserInfo>>({&handle_}, detail::Operation::ClientListUsers, call);
}

template <class>
std::future<std::vector<UserInfo>> Client::list_users_async(const CallOptions& call) const {
    return detail::submit<std::vector<UserInfo>>({&handle_}, detail::Operation::ClientListUsers, call);
}

template <class>
void Client::update_user(const Identifier& user, const UpdateUserOptions& options, const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ClientUpdateUser, call, user, options);
}

template <class>
std::future<void> Client::update_user_async(const Identifier& user, const UpdateUserOptions& options,
                                            const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ClientUpdateUser, call, user, options);
}

template <class>
void Client::delete_user(const Identifier& user, const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ClientDeleteUser, call, user);
}

template <class>
std::future<void> Client::delete_user_async(const Identifier& user, const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ClientDeleteUser, call, user);
}

template <class>
void Client::change_password(const Identifier& user, std::string_view current_password, std::string_view new_password,
                             const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ClientChangePassword, call, user, current_password, new_password);
}

template <class>
std::future<void> Client::change_password_async(const Identifier& user, std::string_view current_password,
                                                std::string_view new_password, const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ClientChangePassword, call, user, current_password,
                                new_password);
}

template <class>
Permissions Client::get_permissions(const Identifier& user, const CallOptions& call) const {
    return detail::call<Permissions>({&handle_}, detail::Operation::ClientGetPermissions, call, user);
}

template <class>
std::future<Permissions> Client::get_permissions_async(const Identifier& user, const CallOptions& call) const {
    return detail::submit<Permissions>({&handle_}, detail::Operation::ClientGetPermissions, call, user);
}

template <class>
void Client::update_permissions(const Identifier& user, const Permissions& permissions, const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ClientUpdatePermissions, call, user, permissions);
}

template <class>
std::future<void> Client::update_permissions_async(const Identifier& user, const Permissions& permissions,
                                                   const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ClientUpdatePermissions, call, user, permissions);
}

template <class>
void Client::ping(const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ClientPing, call);
}

template <class>
std::future<void> Client::ping_async(const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ClientPing, call);
}

template <class>
void Client::login(std::string_view username, std::string_view password, const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ClientLogin, call, username, password);
}

template <class>
std::future<void> Client::login_async(std::string_view username, std::string_view password,
                                      const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ClientLogin, call, username, password);
}

template <class>
void Client::login_with_token(std::string_view token, const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ClientLoginWithToken, call, token);
}

template <class>
std::future<void> Client::login_with_token_async(std::string_view token, const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ClientLoginWithToken, call, token);
}

template <class>
void Client::logout(const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ClientLogout, call);
}

template <class>
std::future<void> Client::logout_async(const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ClientLogout, call);
}

template <class>
void Client::close(const CallOptions& call) const {
    detail::Workers::close({&handle_}, detail::Operation::ClientClose, call);
}

template <class>
std::future<void> Client::close_async(const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ClientClose, call);
}

template <class>
Consumer Client::consumer(const Identifier& stream, const Identifier& topic, const ConsumerOptions& options,
                          const CallOptions& call) const {
    return detail::call<Consumer>({&handle_}, detail::Operation::ClientConsumer, call, stream, topic, options);
}

template <class>
std::future<Consumer> Client::consumer_async(const Identifier& stream, const Identifier& topic,
                                             const ConsumerOptions& options, const CallOptions& call) const {
    return detail::submit<Consumer>({&handle_}, detail::Operation::ClientConsumer, call, stream, topic, options);
}

template <class>
std::optional<ClientEvent> Client::next_event(const CallOptions& call) const {
    return detail::call<std::optional<ClientEvent>>({&handle_}, detail::Operation::ClientNextEvent, call);
}

template <class>
std::future<std::optional<ClientEvent>> Client::next_event_async(const CallOptions& call) const {
    return detail::submit<std::optional<ClientEvent>>({&handle_}, detail::Operation::ClientNextEvent, call);
}

template <class>
Metrics Client::metrics() const {
    return detail::call<Metrics>({&handle_}, detail::Operation::ClientMetrics, {});
}

template <class>
std::string Client::prometheus_metrics() const {
    return detail::call<std::string>({&handle_}, detail::Operation::ClientPrometheusMetrics, {});
}

template <class>
void Client::reset_processor(const Identifier& stream, const Identifier& topic, std::string_view group,
                             const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ClientResetProcessor, call, stream, topic, group);
}

template <class>
std::future<void> Client::reset_processor_async(const Identifier& stream, const Identifier& topic,
                                                std::string_view group, const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ClientResetProcessor, call, stream, topic, group);
}

template <class>
Producer Client::producer(const Identifier& stream, const Identifier& topic, const ProducerOptions& options,
                          const CallOptions& call) const {
    return detail::call<Producer>({&handle_}, detail::Operation::ClientProducer, call, stream, topic, options);
}

template <class>
std::future<Producer> Client::producer_async(const Identifier& stream, const Identifier& topic,
                                             const ProducerOptions& options, const CallOptions& call) const {
    return detail::submit<Producer>({&handle_}, detail::Operation::ClientProducer, call, stream, topic, options);
}

template <class>
void Consumer::commit(const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ConsumerCommit, call);
}

template <class>
std::future<void> Consumer::commit_async(const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ConsumerCommit, call);
}

template <class>
void Consumer::commit_through(std::uint32_t partition, std::uint64_t offset, const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ConsumerCommitThrough, call, partition, offset);
}

template <class>
std::future<void> Consumer::commit_through_async(std::uint32_t partition, std::uint64_t offset,
                                                 const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ConsumerCommitThrough, call, partition, offset);
}

template <class>
void Consumer::seek(const Position& position, const PartitionOptions& options, const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ConsumerSeek, call, position, options);
}

template <class>
std::future<void> Consumer::seek_async(const Position& position, const PartitionOptions& options,
                                       const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ConsumerSeek, call, position, options);
}

template <class>
void Consumer::pause(const PartitionOptions& options) const {
    detail::call<void>({&handle_}, detail::Operation::ConsumerPause, {}, options);
}

template <class>
void Consumer::resume(const PartitionOptions& options) const {
    detail::call<void>({&handle_}, detail::Operation::ConsumerResume, {}, options);
}

template <class>
std::vector<std::uint32_t> Consumer::assignment() const {
    return detail::call<std::vector<std::uint32_t>>({&handle_}, detail::Operation::ConsumerAssignment, {});
}

template <class>
void Consumer::close(const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ConsumerClose, call);
}

template <class>
std::future<void> Consumer::close_async(const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ConsumerClose, call);
}

template <class>
void Processor::stop() const {
    detail::call<void>({&handle_}, detail::Operation::ProcessorStop, {});
}

template <class>
CloseReport Processor::wait_until_stopped(const CallOptions& call) const {
    return detail::Workers::await({&handle_}, detail::Operation::ProcessorWaitUntilStopped, call);
}

template <class>
std::future<CloseReport> Processor::wait_until_stopped_async(const CallOptions& call) const {
    return detail::submit<CloseReport>({&handle_}, detail::Operation::ProcessorWaitUntilStopped, call);
}

template <class>
CloseReport Processor::shutdown(const ShutdownOptions& options, const CallOptions& call) const {
    return detail::Workers::await({&handle_}, detail::Operation::ProcessorShutdown, call, options);
}

template <class>
std::future<CloseReport> Processor::shutdown_async(const ShutdownOptions& options, const CallOptions& call) const {
    return detail::submit<CloseReport>({&handle_}, detail::Operation::ProcessorShutdown, call, options);
}

template <class>
void Processor::pause(const PartitionOptions& options) const {
    detail::call<void>({&handle_}, detail::Operation::ProcessorPause, {}, options);
}

template <class>
void Processor::resume(const PartitionOptions& options) const {
    detail::call<void>({&handle_}, detail::Operation::ProcessorResume, {}, options);
}

template <class>
ProcessorStatus Processor::status() const {
    return detail::call<ProcessorStatus>({&handle_}, detail::Operation::ProcessorStatus, {});
}

template <class>
std::optional<ProcessorEvent> Processor::next_event(const CallOptions& call) const {
    return detail::call<std::optional<ProcessorEvent>>({&handle_}, detail::Operation::ProcessorNextEvent, call);
}

template <class>
std::future<std::optional<ProcessorEvent>> Processor::next_event_async(const CallOptions& call) const {
    return detail::submit<std::optional<ProcessorEvent>>({&handle_}, detail::Operation::ProcessorNextEvent, call);
}

template <class>
void Processor::close(const CallOptions& call) const {
    detail::Workers::close({&handle_}, detail::Operation::ProcessorClose, call);
}

template <class>
std::future<void> Processor::close_async(const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ProcessorClose, call);
}

template <class>
Receipt Producer::send(const Message& message, const CallOptions& call) const {
    return detail::call<Receipt>({&handle_}, detail::Operation::ProducerSend, call, message);
}

template <class>
std::future<Receipt> Producer::send_async(const Message& message, const CallOptions& call) const {
    return detail::submit<Receipt>({&handle_}, detail::Operation::ProducerSend, call, message);
}

template <class>
void Producer::enqueue(const Message& message, const CallOptions& call) const {
    detail::enqueue({&handle_}, detail::Operation::ProducerEnqueue, call, message);
}

template <class>
std::future<void> Producer::enqueue_async(const Message& message, const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ProducerEnqueue, call, message);
}

template <class>
BatchReceipt Producer::send_batch(const std::vector<Message>& messages, const CallOptions& call) const {
    return detail::call<BatchReceipt>({&handle_}, detail::Operation::ProducerSendBatch, call, messages);
}

template <class>
std::future<BatchReceipt> Producer::send_batch_async(const std::vector<Message>& messages,
                                                     const CallOptions& call) const {
    return detail::submit<BatchReceipt>({&handle_}, detail::Operation::ProducerSendBatch, call, messages);
}

template <class>
void Producer::flush(const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ProducerFlush, call);
}

template <class>
std::future<void> Producer::flush_async(const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ProducerFlush, call);
}

template <class>
void Producer::close(const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ProducerClose, call);
}

template <class>
std::future<void> Producer::close_async(const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ProducerClose, call);
}

template <class>
SpoolStatus Producer::spool_status(const CallOptions& call) const {
    return detail::call<SpoolStatus>({&handle_}, detail::Operation::ProducerSpoolStatus, call);
}

template <class>
std::future<SpoolStatus> Producer::spool_status_async(const CallOptions& call) const {
    return detail::submit<SpoolStatus>({&handle_}, detail::Operation::ProducerSpoolStatus, call);
}

template <class>
std::vector<RejectedMessage> Producer::read_rejected(std::uint64_t start, const CallOptions& call) const {
    return detail::call<std::vector<RejectedMessage>>({&handle_}, detail::Operation::ProducerReadRejected, call, start);
}

template <class>
std::future<std::vector<RejectedMessage>> Producer::read_rejected_async(std::uint64_t start,
                                                                        const CallOptions& call) const {
    return detail::submit<std::vector<RejectedMessage>>({&handle_}, detail::Operation::ProducerReadRejected, call,
                                                        start);
}

template <class>
void Producer::clear_rejected(std::uint64_t through, const CallOptions& call) const {
    detail::call<void>({&handle_}, detail::Operation::ProducerClearRejected, call, through);
}

template <class>
std::future<void> Producer::clear_rejected_async(std::uint64_t through, const CallOptions& call) const {
    return detail::submit<void>({&handle_}, detail::Operation::ProducerClearRejected, call, through);
}

template <class>
SpoolStatus Producer::close_spool(const CallOptions& call) const {
    return detail::call<SpoolStatus>({&handle_}, detail::Operation::ProducerCloseSpool, call);
}

template <class>
std::future<SpoolStatus> Producer::close_spool_async(const CallOptions& call) const {
    return detail::submit<SpoolStatus>({&handle_}, detail::Operation::ProducerCloseSpool, call);
}

template <class>
Processor Client::processor(const Identifier& stream, const Identifier& topic, Handler handler,
                            const ProcessorOptions& options, const CallOptions& call) const {
    detail::require_handler(handler);
    auto opened = detail::call<Processor>({&handle_}, detail::Operation::ClientProcessor, call, stream, topic, options);
    opened.workers_ = detail::Workers::start(opened.handle_, std::move(handler));
    return opened;
}

template <class>
CloseReport Client::process(const Identifier& stream, const Identifier& topic, Handler handler,
                            const ProcessorOptions& options, const std::stop_token& stop) const {
    return detail::run_processor([&] { return processor(stream, topic, std::move(handler), options, {.stop = stop}); },
                                 stop);
}

template <class>
Processor Client::batch_processor(const Identifier& stream, const Identifier& topic, BatchHandler handler,
                                  const ProcessorOptions& options, const CallOptions& call) const {
    detail::require_handler(handler);
    auto opened = detail::call<Processor>({&handle_}, detail::Operation::ClientProcessor, call, stream, topic, options);
    opened.workers_ = detail::Workers::start(opened.handle_, std::move(handler));
    return opened;
}

template <class>
CloseReport Client::process_batches(const Identifier& stream, const Identifier& topic, BatchHandler handler,
                                    const ProcessorOptions& options, const std::stop_token& stop) const {
    return detail::run_processor(
        [&] { return batch_processor(stream, topic, std::move(handler), options, {.stop = stop}); }, stop);
}

} // namespace lurcher
