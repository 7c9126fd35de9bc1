#pragma once

#include <map>

#include "io/reading.h"

namespace shadelab::test {

using Files = std::map<std::string, std::string>;

/// Takes the importer through its steps, as web/loader does. Side files go by their exact references.
Result<Reading> importModel(const std::string& name, const std::string& bytes, const Files& sideFiles = {});

/// Gives any bytes to one of `readerNames`, and prepares what it reads for drawing. Returns its refusal.
/// Aborts if the result breaks a promise of `SourceMesh` or `Image`.
Result<> exerciseReader(const std::string& reader, const std::string& bytes);

}  // namespace shadelab::test
