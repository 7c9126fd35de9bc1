#include "gl/shader_files.h"

#include <string>

#include "core/text.h"

namespace shadelab::gl {
namespace {

std::string added;

}  // namespace

void addShaderFiles(std::string_view joined) {
    added = joined;
}

bool lacksShaderFolder(std::string_view folder) {
    return added.empty() && !embeddedShaders().contains('\f' + std::string(folder) + '/');
}

std::optional<std::string_view> findShaderFile(std::string_view name) {
    const std::string ending = '/' + std::string(name);
    for (const std::string_view joined : {embeddedShaders(), std::string_view(added)}) {
        for (const std::string_view file : split(joined, '\f')) {
            const std::string_view path = file.substr(0, file.find('\n'));
            if (path.ends_with(ending)) return file.substr(path.size() + 1);
        }
    }
    return std::nullopt;
}

}  // namespace shadelab::gl
