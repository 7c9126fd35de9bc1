#include "io/format.h"

#include <utility>

#include "core/text.h"
#include "io/messages.h"
#include "io/stl.h"
#include "io/words.h"

namespace shadelab {
namespace {

constexpr size_t headBytes = 1024;
constexpr auto advice = " Shadelab opens OBJ, STL, PLY, glTF and GLB files, and zips of them.";

/// How other files start, in lower case, and what to call them.
constexpr std::pair<std::string_view, const char*> otherFormats[] = {
    {"kaydara fbx", "an FBX file"},
    {"; fbx", "an FBX file"},
    {"blender-v", "a Blender file"},
    {"blender_v", "a Blender file"},
    {"iso-10303", "a STEP file"},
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

bool isText(std::string_view head, uint64_t fileSize) {
    if (hasBinaryStlSize(head, fileSize)) return false;
    if (head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF")) return true;
    const std::string lower = headInLowerCase(head);
    // A PLY header can be longer than `head`, so only one that says it is text counts as text.
    if (lower.starts_with("ply")) return lower.contains("ascii") && !lower.contains("binary_");
    return !head.contains('\0');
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

Result<Format> detectFormat(std::string_view name, std::string_view bytes) {
    const std::string extension = toLower(name.substr(name.rfind('.') + 1));
    const std::string head = headInLowerCase(bytes);
    const bool isBinary = trim(bytes).substr(0, headBytes).contains('\0');
    std::string_view rest = head;
    const std::string_view firstWord = takeWord(rest);

    if (hasBinaryStlSize(bytes, bytes.size())) return Format::BinaryStl;
    // An STL's header may start with any word, but not with a GLB's version after it.
    if (bytes.starts_with("glTF") && (extension != "stl" || bytes.substr(4).starts_with('\2')))
        return Format::Gltf;
    if (firstWord == "ply" && head.contains("format")) return Format::Ply;
    if (head.contains("facet") && head.contains("loop") && head.contains("vertex")) return Format::TextStl;
    for (const auto& [start, description] : otherFormats)
        if (head.starts_with(start)) return fail(std::string("this is ") + description + "." + advice);
    if (extension == "stl" && !head.empty() && bytes.substr(0, 84).contains('\0')) return Format::BinaryStl;
    if (auto impostor = describeImpostor(bytes)) return fail(*impostor);
    if (head.starts_with('<'))
        return fail(std::string(head.contains("collada") ? "this is a COLLADA file."
                                                         : "this is XML or a web page, not a model.") +
                    advice);
    if (head.starts_with('{') || bytes.starts_with("glTF")) return Format::Gltf;
    if (firstWord == "solid") return isBinary ? Format::BinaryStl : Format::TextStl;
    if (firstWord == "ply") return Format::Ply;
    if (!isBinary && (hasObjStatement(bytes) || (extension == "obj" && head.starts_with('#'))))
        return Format::Obj;
    if (extension == "stl" && bytes.size() < 84)
        return failCutShort("it has only " + countOf(bytes.size(), "byte"));
    if (isBinary && extension == "obj")
        return fail("it holds binary data, not OBJ text. If it is UTF-16 text, save it as UTF-8.");
    bytes = trim(bytes);
    const std::string start = isBinary ? "" : " (it starts " + quote(takeLine(bytes)) + ")";
    return fail("this is not a model in a format that is supported" + start + "." + advice);
}

}  // namespace shadelab
