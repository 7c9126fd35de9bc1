#include "io/importer.h"

#include <set>
#include <utility>

#include "io/limits.h"
#include "io/merge.h"
#include "io/messages.h"
#include "io/open/choice.h"
#include "io/open/materials.h"
#include "io/paths.h"
#include "io/unicode.h"

namespace shadelab {
namespace {

constexpr size_t mostWarnings = 20;

std::vector<std::string> withoutRepeats(std::vector<std::string> texts) {
    std::set<std::string> seen;
    std::erase_if(texts, [&](const std::string& text) { return !seen.insert(text).second; });
    return texts;
}

/// A zip's name, or that of the folder that holds them all, or else their own.
std::string nameModels(const FilesAtHand& files, std::span<const size_t> models) {
    const FileEntry& first = files.entries()[models[0]];
    if (models.size() == 1) return std::string(withoutGzip(first.name));
    if (first.member && files.selection().files.size() <= 1) return files.selection().name;
    std::string_view folder = folderOf(first.path);
    std::vector<std::string> names;
    for (const size_t model : models) {
        const FileEntry& entry = files.entries()[model];
        while (!entry.path.starts_with(folder)) folder = folderOf(folder.substr(0, folder.size() - 1));
        names.push_back(entry.name);
    }
    if (folder.size() < 2 || files.selection().surroundings == Surroundings::Disk)
        return listInWords(names, "and", 1);
    return toValidUtf8(baseName(folder.substr(0, folder.size() - 1)));
}

}  // namespace

struct Importer::State {
    State(Selection selection, ImportOptions options)
        : host{std::move(options)}, files(host, std::move(selection)) {}

    Task<Attempt<FileMesh>> readModel(size_t entry, uint64_t pixelBudget) {
        const ModelContext model{host, sideFiles, files.entries()[entry]};
        Attempt<std::string> bytes = co_await files.read(entry);
        if (!bytes) co_return std::unexpected(bytes.error());
        Attempt<Geometry> geometry = co_await readGeometry(model, std::move(*bytes));
        if (!geometry) co_return std::unexpected(geometry.error());
        FileMesh file = co_await addMaterials(model, std::move(*geometry), pixelBudget);
        co_return std::move(file);
    }

    Task<Attempt<ImportedModel>> run() {
        const std::string& selectionName = files.selection().name;
        const Attempt<> gathered = co_await files.gather();
        if (!gathered) co_return blame(selectionName, gathered.error());
        const Attempt<Choice> choice = chooseModels(files.entries(), host.options.isTogether);
        if (!choice) co_return blame(selectionName, choice.error());

        ImportedModel model{nameModels(files, choice->models)};
        std::vector<NamedMesh> meshes;
        uint64_t triangles = 0;
        if (!choice->warning.empty()) model.warnings.push_back(model.name + ": " + choice->warning);
        for (const size_t index : choice->models) {
            const FileEntry& entry = files.entries()[index];
            Attempt<FileMesh> file = co_await readModel(index, mostTexturePixels / choice->models.size());
            if (!file)
                co_return blame(entry.member ? entry.name + " in " + selectionName : entry.name,
                                file.error());
            triangles += file->mesh.indices.size() / 3;
            if (triangles > mostTriangles)
                co_return refuse(model.name + ": " + failTooManyTriangles().error());
            const std::string name(withoutGzip(entry.name));
            for (const std::string& warning : file->warnings) model.warnings.push_back(name + ": " + warning);
            meshes.push_back({std::string(withoutExtension(name)), std::move(file->mesh)});
        }
        model.mesh = mergeFiles(std::move(meshes));

        model.warnings = withoutRepeats(std::move(model.warnings));
        if (const size_t count = model.warnings.size(); count > mostWarnings) {
            model.warnings.resize(mostWarnings);
            model.warnings.push_back(model.name + ": and " + countOf(count - mostWarnings, "more warning") +
                                     '.');
        }
        co_return std::move(model);
    }

    Host host;
    FilesAtHand files;
    SideFiles sideFiles{host, files};
    std::optional<Task<Attempt<ImportedModel>>> task;
};

Importer::Importer(Selection selection, ImportOptions options)
    : state_(std::make_unique<State>(std::move(selection), std::move(options))) {}

Importer::~Importer() = default;

const Request& Importer::next() {
    Host& host = state_->host;
    host.request = {};
    if (!state_->task)
        state_->task.emplace(state_->run());
    else if (host.asker)
        std::exchange(host.asker, {}).resume();
    return host.request;
}

const Request& Importer::request() const {
    return state_->host.request;
}

Reply& Importer::reply() {
    return state_->host.reply;
}

std::expected<ImportedModel, ImportFailure> Importer::takeResult() {
    return state_->task->await_resume();
}

std::vector<std::string> Importer::listMissing() const {
    return withoutRepeats(state_->sideFiles.missing());
}

const std::vector<SideFileUse>& Importer::sideFileUses() const {
    return state_->sideFiles.uses();
}

}  // namespace shadelab
