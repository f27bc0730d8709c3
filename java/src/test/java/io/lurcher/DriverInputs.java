// Code generated from core/client by `make generate` (@generated). DO NOT EDIT.
package io.lurcher;

import com.google.gson.JsonElement;
import com.google.gson.JsonNull;
import java.time.Duration;
import java.util.List;

/** Makes the SDK's types from the JSON of the vectors, and calls its methods. */
final class DriverInputs extends JsonInputs {
    DriverInputs(boolean plain) {
        super(plain);
    }

    JsonElement call(Object on, String method, Fields fields, Duration timeout, DriverOutputs out) {
        switch (method) {
            case "connect" -> {
                String urlArgument = string(fields.get("url"));
                ConnectOptions options = fields.has("options") ? toConnectOptions(fields.get("options")) : null;
                fields.finish();
                if (options != null) {
                    var result = Lurcher.connect(urlArgument, options);
                    return out.keep(result);
                }
                var result = Lurcher.connect(urlArgument);
                return out.keep(result);
            }
            case "Client.get_me" -> {
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on).getMe(timeout);
                    return out.fromClientInfo(result);
                }
                var result = ((Client) on).getMe();
                return out.fromClientInfo(result);
            }
            case "Client.get_client" -> {
                long idArgument = u32(fields.get("id"));
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on).getClient(idArgument, timeout);
                    return out.fromClientInfo(result);
                }
                var result = ((Client) on).getClient(idArgument);
                return out.fromClientInfo(result);
            }
            case "Client.list_clients" -> {
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on).listClients(timeout);
                    return out.list(result, item0 -> out.fromClientInfo(item0));
                }
                var result = ((Client) on).listClients();
                return out.list(result, item0 -> out.fromClientInfo(item0));
            }
            case "Client.list_memberships" -> {
                long clientIdArgument = u32(fields.get("client_id"));
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on).listMemberships(clientIdArgument, timeout);
                    return out.list(result, item0 -> out.fromMembershipInfo(item0));
                }
                var result = ((Client) on).listMemberships(clientIdArgument);
                return out.list(result, item0 -> out.fromMembershipInfo(item0));
            }
            case "Client.create_group" -> {
                Identifier streamArgument = toIdentifier(fields.get("stream"));
                Identifier topicArgument = toIdentifier(fields.get("topic"));
                String nameArgument = string(fields.get("name"));
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on).createGroup(streamArgument, topicArgument, nameArgument, timeout);
                    return out.fromGroupInfo(result);
                }
                var result = ((Client) on).createGroup(streamArgument, topicArgument, nameArgument);
                return out.fromGroupInfo(result);
            }
            case "Client.get_group" -> {
                Identifier streamArgument = toIdentifier(fields.get("stream"));
                Identifier topicArgument = toIdentifier(fields.get("topic"));
                Identifier groupArgument = toIdentifier(fields.get("group"));
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on).getGroup(streamArgument, topicArgument, groupArgument, timeout);
                    return out.fromGroupInfo(result);
                }
                var result = ((Client) on).getGroup(streamArgument, topicArgument, groupArgument);
                return out.fromGroupInfo(result);
            }
            case "Client.list_groups" -> {
                Identifier streamArgument = toIdentifier(fields.get("stream"));
                Identifier topicArgument = toIdentifier(fields.get("topic"));
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on).listGroups(streamArgument, topicArgument, timeout);
                    return out.list(result, item0 -> out.fromGroupInfo(item0));
                }
                var result = ((Client) on).listGroups(streamArgument, topicArgument);
                return out.list(result, item0 -> out.fromGroupInfo(item0));
            }
            case "Client.list_members" -> {
                Identifier streamArgument = toIdentifier(fields.get("stream"));
                Identifier topicArgument = toIdentifier(fields.get("topic"));
                Identifier groupArgument = toIdentifier(fields.get("group"));
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on).listMembers(streamArgument, topicArgument, groupArgument, timeout);
                    return out.list(result, item0 -> out.fromMemberInfo(item0));
                }
                var result = ((Client) on).listMembers(streamArgument, topicArgument, groupArgument);
                return out.list(result, item0 -> out.fromMemberInfo(item0));
            }
            case "Client.delete_group" -> {
                Identifier streamArgument = toIdentifier(fields.get("stream"));
                Identifier topicArgument = toIdentifier(fields.get("topic"));
                Identifier groupArgument = toIdentifier(fields.get("group"));
                fields.finish();
                if (timeout != null) {
                    ((Client) on).deleteGroup(streamArgument, topicArgument, groupArgument, timeout);
                    return JsonNull.INSTANCE;
                }
                ((Client) on).deleteGroup(streamArgument, topicArgument, groupArgument);
                return JsonNull.INSTANCE;
            }
            case "Client.get_offset" -> {
                Identifier streamArgument = toIdentifier(fields.get("stream"));
                Identifier topicArgument = toIdentifier(fields.get("topic"));
                long partitionArgument = u32(fields.get("partition"));
                OffsetOptions options = fields.has("options") ? toOffsetOptions(fields.get("options")) : null;
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on)
                            .getOffset(
                                    streamArgument,
                                    topicArgument,
                                    partitionArgument,
                                    options == null ? OffsetOptions.builder().build() : options,
                                    timeout);
                    return out.u64(result);
                }
                if (options != null) {
                    var result = ((Client) on).getOffset(streamArgument, topicArgument, partitionArgument, options);
                    return out.u64(result);
                }
                var result = ((Client) on).getOffset(streamArgument, topicArgument, partitionArgument);
                return out.u64(result);
            }
            case "Client.store_offset" -> {
                Identifier streamArgument = toIdentifier(fields.get("stream"));
                Identifier topicArgument = toIdentifier(fields.get("topic"));
                long partitionArgument = u32(fields.get("partition"));
                long offsetArgument = u64(fields.get("offset"));
                OffsetOptions options = fields.has("options") ? toOffsetOptions(fields.get("options")) : null;
                fields.finish();
                if (timeout != null) {
                    ((Client) on)
                            .storeOffset(
                                    streamArgument,
                                    topicArgument,
                                    partitionArgument,
                                    offsetArgument,
                                    options == null ? OffsetOptions.builder().build() : options,
                                    timeout);
                    return JsonNull.INSTANCE;
                }
                if (options != null) {
                    ((Client) on)
                            .storeOffset(streamArgument, topicArgument, partitionArgument, offsetArgument, options);
                    return JsonNull.INSTANCE;
                }
                ((Client) on).storeOffset(streamArgument, topicArgument, partitionArgument, offsetArgument);
                return JsonNull.INSTANCE;
            }
            case "Client.delete_offset" -> {
                Identifier streamArgument = toIdentifier(fields.get("stream"));
                Identifier topicArgument = toIdentifier(fields.get("topic"));
                long partitionArgument = u32(fields.get("partition"));
                OffsetOptions options = fields.has("options") ? toOffsetOptions(fields.get("options")) : null;
                fields.finish();
                if (timeout != null) {
                    ((Client) on)
                            .deleteOffset(
                                    streamArgument,
                                    topicArgument,
                                    partitionArgument,
                                    options == null ? OffsetOptions.builder().build() : options,
                                    timeout);
                    return JsonNull.INSTANCE;
                }
                if (options != null) {
                    ((Client) on).deleteOffset(streamArgument, topicArgument, partitionArgument, options);
                    return JsonNull.INSTANCE;
                }
                ((Client) on).deleteOffset(streamArgument, topicArgument, partitionArgument);
                return JsonNull.INSTANCE;
            }
            case "Client.lag" -> {
                Identifier streamArgument = toIdentifier(fields.get("stream"));
                Identifier topicArgument = toIdentifier(fields.get("topic"));
                OffsetOptions options = fields.has("options") ? toOffsetOptions(fields.get("options")) : null;
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on)
                            .lag(
                                    streamArgument,
                                    topicArgument,
                                    options == null ? OffsetOptions.builder().build() : options,
                                    timeout);
                    return out.list(result, item0 -> out.fromPartitionLag(item0));
                }
                if (options != null) {
                    var result = ((Client) on).lag(streamArgument, topicArgument, options);
                    return out.list(result, item0 -> out.fromPartitionLag(item0));
                }
                var result = ((Client) on).lag(streamArgument, topicArgument);
                return out.list(result, item0 -> out.fromPartitionLag(item0));
            }
            case "Client.poll" -> {
                Identifier streamArgument = toIdentifier(fields.get("stream"));
                Identifier topicArgument = toIdentifier(fields.get("topic"));
                long partitionArgument = u32(fields.get("partition"));
                PollOptions options = fields.has("options") ? toPollOptions(fields.get("options")) : null;
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on)
                            .poll(
                                    streamArgument,
                                    topicArgument,
                                    partitionArgument,
                                    options == null ? PollOptions.builder().build() : options,
                                    timeout);
                    return out.list(result, item0 -> out.fromReceivedMessage(item0));
                }
                if (options != null) {
                    var result = ((Client) on).poll(streamArgument, topicArgument, partitionArgument, options);
                    return out.list(result, item0 -> out.fromReceivedMessage(item0));
                }
                var result = ((Client) on).poll(streamArgument, topicArgument, partitionArgument);
                return out.list(result, item0 -> out.fromReceivedMessage(item0));
            }
            case "Client.server_info" -> {
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on).serverInfo(timeout);
                    return out.fromServerInfo(result);
                }
                var result = ((Client) on).serverInfo();
                return out.fromServerInfo(result);
            }
            case "Client.cluster" -> {
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on).cluster(timeout);
                    return out.fromClusterInfo(result);
                }
                var result = ((Client) on).cluster();
                return out.fromClusterInfo(result);
            }
            case "Client.describe_options" -> {
                OptionScope scopeArgument = toOptionScope(fields.get("scope"));
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on).describeOptions(scopeArgument, timeout);
                    return out.list(result, item0 -> out.fromOptionInfo(item0));
                }
                var result = ((Client) on).describeOptions(scopeArgument);
                return out.list(result, item0 -> out.fromOptionInfo(item0));
            }
            case "Client.raw_request" -> {
                long codeArgument = u32(fields.get("code"));
                byte[] bodyArgument = bytes(fields.get("body"));
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on).rawRequest(codeArgument, bodyArgument, timeout);
                    return out.bytes(result);
                }
                var result = ((Client) on).rawRequest(codeArgument, bodyArgument);
                return out.bytes(result);
            }
            case "Client.stats" -> {
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on).stats(timeout);
                    return out.fromStats(result);
                }
                var result = ((Client) on).stats();
                return out.fromStats(result);
            }
            case "Client.snapshot" -> {
                SnapshotOptions options = fields.has("options") ? toSnapshotOptions(fields.get("options")) : null;
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on)
                            .snapshot(
                                    options == null ? SnapshotOptions.builder().build() : options, timeout);
                    return out.bytes(result);
                }
                if (options != null) {
                    var result = ((Client) on).snapshot(options);
                    return out.bytes(result);
                }
                var result = ((Client) on).snapshot();
                return out.bytes(result);
            }
            case "Client.create_stream" -> {
                String nameArgument = string(fields.get("name"));
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on).createStream(nameArgument, timeout);
                    return out.fromStreamInfo(result);
                }
                var result = ((Client) on).createStream(nameArgument);
                return out.fromStreamInfo(result);
            }
            case "Client.get_stream" -> {
                Identifier streamArgument = toIdentifier(fields.get("stream"));
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on).getStream(streamArgument, timeout);
                    return out.fromStreamInfo(result);
                }
                var result = ((Client) on).getStream(streamArgument);
                return out.fromStreamInfo(result);
            }
            case "Client.list_streams" -> {
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on).listStreams(timeout);
                    return out.list(result, item0 -> out.fromStreamInfo(item0));
                }
                var result = ((Client) on).listStreams();
                return out.list(result, item0 -> out.fromStreamInfo(item0));
            }
            case "Client.update_stream" -> {
                Identifier streamArgument = toIdentifier(fields.get("stream"));
                String nameArgument = string(fields.get("name"));
                fields.finish();
                if (timeout != null) {
                    ((Client) on).updateStream(streamArgument, nameArgument, timeout);
                    return JsonNull.INSTANCE;
                }
                ((Client) on).updateStream(streamArgument, nameArgument);
                return JsonNull.INSTANCE;
            }
            case "Client.delete_stream" -> {
                Identifier streamArgument = toIdentifier(fields.get("stream"));
                fields.finish();
                if (timeout != null) {
                    ((Client) on).deleteStream(streamArgument, timeout);
                    return JsonNull.INSTANCE;
                }
                ((Client) on).deleteStream(streamArgument);
                return JsonNull.INSTANCE;
            }
            case "Client.purge_stream" -> {
                Identifier streamArgument = toIdentifier(fields.get("stream"));
                fields.finish();
                if (timeout != null) {
                    ((Client) on).purgeStream(streamArgument, timeout);
                    return JsonNull.INSTANCE;
                }
                ((Client) on).purgeStream(streamArgument);
                return JsonNull.INSTANCE;
            }
            case "Client.create_token" -> {
                String nameArgument = string(fields.get("name"));
                TokenOptions options = fields.has("options") ? toTokenOptions(fields.get("options")) : null;
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on)
                            .createToken(
                                    nameArgument,
                                    options == null ? TokenOptions.builder().build() : options,
                                    timeout);
                    return out.string(result);
                }
                if (options != null) {
                    var result = ((Client) on).createToken(nameArgument, options);
                    return out.string(result);
                }
                var result = ((Client) on).createToken(nameArgument);
                return out.string(result);
            }
            case "Client.list_tokens" -> {
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on).listTokens(timeout);
                    return out.list(result, item0 -> out.fromTokenInfo(item0));
                }
                var result = ((Client) on).listTokens();
                return out.list(result, item0 -> out.fromTokenInfo(item0));
            }
            case "Client.delete_token" -> {
                String nameArgument = string(fields.get("name"));
                fields.finish();
                if (timeout != null) {
                    ((Client) on).deleteToken(nameArgument, timeout);
                    return JsonNull.INSTANCE;
                }
                ((Client) on).deleteToken(nameArgument);
                return JsonNull.INSTANCE;
            }
            case "Client.create_topic" -> {
                Identifier streamArgument = toIdentifier(fields.get("stream"));
                String nameArgument = string(fields.get("name"));
                TopicOptions options = fields.has("options") ? toTopicOptions(fields.get("options")) : null;
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on)
                            .createTopic(
                                    streamArgument,
                                    nameArgument,
                                    options == null ? TopicOptions.builder().build() : options,
                                    timeout);
                    return out.fromTopicInfo(result);
                }
                if (options != null) {
                    var result = ((Client) on).createTopic(streamArgument, nameArgument, options);
                    return out.fromTopicInfo(result);
                }
                var result = ((Client) on).createTopic(streamArgument, nameArgument);
                return out.fromTopicInfo(result);
            }
            case "Client.ensure_topic" -> {
                String streamArgument = string(fields.get("stream"));
                String nameArgument = string(fields.get("name"));
                TopicOptions options = fields.has("options") ? toTopicOptions(fields.get("options")) : null;
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on)
                            .ensureTopic(
                                    streamArgument,
                                    nameArgument,
                                    options == null ? TopicOptions.builder().build() : options,
                                    timeout);
                    return out.fromTopicInfo(result);
                }
                if (options != null) {
                    var result = ((Client) on).ensureTopic(streamArgument, nameArgument, options);
                    return out.fromTopicInfo(result);
                }
                var result = ((Client) on).ensureTopic(streamArgument, nameArgument);
                return out.fromTopicInfo(result);
            }
            case "Client.get_topic" -> {
                Identifier streamArgument = toIdentifier(fields.get("stream"));
                Identifier topicArgument = toIdentifier(fields.get("topic"));
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on).getTopic(streamArgument, topicArgument, timeout);
                    return out.fromTopicInfo(result);
                }
                var result = ((Client) on).getTopic(streamArgument, topicArgument);
                return out.fromTopicInfo(result);
            }
            case "Client.list_topics" -> {
                Identifier streamArgument = toIdentifier(fields.get("stream"));
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on).listTopics(streamArgument, timeout);
                    return out.list(result, item0 -> out.fromTopicInfo(item0));
                }
                var result = ((Client) on).listTopics(streamArgument);
                return out.list(result, item0 -> out.fromTopicInfo(item0));
            }
            case "Client.update_topic" -> {
                Identifier streamArgument = toIdentifier(fields.get("stream"));
                Identifier topicArgument = toIdentifier(fields.get("topic"));
                UpdateTopicOptions options = fields.has("options") ? toUpdateTopicOptions(fields.get("options")) : null;
                fields.finish();
                if (timeout != null) {
                    ((Client) on)
                            .updateTopic(
                                    streamArgument,
                                    topicArgument,
                                    options == null
                                            ? UpdateTopicOptions.builder().build()
                                            : options,
                                    timeout);
                    return JsonNull.INSTANCE;
                }
                if (options != null) {
                    ((Client) on).updateTopic(streamArgument, topicArgument, options);
                    return JsonNull.INSTANCE;
                }
                ((Client) on).updateTopic(streamArgument, topicArgument);
                return JsonNull.INSTANCE;
            }
            case "Client.delete_topic" -> {
                Identifier streamArgument = toIdentifier(fields.get("stream"));
                Identifier topicArgument = toIdentifier(fields.get("topic"));
                fields.finish();
                if (timeout != null) {
                    ((Client) on).deleteTopic(streamArgument, topicArgument, timeout);
                    return JsonNull.INSTANCE;
                }
                ((Client) on).deleteTopic(streamArgument, topicArgument);
                return JsonNull.INSTANCE;
            }
            case "Client.purge_topic" -> {
                Identifier streamArgument = toIdentifier(fields.get("stream"));
                Identifier topicArgument = toIdentifier(fields.get("topic"));
                fields.finish();
                if (timeout != null) {
                    ((Client) on).purgeTopic(streamArgument, topicArgument, timeout);
                    return JsonNull.INSTANCE;
                }
                ((Client) on).purgeTopic(streamArgument, topicArgument);
                return JsonNull.INSTANCE;
            }
            case "Client.create_partitions" -> {
                Identifier streamArgument = toIdentifier(fields.get("stream"));
                Identifier topicArgument = toIdentifier(fields.get("topic"));
                long countArgument = u32(fields.get("count"));
                fields.finish();
                if (timeout != null) {
                    ((Client) on).createPartitions(streamArgument, topicArgument, countArgument, timeout);
                    return JsonNull.INSTANCE;
                }
                ((Client) on).createPartitions(streamArgument, topicArgument, countArgument);
                return JsonNull.INSTANCE;
            }
            case "Client.list_partitions" -> {
                Identifier streamArgument = toIdentifier(fields.get("stream"));
                Identifier topicArgument = toIdentifier(fields.get("topic"));
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on).listPartitions(streamArgument, topicArgument, timeout);
                    return out.list(result, item0 -> out.fromPartitionInfo(item0));
                }
                var result = ((Client) on).listPartitions(streamArgument, topicArgument);
                return out.list(result, item0 -> out.fromPartitionInfo(item0));
            }
            case "Client.delete_partitions" -> {
                Identifier streamArgument = toIdentifier(fields.get("stream"));
                Identifier topicArgument = toIdentifier(fields.get("topic"));
                long countArgument = u32(fields.get("count"));
                fields.finish();
                if (timeout != null) {
                    ((Client) on).deletePartitions(streamArgument, topicArgument, countArgument, timeout);
                    return JsonNull.INSTANCE;
                }
                ((Client) on).deletePartitions(streamArgument, topicArgument, countArgument);
                return JsonNull.INSTANCE;
            }
            case "Client.delete_segments" -> {
                Identifier streamArgument = toIdentifier(fields.get("stream"));
                Identifier topicArgument = toIdentifier(fields.get("topic"));
                long partitionArgument = u32(fields.get("partition"));
                long countArgument = u32(fields.get("count"));
                fields.finish();
                if (timeout != null) {
                    ((Client) on)
                            .deleteSegments(streamArgument, topicArgument, partitionArgument, countArgument, timeout);
                    return JsonNull.INSTANCE;
                }
                ((Client) on).deleteSegments(streamArgument, topicArgument, partitionArgument, countArgument);
                return JsonNull.INSTANCE;
            }
            case "Client.create_user" -> {
                String usernameArgument = string(fields.get("username"));
                String passwordArgument = string(fields.get("password"));
                UserOptions options = fields.has("options") ? toUserOptions(fields.get("options")) : null;
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on)
                            .createUser(
                                    usernameArgument,
                                    passwordArgument,
                                    options == null ? UserOptions.builder().build() : options,
                                    timeout);
                    return out.fromUserInfo(result);
                }
                if (options != null) {
                    var result = ((Client) on).createUser(usernameArgument, passwordArgument, options);
                    return out.fromUserInfo(result);
                }
                var result = ((Client) on).createUser(usernameArgument, passwordArgument);
                return out.fromUserInfo(result);
            }
            case "Client.get_user" -> {
                Identifier userArgument = toIdentifier(fields.get("user"));
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on).getUser(userArgument, timeout);
                    return out.fromUserInfo(result);
                }
                var result = ((Client) on).getUser(userArgument);
                return out.fromUserInfo(result);
            }
            case "Client.list_users" -> {
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on).listUsers(timeout);
                    return out.list(result, item0 -> out.fromUserInfo(item0));
                }
                var result = ((Client) on).listUsers();
                return out.list(result, item0 -> out.fromUserInfo(item0));
            }
            case "Client.update_user" -> {
                Identifier userArgument = toIdentifier(fields.get("user"));
                UpdateUserOptions options = fields.has("options") ? toUpdateUserOptions(fields.get("options")) : null;
                fields.finish();
                if (timeout != null) {
                    ((Client) on)
                            .updateUser(
                                    userArgument,
                                    options == null
                                            ? UpdateUserOptions.builder().build()
                                            : options,
                                    timeout);
                    return JsonNull.INSTANCE;
                }
                if (options != null) {
                    ((Client) on).updateUser(userArgument, options);
                    return JsonNull.INSTANCE;
                }
                ((Client) on).updateUser(userArgument);
                return JsonNull.INSTANCE;
            }
            case "Client.delete_user" -> {
                Identifier userArgument = toIdentifier(fields.get("user"));
                fields.finish();
                if (timeout != null) {
                    ((Client) on).deleteUser(userArgument, timeout);
                    return JsonNull.INSTANCE;
                }
                ((Client) on).deleteUser(userArgument);
                return JsonNull.INSTANCE;
            }
            case "Client.change_password" -> {
                Identifier userArgument = toIdentifier(fields.get("user"));
                String currentPasswordArgument = string(fields.get("current_password"));
                String newPasswordArgument = string(fields.get("new_password"));
                fields.finish();
                if (timeout != null) {
                    ((Client) on).changePassword(userArgument, currentPasswordArgument, newPasswordArgument, timeout);
                    return JsonNull.INSTANCE;
                }
                ((Client) on).changePassword(userArgument, currentPasswordArgument, newPasswordArgument);
                return JsonNull.INSTANCE;
            }
            case "Client.get_permissions" -> {
                Identifier userArgument = toIdentifier(fields.get("user"));
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on).getPermissions(userArgument, timeout);
                    return out.fromPermissions(result);
                }
                var result = ((Client) on).getPermissions(userArgument);
                return out.fromPermissions(result);
            }
            case "Client.update_permissions" -> {
                Identifier userArgument = toIdentifier(fields.get("user"));
                Permissions permissionsArgument = toPermissions(fields.get("permissions"));
                fields.finish();
                if (timeout != null) {
                    ((Client) on).updatePermissions(userArgument, permissionsArgument, timeout);
                    return JsonNull.INSTANCE;
                }
                ((Client) on).updatePermissions(userArgument, permissionsArgument);
                return JsonNull.INSTANCE;
            }
            case "Client.ping" -> {
                fields.finish();
                if (timeout != null) {
                    ((Client) on).ping(timeout);
                    return JsonNull.INSTANCE;
                }
                ((Client) on).ping();
                return JsonNull.INSTANCE;
            }
            case "Client.login" -> {
                String usernameArgument = string(fields.get("username"));
                String passwordArgument = string(fields.get("password"));
                fields.finish();
                if (timeout != null) {
                    ((Client) on).login(usernameArgument, passwordArgument, timeout);
                    return JsonNull.INSTANCE;
                }
                ((Client) on).login(usernameArgument, passwordArgument);
                return JsonNull.INSTANCE;
            }
            case "Client.login_with_token" -> {
                String tokenArgument = string(fields.get("token"));
                fields.finish();
                if (timeout != null) {
                    ((Client) on).loginWithToken(tokenArgument, timeout);
                    return JsonNull.INSTANCE;
                }
                ((Client) on).loginWithToken(tokenArgument);
                return JsonNull.INSTANCE;
            }
            case "Client.logout" -> {
                fields.finish();
                if (timeout != null) {
                    ((Client) on).logout(timeout);
                    return JsonNull.INSTANCE;
                }
                ((Client) on).logout();
                return JsonNull.INSTANCE;
            }
            case "Client.close" -> {
                fields.finish();
                if (timeout != null) {
                    ((Client) on).close(timeout);
                    return JsonNull.INSTANCE;
                }
                ((Client) on).close();
                return JsonNull.INSTANCE;
            }
            case "Client.consumer" -> {
                Identifier streamArgument = toIdentifier(fields.get("stream"));
                Identifier topicArgument = toIdentifier(fields.get("topic"));
                ConsumerOptions options = fields.has("options") ? toConsumerOptions(fields.get("options")) : null;
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on)
                            .consumer(
                                    streamArgument,
                                    topicArgument,
                                    options == null ? ConsumerOptions.builder().build() : options,
                                    timeout);
                    return out.keep(result);
                }
                if (options != null) {
                    var result = ((Client) on).consumer(streamArgument, topicArgument, options);
                    return out.keep(result);
                }
                var result = ((Client) on).consumer(streamArgument, topicArgument);
                return out.keep(result);
            }
            case "Client.next_event" -> {
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on).nextEvent(timeout);
                    return out.optional(result, item0 -> out.fromClientEvent(item0));
                }
                var result = ((Client) on).nextEvent();
                return out.optional(result, item0 -> out.fromClientEvent(item0));
            }
            case "Client.metrics" -> {
                fields.finish();
                var result = ((Client) on).metrics();
                return out.fromMetrics(result);
            }
            case "Client.prometheus_metrics" -> {
                fields.finish();
                var result = ((Client) on).prometheusMetrics();
                return out.string(result);
            }
            case "Client.processor" -> {
                Identifier streamArgument = toIdentifier(fields.get("stream"));
                Identifier topicArgument = toIdentifier(fields.get("topic"));
                ProcessorOptions options = fields.has("options") ? toProcessorOptions(fields.get("options")) : null;
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on)
                            .processor(
                                    streamArgument,
                                    topicArgument,
                                    DriverHandler::obey,
                                    options == null ? ProcessorOptions.builder().build() : options,
                                    timeout);
                    return out.keep(result);
                }
                var result = ((Client) on)
                        .processor(
                                streamArgument,
                                topicArgument,
                                DriverHandler::obey,
                                options == null ? ProcessorOptions.builder().build() : options);
                return out.keep(result);
            }
            case "Client.reset_processor" -> {
                Identifier streamArgument = toIdentifier(fields.get("stream"));
                Identifier topicArgument = toIdentifier(fields.get("topic"));
                String groupArgument = string(fields.get("group"));
                fields.finish();
                if (timeout != null) {
                    ((Client) on).resetProcessor(streamArgument, topicArgument, groupArgument, timeout);
                    return JsonNull.INSTANCE;
                }
                ((Client) on).resetProcessor(streamArgument, topicArgument, groupArgument);
                return JsonNull.INSTANCE;
            }
            case "Client.producer" -> {
                Identifier streamArgument = toIdentifier(fields.get("stream"));
                Identifier topicArgument = toIdentifier(fields.get("topic"));
                ProducerOptions options = fields.has("options") ? toProducerOptions(fields.get("options")) : null;
                fields.finish();
                if (timeout != null) {
                    var result = ((Client) on)
                            .producer(
                                    streamArgument,
                                    topicArgument,
                                    options == null ? ProducerOptions.builder().build() : options,
                                    timeout);
                    return out.keep(result);
                }
                if (options != null) {
                    var result = ((Client) on).producer(streamArgument, topicArgument, options);
                    return out.keep(result);
                }
                var result = ((Client) on).producer(streamArgument, topicArgument);
                return out.keep(result);
            }
            case "Consumer.commit" -> {
                fields.finish();
                if (timeout != null) {
                    ((Consumer) on).commit(timeout);
                    return JsonNull.INSTANCE;
                }
                ((Consumer) on).commit();
                return JsonNull.INSTANCE;
            }
            case "Consumer.commit_through" -> {
                long partitionArgument = u32(fields.get("partition"));
                long offsetArgument = u64(fields.get("offset"));
                fields.finish();
                if (timeout != null) {
                    ((Consumer) on).commitThrough(partitionArgument, offsetArgument, timeout);
                    return JsonNull.INSTANCE;
                }
                ((Consumer) on).commitThrough(partitionArgument, offsetArgument);
                return JsonNull.INSTANCE;
            }
            case "Consumer.seek" -> {
                Position positionArgument = toPosition(fields.get("position"));
                PartitionOptions options = fields.has("options") ? toPartitionOptions(fields.get("options")) : null;
                fields.finish();
                if (timeout != null) {
                    ((Consumer) on)
                            .seek(
                                    positionArgument,
                                    options == null ? PartitionOptions.builder().build() : options,
                                    timeout);
                    return JsonNull.INSTANCE;
                }
                if (options != null) {
                    ((Consumer) on).seek(positionArgument, options);
                    return JsonNull.INSTANCE;
                }
                ((Consumer) on).seek(positionArgument);
                return JsonNull.INSTANCE;
            }
            case "Consumer.pause" -> {
                PartitionOptions options = fields.has("options") ? toPartitionOptions(fields.get("options")) : null;
                fields.finish();
                if (options != null) {
                    ((Consumer) on).pause(options);
                    return JsonNull.INSTANCE;
                }
                ((Consumer) on).pause();
                return JsonNull.INSTANCE;
            }
            case "Consumer.resume" -> {
                PartitionOptions options = fields.has("options") ? toPartitionOptions(fields.get("options")) : null;
                fields.finish();
                if (options != null) {
                    ((Consumer) on).resume(options);
                    return JsonNull.INSTANCE;
                }
                ((Consumer) on).resume();
                return JsonNull.INSTANCE;
            }
            case "Consumer.assignment" -> {
                fields.finish();
                var result = ((Consumer) on).assignment();
                return out.list(result, item0 -> out.u32(item0));
            }
            case "Consumer.close" -> {
                fields.finish();
                if (timeout != null) {
                    ((Consumer) on).close(timeout);
                    return JsonNull.INSTANCE;
                }
                ((Consumer) on).close();
                return JsonNull.INSTANCE;
            }
            case "Processor.stop" -> {
                fields.finish();
                ((Processor) on).stop();
                return JsonNull.INSTANCE;
            }
            case "Processor.wait_until_stopped" -> {
                fields.finish();
                if (timeout != null) {
                    var result = ((Processor) on).waitUntilStopped(timeout);
                    return out.fromCloseReport(result);
                }
                var result = ((Processor) on).waitUntilStopped();
                return out.fromCloseReport(result);
            }
            case "Processor.shutdown" -> {
                ShutdownOptions options = fields.has("options") ? toShutdownOptions(fields.get("options")) : null;
                fields.finish();
                if (timeout != null) {
                    var result = ((Processor) on)
                            .shutdown(
                                    options == null ? ShutdownOptions.builder().build() : options, timeout);
                    return out.fromCloseReport(result);
                }
                if (options != null) {
                    var result = ((Processor) on).shutdown(options);
                    return out.fromCloseReport(result);
                }
                var result = ((Processor) on).shutdown();
                return out.fromCloseReport(result);
            }
            case "Processor.pause" -> {
                PartitionOptions options = fields.has("options") ? toPartitionOptions(fields.get("options")) : null;
                fields.finish();
                if (options != null) {
                    ((Processor) on).pause(options);
                    return JsonNull.INSTANCE;
                }
                ((Processor) on).pause();
                return JsonNull.INSTANCE;
            }
            case "Processor.resume" -> {
                PartitionOptions options = fields.has("options") ? toPartitionOptions(fields.get("options")) : null;
                fields.finish();
                if (options != null) {
                    ((Processor) on).resume(options);
                    return JsonNull.INSTANCE;
                }
                ((Processor) on).resume();
                return JsonNull.INSTANCE;
            }
            case "Processor.status" -> {
                fields.finish();
                var result = ((Processor) on).status();
                return out.fromProcessorStatus(result);
            }
            case "Processor.next_event" -> {
                fields.finish();
                if (timeout != null) {
                    var result = ((Processor) on).nextEvent(timeout);
                    return out.optional(result, item0 -> out.fromProcessorEvent(item0));
                }
                var result = ((Processor) on).nextEvent();
                return out.optional(result, item0 -> out.fromProcessorEvent(item0));
            }
            case "Processor.close" -> {
                fields.finish();
                if (timeout != null) {
                    ((Processor) on).close(timeout);
                    return JsonNull.INSTANCE;
                }
                ((Processor) on).close();
                return JsonNull.INSTANCE;
            }
            case "Producer.send" -> {
                Message messageArgument = toMessage(fields.get("message"));
                fields.finish();
                if (timeout != null) {
                    var result = ((Producer) on).send(messageArgument, timeout);
                    return out.fromReceipt(result);
                }
                var result = ((Producer) on).send(messageArgument);
                return out.fromReceipt(result);
            }
            case "Producer.enqueue" -> {
                Message messageArgument = toMessage(fields.get("message"));
                fields.finish();
                if (timeout != null) {
                    ((Producer) on).enqueue(messageArgument, timeout);
                    return JsonNull.INSTANCE;
                }
                ((Producer) on).enqueue(messageArgument);
                return JsonNull.INSTANCE;
            }
            case "Producer.send_batch" -> {
                List<Message> messagesArgument = list(fields.get("messages"), item0 -> toMessage(item0));
                fields.finish();
                if (timeout != null) {
                    var result = ((Producer) on).sendBatch(messagesArgument, timeout);
                    return out.fromBatchReceipt(result);
                }
                var result = ((Producer) on).sendBatch(messagesArgument);
                return out.fromBatchReceipt(result);
            }
            case "Producer.flush" -> {
                fields.finish();
                if (timeout != null) {
                    ((Producer) on).flush(timeout);
                    return JsonNull.INSTANCE;
                }
                ((Producer) on).flush();
                return JsonNull.INSTANCE;
            }
            case "Producer.close" -> {
                fields.finish();
                if (timeout != null) {
                    ((Producer) on).close(timeout);
                    return JsonNull.INSTANCE;
                }
                ((Producer) on).close();
                return JsonNull.INSTANCE;
            }
            case "Producer.spool_status" -> {
                fields.finish();
                if (timeout != null) {
                    var result = ((Producer) on).spoolStatus(timeout);
                    return out.fromSpoolStatus(result);
                }
                var result = ((Producer) on).spoolStatus();
                return out.fromSpoolStatus(result);
            }
            case "Producer.read_rejected" -> {
                long startArgument = u64(fields.get("start"));
                fields.finish();
                if (timeout != null) {
                    var result = ((Producer) on).readRejected(startArgument, timeout);
                    return out.list(result, item0 -> out.fromRejectedMessage(item0));
                }
                var result = ((Producer) on).readRejected(startArgument);
                return out.list(result, item0 -> out.fromRejectedMessage(item0));
            }
            case "Producer.clear_rejected" -> {
                long throughArgument = u64(fields.get("through"));
                fields.finish();
                if (timeout != null) {
                    ((Producer) on).clearRejected(throughArgument, timeout);
                    return JsonNull.INSTANCE;
                }
                ((Producer) on).clearRejected(throughArgument);
                return JsonNull.INSTANCE;
            }
            case "Producer.close_spool" -> {
                fields.finish();
                if (timeout != null) {
                    var result = ((Producer) on).closeSpool(timeout);
                    return out.fromSpoolStatus(result);
                }
                var result = ((Producer) on).closeSpool();
                return out.fromSpoolStatus(result);
            }
            default -> throw new IllegalArgumentException("no method " + method);
        }
    }

    void encode(String type, JsonElement json, Encoder encoder) {
        switch (type) {
            case "OffsetOptions" -> toOffsetOptions(json).write(encoder);
            case "Permissions" -> toPermissions(json).write(encoder);
            case "StreamPermissions" -> toStreamPermissions(json).write(encoder);
            case "TopicPermissions" -> toTopicPermissions(json).write(encoder);
            case "PollOptions" -> toPollOptions(json).write(encoder);
            case "SnapshotOptions" -> toSnapshotOptions(json).write(encoder);
            case "TokenOptions" -> toTokenOptions(json).write(encoder);
            case "TopicOptions" -> toTopicOptions(json).write(encoder);
            case "UpdateTopicOptions" -> toUpdateTopicOptions(json).write(encoder);
            case "UserOptions" -> toUserOptions(json).write(encoder);
            case "UpdateUserOptions" -> toUpdateUserOptions(json).write(encoder);
            case "ConnectOptions" -> toConnectOptions(json).write(encoder);
            case "ConsumerOptions" -> toConsumerOptions(json).write(encoder);
            case "PartitionOptions" -> toPartitionOptions(json).write(encoder);
            case "Header" -> toHeader(json).write(encoder);
            case "Message" -> toMessage(json).write(encoder);
            case "ProcessorOptions" -> toProcessorOptions(json).write(encoder);
            case "ShutdownOptions" -> toShutdownOptions(json).write(encoder);
            case "ProducerOptions" -> toProducerOptions(json).write(encoder);
            case "OptionScope" -> toOptionScope(json).write(encoder);
            case "SnapshotPart" -> toSnapshotPart(json).write(encoder);
            case "SnapshotCompression" -> toSnapshotCompression(json).write(encoder);
            case "Compression" -> toCompression(json).write(encoder);
            case "ResizePolicy" -> toResizePolicy(json).write(encoder);
            case "UserStatus" -> toUserStatus(json).write(encoder);
            case "Commit" -> toCommit(json).write(encoder);
            case "Durability" -> toDurability(json).write(encoder);
            case "Identifier" -> toIdentifier(json).write(encoder);
            case "HeaderValue" -> toHeaderValue(json).write(encoder);
            case "Position" -> toPosition(json).write(encoder);
            case "ProcessingOrder" -> toProcessingOrder(json).write(encoder);
            case "OnExhausted" -> toOnExhausted(json).write(encoder);
            case "ProgressMode" -> toProgressMode(json).write(encoder);
            case "OnUnknown" -> toOnUnknown(json).write(encoder);
            default -> throw new IllegalArgumentException("no type " + type);
        }
    }

    OffsetOptions toOffsetOptions(JsonElement json) {
        Fields fields = new Fields("OffsetOptions", json);
        OffsetOptions.Builder builder = OffsetOptions.builder();
        if (fields.has("group")) {
            builder.group(string(fields.get("group")));
        }
        if (fields.has("name")) {
            builder.name(string(fields.get("name")));
        }
        if (fields.has("external_group")) {
            builder.externalGroup(string(fields.get("external_group")));
        }
        return fields.finish(builder.build());
    }

    Permissions toPermissions(JsonElement json) {
        Fields fields = new Fields("Permissions", json);
        Permissions.Builder builder = Permissions.builder();
        if (fields.has("manage_servers")) {
            builder.manageServers(bool(fields.get("manage_servers")));
        }
        if (fields.has("read_servers")) {
            builder.readServers(bool(fields.get("read_servers")));
        }
        if (fields.has("manage_users")) {
            builder.manageUsers(bool(fields.get("manage_users")));
        }
        if (fields.has("read_users")) {
            builder.readUsers(bool(fields.get("read_users")));
        }
        if (fields.has("manage_streams")) {
            builder.manageStreams(bool(fields.get("manage_streams")));
        }
        if (fields.has("read_streams")) {
            builder.readStreams(bool(fields.get("read_streams")));
        }
        if (fields.has("manage_topics")) {
            builder.manageTopics(bool(fields.get("manage_topics")));
        }
        if (fields.has("read_topics")) {
            builder.readTopics(bool(fields.get("read_topics")));
        }
        if (fields.has("poll_messages")) {
            builder.pollMessages(bool(fields.get("poll_messages")));
        }
        if (fields.has("send_messages")) {
            builder.sendMessages(bool(fields.get("send_messages")));
        }
        if (fields.has("streams")) {
            builder.streams(list(fields.get("streams"), item0 -> toStreamPermissions(item0)));
        }
        return fields.finish(builder.build());
    }

    StreamPermissions toStreamPermissions(JsonElement json) {
        Fields fields = new Fields("StreamPermissions", json);
        StreamPermissions.Builder builder = StreamPermissions.builder(u32(fields.get("stream_id")));
        if (fields.has("manage_stream")) {
            builder.manageStream(bool(fields.get("manage_stream")));
        }
        if (fields.has("read_stream")) {
            builder.readStream(bool(fields.get("read_stream")));
        }
        if (fields.has("manage_topics")) {
            builder.manageTopics(bool(fields.get("manage_topics")));
        }
        if (fields.has("read_topics")) {
            builder.readTopics(bool(fields.get("read_topics")));
        }
        if (fields.has("poll_messages")) {
            builder.pollMessages(bool(fields.get("poll_messages")));
        }
        if (fields.has("send_messages")) {
            builder.sendMessages(bool(fields.get("send_messages")));
        }
        if (fields.has("topics")) {
            builder.topics(list(fields.get("topics"), item0 -> toTopicPermissions(item0)));
        }
        return fields.finish(builder.build());
    }

    TopicPermissions toTopicPermissions(JsonElement json) {
        Fields fields = new Fields("TopicPermissions", json);
        TopicPermissions.Builder builder = TopicPermissions.builder(u32(fields.get("topic_id")));
        if (fields.has("manage_topic")) {
            builder.manageTopic(bool(fields.get("manage_topic")));
        }
        if (fields.has("read_topic")) {
            builder.readTopic(bool(fields.get("read_topic")));
        }
        if (fields.has("poll_messages")) {
            builder.pollMessages(bool(fields.get("poll_messages")));
        }
        if (fields.has("send_messages")) {
            builder.sendMessages(bool(fields.get("send_messages")));
        }
        return fields.finish(builder.build());
    }

    PollOptions toPollOptions(JsonElement json) {
        Fields fields = new Fields("PollOptions", json);
        PollOptions.Builder builder = PollOptions.builder();
        if (fields.has("start")) {
            builder.start(toPosition(fields.get("start")));
        }
        if (fields.has("count")) {
            builder.count(u32(fields.get("count")));
        }
        return fields.finish(builder.build());
    }

    SnapshotOptions toSnapshotOptions(JsonElement json) {
        Fields fields = new Fields("SnapshotOptions", json);
        SnapshotOptions.Builder builder = SnapshotOptions.builder();
        if (fields.has("parts")) {
            builder.parts(list(fields.get("parts"), item0 -> toSnapshotPart(item0)));
        }
        if (fields.has("compression")) {
            builder.compression(toSnapshotCompression(fields.get("compression")));
        }
        return fields.finish(builder.build());
    }

    TokenOptions toTokenOptions(JsonElement json) {
        Fields fields = new Fields("TokenOptions", json);
        TokenOptions.Builder builder = TokenOptions.builder();
        if (fields.has("expiry")) {
            builder.expiry(duration(fields.get("expiry")));
        }
        return fields.finish(builder.build());
    }

    TopicOptions toTopicOptions(JsonElement json) {
        Fields fields = new Fields("TopicOptions", json);
        TopicOptions.Builder builder = TopicOptions.builder();
        if (fields.has("partitions")) {
            builder.partitions(u32(fields.get("partitions")));
        }
        if (fields.has("durability")) {
            builder.durability(toDurability(fields.get("durability")));
        }
        if (fields.has("consumer_offset_durability")) {
            builder.consumerOffsetDurability(toDurability(fields.get("consumer_offset_durability")));
        }
        if (fields.has("segment_size")) {
            builder.segmentSize(u64(fields.get("segment_size")));
        }
        if (fields.has("messages_required_to_save")) {
            builder.messagesRequiredToSave(u32(fields.get("messages_required_to_save")));
        }
        if (fields.has("size_of_messages_required_to_save")) {
            builder.sizeOfMessagesRequiredToSave(u64(fields.get("size_of_messages_required_to_save")));
        }
        if (fields.has("preallocate_segments")) {
            builder.preallocateSegments(bool(fields.get("preallocate_segments")));
        }
        if (fields.has("message_expiry")) {
            builder.messageExpiry(duration(fields.get("message_expiry")));
        }
        if (fields.has("max_topic_size")) {
            builder.maxTopicSize(u64(fields.get("max_topic_size")));
        }
        if (fields.has("compression_algorithm")) {
            builder.compressionAlgorithm(toCompression(fields.get("compression_algorithm")));
        }
        if (fields.has("replication_factor")) {
            builder.replicationFactor(u32(fields.get("replication_factor")));
        }
        if (fields.has("partition_resize_policy")) {
            builder.partitionResizePolicy(toResizePolicy(fields.get("partition_resize_policy")));
        }
        if (fields.has("other")) {
            builder.other(map(fields.get("other"), item0 -> string(item0), item0 -> string(item0)));
        }
        return fields.finish(builder.build());
    }

    UpdateTopicOptions toUpdateTopicOptions(JsonElement json) {
        Fields fields = new Fields("UpdateTopicOptions", json);
        UpdateTopicOptions.Builder builder = UpdateTopicOptions.builder();
        if (fields.has("name")) {
            builder.name(string(fields.get("name")));
        }
        if (fields.has("message_expiry")) {
            builder.messageExpiry(duration(fields.get("message_expiry")));
        }
        if (fields.has("max_topic_size")) {
            builder.maxTopicSize(u64(fields.get("max_topic_size")));
        }
        if (fields.has("compression_algorithm")) {
            builder.compressionAlgorithm(toCompression(fields.get("compression_algorithm")));
        }
        if (fields.has("other")) {
            builder.other(map(fields.get("other"), item0 -> string(item0), item0 -> string(item0)));
        }
        return fields.finish(builder.build());
    }

    UserOptions toUserOptions(JsonElement json) {
        Fields fields = new Fields("UserOptions", json);
        UserOptions.Builder builder = UserOptions.builder();
        if (fields.has("status")) {
            builder.status(toUserStatus(fields.get("status")));
        }
        if (fields.has("permissions")) {
            builder.permissions(toPermissions(fields.get("permissions")));
        }
        return fields.finish(builder.build());
    }

    UpdateUserOptions toUpdateUserOptions(JsonElement json) {
        Fields fields = new Fields("UpdateUserOptions", json);
        UpdateUserOptions.Builder builder = UpdateUserOptions.builder();
        if (fields.has("username")) {
            builder.username(string(fields.get("username")));
        }
        if (fields.has("status")) {
            builder.status(toUserStatus(fields.get("status")));
        }
        return fields.finish(builder.build());
    }

    ConnectOptions toConnectOptions(JsonElement json) {
        Fields fields = new Fields("ConnectOptions", json);
        ConnectOptions.Builder builder = ConnectOptions.builder();
        if (fields.has("timeout")) {
            builder.timeout(duration(fields.get("timeout")));
        }
        if (fields.has("wait")) {
            builder.waitForLogin(bool(fields.get("wait")));
        }
        if (fields.has("username")) {
            builder.username(string(fields.get("username")));
        }
        if (fields.has("password")) {
            builder.password(string(fields.get("password")));
        }
        if (fields.has("token")) {
            builder.token(string(fields.get("token")));
        }
        if (fields.has("tls_ca_pem")) {
            builder.tlsCaPem(string(fields.get("tls_ca_pem")));
        }
        if (fields.has("tls_ca_file")) {
            builder.tlsCaFile(string(fields.get("tls_ca_file")));
        }
        if (fields.has("tls_domain")) {
            builder.tlsDomain(string(fields.get("tls_domain")));
        }
        if (fields.has("encryption_key")) {
            builder.encryptionKey(bytes(fields.get("encryption_key")));
        }
        return fields.finish(builder.build());
    }

    ConsumerOptions toConsumerOptions(JsonElement json) {
        Fields fields = new Fields("ConsumerOptions", json);
        ConsumerOptions.Builder builder = ConsumerOptions.builder();
        if (fields.has("group")) {
            builder.group(string(fields.get("group")));
        }
        if (fields.has("name")) {
            builder.name(string(fields.get("name")));
        }
        if (fields.has("partitions")) {
            builder.partitions(list(fields.get("partitions"), item0 -> u32(item0)));
        }
        if (fields.has("start")) {
            builder.start(toPosition(fields.get("start")));
        }
        if (fields.has("commit")) {
            builder.commit(toCommit(fields.get("commit")));
        }
        if (fields.has("stop_at_end")) {
            builder.stopAtEnd(bool(fields.get("stop_at_end")));
        }
        if (fields.has("batch_size")) {
            builder.batchSize(u32(fields.get("batch_size")));
        }
        if (fields.has("prefetch_bytes")) {
            builder.prefetchBytes(u64(fields.get("prefetch_bytes")));
        }
        if (fields.has("poll_interval")) {
            builder.pollInterval(duration(fields.get("poll_interval")));
        }
        return fields.finish(builder.build());
    }

    PartitionOptions toPartitionOptions(JsonElement json) {
        Fields fields = new Fields("PartitionOptions", json);
        PartitionOptions.Builder builder = PartitionOptions.builder();
        if (fields.has("partitions")) {
            builder.partitions(list(fields.get("partitions"), item0 -> u32(item0)));
        }
        return fields.finish(builder.build());
    }

    @Override
    Header toHeader(JsonElement json) {
        Fields fields = new Fields("Header", json);
        return fields.finish(Header.of(toHeaderValue(fields.get("name")), toHeaderValue(fields.get("value"))));
    }

    @Override
    Message toMessage(JsonElement json) {
        Fields fields = new Fields("Message", json);
        Message.Builder builder = messageBuilder(fields);
        if (fields.has("id")) {
            builder.id(messageId(fields.get("id")));
        }
        if (fields.has("partition")) {
            builder.partition(u32(fields.get("partition")));
        }
        return fields.finish(builder.build());
    }

    ProcessorOptions toProcessorOptions(JsonElement json) {
        Fields fields = new Fields("ProcessorOptions", json);
        ProcessorOptions.Builder builder = ProcessorOptions.builder();
        if (fields.has("group")) {
            builder.group(string(fields.get("group")));
        }
        if (fields.has("order")) {
            builder.order(toProcessingOrder(fields.get("order")));
        }
        if (fields.has("concurrency")) {
            builder.concurrency(u32(fields.get("concurrency")));
        }
        if (fields.has("batch_size")) {
            builder.batchSize(u32(fields.get("batch_size")));
        }
        if (fields.has("key_header")) {
            builder.keyHeader(string(fields.get("key_header")));
        }
        if (fields.has("start")) {
            builder.start(toPosition(fields.get("start")));
        }
        if (fields.has("stop_at_end")) {
            builder.stopAtEnd(bool(fields.get("stop_at_end")));
        }
        if (fields.has("max_attempts")) {
            builder.maxAttempts(u32(fields.get("max_attempts")));
        }
        if (fields.has("retry_delay")) {
            builder.retryDelay(duration(fields.get("retry_delay")));
        }
        if (fields.has("max_retry_delay")) {
            builder.maxRetryDelay(duration(fields.get("max_retry_delay")));
        }
        if (fields.has("on_exhausted")) {
            builder.onExhausted(toOnExhausted(fields.get("on_exhausted")));
        }
        if (fields.has("dead_letter_topic")) {
            builder.deadLetterTopic(string(fields.get("dead_letter_topic")));
        }
        if (fields.has("dead_letter_stream")) {
            builder.deadLetterStream(string(fields.get("dead_letter_stream")));
        }
        if (fields.has("state")) {
            builder.state(bool(fields.get("state")));
        }
        if (fields.has("progress")) {
            builder.progress(toProgressMode(fields.get("progress")));
        }
        if (fields.has("accept_unpersisted")) {
            builder.acceptUnpersisted(bool(fields.get("accept_unpersisted")));
        }
        if (fields.has("save_interval")) {
            builder.saveInterval(duration(fields.get("save_interval")));
        }
        if (fields.has("window")) {
            builder.window(u32(fields.get("window")));
        }
        if (fields.has("buffer_bytes")) {
            builder.bufferBytes(u64(fields.get("buffer_bytes")));
        }
        if (fields.has("cache_bytes")) {
            builder.cacheBytes(u64(fields.get("cache_bytes")));
        }
        if (fields.has("unload_after")) {
            builder.unloadAfter(duration(fields.get("unload_after")));
        }
        if (fields.has("stall_after")) {
            builder.stallAfter(duration(fields.get("stall_after")));
        }
        if (fields.has("drain_timeout")) {
            builder.drainTimeout(duration(fields.get("drain_timeout")));
        }
        if (fields.has("stop_timeout")) {
            builder.stopTimeout(duration(fields.get("stop_timeout")));
        }
        if (fields.has("poll_interval")) {
            builder.pollInterval(duration(fields.get("poll_interval")));
        }
        return fields.finish(builder.build());
    }

    ShutdownOptions toShutdownOptions(JsonElement json) {
        Fields fields = new Fields("ShutdownOptions", json);
        ShutdownOptions.Builder builder = ShutdownOptions.builder();
        if (fields.has("drain")) {
            builder.drain(bool(fields.get("drain")));
        }
        return fields.finish(builder.build());
    }

    ProducerOptions toProducerOptions(JsonElement json) {
        Fields fields = new Fields("ProducerOptions", json);
        ProducerOptions.Builder builder = ProducerOptions.builder();
        if (fields.has("require_durability")) {
            builder.requireDurability(toDurability(fields.get("require_durability")));
        }
        if (fields.has("delivery_timeout")) {
            builder.deliveryTimeout(duration(fields.get("delivery_timeout")));
        }
        if (fields.has("on_unknown")) {
            builder.onUnknown(toOnUnknown(fields.get("on_unknown")));
        }
        if (fields.has("buffer_bytes")) {
            builder.bufferBytes(u64(fields.get("buffer_bytes")));
        }
        if (fields.has("batch_bytes")) {
            builder.batchBytes(u64(fields.get("batch_bytes")));
        }
        if (fields.has("spool_directory")) {
            builder.spoolDirectory(string(fields.get("spool_directory")));
        }
        if (fields.has("spool_bytes")) {
            builder.spoolBytes(u64(fields.get("spool_bytes")));
        }
        if (fields.has("spool_durability")) {
            builder.spoolDurability(toDurability(fields.get("spool_durability")));
        }
        return fields.finish(builder.build());
    }

    OptionScope toOptionScope(JsonElement json) {
        return switch (string(json)) {
            case "topic" -> OptionScope.TOPIC;
            case "stream" -> OptionScope.STREAM;
            case "user" -> OptionScope.USER;
            default -> throw new IllegalArgumentException("no OptionScope " + string(json));
        };
    }

    SnapshotPart toSnapshotPart(JsonElement json) {
        return switch (string(json)) {
            case "filesystem_overview" -> SnapshotPart.FILESYSTEM_OVERVIEW;
            case "process_list" -> SnapshotPart.PROCESS_LIST;
            case "resource_usage" -> SnapshotPart.RESOURCE_USAGE;
            case "test" -> SnapshotPart.TEST;
            case "server_logs" -> SnapshotPart.SERVER_LOGS;
            case "server_config" -> SnapshotPart.SERVER_CONFIG;
            default -> throw new IllegalArgumentException("no SnapshotPart " + string(json));
        };
    }

    SnapshotCompression toSnapshotCompression(JsonElement json) {
        return switch (string(json)) {
            case "stored" -> SnapshotCompression.STORED;
            case "deflated" -> SnapshotCompression.DEFLATED;
            case "bzip2" -> SnapshotCompression.BZIP2;
            case "zstd" -> SnapshotCompression.ZSTD;
            case "lzma" -> SnapshotCompression.LZMA;
            case "xz" -> SnapshotCompression.XZ;
            default -> throw new IllegalArgumentException("no SnapshotCompression " + string(json));
        };
    }

    Compression toCompression(JsonElement json) {
        return Compression.of(string(json));
    }

    ResizePolicy toResizePolicy(JsonElement json) {
        return ResizePolicy.of(string(json));
    }

    UserStatus toUserStatus(JsonElement json) {
        return UserStatus.of(string(json));
    }

    Commit toCommit(JsonElement json) {
        return switch (string(json)) {
            case "auto" -> Commit.AUTO;
            case "manual" -> Commit.MANUAL;
            default -> throw new IllegalArgumentException("no Commit " + string(json));
        };
    }

    Durability toDurability(JsonElement json) {
        return Durability.of(string(json));
    }

    Identifier toIdentifier(JsonElement json) {
        Fields fields = new Fields("Identifier", json);
        String variant = string(fields.get("variant"));
        return fields.finish(
                switch (variant) {
                    case "name" -> Identifier.name(string(fields.get("value")));
                    case "id" -> Identifier.id(u32(fields.get("value")));
                    default -> throw new IllegalArgumentException("no Identifier " + variant);
                });
    }

    HeaderValue toHeaderValue(JsonElement json) {
        Fields fields = new Fields("HeaderValue", json);
        String variant = string(fields.get("variant"));
        return fields.finish(
                switch (variant) {
                    case "raw" -> HeaderValue.raw(bytes(fields.get("value")));
                    case "string" -> HeaderValue.string(string(fields.get("value")));
                    case "bool" -> HeaderValue.bool(bool(fields.get("value")));
                    case "i8" -> HeaderValue.i8(i8(fields.get("value")));
                    case "i16" -> HeaderValue.i16(i16(fields.get("value")));
                    case "i32" -> HeaderValue.i32(i32(fields.get("value")));
                    case "i64" -> HeaderValue.i64(i64(fields.get("value")));
                    case "i128" -> HeaderValue.i128(i128(fields.get("value")));
                    case "u8" -> HeaderValue.u8(u8(fields.get("value")));
                    case "u16" -> HeaderValue.u16(u16(fields.get("value")));
                    case "u32" -> HeaderValue.u32(u32(fields.get("value")));
                    case "u64" -> HeaderValue.u64(bigU64(fields.get("value")));
                    case "u128" -> HeaderValue.u128(u128(fields.get("value")));
                    case "f32" -> HeaderValue.f32(f32(fields.get("value")));
                    case "f64" -> HeaderValue.f64(f64(fields.get("value")));
                    case "other" -> HeaderValue.other(u8(fields.get("kind")), bytes(fields.get("bytes")));
                    default -> throw new IllegalArgumentException("no HeaderValue " + variant);
                });
    }

    Position toPosition(JsonElement json) {
        Fields fields = new Fields("Position", json);
        String variant = string(fields.get("variant"));
        return fields.finish(
                switch (variant) {
                    case "first" -> Position.first();
                    case "end" -> Position.end();
                    case "time" -> Position.time(time(fields.get("value")));
                    case "offset" -> Position.offset(u64(fields.get("value")));
                    case "offsets" ->
                        Position.offsets(map(fields.get("value"), item0 -> u32(item0), item0 -> u64(item0)));
                    default -> throw new IllegalArgumentException("no Position " + variant);
                });
    }

    ProcessingOrder toProcessingOrder(JsonElement json) {
        return switch (string(json)) {
            case "key" -> ProcessingOrder.KEY;
            case "partition" -> ProcessingOrder.PARTITION;
            case "none" -> ProcessingOrder.NONE;
            default -> throw new IllegalArgumentException("no ProcessingOrder " + string(json));
        };
    }

    OnExhausted toOnExhausted(JsonElement json) {
        return switch (string(json)) {
            case "stop" -> OnExhausted.STOP;
            case "skip" -> OnExhausted.SKIP;
            case "dead_letter" -> OnExhausted.DEAD_LETTER;
            default -> throw new IllegalArgumentException("no OnExhausted " + string(json));
        };
    }

    ProgressMode toProgressMode(JsonElement json) {
        return switch (string(json)) {
            case "offset" -> ProgressMode.OFFSET;
            case "log" -> ProgressMode.LOG;
            default -> throw new IllegalArgumentException("no ProgressMode " + string(json));
        };
    }

    OnUnknown toOnUnknown(JsonElement json) {
        return switch (string(json)) {
            case "resend" -> OnUnknown.RESEND;
            case "fail" -> OnUnknown.FAIL;
            default -> throw new IllegalArgumentException("no OnUnknown " + string(json));
        };
    }
}
