#pragma once

// Dear ImGui includes this ahead of its own declarations (IMGUI_USER_CONFIG).

#include <glm/vec2.hpp>

#define IMGUI_DISABLE_DEBUG_TOOLS
#define IMGUI_DISABLE_DEMO_WINDOWS
#define IMGUI_DISABLE_FILE_FUNCTIONS
#define IMGUI_DISABLE_OBSOLETE_FUNCTIONS

#define IM_VEC2_CLASS_EXTRA                        \
    ImVec2(const glm::vec2& v) : x(v.x), y(v.y) {} \
    operator glm::vec2() const {                   \
        return {x, y};                             \
    }
