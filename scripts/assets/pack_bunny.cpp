// pack_bunny IN.obj OUT.mesh: run by cmake/bunny.cmake on one pinned file, which has only plain v and f
// lines.

#include <cstdio>

#include "core/mesh/shapes.h"

int main(int argumentCount, char** arguments) {
    FILE* in = argumentCount == 3 ? std::fopen(arguments[1], "r") : nullptr;
    if (!in) {
        std::perror("pack_bunny IN.obj OUT.mesh");
        return 1;
    }
    shadelab::SourceMesh mesh;
    for (char line[256]; std::fgets(line, sizeof(line), in);) {
        shadelab::vec3 position;
        unsigned a = 0, b = 0, c = 0;
        // NOLINTBEGIN(bugprone-unchecked-string-to-number-conversion): the file is pinned by its hash.
        if (std::sscanf(line, "v %f %f %f", &position.x, &position.y, &position.z) == 3)
            mesh.positions.push_back(position);
        else if (std::sscanf(line, "f %u %u %u", &a, &b, &c) == 3)
            mesh.indices.insert(mesh.indices.end(), {a - 1, b - 1, c - 1});
        // NOLINTEND(bugprone-unchecked-string-to-number-conversion)
    }
    std::fclose(in);
    const auto packed = shadelab::packMesh(std::move(mesh));
    FILE* out = std::fopen(arguments[2], "wb");
    if (!out) {
        std::perror(arguments[2]);
        return 1;
    }
    const bool isWritten = std::fwrite(packed.data(), packed.size(), 1, out) == 1;
    return std::fclose(out) == 0 && isWritten ? 0 : 1;
}
