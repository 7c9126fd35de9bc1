#pragma once

// The module that runs in the page's workers and in the command (web/loader). It does one job at a time.

#include "bridge/bridge.h"
#include "core/mesh/prepare.h"
#include "core/settings.h"
#include "figure/print/page.h"
#include "io/importer.h"

namespace shadelab::bridge {

/// All that a job has made so far.
struct Work {
    Settings settings;
    Selection selection;
    std::unique_ptr<Importer> importer;
    SourceMesh source;
    std::unique_ptr<Preparation> preparation;
    std::string title;
    Model model;
    std::unique_ptr<Illustrator> illustrator;  ///< Of that model.
    Page page;
    std::vector<std::string> warnings;
    std::string imageFile;
    Image image;
    std::vector<std::span<std::byte>> arrays;  ///< What `arrayData` and `arraySize` give.
};

Work& work();

void reportProgress(std::string_view stage, float fraction);

/// Gives `bytes` that size, without the time that clearing them takes, and returns where they are.
char* makeRoom(std::string& bytes, size_t size);

}  // namespace shadelab::bridge
