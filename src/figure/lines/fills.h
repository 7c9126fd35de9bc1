#pragma once

#include "core/drawing/drawing.h"
#include "figure/lines/view_graph.h"

namespace shadelab {

/// One shape for each base colour that is seen, from the regions of a graph whose edges are classified.
std::vector<Fill> findFills(const ViewGraph& graph, const PlacedModel& placed, const Settings& settings);

}  // namespace shadelab
