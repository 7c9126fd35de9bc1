#include "io/3mf/package.h"

#include "core/text.h"
#include "io/messages.h"
#include "io/paths.h"

namespace shadelab::threemf {
namespace {

/// A package's names are URIs from its root, in any letter case.
std::string makeKey(std::string_view path) {
    std::string key = toLower(decodeUri(path));
    std::ranges::replace(key, '\\', '/');
    return key.erase(0, key.find_first_not_of("./"));
}

class SlicerReader {
public:
    Result<> take(const Tag& tag) {
        if (tag.name == "object") object_ = tag.isEnd ? nullptr : &objects[readIndex(tag.raw("id"))];
        if (!object_) return {};
        if (tag.name == "part" || tag.name == "volume") {
            isInVolume_ = !tag.isEnd;
            const std::string_view kind = tag.raw("subtype");
            if (isInVolume_)
                object_->volumes.push_back({readIndex(tag.raw("id")), readIndex(tag.raw("firstid")),
                                            readIndex(tag.raw("lastid")), "",
                                            kind.empty() || kind == "normal_part"});
        }
        if (tag.name != "metadata") return {};
        SlicerObject::Volume* volume =
            isInVolume_ && !object_->volumes.empty() ? &object_->volumes.back() : nullptr;
        const std::string_view key = tag.raw("key"), value = tag.raw("value");
        if (key == "name") (volume ? volume->name : object_->name) = tag.text("value");
        if (volume && ((key == "volume_type" && value != "ModelPart") || (key == "modifier" && value == "1")))
            volume->isShown = false;
        return {};
    }

    std::map<uint32_t, SlicerObject> objects;

private:
    SlicerObject* object_ = nullptr;
    bool isInVolume_ = false;
};

}  // namespace

Result<Package> Package::open(std::string_view bytes, const Progress& progress) {
    const Result<std::vector<ZipMember>> members = listZip(bytes);
    if (!members) return fail(members.error());
    Package package;
    package.progress_ = &progress;
    for (const ZipMember& member : *members) {
        package.members_.emplace(makeKey(member.name), member);
        // A sliced project carries its G-code, which is large and never read.
        if (extensionOf(member.name) != "gcode") package.size_ += member.size;
    }
    if (auto fits = checkInputSize(package.size_, "unpacked, it comes to"); !fits) return fail(fits.error());
    return package;
}

const ZipMember* Package::find(std::string_view path) const {
    const auto member = members_.find(makeKey(path));
    return member == members_.end() || extensionOf(member->second.name) == "gcode" ? nullptr
                                                                                   : &member->second;
}

Result<ModelFile*> Package::readRoot() {
    std::string root = "3D/3dmodel.model";
    if (const ZipMember* relationships = find("_rels/.rels")) {
        const Result<> scanned = scanXml(*relationships, [&](const Tag& tag) -> Result<> {
            if (tag.raw("Type").ends_with("/3dmodel")) root = tag.text("Target");
            return {};
        });
        if (!scanned) return fail(scanned.error());
    } else if (!find(root)) {
        return fail("this is a zip with no 3MF model in it. Unpack it, and open its files.");
    }
    return readModel(root);
}

Result<ModelFile*> Package::readModel(std::string_view path) {
    const ZipMember* member = find(path);
    if (!member) return failDamaged("it names " + quote(path) + ", which it does not hold");
    if (const auto known = models_.find(member); known != models_.end()) return &known->second;
    Result<ModelFile> file = readModelFile(
        *member, [&](size_t bytes) { (*progress_)("Reading", float(scanned_ += bytes) / size_); });
    if (!file) return fail(file.error());
    return &(models_[member] = std::move(*file));
}

Result<std::string> Package::readFile(std::string_view path) {
    const ZipMember* member = find(path);
    return member ? readMember(*member) : fail("the 3MF does not hold it.");
}

Result<std::map<uint32_t, SlicerObject>> Package::readSlicerObjects() {
    SlicerReader reader;
    for (const char* path : {"Metadata/model_settings.config", "Metadata/Slic3r_PE_model.config"}) {
        const ZipMember* member = find(path);
        if (!member) continue;
        if (auto scanned = scanXml(*member, [&](const Tag& tag) { return reader.take(tag); }); !scanned)
            return fail(scanned.error());
    }
    return std::move(reader.objects);
}

}  // namespace shadelab::threemf
