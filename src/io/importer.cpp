#include "io/importer.h"

#include "io/gltf/gltf.h"
#include "io/obj/obj.h"
#include "io/ply/ply.h"
#include "io/stl.h"

namespace shadelab {

Result<std::vector<std::string>> Importer::open(std::string_view name, std::string bytes) {
    const Result<Format> format = detectFormat(name, bytes);
    if (!format) return fail(format.error());
    format_ = *format;
    bytes_ = std::move(bytes);
    if (format_ != Format::Gltf) return {};
    Result<gltf::Document> document = gltf::Document::parse(bytes_);
    if (!document) return fail(document.error());
    return document_.emplace(std::move(*document)).listExternalBuffers();
}

Result<> Importer::addBuffer(size_t index, std::string bytes) {
    return document_->addBuffer(index, std::move(bytes));
}

Result<Polygons> Importer::readPolygons(const Progress& progress) {
    switch (format_) {
        case Format::TextStl:
            return readTextStl(bytes_, progress);
        case Format::BinaryStl:
            return readBinaryStl(bytes_, progress);
        case Format::Ply:
            return readPly(bytes_, progress);
        case Format::Gltf:
            return readGltf(*document_, progress);
        case Format::Obj:
            break;
    }
    Result<ObjFile> file = readObj(bytes_, progress);
    if (!file) return fail(file.error());
    libraryNames_ = std::move(file->libraries);
    materialNames_ = std::move(file->materialNames);
    return std::move(file->polygons);
}

Result<std::vector<std::string>> Importer::readGeometry(const Progress& progress) {
    Result<Polygons> polygons = readPolygons(progress);
    document_.reset();
    std::string().swap(bytes_);
    if (!polygons) return fail(polygons.error());
    Result<Reading> reading = buildMesh(std::move(*polygons));
    if (!reading) return fail(reading.error());
    reading_ = std::move(*reading);
    reading_.mesh.isZUp = format_ == Format::TextStl || format_ == Format::BinaryStl;
    return libraryNames_;
}

Result<> Importer::addLibrary(const std::string& path, std::string_view text) {
    return libraries_.add(path, text);
}

std::vector<TextureSource>& Importer::listTextures(bool hasAllLibraries, int longestSide) {
    if (format_ == Format::Obj)
        libraries_.apply(materialNames_, hasAllLibraries && !libraryNames_.empty(), reading_);
    textures_.emplace(reading_, longestSide);
    return reading_.textures;
}

Reading Importer::finish() {
    textures_->finish();
    textures_.reset();
    return std::move(reading_);
}

}  // namespace shadelab
