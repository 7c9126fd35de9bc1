#pragma once

// Every setting, once. Validation, the page's controls, links and docs/settings.md all come from here.
// Links and exported files store these keys and leave out these defaults: add freely, but change none.

#include <algorithm>
#include <array>

#include "core/rows/camera.h"
#include "core/rows/custom.h"
#include "core/rows/export.h"
#include "core/rows/field.h"
#include "core/rows/fish.h"
#include "core/rows/gooch.h"
#include "core/rows/light.h"
#include "core/rows/lines.h"
#include "core/rows/parts.h"
#include "core/rows/phong.h"
#include "core/rows/physical.h"
#include "core/rows/scene.h"
#include "core/rows/shadows.h"
#include "core/rows/sheet.h"
#include "core/rows/teaching.h"
#include "core/rows/toon.h"

namespace shadelab::table {

template <std::size_t... Counts>
consteval auto joinRows(const Setting (&... features)[Counts]) {
    std::array<Setting, (Counts + ...)> all{};
    auto end = all.begin();
    ((end = std::copy_n(features, Counts, end)), ...);
    return all;
}

// clang-format off
inline constexpr auto rows = joinRows(
    sceneRows,
    cameraRows,
    lightRows,
    phongRows,
    goochRows,
    toonRows,
    fishRows,
    physicalRows,
    shadowRows,
    fieldRows,
    linesRows,
    partsRows,
    teachingRows,
    customRows,
    sheetRows,
    exportRows);
// clang-format on

}  // namespace shadelab::table
