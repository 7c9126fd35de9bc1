#pragma once

#include <string>
#include <string_view>

#include "core/geometry.h"

namespace shadelab {

/// Builds the JSON that the exported functions hand to JavaScript. Commas are placed for the caller.
class JsonWriter {
public:
    JsonWriter& beginObject() { return open('{'); }
    JsonWriter& endObject() { return close('}'); }
    JsonWriter& beginArray() { return open('['); }
    JsonWriter& endArray() { return close(']'); }
    JsonWriter& key(std::string_view name);

    JsonWriter& text(std::string_view value);
    JsonWriter& boolean(bool value);
    JsonWriter& number(double value);  ///< null when not finite.
    template <int N, class T>
    JsonWriter& vector(const glm::vec<N, T>& value) {
        beginArray();
        for (int i = 0; i < N; ++i) number(value[i]);
        return endArray();
    }

    const std::string& str() const { return json_; }

private:
    void separate();
    JsonWriter& open(char bracket);
    JsonWriter& close(char bracket);

    std::string json_;
};

}  // namespace shadelab
