// The steps of io/importer.h, which web/loader/importing.js takes.

#include <utility>

#include "io/paths.h"
#include "state.h"

// clang-format off
EM_JS(size_t, foldText, (const char* text, size_t length, char* folded, size_t room), {
    return stringToUTF8(UTF8ToString(text, length).normalize().toLowerCase(), folded, room);
});
EM_JS_DEPS(folding, "$UTF8ToString,$stringToUTF8");
// clang-format on

namespace shadelab::bridge {
namespace {

std::string foldName(const std::string& name) {
    // Composing can triple a text's length: Unicode Standard Annex 15, section 9.
    std::string folded(3 * name.size() + 1, '\0');
    folded.resize(foldText(name.data(), name.size(), folded.data(), folded.size()));
    return folded;
}

void writeTexts(JsonWriter& json, std::span<const std::string> texts) {
    json.beginArray();
    for (const std::string& text : texts) json.text(text);
    json.endArray();
}

}  // namespace

EXPORT void listFile(const char* path, double size) {
    work().selection.files.push_back({path, uint64_t(size)});
}

/// Of the files listed since the last import.
EXPORT void beginImport(const char* name, const char* url, Surroundings surroundings,
                        int longestTextureSide) {
    Selection selection = std::exchange(work().selection, {});
    selection.name = name;
    selection.url = url;
    selection.surroundings = surroundings;
    const ImportOptions options{work().settings.flag("model.together"), longestTextureSide, reportProgress,
                                foldName};
    work().importer = std::make_unique<Importer>(std::move(selection), options);
}

EXPORT Json<"Request"> takeRequest() {
    constexpr std::string_view needs[] = {"Nothing", "File",  "Place", "Folder",
                                          "Image",   "Draco", "Step",  "Iges"};
    const Request& request = work().importer->next();
    JsonWriter json;
    json.beginObject().key("need").text(needs[size_t(request.need)]).key("index").number(request.index);
    json.key("path").text(request.path).key("referrer").text(request.referrer).key("name").text(request.name);
    json.key("mostBytes").number(double(request.mostBytes)).key("attributes").beginArray();
    for (const auto& [id, type] : request.attributes) json.beginArray().number(id).number(type).endArray();
    return json.endArray().endObject();
}

EXPORT Buffer copyRequestBytes() {
    return std::as_bytes(std::span(work().importer->request().bytes));
}

/// Adds an array to the reply, and returns where to put its bytes.
EXPORT char* addReplyArray(size_t size) {
    return makeRoom(work().importer->reply().arrays.emplace_back(), size);
}

EXPORT void setReply(Outcome outcome, const char* path, const char* problem, double size) {
    shadelab::Reply& reply = work().importer->reply();
    reply.outcome = outcome;
    reply.path = path;
    reply.problem = problem;
    reply.size = uint64_t(size);
}

/// Once it needs nothing more. Its mesh is kept for `beginPreparing`.
EXPORT Json<"Imported"> endImport() {
    const std::unique_ptr<Importer> importer = std::move(work().importer);
    auto result = importer->takeResult();
    JsonWriter json;
    writeTexts(json.beginObject().key("missing"), importer->listMissing());
    json.key("uses").beginArray();
    for (const SideFileUse& use : importer->sideFileUses()) {
        writeTexts(json.beginObject().key("urls"), use.urls);
        json.key("referrer").text(use.referrer).key("path").text(use.path);
        json.key("isWithheld").boolean(use.isWithheld).endObject();
    }
    json.endArray();
    if (!result) {
        json.key("failure").beginObject().key("message").text(result.error().message);
        return json.key("isRetryable").boolean(result.error().isRetryable).endObject().endObject();
    }
    work().source = std::move(result->mesh);
    work().title = withoutExtension(result->name);
    writeTexts(json.key("name").text(result->name).key("warnings"), result->warnings);
    return json.endObject();
}

}  // namespace shadelab::bridge
