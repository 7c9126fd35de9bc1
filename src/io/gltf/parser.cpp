// Compiles cgltf. Its JSON tokeniser is private to this file, so what needs it is here too.

#include "io/gltf/parser.h"

#include <span>

#include "io/words.h"

#define CGLTF_IMPLEMENTATION
#include <cgltf.h>

namespace shadelab::gltf {
namespace {

/// Walks JSON that cgltf has accepted. A value is known by the index of its first token.
class Json {
public:
    explicit Json(std::string_view text) : text_(text) {
        jsmn_parser parser;
        jsmn_init(&parser);
        tokens_.resize(std::max(jsmn_parse(&parser, text.data(), text.size(), nullptr, 0), 0));
        jsmn_init(&parser);
        tokens_.resize(
            std::max(jsmn_parse(&parser, text.data(), text.size(), tokens_.data(), tokens_.size()), 0));
    }

    std::optional<size_t> findMember(size_t object, std::string_view key) const {
        const std::vector<size_t> members = listChildren(object);  // Keys and values in turn.
        for (size_t i = 0; i + 1 < members.size(); i += 2)
            if (textOf(members[i]) == key) return members[i + 1];
        return std::nullopt;
    }

    /// The items of the array that `object` has under `key`.
    std::vector<size_t> listItems(size_t object, std::string_view key) const {
        const std::optional<size_t> array = findMember(object, key);
        return array ? listChildren(*array) : std::vector<size_t>();
    }

    std::string_view textOf(size_t value) const {
        return text_.substr(tokens_[value].start, tokens_[value].end - tokens_[value].start);
    }

private:
    std::vector<size_t> listChildren(size_t parent) const {
        std::vector<size_t> children;
        for (size_t i = parent + 1; i < tokens_.size() && tokens_[i].start < tokens_[parent].end; ++i)
            if (children.empty() || tokens_[i].start >= tokens_[children.back()].end) children.push_back(i);
        return children;
    }

    std::string_view text_;
    std::vector<jsmntok_t> tokens_;
};

}  // namespace

bool isVisible(const cgltf_node& node) {
    for (const cgltf_extension& extension : std::span(node.extensions, node.extensions_count)) {
        if (std::string_view(extension.name) != "KHR_node_visibility") continue;
        const Json json(extension.data);
        const std::optional<size_t> value = json.findMember(0, "visible");
        return !value || json.textOf(*value) != "false";
    }
    return true;
}

std::vector<dvec3> readTranslations(const cgltf_data& data) {
    constexpr size_t lastColumn = 12;
    constexpr double farEnoughToMatter = 1000;
    std::vector<dvec3> translations;
    bool isAnyFar = false;
    for (const cgltf_node& node : std::span(data.nodes, data.nodes_count)) {
        const float* values = node.has_matrix ? node.matrix + lastColumn : node.translation;
        isAnyFar |= length(translations.emplace_back(values[0], values[1], values[2])) > farEnoughToMatter;
    }
    if (!isAnyFar) return translations;

    const Json json({data.json, data.json_size});
    const std::vector<size_t> nodes = json.listItems(0, "nodes");
    for (size_t i = 0; i < std::min(nodes.size(), translations.size()); ++i) {
        const bool hasMatrix = data.nodes[i].has_matrix;
        const std::vector<size_t> numbers = json.listItems(nodes[i], hasMatrix ? "matrix" : "translation");
        const size_t first = hasMatrix ? lastColumn : 0;
        for (int axis = 0; axis < 3 && first + axis < numbers.size(); ++axis)
            translations[i][axis] = readNumber(json.textOf(numbers[first + axis])).value_or(0);
    }
    return translations;
}

}  // namespace shadelab::gltf
