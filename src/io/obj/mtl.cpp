#include "io/obj/mtl.h"

#include <tiny_obj_loader.h>

#include <istream>
#include <utility>

#include "core/text.h"
#include "io/colors.h"
#include "io/format.h"
#include "io/messages.h"
#include "io/obj/text.h"
#include "io/polygons.h"
#include "io/words.h"

namespace shadelab {
namespace {

/// For when no material has exactly the name that is asked for.
std::string simplifyName(std::string_view name) {
    return toLower(unquote(dropComment(name)));
}

std::string mendColor(std::string_view channels) {
    std::string_view rest = channels;
    if (isWord(takeWord(rest), "spectral")) return "";
    const bool isXyz = toLower(channels).starts_with("xyz");
    const std::string numbers = mendNumbers(isXyz ? rest : channels);
    // One number is a grey.
    return "Kd" + (countWords(numbers) == 1 ? numbers + numbers + numbers : numbers) + '\n';
}

/// Keeps the options that place the image. tinyobjloader needs all three numbers of -s and -o, and would
/// take an option that it doesn't know for the start of the name.
std::string mendMap(std::string_view rest) {
    std::string options;
    for (std::string_view after = rest;; rest = after) {
        const std::string option = toLower(takeWord(after));
        if (!option.starts_with('-') || option.contains('.') || after.empty()) break;
        std::string values(takeWord(after));
        for (std::string_view next = after; readNumber(takeWord(next)) && !next.empty(); after = next)
            values.append(after.data(), next.data());
        if (option == "-clamp")
            options += " -clamp " + toLower(values.substr(0, values.find_first_of(" \t")));
        if (option != "-s" && option != "-o") continue;
        const std::string numbers = mendNumbers(values) + (option == "-s" ? " 1" : " 0");
        std::string_view pair = numbers;
        options.append(" " + option + " ").append(takeWord(pair)).append(" ").append(takeWord(pair)) += " 0";
    }
    const std::string name(unquote(dropCommentAfterFile(rest)));
    return name.empty() ? "\n" : options + ' ' + name + '\n';
}

/// Its diffuse colour is negative when the statements give none.
tinyobj::material_t parseMaterial(const std::string& statements) {
    const std::string text = "newmtl one\nKd -1 -1 -1\n" + statements;
    TextBuffer buffer;
    buffer.show(text);
    std::istream stream(&buffer);
    std::map<std::string, int> indices;
    std::vector<tinyobj::material_t> materials;
    tinyobj::LoadMtl(&indices, &materials, &stream, nullptr, nullptr);
    return materials.front();
}

struct Placement {
    vec2 scale{1}, offset{0};

