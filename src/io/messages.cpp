#include "io/messages.h"

#include "io/limits.h"

namespace shadelab {
namespace {

std::string describeTriangleLimit() {
    return "the limit of " + std::to_string(mostTriangles / 1'000'000) + " million triangles";
}

}  // namespace

std::string countOf(uint64_t count, std::string_view noun) {
    std::string text = std::to_string(count);
    for (int at = int(text.size()) - 3; at > 0; at -= 3) text.insert(at, ",");
    return text.append(" ").append(noun).append(count == 1 ? "" : "s");
}

std::string listInWords(std::span<const std::string> names, std::string_view conjunction, size_t most) {
    std::string text;
    for (size_t i = 0; i < names.size() && i <= most; ++i) {
        if (i > 0) text += i + 1 == names.size() || i == most ? ' ' + std::string(conjunction) + ' ' : ", ";
        text += i == most && i + 1 < names.size() ? std::to_string(names.size() - most) + " more" : names[i];
    }
    return text;
}

std::string quote(std::string_view text) {
    constexpr size_t longest = 60;
    std::string shown(text.substr(0, longest));
    for (char& c : shown)
        if (uint8_t(c) < ' ') c = ' ';
    return '"' + shown + (text.size() > longest ? "…\"" : "\"");
}

std::string lineAt(std::string_view text, size_t offset) {
    size_t line = 1;
    for (size_t i = 0; i < std::min(offset, text.size()); ++i)
        line += text[i] == '\n' || (text[i] == '\r' && !text.substr(i).starts_with("\r\n"));
    return "line " + std::to_string(line);
}

std::unexpected<std::string> failCutShort(const std::string& evidence) {
    return fail("the file is cut short (truncated): " + evidence + ". Copy or download it again.");
}

std::unexpected<std::string> failTooManyTriangles() {
    return fail("the model is over " + describeTriangleLimit() + ". Simplify it first.");
}

std::unexpected<std::string> failTooManyVertices() {
    return fail("the model is over the limit of " + std::to_string(mostVertices / 1'000'000) +
                " million vertices, with each copy of a mesh counted. Simplify it first.");
}

std::unexpected<std::string> failPointsOnly() {
    return fail("it is a point cloud, with points but no faces to shade. Make a mesh of it first.");
}

Result<> checkInputSize(uint64_t bytes, std::string_view subject) {
    if (bytes <= mostInputBytes) return {};
    std::string size = countOf((bytes - 1) / (1 << 20) + 1, "MiB");
    size.pop_back();  // A unit has no plural.
    return fail("too large: " + std::string(subject) + ' ' + size + ", and the limit is " +
                std::to_string(mostInputBytes >> 20) + " MiB.");
}

std::unexpected<std::string> failCountBeyondFile(uint64_t count, std::string_view noun) {
    const bool isOverLimit = count > mostTriangles;
    return failCutShort("its header counts " + countOf(count, noun) + ", more than the file holds" +
                        (isOverLimit ? " and beyond " + describeTriangleLimit() : ""));
}

}  // namespace shadelab
