#pragma once

// The two ways a PLY file stores its values, behind one interface. After a failure, values are NaN.

#include <cmath>
#include <optional>

#include "io/bytes.h"
#include "io/messages.h"
#include "io/ply/header.h"
#include "io/words.h"

namespace shadelab::ply {

class BinaryValues {
public:
    BinaryValues(std::string_view file, const Header& header)
        : rest_(file.substr(header.length)), isBig_(header.encoding == Encoding::Big) {}

    void beginItem() {}
    void allowLineBreak() {}

    [[gnu::always_inline]] double read(Type type) {
        switch (type) {
                // clang-format off
            case Type::Int8: return take<int8_t>();
            case Type::Uint8: return take<uint8_t>();
            case Type::Int16: return take<int16_t>();
            case Type::Uint16: return take<uint16_t>();
            case Type::Int32: return take<int32_t>();
            case Type::Uint32: return take<uint32_t>();
            case Type::Int64: return take<int64_t>();
            case Type::Uint64: return take<uint64_t>();
            case Type::Float: return take<float>();
            case Type::Double: return take<double>();
                // clang-format on
        }
        return NAN;
    }

    /// The fast way through the usual face, a byte of 3 and three 32-bit indices. False for any other.
    bool readTriangle(uint32_t (&corners)[3]) {
        if (isBig_ || rest_.size() <= sizeof corners || rest_[0] != 3) return false;
        std::memcpy(corners, &rest_[1], sizeof corners);
        rest_.remove_prefix(1 + sizeof corners);
        return true;
    }

    size_t bytesLeft() const { return rest_.size(); }
    bool hasFailed() const { return hasFailed_; }
    std::string place() const { return ""; }
    std::unexpected<std::string> explainFailure(const std::string& item) const {
        return failCutShort("it ends in " + item);
    }

private:
    template <class T>
    [[gnu::always_inline]] double take() {
        if (rest_.size() < sizeof(T)) {
            hasFailed_ = true;
            return NAN;
        }
        const T value = isBig_ ? loadBig<T>(rest_.data()) : loadLittle<T>(rest_.data());
        rest_.remove_prefix(sizeof(T));
        return double(value);
    }

    std::string_view rest_;
    bool isBig_, hasFailed_ = false;
};

/// One item a line. Values that the header doesn't declare are passed over.
class TextValues {
public:
    TextValues(std::string_view file, const Header& header)
        : file_(file), rest_(file.substr(header.length)) {}

    void beginItem() {
        do line_ = trim(takeLine(rest_));
        while (!rest_.empty() && (line_.empty() || line_.starts_with('#') || line_.starts_with("comment")));
    }

    /// For a list that is too long for one line.
    void allowLineBreak() {
        if (line_.empty()) beginItem();
    }

    double read(Type /*type*/) {
        const std::string_view word = takeWord(line_);
        const std::optional<double> number = readNumber(word);
        if (!number && !badWord_) badWord_ = word;
        return number.value_or(NAN);
    }

    bool readTriangle(uint32_t (& /*corners*/)[3]) { return false; }

    size_t bytesLeft() const { return line_.size() + rest_.size(); }
    bool hasFailed() const { return badWord_.has_value(); }
    std::string place() const { return lineAt(file_, line_.data() - file_.data()); }
    std::unexpected<std::string> explainFailure(const std::string& item) const {
        if (trim(rest_).empty() && line_.empty()) return failCutShort("it ends in " + item);
        if (!badWord_ || badWord_->empty())
            return fail(place() + ": " + item + " has fewer values than the header or its count says.");
        return fail(place() + ": " + item + " has " + quote(*badWord_) + ", which is not a number.");
    }

private:
    std::string_view file_, rest_, line_;
    std::optional<std::string_view> badWord_;
};

}  // namespace shadelab::ply