    bool operator==(const Placement&) const = default;
    /// OBJ's v runs up the image, and ours down.
    vec2 apply(vec2 uv) const { return {uv.x * scale.x + offset.x, 1 - ((1 - uv.y) * scale.y + offset.y)}; }
};

/// Bakes each material's tiling into its texture coordinates, copying vertices that two materials share.
void placeTextures(std::span<const Placement> placements, SourceMesh& mesh) {
    if (mesh.uvs.empty() || std::ranges::count(placements, Placement{}) == std::ssize(placements)) return;
    const std::vector<vec2> original = mesh.uvs;
    std::vector<uint32_t> ownerOf(original.size(), noIndex);
    for (size_t corner = 0; corner < mesh.indices.size(); ++corner) {
        const uint32_t material = mesh.materialOfTriangle.empty() ? 0 : mesh.materialOfTriangle[corner / 3];
        const uint32_t vertex = mesh.indices[corner];
        const vec2 uv = placements[material].apply(original[vertex]);
        if (ownerOf[vertex] == noIndex) ownerOf[vertex] = material, mesh.uvs[vertex] = uv;
        if (placements[ownerOf[vertex]] == placements[material]) continue;
        mesh.indices[corner] = mesh.positions.size();
        mesh.uvs.push_back(uv);
        mesh.positions.push_back(mesh.positions[vertex]);
        if (!mesh.normals.empty()) mesh.normals.push_back(mesh.normals[vertex]);
        if (!mesh.colors.empty()) mesh.colors.push_back(mesh.colors[vertex]);
    }
}

Material convert(const tinyobj::material_t& parsed, bool hasVertexColors) {
    Material material;
    const dvec3 color(parsed.diffuse[0], parsed.diffuse[1], parsed.diffuse[2]);
    const double largest = std::max({color.r, color.g, color.b});
    // Maya writes black to mean that something else drives the colour.
    const bool isDriven = largest == 0 && (hasVertexColors || !parsed.diffuse_texname.empty());
    material.hasColor = isUsable(color) && largest >= 0 && !isDriven;
    if (material.hasColor) material.color = clamp(color / double(guessColorRange(largest)), 0.0, 1.0);
    if (parsed.diffuse_texopt.clamp) material.wrapU = material.wrapV = Wrap::Clamp;
    if (!parsed.alpha_texname.empty() && parsed.alpha_texname == parsed.diffuse_texname)
        material.alphaCutoff = 0.5f;
    return material;
}

}  // namespace

Result<> MaterialLibraries::add(const std::string& path, std::string_view text) {
    if (auto impostor = describeImpostor(text)) return fail(*impostor);
    Entry ignored;
    Entry* entry = &ignored;
    while (!text.empty()) {
        const auto [keyword, rest] = takeStatement(text);
        if (keyword == "newmtl") {
            const auto [place, isNew] = entries_.emplace(unquote(rest), Entry{path});
            entry = isNew ? &place->second : &ignored;
            entriesByPlainName_.emplace(simplifyName(place->first), &place->second);
        }
        if (keyword == "kd" && !rest.empty()) entry->statements += mendColor(rest);
        if (keyword == "map_kd") entry->statements += "map_Kd" + mendMap(rest);
        if (keyword == "map_d") entry->statements += "map_d" + mendMap(rest);
    }
    return {};
}

const MaterialLibraries::Entry* MaterialLibraries::find(const std::string& name, bool isOnlyName) const {
    if (const auto exact = entries_.find(name); exact != entries_.end()) return &exact->second;
    const auto alike = entriesByPlainName_.find(simplifyName(name));
    if (alike != entriesByPlainName_.end()) return alike->second;
    // A scan often has one material and no usemtl.
    return isOnlyName && entries_.size() == 1 ? &entries_.begin()->second : nullptr;
}

void MaterialLibraries::apply(std::span<const std::string> names, bool areAllPresent, FileMesh& file) const {
    SourceMesh& mesh = file.mesh;
    mesh.materials.assign(names.size(), {});
    std::vector<Placement> placements(names.size());
    std::map<std::pair<std::string, std::string>, int> textures;
    std::vector<std::string> unknown;
    for (size_t i = 0; i < names.size(); ++i) {
        const Entry* entry = find(names[i], names.size() == 1);
        if (!entry) {
            // Blender's names for having no material.
            if (i > 0 && names[i] != "(null)" && names[i] != "None") unknown.push_back(names[i]);
            continue;
        }
        const tinyobj::material_t parsed = parseMaterial(entry->statements);
        mesh.materials[i] = convert(parsed, !mesh.colors.empty());
        if (parsed.diffuse_texname.empty()) continue;
        const auto [texture, isNew] =
            textures.emplace(std::pair(parsed.diffuse_texname, entry->library), textures.size());
        if (isNew) file.textures.push_back({parsed.diffuse_texname, entry->library});
        mesh.materials[i].texture = texture->second;
        const tinyobj::texture_option_t& option = parsed.diffuse_texopt;
        placements[i] = {vec2(option.scale[0], option.scale[1]),
                         vec2(option.origin_offset[0], option.origin_offset[1])};
    }
    placeTextures(placements, mesh);
    if (!areAllPresent || unknown.empty()) return;
    const std::string others = unknown.size() > 1 ? " or " + countOf(unknown.size() - 1, "other") : "";
    file.warnings.push_back("no material library defines " + quote(unknown[0]) + others +
                            ", so those faces have no colour of their own.");
}

}  // namespace shadelab
