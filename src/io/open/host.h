#pragma once

#include <expected>
#include <utility>

#include "io/open/request.h"
#include "io/open/task.h"

namespace shadelab {

template <class T = void>
using Attempt = std::expected<T, ImportFailure>;

inline std::unexpected<ImportFailure> refuse(std::string message) {
    return std::unexpected(ImportFailure{std::move(message)});
}

/// The same failure, with `name` in front of its message.
inline std::unexpected<ImportFailure> blame(const std::string& name, ImportFailure failure) {
    failure.message = name + ": " + failure.message;
    return std::unexpected(std::move(failure));
}

/// For a reply whose outcome is not `Supplied`.
inline std::unexpected<ImportFailure> passOn(const Reply& reply) {
    return std::unexpected(ImportFailure{reply.problem, reply.outcome == Outcome::FailedForNow});
}

/// The host, as the importer's steps see it: `co_await host.ask(request)` gives the reply.
struct Host {
    ImportOptions options;
    Request request;
    Reply reply;
    std::coroutine_handle<> asker;

    struct Question : std::suspend_always {
        Host* host;

        void await_suspend(std::coroutine_handle<> waiting) const { host->asker = waiting; }
        Reply await_resume() const { return std::exchange(host->reply, {}); }
    };

    Question ask(const Request& question) {
        request = question;
        return {{}, this};
    }
};

}  // namespace shadelab
