#pragma once

#include <coroutine>
#include <cstdlib>
#include <optional>
#include <utility>

namespace shadelab {

/// The result of a coroutine, which another awaits. It runs at once, until it has to wait for the host.
/// Destroying it abandons the work.
///
/// GCC 12 destroys a braced temporary twice if it stands in a `co_await` expression: name such values first.
template <class T>
class [[nodiscard]] Task {
public:
    struct promise_type {
        std::optional<T> value;
        std::coroutine_handle<> waiting;

        struct Finish : std::suspend_always {
            void await_suspend(std::coroutine_handle<promise_type> finished) noexcept {
                if (const std::coroutine_handle<> next = finished.promise().waiting) next.resume();
            }
        };

        Task get_return_object() { return Task(std::coroutine_handle<promise_type>::from_promise(*this)); }
        std::suspend_never initial_suspend() { return {}; }
        Finish final_suspend() noexcept { return {}; }
        void return_value(T result) { value.emplace(std::move(result)); }
        void unhandled_exception() { std::abort(); }
    };

    Task(Task&& other) noexcept : handle_(std::exchange(other.handle_, {})) {}
    ~Task() {
        if (handle_) handle_.destroy();
    }

    bool await_ready() const { return handle_.done(); }
    void await_suspend(std::coroutine_handle<> waiting) { handle_.promise().waiting = waiting; }
    T await_resume() { return std::move(*handle_.promise().value); }

private:
    explicit Task(std::coroutine_handle<promise_type> handle) : handle_(handle) {}

    std::coroutine_handle<promise_type> handle_;
};

}  // namespace shadelab
