#pragma once

#include "gl/program.h"

namespace shadelab {

/// The program that shades the model with the user's `shade` function.
gl::ProgramRecipe makeCustomRecipe(const std::string& source);

}  // namespace shadelab
