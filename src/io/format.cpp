#include "io/format.h"

#include <utility>

#include "core/text.h"
#include "io/cad.h"
#include "io/messages.h"
#include "io/off.h"
#include "io/paths.h"
#include "io/stl.h"
#include "io/words.h"
#include "io/zip.h"

namespace shadelab {
namespace {

constexpr size_t headBytes = 1024;

#include "format_rows.inc"

/// How other files start, in lower case, and what to call them.
constexpr std::pair<std::string_view, const char*> otherFormats[] = {
    {"kaydara fbx", "an FBX file"},
    {"; fbx", "an FBX file"},
    {"blender-v", "a Blender file"},
    {"blender_v", "a Blender file"},
    {"iso-10303", "a kind of STEP file that is not read"},
    {"pxr-usdc", "a USD file"},
    {"#usda", "a USD file"},
    {"#vrml", "a VRML file"},
    {"3d geometry file", "a Rhino file"},
    {"%pdf", "a PDF document"},
    {"{\\rtf", "a rich text (RTF) document"},
    {"\x89png", "a PNG image"},
    {"\xFF\xD8\xFF", "a JPEG image"},
    {"rar!", "a RAR archive"},
    {"7z\xBC\xAF", "a 7-Zip archive"},
};

std::unexpected<std::string> failOtherFormat(const std::string& description) {
    return fail("this is " + description + ". Shadelab opens " + listFormats("and") +
                " files, and zips of them.");
}

bool isAmong(std::string_view word, std::string_view words) {
    return std::ranges::count(split(words, ' '), word) > 0;
}

std::string headInLowerCase(std::string_view bytes) {
    return toLower(trim(bytes).substr(0, headBytes));
}

bool hasObjStatement(std::string_view text) {
    while (!text.empty()) {
        std::string_view line = takeLine(text);
        const std::string_view keyword = takeWord(line);
        if (isWord(keyword, "mtllib")) return true;
        if ((isWord(keyword, "v") || isWord(keyword, "f")) && !line.empty()) return true;
    }
    return false;
}

}  // namespace

const FormatRow& describeFormat(Format format) {
    return *std::ranges::find(formatRows, format, &FormatRow::format);
}

const FormatRow* findFormatByName(std::string_view name) {
    const std::string extension = extensionOf(withoutGzip(name));
    for (const FormatRow& row : formatRows)
        if (isAmong(extension, row.extensions)) return &row;
    return nullptr;
}

bool isSideFileName(std::string_view name) {
    return isAmong(extensionOf(name), sideFileExtensions);
}

std::string listFormats(std::string_view conjunction) {
    std::vector<std::string> labels;
    for (const FormatRow& row : formatRows) labels.emplace_back(row.label);
    return listInWords(labels, conjunction);
}

std::optional<std::string> describeImpostor(std::string_view bytes) {
    if (bytes.empty()) return "the file is empty (0 bytes).";
    const std::string head = headInLowerCase(bytes);
    if (head.empty()) return "the file is empty: it holds only blanks or zeros.";
    if (head.starts_with("version https://git-lfs"))
        return "this is a Git LFS pointer, not the file itself. Run \"git lfs pull\", or download the raw "
               "file.";
    if (!head.starts_with('<')) return std::nullopt;
    for (const char* tag : {"html", "<head", "<body", "<script", "<title", "<div", "<meta"})
        if (head.contains(tag))
            return "this is a web page (HTML), not the file itself. Use the site's download or \"raw\" link.";
    return std::nullopt;
}

Result<Detection> detectFormat(std::string_view name, std::string_view bytes) {
    using enum Format;
    constexpr Detection binaryStl{Stl, true};
    const std::string extension = extensionOf(name);
    const std::string head = headInLowerCase(bytes);
    const bool isBinary = trim(bytes).substr(0, headBytes).contains('\0');
    std::string_view rest = head;
    const std::string_view firstWord = takeWord(rest);

    if (hasBinaryStlSize(bytes, bytes.size())) return binaryStl;
    // An STL's header may start with any word, but not with a GLB's version after it.
    if (bytes.starts_with("glTF") && (extension != "stl" || bytes.substr(4).starts_with('\2')))
        return Detection{Glb};
    if (isZip(bytes)) return Detection{ThreeMf};
    if (firstWord == "ply" && head.contains("format")) return Detection{Ply};
    if (head.starts_with("iso-10303-21") || (head.starts_with("/*") && head.contains("iso-10303-21;")))
        return head.contains("(('ifc") ? failOtherFormat("an IFC file") : Result<Detection>(Detection{Step});
    if (head.contains("facet") && head.contains("loop") && head.contains("vertex")) return Detection{Stl};
    if (!isBinary && isIges(bytes)) return Detection{Iges};
    for (const auto& [start, description] : otherFormats)
        if (head.starts_with(start)) return failOtherFormat(description);
    if (extension == "stl" && !head.empty() && bytes.substr(0, 84).contains('\0')) return binaryStl;
    if (auto impostor = describeImpostor(bytes)) return fail(*impostor);
    if (head.starts_with('<'))
        return failOtherFormat(head.contains("collada") ? "a COLLADA file"
                                                        : "XML or a web page, not a model");
    if (head.starts_with('{') || bytes.starts_with("glTF")) return Detection{Gltf};
    if (firstWord == "solid") return Detection{Stl, isBinary};
    if (firstWord == "ply") return Detection{Ply};
    if (isOff(bytes, extension == "off")) return Detection{Off};
    if (!isBinary && (hasObjStatement(bytes) || (extension == "obj" && head.starts_with('#'))))
        return Detection{Obj};
    if (extension == "stl" && bytes.size() < 84)
        return failCutShort("it has only " + countOf(bytes.size(), "byte"));
    if (isBinary && extension == "obj")
        return fail("it holds binary data, not OBJ text. If it is UTF-16 text, save it as UTF-8.");
    bytes = trim(bytes);
    const std::string start = isBinary ? "" : " (it starts " + quote(takeLine(bytes)) + ")";
    return failOtherFormat("not a model in a format that is supported" + start);
}

}  // namespace shadelab
