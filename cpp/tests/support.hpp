// Brokers, child processes and logs for the tests.

#pragma once

#include <gtest/gtest.h>
#include <lurcher/lurcher.hpp>

#include <condition_variable>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

using namespace lurcher;
using namespace std::chrono_literals;

using Texts = std::vector<std::string>;

/// For what should happen at once, even on a very busy machine.
inline constexpr auto patience = 60s;

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
inline constexpr bool sanitized = true;
#else
inline constexpr bool sanitized = false;
#endif

class TempDir {
public:
    TempDir() {
        if (mkdtemp(path_.data()) == nullptr) {
            throw std::system_error(errno, std::generic_category(), path_);
        }
    }
    TempDir(const TempDir&) = delete;
    TempDir& operator=(const TempDir&) = delete;
    ~TempDir() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    [[nodiscard]] const std::string& path() const { return path_; }

private:
    std::string path_ = std::filesystem::temp_directory_path() / "lurcher-cpp-XXXXXX";
};

/// A program that does not outlive the test.
class Program {
public:
    /// `captured` is the descriptor whose output the test reads.
    Program(Texts command, int captured) {
        std::vector<char*> arguments;
        for (auto& argument : command) {
            arguments.push_back(argument.data());
        }
        arguments.push_back(nullptr);
        std::array<int, 2> ends{};
        if (pipe2(ends.data(), O_CLOEXEC) != 0 || (pid_ = fork()) < 0) { // NOLINT(bugprone-assignment-in-if-condition)
            throw std::system_error(errno, std::generic_category(), command[0]);
        }
        if (pid_ == 0) {
            prctl(PR_SET_PDEATHSIG, SIGKILL);
            dup2(ends[1], captured);
            execvp(arguments[0], arguments.data());
            _exit(127);
        }
        close(ends[1]);
        output_ = ends[0];
    }
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() {
        kill();
        close(output_);
    }

    [[nodiscard]] std::string read_until(char last) const {
        std::string text;
        for (char next = 0; read(output_, &next, 1) == 1 && next != last;) {
            text += next;
        }
        return text;
    }

    /// The raw status, which is zero for a clean exit.
    int wait() {
        int status = -1;
        waitpid(std::exchange(pid_, 0), &status, 0);
        return status;
    }

    void kill() {
        if (pid_ > 0) {
            ::kill(pid_, SIGKILL);
            wait();
        }
    }

    void interrupt() const { ::kill(pid_, SIGINT); }

    /// Until its main thread blocks, or it ends.
    void wait_until_asleep() const {
        for (std::string state; !state.starts_with('S') && !state.starts_with('Z'); std::this_thread::sleep_for(1ms)) {
            std::string skipped;
            std::ifstream("/proc/" + std::to_string(pid_) + "/stat") >> skipped >> skipped >> state;
        }
    }

    void freeze() const {
        ::kill(pid_, SIGSTOP);
        wait_until_frozen();
    }
    void wait_until_frozen() const { waitpid(pid_, nullptr, WUNTRACED); }
    void thaw() const { ::kill(pid_, SIGCONT); }

private:
    pid_t pid_ = 0;
    int output_ = -1;
};

/// Collects the log for as long as it lives.
class Log {
public:
    Log() {
        set_log_handler([this](LogLevel, std::string_view message) {
            const std::scoped_lock lock(mutex_);
            text_.append(message).append("\n");
            changed_.notify_all();
        });
    }
    Log(const Log&) = delete;
    Log& operator=(const Log&) = delete;
    ~Log() { set_log_handler({}); } // NOLINT(bugprone-exception-escape): the constructor got through it.

    testing::AssertionResult gets(std::string_view part) {
        std::unique_lock lock(mutex_);
        return testing::AssertionResult(
                   changed_.wait_for(lock, patience, [&] { return text_.find(part) != std::string::npos; }))
               << "the log has: " << text_;
    }

private:
    std::mutex mutex_;
    std::condition_variable changed_;
    std::string text_;
};

inline testing::AssertionResult has(std::string_view text, std::string_view part) {
    return testing::AssertionResult(text.find(part) != std::string_view::npos) << "the text is: " << text;
}

/// The exception that `action` must throw.
template <class Exception, class Action>
Exception thrown(const Action& action) {
    try {
        action();
    } catch (const Exception& exception) {
        return exception;
    }
    throw std::logic_error("nothing was thrown");
}

template <class T>
T await(std::future<T> future) {
    if (future.wait_for(patience) != std::future_status::ready) {
        throw std::logic_error("a future was never settled");
    }
    return future.get();
}

template <class Messages>
Texts payloads(Messages&& messages) {
    Texts texts;
    for (const ReceivedMessage& message : std::forward<Messages>(messages)) {
        texts.emplace_back(message.payload.text());
    }
    return texts;
}

/// A client, and a topic "t" of one partition in stream "s".
class WithTopic : public testing::Test {
protected:
    explicit WithTopic(const std::string& url = "embedded+temp:") : client(connect(url)) {
        client.ensure_topic("s", "t");
    }

    void fill(const Texts& texts) const {
        std::vector<Message> messages;
        for (const auto& text : texts) {
            messages.push_back({.payload = text});
        }
        client.producer("s", "t").send_batch(messages);
    }

    /// A member of group "g" that stops at the end.
    [[nodiscard]] Consumer member() const { return client.consumer("s", "t", {.group = "g", .stop_at_end = true}); }

    Client client;
};

struct Server {
    static std::string binary() {
        const char* path = std::getenv("LURCHER_BIN"); // NOLINT(concurrency-mt-unsafe): no test sets a variable.
        return path != nullptr ? path : throw std::logic_error("set LURCHER_BIN, or run `make test-cpp`");
    }

    static Texts command(const TempDir& dir, const std::string& address) {
        return {"env",
                "IGGY_ROOT_USERNAME=root",
                "IGGY_ROOT_PASSWORD=hunter2-secret",
                binary(),
                "serve",
                "--dir",
                dir.path(),
                "--listen",
                address};
    }

    TempDir dir;
    Program server{command(dir, "127.0.0.1:0"), STDOUT_FILENO};
    std::string address = server.read_until('\n').substr(std::string_view("listening on ").size());
    std::string url = "iggy://root:hunter2-secret@" + address;
};

/// The same on a `lurcher serve` that can be frozen.
class WithServer : public Server, public WithTopic {
protected:
    WithServer() : WithTopic(url) {}
    void TearDown() override { server.thaw(); }
};
