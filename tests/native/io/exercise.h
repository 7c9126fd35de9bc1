#pragma once

#include <map>

#include "core/result.h"
#include "io/open/request.h"

namespace shadelab::test {

using Files = std::map<std::string, std::string>;

/// Is the importer's host, for files that are all at hand. It has none of a browser's decoders.
Result<ImportedModel> importFiles(const Files& files, const ImportOptions& options = {});

inline Result<ImportedModel> importModel(const std::string& name, const std::string& bytes,
                                         Files sideFiles = {}) {
    sideFiles[name] = bytes;
    return importFiles(sideFiles);
}

/// Gives any bytes to one of `readerNames`, and prepares what it reads for drawing. Returns its refusal.
/// Aborts if the result breaks a promise of `SourceMesh` or `Image`.
Result<> exerciseReader(const std::string& reader, const std::string& bytes);

}  // namespace shadelab::test
